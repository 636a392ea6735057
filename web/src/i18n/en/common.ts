export const common = {
  title: "Carrom",
  play: "Play",
  home: "Start page",
  close: "Close",
  cancel: "Cancel",
  retry: "Try again",
  loading: "Loading…",
  noSuchPage: "There is no page at this address.",
  loadFailed: "This page could not be loaded. Check your connection.",
  storageFailed: "This browser’s storage is full or blocked. You can play on, but a reload will lose your progress.",
};

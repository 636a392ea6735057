/** Each icon is one stroked path on a 24-unit grid. */
const paths = {
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
  aim: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  people: "M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5zM3 20a6 5.5 0 0112 0M16 5.2a3.2 3.2 0 010 6M18 15a5.5 5.5 0 013 5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  folder: "M3 19V5h6l2 3h10v11z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  turnLeft: "M4 4v5h5M4.5 9A8 8 0 115 16",
  turnRight: "M20 4v5h-5M19.5 9A8 8 0 1019 16",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  sheet: "M5 4h14v16H5zM5 9h14M5 14.5h14M12 9v11",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

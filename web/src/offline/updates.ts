// Installs the service worker, and lets a new version take over only while every tab is at the start page.
import { computed, effect, signal } from "@preact/signals";
import { path } from "../navigation";

const atStart = computed(() => path.value === "");
/** Shared by the tabs that are anywhere else. */
const busyLock = `carrom busy ${new URL(".", location.href)}`;

/** Browsers offer service workers and locks only over HTTPS and on localhost. */
const supported = "serviceWorker" in navigator && "locks" in navigator;

/** Keeps other tabs from replacing the version under this one, and reloads at the start page once they have. */
export function guardVersion(): void {
  if (!supported) return;
  let released: Promise<unknown> | undefined;
  effect(() => {
    if (atStart.value) {
      void Promise.resolve(released).then(offerTakeOver);
      return;
    }
    let leave = () => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    released = navigator.locks.request(busyLock, { mode: "shared" }, () => left).catch(ignore);
    return leave;
  });

  const replaced = signal(false);
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    replaced.value = controlled;
    controlled = true;
  });
  effect(() => {
    if (replaced.value && atStart.value) location.reload();
  });
}

/** Fetches the whole app for play with no network, and from then on looks for new versions. */
export async function keepOffline(): Promise<void> {
  if (!supported) return;
  await navigator.serviceWorker.register("sw.js");
  const registration = await navigator.serviceWorker.ready;
  const watch = () => registration.installing?.addEventListener("statechange", offerTakeOver);
  registration.addEventListener("updatefound", watch);
  watch();

  const look = () => {
    if (atStart.value && !document.hidden) void registration.update().catch(ignore).then(offerTakeOver);
  };
  document.addEventListener("visibilitychange", look);
  effect(look);
}

async function offerTakeOver(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration().catch(ignore))?.waiting;
  if (!waiting || !atStart.peek()) return;
  await navigator.locks.request(busyLock, { ifAvailable: true }, (lock) => lock && waiting.postMessage("take over"));
}

/** With no network, or with storage blocked, the version that is running stays. */
const ignore = () => undefined;

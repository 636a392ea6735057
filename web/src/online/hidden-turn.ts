import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../i18n";
import type { Line } from "./line";

const patienceMs = 60_000;

/**
 * While a page is hidden on its own turn, its tab says so. After a minute it hangs up: a socket that stayed open in a
 * pocket would hold the others for ever.
 */
export function watchHiddenTurn(awaited: ReadonlySignal<boolean>, line: Line, stopped: AbortSignal): void {
  const hidden = signal(document.hidden);
  const look = () => {
    hidden.value = document.hidden;
  };
  document.addEventListener("visibilitychange", look, { signal: stopped });
  const stop = effect(() => {
    if (!hidden.value || !awaited.value) return undefined;
    const { title } = document;
    const timer = setTimeout(() => line.hangUp(), patienceMs);
    document.title = t().game.yourTurn;
    return () => {
      clearTimeout(timer);
      document.title = title;
    };
  });
  stopped.addEventListener("abort", stop);
}

// One animation frame serves everything: motions advance, then boards redraw. At rest none is requested.

const motions = new Set<(now: number) => void>();
const redraws = new Set<() => void>();
let requested = false;

function request(): void {
  if (requested) return;
  requested = true;
  requestAnimationFrame((now) => {
    for (const advance of [...motions]) advance(now);
    const due = [...redraws];
    redraws.clear();
    requested = false;
    if (motions.size > 0) request();
    for (const redraw of due) redraw();
  });
}

/** Runs `redraw` once in the next frame, however often it is asked for. */
export function redrawSoon(redraw: () => void): void {
  redraws.add(redraw);
  request();
}

/**
 * Calls `step` in each frame with the share of `ms` that has passed, and last with 1. It goes by the clock, so the
 * frame rate does not change its length. It ends early in a hidden tab, which gets no frames, or when aborted.
 */
export function animate(ms: number, step: (share: number) => void, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const start = performance.now();
    const finish = () => {
      motions.delete(advance);
      document.removeEventListener("visibilitychange", finish);
      signal?.removeEventListener("abort", finish);
      step(1);
      resolve();
    };
    const advance = (now: number) => (now - start < ms ? step(Math.max(0, now - start) / ms) : finish());
    if (ms <= 0 || document.hidden || signal?.aborted) return finish();
    document.addEventListener("visibilitychange", finish);
    signal?.addEventListener("abort", finish);
    motions.add(advance);
    request();
  });
}

export const ease = (share: number) => share * share * (3 - 2 * share);

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

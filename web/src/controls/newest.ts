/**
 * Wraps a question to the engine that a moving finger asks faster than a slow phone answers. One is under way at a
 * time, and of those that come meanwhile only the newest is asked. A failure is dropped: these answers only preview a
 * move, which reports its own.
 */
export function newestOnly<T>(ask: (question: T) => Promise<void>): (question: T) => void {
  let waiting: T | undefined;
  let busy = false;
  return async (question) => {
    waiting = question;
    if (busy) return;
    busy = true;
    while (waiting !== undefined) {
      const next = waiting;
      waiting = undefined;
      await ask(next).catch(() => {});
    }
    busy = false;
  };
}

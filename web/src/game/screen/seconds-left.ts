import { useEffect, useState } from "preact/hooks";

/** The whole seconds until a deadline. The component renders again as each one passes. */
export function useSecondsLeft(deadline: number): number {
  const [ticks, setTicks] = useState(0);
  const left = Math.max(0, deadline - Date.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setTicks(ticks + 1), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

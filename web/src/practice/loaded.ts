import { useEffect, useState } from "preact/hooks";

/** What `load` gives, or why it failed. It loads again whenever `visit` changes. */
export function useLoaded<T>(load: () => Promise<T>, visit = 0): { value?: T; error?: unknown } {
  const [loaded, setLoaded] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    load().then(
      (value) => setLoaded({ value }),
      (error) => setLoaded({ error }),
    );
  }, [visit]);
  return loaded;
}

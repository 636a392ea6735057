// The only door to localStorage, which may be full, blocked, or hold anything.
import { type Signal, signal } from "@preact/signals";

const prefix = "carrom.";

/** Returns what is stored under a key, unchecked, or undefined. */
export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "");
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it if it is undefined, and reports whether that worked. */
export function store(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Lists the stored keys that begin with `start`. */
export function storedKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Calls back when another tab changes a key. Returns a function that stops it. */
export function watchStored(key: string, changed: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === prefix + key && changed();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** A signal that is remembered. `parse` turns whatever is stored, or undefined, into a valid value. */
export function remembered<T>(key: string, parse: (stored: unknown) => T): Signal<T> {
  let saved = parse(load(key));
  const value = signal(saved);
  value.subscribe((next) => {
    if (next !== saved) store(key, next);
    saved = next;
  });
  watchStored(key, () => {
    saved = parse(load(key));
    value.value = saved;
  });
  return value;
}

/** A `parse` for a fixed list of choices, of which the first is the default. */
export function oneOf<const T>(choices: readonly [T, ...T[]]): (stored: unknown) => T {
  return (stored) => choices.find((choice) => choice === stored) ?? choices[0];
}

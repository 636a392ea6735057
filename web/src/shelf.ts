import { front } from "./i18n";
import { load, store, storedKeys } from "./storage";
import { notify } from "./ui/notices";

/** Stored things of one kind, each under its own key, so that two tabs cannot undo each other's work. */
export class Shelf<T extends { updated: number }> {
  /** What storage refused, which lasts as long as the page. */
  private readonly unstored = new Map<string, T>();

  constructor(
    private readonly prefix: string,
    private readonly belongs: (value: object) => value is T,
  ) {}

  read(id: string): T | undefined {
    const value = this.unstored.get(id) ?? load(this.prefix + id);
    return value instanceof Object && this.belongs(value) ? value : undefined;
  }

  write(id: string, value: T): void {
    if (store(this.prefix + id, value)) {
      this.unstored.delete(id);
      return;
    }
    if (!this.unstored.has(id)) notify(front().common.storageFailed);
    this.unstored.set(id, value);
  }

  remove(id: string): void {
    this.unstored.delete(id);
    store(this.prefix + id, undefined);
  }

  /** Everything on the shelf, the last changed first. */
  list(): (T & { id: string })[] {
    const stored = storedKeys(this.prefix).map((key) => key.slice(this.prefix.length));
    const all = [...new Set([...stored, ...this.unstored.keys()])].flatMap((id) => {
      const value = this.read(id);
      return value ? [{ ...value, id }] : [];
    });
    return all.sort((a, b) => b.updated - a.updated);
  }
}

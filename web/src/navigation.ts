import { signal } from "@preact/signals";

const read = () => location.hash.replace(/^#\/?/, "");

/** The address after `#/`. Addresses live in the hash, so that the app works under any path of any host. */
export const path = signal(read());

addEventListener("hashchange", () => {
  path.value = read();
});

/** Goes to an address such as `play/ID`. With `replace`, Back skips the present one. */
export function navigate(to: string, { replace = false } = {}): void {
  location[replace ? "replace" : "assign"](`#/${to}`);
}

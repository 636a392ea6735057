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

/** The whole link to an address of this app. */
export const fullAddress = (to: string) => new URL(`#/${to}`, location.origin + location.pathname).href;

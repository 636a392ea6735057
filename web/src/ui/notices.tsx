import "./notices.css";
import { signal } from "@preact/signals";
import { front } from "../i18n";
import { IconButton } from "./button";

const shownMs = 8000;
const notice = signal<string>();
let timer: number | undefined;

/** Shows a short message over whatever screen is open, without getting in the way. */
export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  timer = setTimeout(dismiss, shownMs);
}

function dismiss(): void {
  notice.value = undefined;
}

export function Notices() {
  if (!notice.value) return null;
  return (
    <div class="notice" role="alert">
      <p>{notice.value}</p>
      <IconButton icon="close" label={front().common.close} onClick={dismiss} />
    </div>
  );
}

import "./online.css";
import type { ComponentChildren } from "preact";
import { explain } from "../engine/errors";
import { t } from "../i18n";
import { Icon } from "../ui/icon";
import { notify } from "../ui/notices";

/** A title, with the way back to the start page. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="online-heading">
      <a class="button round" href="#/" aria-label={t().common.home} title={t().common.home}>
        <Icon name="back" />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

/** Makes a button's handler of a command, which says why if it fails. */
export const attempt = (command: () => Promise<unknown>) => () =>
  void command().catch((error) => notify(explain(error)));

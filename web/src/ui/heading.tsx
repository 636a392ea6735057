import "./heading.css";
import type { ComponentChildren } from "preact";
import { front } from "../i18n";
import { Icon } from "./icon";

/** Where the arrow at the top of a screen leads. */
export interface Back {
  href: string;
  label: string;
}

export function BackLink({ to: { href, label } = { href: "#/", label: front().common.home } }: { to?: Back }) {
  return (
    <a class="button round" href={href} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

/** A page's title, with the way back: to the start page, unless `back` says otherwise. */
export function Heading({ title, back, children }: { title: string; back?: Back; children?: ComponentChildren }) {
  return (
    <header class="page-heading">
      <BackLink to={back} />
      <h1>{title}</h1>
      {children}
    </header>
  );
}

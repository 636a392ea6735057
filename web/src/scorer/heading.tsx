import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Icon } from "../ui/icon";

interface Props {
  title: string;
  note?: string;
  /** Whether the arrow leads to the start page, and not to the score. */
  home?: boolean;
  children?: ComponentChildren;
}

export function Heading({ title, note, home, children }: Props) {
  const back = home ? t().common.home : t().scorer.backToScore;
  return (
    <header class="scorer-heading">
      <a class="button round" href={home ? "#/" : "#/score"} aria-label={back} title={back}>
        <Icon name="back" />
      </a>
      <div>
        <h1>{title}</h1>
        {note && <p class="soft">{note}</p>}
      </div>
      {children}
    </header>
  );
}

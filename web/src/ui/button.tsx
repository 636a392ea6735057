import "./button.css";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon";

interface Look {
  kind?: "primary" | "plain" | "quiet";
  icon?: IconName;
  children?: ComponentChildren;
}

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon">;

export function Button({ kind = "plain", icon, children, ...attributes }: Look & Attributes) {
  return (
    <button type="button" class={`button ${kind}`} {...attributes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({ kind = "plain", icon, children, href }: Look & { href: string }) {
  return (
    <a class={`button ${kind}`} href={href}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A round button that shows only an icon; `label` is its name and tooltip. */
export function IconButton({ icon, label, ...attributes }: { icon: IconName; label: string } & Attributes) {
  return (
    <button type="button" class="button round" aria-label={label} title={label} {...attributes}>
      <Icon name={icon} />
    </button>
  );
}

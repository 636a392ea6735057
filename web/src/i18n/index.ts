import { signal } from "@preact/signals";
import type * as english from "./en";

/** The shape that every language must have. */
export type Strings = typeof english;

const languages = {
  en: () => import("./en"),
} satisfies Record<string, () => Promise<Strings>>;

export type Language = keyof typeof languages;

const strings = signal<Strings>();

/** Fetches a language's strings and switches the page to them. */
export async function loadLanguage(language: Language): Promise<void> {
  const loaded = await languages[language]();
  document.documentElement.lang = language;
  strings.value = loaded;
}

/** The strings of the present language. A component that calls this follows a switch. */
export function t(): Strings {
  if (!strings.value) throw new Error("no language is loaded");
  return strings.value;
}

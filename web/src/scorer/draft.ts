import { useState } from "preact/hooks";
import type { CardView } from "../engine/generated";

/** What has been tapped but not entered. It is empty again whenever the card changes. */
export function useDraft<T>(view: CardView, empty: T): [T, (changes: Partial<T>) => void] {
  const [kept, keep] = useState({ view, draft: empty });
  const draft = kept.view === view ? kept.draft : empty;
  return [draft, (changes) => keep({ view, draft: { ...draft, ...changes } })];
}

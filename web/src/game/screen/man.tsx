import "./man.css";

/** A small picture of a piece, as large as the text around it, or the hollow where one would lie. */
export function Man({ kind }: { kind: "white" | "black" | "queen" | "empty" }) {
  return <span class="man" data-kind={kind} />;
}

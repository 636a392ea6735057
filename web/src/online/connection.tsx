import "./online.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui/icon";
import type { Visit } from "./visit";

/** Trouble that passes sooner than this is not shown. */
const patienceMs = 1500;

/** Says that the line is down, or that a move is slow to arrive. */
export function Connection({ visit }: { visit: Visit }) {
  const up = visit.line.up.value;
  const troubled = !up || visit.sending.value;
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    const timer = troubled ? setTimeout(setLasting, patienceMs, true) : undefined;
    return () => clearTimeout(timer);
  }, [troubled]);
  return (
    <div class="online-connection" aria-live="polite">
      {troubled && lasting && (
        <p>
          <Icon name="unplugged" />
          {up ? t().online.sending : t().online.reconnecting}
        </p>
      )}
    </div>
  );
}

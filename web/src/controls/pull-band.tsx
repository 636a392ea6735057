import "./controls.css";
import type { Aiming } from "./aiming";
import { cancelRadius } from "./pull";

/** The catapult's band, from where the press began to the finger. A cross shows that letting go will cancel. */
export function PullBand({ aiming }: { aiming: Aiming }) {
  const pull = aiming.pull.value;
  if (!pull) return null;
  const { start, at, outcome } = pull;
  return (
    <svg class="pull-band" data-outcome={outcome} aria-hidden="true">
      <g transform={`translate(${start.x} ${start.y})`}>
        <line x2={at.x - start.x} y2={at.y - start.y} />
        {/* While it cancels, the ring is wide enough to show around a thumb. */}
        <circle r={outcome === "strike" ? cancelRadius : 3 * cancelRadius} />
        <path d="M-5-5L5 5M5-5L-5 5" />
      </g>
    </svg>
  );
}

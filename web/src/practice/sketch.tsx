import { extent } from "../board/geometry";
import { kindOf } from "../board/scene";
import { measures, type Spot } from "../engine/generated";

const { half, pocketCentre, strikerLine, baseCircle } = measures;
const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x: x * pocketCentre, y: y * pocketCentre })));

/** A thumbnail of a position. At this size true men would be specks, so they are drawn larger. */
export function Sketch({ pieces }: { pieces: readonly Spot[] }) {
  return (
    <svg class="practice-sketch" viewBox={`${-extent} ${-extent} ${2 * extent} ${2 * extent}`} aria-hidden="true">
      <rect x={-half} y={-half} width={2 * half} height={2 * half} />
      <path d={`M${-baseCircle} ${strikerLine}H${baseCircle}`} />
      {corners.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={30} data-kind="pocket" />
      ))}
      {pieces.map(({ piece, x, y }) => (
        <circle key={piece} cx={x} cy={-y} r={38} data-kind={kindOf(piece)} />
      ))}
    </svg>
  );
}

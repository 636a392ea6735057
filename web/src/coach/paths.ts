// The tracks of a stroke's discs, for drawing.
import { kindOf, type Path, striker, type Tone } from "../board/scene";
import type { Leg, Motion } from "../engine/generated";

const along = (legs: readonly Leg[]) => [...legs.slice(0, 1).map(({ from }) => from), ...legs.map(({ to }) => to)];

/**
 * A path for each disc that moves. What matters is drawn in full: the striker's way to the first piece, and the way of
 * whatever falls. The rest is faint. With a `tone`, the paths are only those that matter, dashed and in that colour.
 */
export function pathsOf({ legs }: Motion, tone?: Tone): Path[] {
  const firstHit = Math.min(...legs.filter(({ piece }) => piece !== striker).map(({ start }) => start));
  const paths = [...new Set(legs.map(({ piece }) => piece))].flatMap((piece): Path[] => {
    const own = legs.filter((leg) => leg.piece === piece);
    const falls = own.some((leg) => leg.falls);
    if (piece !== striker) return [{ points: along(own), tone: kindOf(piece), arrow: falls, faint: !falls }];
    return [
      {
        points: along(own.filter(({ end }) => end > firstHit)),
        tone: falls ? "bad" : "striker",
        arrow: falls,
        faint: !falls,
      },
      { points: along(own.filter(({ end }) => end <= firstHit)), tone: "striker", arrow: true },
    ];
  });
  const drawn = paths.filter(({ points }) => points.length > 0);
  const bold = drawn.filter(({ faint }) => !faint);
  return tone
    ? bold.map((path) => ({ ...path, tone, dashed: true }))
    : [...drawn.filter(({ faint }) => faint), ...bold];
}

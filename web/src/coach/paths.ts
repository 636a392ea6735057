// The tracks of a stroke's discs, for drawing.
import { kindOf, type Path, striker, type Tone } from "../board/scene";
import type { Leg, Motion } from "../engine/generated";

const along = (legs: readonly Leg[]) => [...legs.slice(0, 1).map(({ from }) => from), ...legs.map(({ to }) => to)];

/** Until when each disc's way matters: all of it if it falls, or else until it has set going one that matters. */
function mattersUntil(legs: readonly Leg[]): Map<number, number> {
  const firstHit = Math.min(...legs.filter(({ piece }) => piece !== striker).map(({ start }) => start));
  const until = new Map([[striker, firstHit]]);
  for (const { piece } of legs.filter(({ falls }) => falls)) until.set(piece, Number.POSITIVE_INFINITY);
  // A map's iteration goes on to the entries added during it.
  for (const piece of until.keys()) {
    const hit = legs.find((leg) => leg.piece === piece)?.start ?? 0;
    const cause = legs.find(({ end }) => end === hit)?.piece;
    if (cause !== undefined) until.set(cause, Math.max(hit, until.get(cause) ?? 0));
  }
  return until;
}

/** A path for each disc that moves, faint where it does not matter. With a `tone`, only what matters, dashed. */
export function pathsOf({ legs }: Motion, tone?: Tone): Path[] {
  const until = mattersUntil(legs);
  const tracks = (matters: boolean) =>
    [...new Set(legs.map(({ piece }) => piece))].flatMap((piece): Path[] => {
      const own = legs.filter((leg) => leg.piece === piece && leg.end <= (until.get(piece) ?? 0) === matters);
      const fouls = piece === striker && own.some(({ falls }) => falls);
      const path = { points: along(own), tone: fouls ? "bad" : (tone ?? kindOf(piece)) };
      return own.length > 0 ? [{ ...path, arrow: matters, faint: !matters, dashed: Boolean(tone) }] : [];
    });
  return tone ? tracks(true) : [...tracks(false), ...tracks(true)];
}

// Who is not at the table, and for how much longer the others must wait.
import { useSecondsLeft } from "../game/screen/seconds-left";
import type { Visit } from "./visit";

/** A reload or a short tunnel is not worth mentioning. */
const graceMs = 2000;

export interface Absentee {
  seat: number;
  /** Tells this absence from the same person's next. */
  key: string;
  /** Until the others may go on without them; 0 once they may. */
  secondsLeft: number;
}

/** The other people who are not connected or who count as away. It renders each second while one is counted down. */
export function useAbsentees(visit: Visit): Absentee[] {
  // With our own line down, what we last heard of the others says nothing.
  const absent = visit.line.up.value ? visit.feed.absent.value : [];
  useSecondsLeft(Math.max(0, ...absent.map(({ awayAt }) => awayAt)) - visit.feed.skew.value);
  const now = visit.feed.now();

  return visit.room.value.players.flatMap(({ id, away }, seat) => {
    const absence = absent.find(
      ({ player, since, awayAt }) => player === id && Math.min(since + graceMs, awayAt) <= now,
    );
    if (seat === visit.seat.value || !(away || absence)) return [];
    const secondsLeft = away || !absence ? 0 : Math.max(0, Math.ceil((absence.awayAt - now) / 1000));
    return [{ seat, key: `${id} ${absence?.since}`, secondsLeft }];
  });
}

// The solo board and the daily board in progress, kept under `practice.solo` and `practice.daily`.
import { engine } from "../../engine/engine";
import type { Update } from "../../engine/generated";
import { type Keeper, LocalSession } from "../../game/local/session";
import { randomSeed } from "../../game/local/start";
import { Shelf } from "../../shelf";
import { watchStored } from "../../storage";
import { recordSolo } from "../progress";

export type Kind = "solo" | "daily";

export interface Run {
  version: 1;
  updated: number;
  /** The day of a daily board, as 2026-12-25. */
  date?: string;
  record: string;
  strokes: number;
  over: boolean;
}

const prefix = "practice.";
const runs = new Shelf(prefix, (value): value is Run => "version" in value && value.version === 1 && "record" in value);

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function readRun(kind: Kind, date?: string): Run | undefined {
  const run = runs.read(kind);
  return run?.date === date ? run : undefined;
}

export const watchRun = (kind: Kind, changed: () => void) => watchStored(prefix + kind, changed);

/** Saves each stroke before it is shown, unless another tab has played one since: neither gives a second try. */
function keeper(kind: Kind, date?: string): Keeper {
  let seen = runs.read(kind)?.record;
  return ({ record, state: { strokes, over } }: Update) => {
    if ((runs.read(kind)?.record ?? seen) !== seen) return false;
    if (record === seen) return true; // writing would wake the other tabs for nothing
    runs.write(kind, { version: 1, updated: Date.now(), date, record, strokes, over });
    seen = record;
    if (over && kind === "solo") recordSolo(strokes);
    return true;
  };
}

/** Which solo board to open: the saved one if it is `unfinished`, the `saved` one in any state, or a `new` pack. */
export type Wanted = "unfinished" | "saved" | "new";

export function openSolo(wanted: Wanted): Promise<LocalSession> {
  const run = readRun("solo");
  const resumed = run && (wanted === "saved" || (wanted === "unfinished" && !run.over));
  const pack = { options: { players: 1, seed: randomSeed() }, players: [] };
  return LocalSession.open(resumed ? run.record : pack, keeper("solo"));
}

export async function openDaily(date: string): Promise<LocalSession> {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  const fresh = await engine.call("daily", { year, month, day });
  return LocalSession.open((readRun("daily", date) ?? fresh).record, keeper("daily", date));
}

// What the Play button starts, as it is remembered under `carrom.setup`.
import type { Player } from "../engine/generated";
import { fieldsOf, parseRuleChoice, type RuleChoice, type Venue } from "../settings/rule-choice";
import { oneOf, remembered } from "../storage";

/** A static copy of the site has no server behind it, and says so in its page. */
export const hasServer = !document.querySelector('meta[name="carrom-online"][content="off"]');

export const modes = hasServer ? (["bots", "online", "phone"] as const) : (["bots", "phone"] as const);
export const playerCounts = [2, 3, 4] as const;
export const levels = ["easy", "medium", "hard", "expert"] as const;
export const tosses = ["automatic", "guess", "choose"] as const;
export const nameLength = 24;

export type Mode = (typeof modes)[number];
export type Level = (typeof levels)[number];

export interface SeatChoice {
  name: string;
  /** Empty for a person. */
  bot: Level | "";
}

export interface Setup {
  version: 1;
  mode: Mode;
  players: (typeof playerCounts)[number];
  level: Level;
  /** Always four, so that a name outlasts a smaller game. */
  seats: SeatChoice[];
  toss: (typeof tosses)[number];
  rules: RuleChoice;
}

const usualBot = (mode: Mode, level: Level, seat: number) => (mode === "bots" && seat > 0 ? level : "");

function parseSetup(stored: unknown): Setup {
  const fields = fieldsOf(stored);
  const mode = oneOf<Mode>(modes)(fields.mode);
  const level = oneOf<Level>(["medium", ...levels])(fields.level);
  const seats = [0, 1, 2, 3].map((seat): SeatChoice => {
    const { name, bot } = fieldsOf(fieldsOf(fields.seats)[seat]);
    return {
      name: typeof name === "string" ? name.slice(0, nameLength) : "",
      bot: oneOf<SeatChoice["bot"]>([usualBot(mode, level, seat), "", ...levels])(bot),
    };
  });
  const [players, toss] = [oneOf(playerCounts)(fields.players), oneOf(tosses)(fields.toss)];
  return { version: 1, mode, players, level, seats, toss, rules: parseRuleChoice(fields.rules) };
}

export const setup = remembered("setup", parseSetup);

export function change(changes: Partial<Setup>): void {
  setup.value = { ...setup.value, ...changes };
}

export function setMode(mode: Mode): void {
  const { seats, level } = setup.value;
  change({ mode, seats: seats.map(({ name }, seat) => ({ name, bot: usualBot(mode, level, seat) })) });
}

export function setLevel(level: Level): void {
  change({ level, seats: setup.value.seats.map(({ name, bot }) => ({ name, bot: bot && level })) });
}

export function setSeat(seat: number, changes: Partial<SeatChoice>): void {
  change({ seats: setup.value.seats.map((old, index) => (index === seat ? { ...old, ...changes } : old)) });
}

export const venueOf = ({ players, mode }: Setup): Venue => ({ players, online: mode === "online" });

/** Online, the first seat is the host's, and friends give their own names. */
export const isNamedHere = ({ mode, seats }: Setup, seat: number) =>
  !seats[seat]?.bot && (mode !== "online" || seat === 0);

export function playersOf(chosen: Setup): Player[] {
  return chosen.seats.slice(0, chosen.players).map(({ name, bot }, seat) => {
    if (bot) return { bot };
    return isNamedHere(chosen, seat) && name.trim() ? { name: name.trim() } : {};
  });
}

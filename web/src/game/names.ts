// What players and sides are called.
import type { Player, Seat } from "../engine/generated";
import { t } from "../i18n";

/** Who is at the table. `me` is the seat of the one person playing on this device, if there is just one. */
export interface Company {
  state: { seats: readonly Pick<Seat, "side">[] };
  players: readonly Player[];
  me?: number;
}

export function seatName({ players, me }: Company, seat: number): string {
  const words = t().game;
  const { name, bot } = players[seat] ?? {};
  if (!bot) return name || (seat === me ? words.you : words.player(seat + 1));
  if (name) return words.namedBot(name);
  const level = Object.entries(words.levels).find(([key]) => key === bot)?.[1] ?? bot;
  const alike = players.flatMap((player, index) => (player.bot === bot ? [index] : []));
  return alike.length > 1 ? words.numberedBot(level, alike.indexOf(seat) + 1) : words.bot(level);
}

export function seatsOf({ state }: Company, side: number): number[] {
  return state.seats.flatMap((seat, index) => (seat.side === side ? [index] : []));
}

export function sideName(company: Company, side: number): string {
  const [first = "", second] = seatsOf(company, side).map((seat) => seatName(company, seat));
  return second ? t().game.partners(first, second) : first;
}

/** The headline for a side that won a board or the game; −1 is no side. */
export function winnerLine(company: Company, side: number, won: "Board" | "Game"): string {
  const words = t().game;
  const seats = seatsOf(company, side);
  if (seats.length === 0) return won === "Board" ? words.levelBoard : words.gameOver;
  if (company.me !== undefined && seats.includes(company.me)) return words[`youWin${won}`];
  return words[seats.length > 1 ? (`partnersWin${won}` as const) : (`wins${won}` as const)](sideName(company, side));
}

// A rule book and the changes made to it. What the books say, and what may go with what, comes from the engine.
import { engine } from "../engine/engine";
import { type Book, books, type Options, type Rules, senseless } from "../engine/generated";
import { oneOf } from "../storage";

export const bookNames = ["standard", "club", "icf"] as const satisfies Book[];
export const scorings = ["colour", "points"] as const;
export const surfaces = ["slow", "standard", "fast"] as const;

export interface RuleChoice {
  book: Book;
  scoring: (typeof scorings)[number];
  /** The rules that were set by hand. */
  house: Partial<Rules>;
  /** The same for what the pieces are worth in points scoring, so that a queen of 50 stays out of other games. */
  worth: Partial<Rules>;
}

/** Where a choice is to be played. */
export interface Venue {
  players: number;
  /** Only online does a book's clock run without being asked for. */
  online?: boolean;
}

const worths: (keyof Rules)[] = ["whiteValue", "blackValue", "queenValue"];

export const oneBoard = { target: 0, boards: 1, games: 1 };
export const isOneBoard = ({ boards, games }: Rules) => boards === 1 && games === 1;

/** Three players cannot share two colours. */
export const scoringOf = (choice: RuleChoice, { players }: Venue) => (players === 3 ? "points" : choice.scoring);

/** The book's own rules. */
export function presetOf(choice: RuleChoice, venue: Venue): Rules {
  const preset = books[choice.book][scoringOf(choice, venue)];
  return venue.online ? preset : { ...preset, clock: 0 };
}

/** The whole options for a game, but for its seed and its first break. */
export function optionsOf(choice: RuleChoice, venue: Venue): Omit<Options, "seed"> {
  const scoring = scoringOf(choice, venue);
  const changes = { ...choice.house, ...(scoring === "points" && choice.worth) };
  for (const name of senseless[scoring]) delete changes[name];
  return { book: choice.book, players: venue.players, scoring, ...presetOf(choice, venue), ...changes };
}

export function withRules(choice: RuleChoice, venue: Venue, changes: Partial<Rules>): RuleChoice {
  const next = { ...choice, house: { ...choice.house }, worth: { ...choice.worth } };
  const points = scoringOf(choice, venue) === "points";
  for (const [name, value] of Object.entries(changes)) {
    Object.assign(points && worths.some((worth) => worth === name) ? next.worth : next.house, { [name]: value });
  }
  return next;
}

/** A book as it is written. */
export const plainBook = (choice: RuleChoice, book = choice.book): RuleChoice => ({
  ...choice,
  book,
  house: {},
  worth: {},
});

/** Asks the engine what is wrong with a choice. A book with no changes is not worth the wait. */
export async function faultOf(choice: RuleChoice, venue: Venue) {
  if (Object.keys({ ...choice.house, ...choice.worth }).length === 0) return undefined;
  return (await engine.call("objection", { options: optionsOf(choice, venue) })).fault;
}

/** The fields of whatever was stored. */
export const fieldsOf = (stored: unknown): Record<string, unknown> => ({ ...(stored instanceof Object && stored) });

function parseRules(stored: unknown): Partial<Rules> {
  const model = fieldsOf(books.standard.colour);
  const fits = ([name, value]: [string, unknown]) => {
    if (name === "surface") return surfaces.some((surface) => surface === value);
    return typeof model[name] === "number" ? Number.isSafeInteger(value) : typeof model[name] === typeof value;
  };
  return Object.fromEntries(Object.entries(fieldsOf(stored)).filter(fits));
}

/** Makes a choice of whatever was stored, or of undefined. */
export function parseRuleChoice(stored: unknown): RuleChoice {
  const { book, scoring, house, worth } = fieldsOf(stored);
  return {
    book: oneOf(bookNames)(book),
    scoring: oneOf(scorings)(scoring),
    house: parseRules(house),
    worth: parseRules(worth),
  };
}

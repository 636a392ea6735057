// Puts a step into words: what happened, and whose turn it is.
import { kindOf } from "../board/scene";
import type { GameEvent, QueenState, Reason, Ruling, State } from "../engine/generated";
import { t } from "../i18n";
import { type Company, seatName, winnerLine } from "./names";
import type { Step } from "./session";

/** The one sentence that explains an event's ruling, by its weightiest reason unless another is named. */
export function rulingLine(company: Company, { seat, fell = [], ruling }: GameEvent, reason?: Reason): string {
  const men = fell.map(kindOf).filter((kind) => kind === "white" || kind === "black").length;
  return ruling ? reasonLine(company, { seat, men, ruling }, reason) : "";
}

/** The same for a seat's stroke in which so many men fell. */
export function reasonLine(
  company: Company,
  { seat, men, ruling }: { seat: number; men: number; ruling: Ruling },
  reason = ruling.reasons[0],
): string {
  if (!reason) return "";
  return t().rulings[reason]({
    name: seatName(company, seat),
    you: seat === company.me,
    fell: men,
    back: (ruling.back?.white ?? 0) + (ruling.back?.black ?? 0),
    queenBack: ruling.queenBack ?? false,
    owed: ruling.reasons.includes("dueOwed"),
  });
}

/** The reasons whose sentences leave out a due that was paid on the same stroke. */
const silentOnDues: readonly Reason[] = [
  "queenPending",
  "queenTooEarly",
  "queenBarred",
  "queenUncovered",
  "queenReturned",
];

/** The ruling's sentence, and one for whatever else the players will see happen that it does not account for. */
function rulingLines(company: Company, event: GameEvent): string {
  const [first, ...others] = event.ruling?.reasons ?? [];
  if (!first) return "";
  const untold = others.filter(
    (reason) => reason === "strokeLimit" || (reason === "duePaid" && silentOnDues.includes(first)),
  );
  return [first, ...untold].map((reason) => rulingLine(company, event, reason)).join(" ");
}

export function newsLine(company: Company, { state, event, takenBack }: Step): string {
  const words = t().game;
  if (takenBack) return words.takenBack;
  if (!event) return "";
  if (event.kind === "place") return words.duePlaced;
  if (event.kind !== "start") return rulingLines(company, event);
  if (state.options.firstBreak !== undefined || state.seats.length === 1 || state.broken) return "";
  return event.seat === company.me ? words.youWonToss : words.wonToss(seatName(company, event.seat));
}

interface Turn {
  state: Pick<State, "over" | "winner" | "turn" | "phase" | "broken">;
  event?: Pick<GameEvent, "ruling">;
}

export function turnLine(company: Company, { state, event }: Turn): string {
  const words = t().game;
  if (state.over) return winnerLine(company, state.winner, "Game");
  const [mine, name] = [state.turn === company.me, seatName(company, state.turn)];
  if (state.phase === "place") return mine ? words.youPlace : words.places(name);
  if (!state.broken) return mine ? words.yourBreak : words.breaks(name);
  if (event?.ruling?.again) return mine ? words.youAgain : words.again(name);
  return mine ? words.yourTurn : words.turn(name);
}

export function boardLine({ game, board, options }: Pick<State, "game" | "board" | "options">): string {
  const words = t().game;
  if (options.games > 1) return words.gameAndBoard(game, board);
  return options.boards > 1 && board <= options.boards ? words.boardOf(board, options.boards) : words.board(board);
}

export function queenLine(queen: QueenState): string {
  const words = t().game;
  return { board: words.queenOnBoard, pending: words.queenPending, covered: words.queenCovered, absent: words.noQueen }[
    queen
  ];
}

// Which sentences tell of a set of rules. Every number in them is the book's own.
import type { Rules } from "../engine/generated";
import { t } from "../i18n";
import { lengthInWords } from "../settings/rule-settings";

export type Lines = (string | false)[];

export function breakLines(rules: Rules): Lines {
  const words = t().help.break;
  return [words.pack, words.toss, words.tries, rules.clockwise ? words.clockwise : words.anticlockwise];
}

export function strokeLines(rules: Rules): Lines {
  const words = t().help.stroke;
  return [
    words.place,
    rules.wholeCircles && words.wholeCircles,
    rules.backShots ? words.anyDirection : words.forwardOnly,
    words.again,
    !rules.opposingManFoul && words.opposing,
    rules.strokesPerTurn > 0 && words.limit(rules.strokesPerTurn),
    rules.clock > 0 && words.clock(rules.clock),
  ];
}

export function queenLines(rules: Rules): Lines {
  const words = t().help.queen;
  return [
    words.cover,
    rules.queenNeedsMan ? words.afterMan : words.anyTime,
    rules.queenNeedsMan && rules.strictQueen && words.strict,
    rules.lastManFoul ? words.lastManFoul : words.lastManLoses(rules.queenValue),
  ];
}

export function foulLines(rules: Rules): Lines {
  const words = t().help.fouls;
  return [
    words.striker,
    rules.opposingManFoul && words.opposing,
    rules.baseLineFoul && words.baseLine,
    rules.missedBreakFoul && words.missedBreak,
    words.due,
    rules.foulKeepsMen ? words.menStay : words.menReturn,
    rules.strikerKeepsTurn ? words.playsOn : words.turnEnds,
    rules.opponentPlaces ? words.opponentPlaces : words.centre,
  ];
}

export function scoringLines(rules: Rules, points: Rules): Lines {
  const words = t().help.scoring;
  const queen = [
    rules.loserScoresQueen ? words.queenEither(rules.queenValue) : words.queenWinner(rules.queenValue),
    rules.queenLimit > 0 && words.queenLimit(rules.queenLimit),
  ];
  return [words.men, ...(rules.noQueen ? [] : queen), words.game(lengthInWords(rules)), words.points(points)];
}

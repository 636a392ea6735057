import "./results.css";
import type { Result, State } from "../../engine/generated";
import { t } from "../../i18n";
import { type Company, sideName } from "../names";

/** Whose score is shown: a game on screen, or one at a wooden board. */
interface Scores {
  state: Pick<State, "options" | "sides" | "sheet">;
  company: Company;
}

/** The finished boards, in a table for each game of the match. */
export function ScoreSheet(scores: Scores) {
  const { sheet } = scores.state;
  if (sheet.length === 0) return <p class="soft">{t().game.noBoards}</p>;
  const games = [...new Set(sheet.map(({ game }) => game))];
  return games.map((game) => (
    <GameSheet key={game} {...scores} number={game} boards={sheet.filter((line) => line.game === game)} />
  ));
}

function GameSheet({ number, boards, ...scores }: Scores & { number: number; boards: Result[] }) {
  const words = t().game;
  const { options, sides } = scores.state;
  const columns = sides.map((_, side) => side);
  return (
    <table class="sheet results-sheet">
      {options.games > 1 && <caption>{words.gameNumber(number)}</caption>}
      <SidesHead {...scores} corner={words.boardColumn} />
      <tbody>
        {boards.map(({ board, sums, winner }) => (
          <tr key={board}>
            <th scope="row">{board}</th>
            {columns.map((side) => (
              <td key={side} data-won={side === winner}>
                {sums[side]?.points}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <SumRow label={words.total} result={boards.at(-1)} part="score" />
      </tfoot>
    </table>
  );
}

/** How one board's points add up. */
export function BoardSum({ result, ...scores }: Scores & { result: Result }) {
  const { sum } = t().game;
  const parts = (["men", "queen", "extra"] as const).filter((part) => result.sums.some((sum) => sum[part] !== 0));
  return (
    <table class="sheet results-sheet">
      <SidesHead {...scores} />
      <tbody>
        {parts.map((part) => (
          <SumRow key={part} label={sum[part]} result={result} part={part} />
        ))}
      </tbody>
      <tfoot>
        <SumRow label={sum.points} result={result} part="points" />
        <SumRow label={sum.score} result={result} part="score" />
      </tfoot>
    </table>
  );
}

function SidesHead({ corner, state, company }: Scores & { corner?: string }) {
  const names = state.sides.map((_, side) => ({ side, name: sideName(company, side) }));
  return (
    <thead>
      <tr>
        {corner ? <th scope="col">{corner}</th> : <td />}
        {names.map(({ side, name }) => (
          <th key={side} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function SumRow({ label, result, part }: { label: string; result?: Result; part: keyof Result["sums"][number] }) {
  const cells = result?.sums.map((sum, side) => ({ side, value: sum[part] }));
  return (
    <tr data-part={part}>
      <th scope="row">{label}</th>
      {cells?.map(({ side, value }) => (
        <td key={side}>{value}</td>
      ))}
    </tr>
  );
}

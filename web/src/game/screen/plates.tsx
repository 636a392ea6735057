import "./plates.css";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { seatName, seatsOf, sideName } from "../names";
import { useTable } from "../table";
import { Holdings } from "./holdings";
import { Man } from "./man";
import { useSecondsLeft } from "./seconds-left";

type Badge = (seat: number) => ComponentChildren;

/** The sides on the near or the far side of the board. The one at the bottom edge comes first. */
export function Plates({ far = false, badge }: { far?: boolean; badge?: Badge }) {
  const table = useTable();
  const { sides, seats } = table.state.value;
  const first = seats.find(({ edge }) => edge === table.bottom.value)?.side ?? 0;
  const order = sides.map((_, i) => (first + i) % sides.length);
  const near = sides.length === 4 ? 2 : 1;
  return (
    <div class={far ? "plates far" : "plates near"}>
      {(far ? order.slice(near) : order.slice(0, near)).map((side) => (
        <Plate key={side} index={side} badge={badge} />
      ))}
    </div>
  );
}

function Plate({ index, badge }: { index: number; badge?: Badge }) {
  const table = useTable();
  const [state, company, words] = [table.state.value, table.company.value, t().game];
  const side = state.sides[index];
  if (!side) return null;
  const seats = seatsOf(company, index);
  const active = !state.over && seats.includes(state.turn);
  const deadline = table.session.deadline.value;
  const { target, games, scoring } = state.options;

  return (
    <section class="plate" aria-label={sideName(company, index)} aria-current={active}>
      {side.colour && (
        <span class="plate-colour" role="img" aria-label={words[side.colour]}>
          <Man kind={side.colour} />
        </span>
      )}
      <div class="plate-names">
        {seats.map((seat) => (
          <span key={seat} data-turn={active && seat === state.turn}>
            <bdi>{seatName(company, seat)}</bdi>
            {badge?.(seat)}
          </span>
        ))}
      </div>
      <Holdings state={state} index={index} />
      {active && deadline !== undefined && <Countdown deadline={deadline} />}
      {scoring !== "solo" && (
        <p class="plate-score">
          <span class="visually-hidden">{words.score(side.score)}</span>
          <b aria-hidden="true">{side.score}</b>
          <small>{games > 1 ? words.gamesWon(side.games ?? 0) : target > 0 && words.outOf(target)}</small>
        </p>
      )}
    </section>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const seconds = useSecondsLeft(deadline);
  return (
    <b class="plate-clock" role="timer" aria-label={t().game.secondsLeft(seconds)} data-urgent={seconds <= 5}>
      {seconds}
    </b>
  );
}

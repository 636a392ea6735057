import "./plates.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../engine/generated";
import { t } from "../../i18n";
import { seatName, seatsOf, sideName } from "../names";
import { useTable } from "../table";
import { Man } from "./man";

type Badge = (seat: number) => ComponentChildren;

const menPerSide = 9;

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
      <div class="plate-holdings">
        <Tray side={side} />
        {state.queenSide === index && (
          <span
            class="plate-queen"
            role="img"
            data-queen={state.queen}
            aria-label={state.queen === "covered" ? words.holdsQueen : words.queenPending}
          >
            <Man kind="queen" />
          </span>
        )}
        {side.owed > 0 && <b class="plate-chip">{words.owes(side.owed)}</b>}
        {side.resigned && <b class="plate-chip">{words.hasResigned}</b>}
      </div>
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

/** A side's pocketed men: a row of hollows for its own nine, or a count of each colour. */
function Tray({ side: { colour, down } }: { side: Side }) {
  const count = down.white + down.black;
  return (
    <span class={colour ? "tray" : "tray counts"} role="img" aria-label={t().game.menDown(count)}>
      {colour ? (
        Array.from({ length: menPerSide }, (_, i) => <Man key={i} kind={i < count ? colour : "empty"} />)
      ) : (
        <>
          <Man kind="white" />
          <b>{down.white}</b>
          <Man kind="black" />
          <b>{down.black}</b>
        </>
      )}
    </span>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const [ticks, setTicks] = useState(0);
  const left = Math.max(0, deadline - Date.now());
  const seconds = Math.ceil(left / 1000);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => setTicks(ticks + 1), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <b class="plate-clock" role="timer" aria-label={t().game.secondsLeft(seconds)} data-urgent={seconds <= 5}>
      {seconds}
    </b>
  );
}

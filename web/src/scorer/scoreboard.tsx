import type { CardView } from "../engine/generated";
import { seatName, seatsOf, sideName } from "../game/names";
import { Holdings } from "../game/screen/holdings";
import { Man } from "../game/screen/man";
import { t } from "../i18n";
import { companyOf } from "./card";

/** Each side's score. The full way also knows its men and its dues. */
export function Scoreboard({ view, full }: { view: CardView; full: boolean }) {
  const [company, words] = [companyOf(view), t().game];
  const { games, target } = view.options;
  return (
    <div class="scorer-sides" data-sides={view.sides.length}>
      {view.sides.map((side, index) => {
        const seats = seatsOf(company, index);
        const current = view.over ? view.winner === index : seats.includes(view.shooter);
        return (
          <section key={seats[0]} class="scorer-side" aria-label={sideName(company, index)} aria-current={current}>
            <div class="scorer-side-names">
              {side.colour && !view.over && (
                <span class="scorer-ply" role="img" aria-label={words[side.colour]}>
                  <Man kind={side.colour} />
                </span>
              )}
              <p>
                {seats.map((seat) => (
                  <bdi key={seat} data-turn={!view.over && seat === view.shooter}>
                    {seatName(company, seat)}
                  </bdi>
                ))}
              </p>
            </div>
            <p class="scorer-score">
              <span class="visually-hidden">{words.score(side.score)}</span>
              <b aria-hidden="true">{side.score}</b>
              {!view.over && target > 0 && games === 1 && <small>{words.outOf(target)}</small>}
              {games > 1 && <small>{words.gamesWon(side.games ?? 0)}</small>}
            </p>
            {full && !view.over && <Holdings state={view} index={index} />}
          </section>
        );
      })}
    </div>
  );
}

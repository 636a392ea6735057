import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CardView } from "../engine/generated";
import { Clock } from "../game/local/clock";
import { useSecondsLeft } from "../game/screen/seconds-left";
import { play, wakeSound } from "../game/sound";
import { t } from "../i18n";
import { enter } from "./card";
import { useDraft } from "./draft";

interface Props {
  view: CardView;
  seconds: number;
  /** Holds and hides the clock while the players are busy with the phone. */
  held: boolean;
}

/**
 * Starts with each entry, or waits for a tap if pieces have to be laid first. The phone cannot see whether the stroke
 * was made in time, so running out only offers to pass the turn.
 */
export function StrokeClock({ view, seconds, held }: Props) {
  const words = t().scorer;
  const { last } = view;
  const laying = !last || last.ruling.newPack || last.ruling.queenBack || last.returns.length > 0;
  const [{ paused }, change] = useDraft(view, { paused: Boolean(laying) });
  const [spent, setSpent] = useState<Clock>();

  const clock = useMemo(() => {
    const wound: Clock = new Clock(() => {
      setSpent(wound);
      play("pot", 1);
    });
    wound.wind(seconds);
    return wound;
  }, [view, seconds]);

  const running = !paused && !held && spent !== clock;
  useLayoutEffect(() => {
    if (!running) return undefined;
    wakeSound();
    clock.run();
    return () => clock.hold();
  }, [clock, running]);

  if (spent === clock) {
    return (
      <button
        type="button"
        class="scorer-clock"
        aria-label={words.timeUp}
        data-urgent
        hidden={held}
        onClick={() => enter({ kind: "timeout" })}
      >
        <span role="alert">{words.timeUp}</span>
      </button>
    );
  }
  const deadline = clock.deadline.value;
  return (
    <button type="button" class="scorer-clock" hidden={held} onClick={() => change({ paused: !paused })}>
      {deadline !== undefined && <Seconds deadline={deadline} />}
      {paused ? words.startClock : words.pauseClock}
    </button>
  );
}

function Seconds({ deadline }: { deadline: number }) {
  const left = useSecondsLeft(deadline);
  return (
    <b role="timer" aria-label={t().game.secondsLeft(left)} data-urgent={left <= 5}>
      {left}
    </b>
  );
}

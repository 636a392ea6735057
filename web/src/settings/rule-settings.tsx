import "./settings.css";
import { useEffect, useState } from "preact/hooks";
import { books, type ConflictError, type Rules } from "../engine/generated";
import { front, hasStrings } from "../i18n";
import { Choice, labelled, Switch } from "../ui/form";
import { Fold } from "./fold";
import { faultInWords, HouseRules } from "./house-rules";
import {
  bookNames,
  faultOf,
  isOneBoard,
  oneBoard,
  optionsOf,
  plainBook,
  presetOf,
  type RuleChoice,
  scoringOf,
  scorings,
  type Venue,
  withRules,
} from "./rule-choice";

export interface RuleSettingsProps extends Venue {
  value: RuleChoice;
  onChange(value: RuleChoice): void;
  /** House rules that have no meaning here. */
  omit?: readonly (keyof Rules)[];
}

/** The book, the length of the game, the scoring and the queen, with the house rules folded away beneath. */
export function RuleSettings(props: RuleSettingsProps) {
  const { value, onChange, players, online } = props;
  const words = front().start;
  const venue = { players, online };
  const [preset, rules] = [presetOf(value, venue), optionsOf(value, venue)];
  const change = (changes: Partial<Rules>) => onChange(withRules(value, venue, changes));
  const scoring = scoringOf(value, venue);
  const bookClock = books[value.book][scoring].clock;
  const changed = Object.entries(preset).filter((rule) => Reflect.get(rules, rule[0]) !== rule[1]).length;
  const fault = useFault(value, venue);

  function setLength(short: boolean): void {
    const { target, boards, games, ...house } = value.house;
    onChange({ ...value, house: short ? { ...house, ...oneBoard } : house });
  }

  return (
    <>
      <Choice
        label={words.book}
        hint={words.bookHints[value.book]}
        options={labelled(bookNames, words.books)}
        value={value.book}
        onChange={(book) => onChange(plainBook(value, book))}
      />
      {bookClock > 0 && !props.omit?.includes("clock") && (
        <Switch
          label={words.clock}
          hint={words.clockHint(rules.clock || bookClock)}
          value={rules.clock > 0}
          onChange={(on) => change({ clock: on ? bookClock : 0 })}
        />
      )}
      <Choice
        label={words.length}
        hint={lengthInWords(rules)}
        options={[
          { value: false, label: words.fullGame },
          { value: true, label: words.oneBoard },
        ]}
        value={isOneBoard(rules)}
        onChange={setLength}
      />
      <Choice
        label={words.scoring}
        hint={scoring === "colour" ? words.colourHint : words.pointsHint(rules)}
        options={labelled(scorings, words.scorings).map((option) => ({
          ...option,
          disabled: scoringOf({ ...value, scoring: option.value }, venue) !== option.value,
        }))}
        value={scoring}
        onChange={(scoring) => onChange({ ...value, scoring })}
      />
      {!rules.noQueen && (
        <Choice
          label={words.queen}
          hint={rules.queenNeedsMan ? words.afterManHint : words.anyTimeHint}
          options={[
            { value: true, label: words.afterMan },
            { value: false, label: words.anyTime },
          ]}
          value={rules.queenNeedsMan}
          onChange={(queenNeedsMan) => change({ queenNeedsMan })}
        />
      )}
      <Fold title={words.houseRules} note={changed > 0 ? words.changed(changed) : words.houseRulesHint}>
        {hasStrings() ? <HouseRules {...props} /> : <p class="soft">{front().common.loading}</p>}
      </Fold>
      {fault && hasStrings() && (
        <p class="settings-fault" role="alert">
          {faultInWords(fault)}
        </p>
      )}
    </>
  );
}

export function lengthInWords(rules: Rules): string {
  const words = front().start;
  if (isOneBoard(rules)) return words.oneBoardHint;
  const game = words.gameLength(rules.target, rules.boards);
  return rules.games > 1 ? words.matchLength(game, rules.games) : game;
}

function useFault(choice: RuleChoice, { players, online }: Venue): ConflictError | undefined {
  const [fault, setFault] = useState<ConflictError>();
  useEffect(() => {
    let current = true;
    faultOf(choice, { players, online }).then(
      (found) => current && setFault(found),
      () => {}, // an engine that cannot load is reported when the game is started
    );
    return () => {
      current = false;
    };
  }, [choice, players, online]);
  return fault;
}

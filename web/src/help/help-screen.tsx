import "./help.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "../board/scene";
import type { Rules } from "../engine/generated";
import { t } from "../i18n";
import { bookNames, optionsOf, plainBook } from "../settings/rule-choice";
import { setup } from "../start/setup";
import { LinkButton } from "../ui/button";
import { Choice, labelled } from "../ui/form";
import { Heading } from "../ui/heading";
import { Controls, Tactics, TheBoard, ThePack } from "./basics";
import { Contents, Title, type TopicName } from "./contents";
import { Diagram, Stroke } from "./diagram";
import { breakLines, foulLines, type Lines, queenLines, scoringLines, strokeLines } from "./rule-lines";
import { Terms } from "./terms";

const menLeft = [
  { piece: 10, x: -190, y: 150 },
  { piece: 11, x: 60, y: 205 },
  { piece: 12, x: 345, y: -40 },
  { piece: 13, x: -40, y: -130 },
];
const boardWon: Scene = { discs: menLeft, marks: menLeft.map((man) => ({ ...man, tone: "good", radius: 28 })) };

/** How to play, by the rules chosen on the start page or by another book. */
export function HelpScreen() {
  const { help: words, start, common } = t();
  const chosen = setup.value.rules;
  const [book, setBook] = useState(chosen.book);
  const choice = book === chosen.book ? chosen : plainBook(chosen, book);
  const venue = { players: 2, online: true };
  const rules = optionsOf({ ...choice, scoring: "colour" }, venue);
  const points = optionsOf({ ...choice, scoring: "points" }, venue);

  return (
    <main class="page help">
      <Heading title={start.help} />
      <div class="card stack">
        <Choice
          label={start.book}
          hint={words.bookHint}
          options={labelled(bookNames, start.books)}
          value={book}
          onChange={setBook}
        />
        <Contents withQueen={!rules.noQueen} />
      </div>
      <Topic name="board">
        <TheBoard />
      </Topic>
      <RuleTopics rules={rules} points={points} />
      <Topic name="controls">
        <Controls />
      </Topic>
      <section class="card stack">
        <Title name="tactics" />
        <Tactics withQueen={!rules.noQueen} />
      </section>
      <Topic name="settings">
        <Terms terms={Object.values(words.settings)} />
      </Topic>
      <Topic name="words">
        <Terms terms={Object.values(words.words)} />
      </Topic>
      <div class="actions">
        <LinkButton kind="primary" href="#/">
          {common.home}
        </LinkButton>
        <LinkButton href="#/practice">{start.practice}</LinkButton>
      </div>
    </main>
  );
}

function RuleTopics({ rules, points }: { rules: Rules; points: Rules }) {
  const { sum } = t().help;
  return (
    <>
      <Topic name="pack" lines={breakLines(rules)}>
        <ThePack />
      </Topic>
      <Topic name="stroke" lines={strokeLines(rules)}>
        <Stroke name="stroke" />
      </Topic>
      {!rules.noQueen && (
        <Topic name="queen" lines={queenLines(rules)}>
          <div class="help-figures">
            <Stroke name="queen" />
            <Stroke name="cover" />
          </div>
        </Topic>
      )}
      <Topic name="fouls" lines={foulLines(rules)}>
        <Stroke name="foul" />
      </Topic>
      <Topic name="scoring" lines={scoringLines(rules, points)}>
        <Diagram scene={boardWon} caption={rules.noQueen ? undefined : sum(menLeft.length, rules.queenValue)} />
      </Topic>
    </>
  );
}

function Topic({ name, lines, children }: { name: TopicName; lines?: Lines; children: ComponentChildren }) {
  return (
    <section class="card help-topic">
      <Title name={name} />
      {children}
      {lines && <div class="stack">{lines.map((line) => line && <p key={line}>{line}</p>)}</div>}
    </section>
  );
}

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
import { Icon } from "../ui/icon";
import { Controls, Tactics, TheBoard, ThePack } from "./basics";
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
      <header class="help-top">
        <a class="button round" href="#/" aria-label={common.home} title={common.home}>
          <Icon name="back" />
        </a>
        <h1>{start.help}</h1>
      </header>
      <Choice
        label={start.book}
        hint={words.bookHint}
        options={labelled(bookNames, start.books)}
        value={book}
        onChange={setBook}
      />
      <Topic title={words.titles.board}>
        <TheBoard />
      </Topic>
      <RuleTopics rules={rules} points={points} />
      <Topic title={words.titles.controls}>
        <Controls />
      </Topic>
      <section class="card stack">
        <h2>{words.titles.tactics}</h2>
        <Tactics withQueen={!rules.noQueen} />
      </section>
      <Topic title={words.titles.settings}>
        <Terms terms={Object.values(words.settings)} />
      </Topic>
      <Topic title={words.titles.words}>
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
  const { titles, sum } = t().help;
  return (
    <>
      <Topic title={titles.pack} lines={breakLines(rules)}>
        <ThePack />
      </Topic>
      <Topic title={titles.stroke} lines={strokeLines(rules)}>
        <Stroke name="stroke" />
      </Topic>
      {!rules.noQueen && (
        <Topic title={titles.queen} lines={queenLines(rules)}>
          <div class="help-figures">
            <Stroke name="queen" />
            <Stroke name="cover" />
          </div>
        </Topic>
      )}
      <Topic title={titles.fouls} lines={foulLines(rules)}>
        <Stroke name="foul" />
      </Topic>
      <Topic title={titles.scoring} lines={scoringLines(rules, points)}>
        <Diagram scene={boardWon} caption={rules.noQueen ? undefined : sum(menLeft.length, rules.queenValue)} />
      </Topic>
    </>
  );
}

function Topic({ title, lines, children }: { title: string; lines?: Lines; children: ComponentChildren }) {
  return (
    <section class="card help-topic">
      <h2>{title}</h2>
      {children}
      {lines && <div class="stack">{lines.map((line) => line && <p key={line}>{line}</p>)}</div>}
    </section>
  );
}

// Measures the review of a 40-stroke board, from the press on Review, and fails if it misses a target.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/browser.js";
import { openRecord } from "../tests/support/coach.js";
import { person } from "../tests/support/game.js";
import { startServer } from "../tests/support/server.js";
import setup from "../tests/support/setup.js";

const strokes = 40;
const boards = 5;
/** In milliseconds. A page that answers within a tenth of a second feels immediate. */
const targets = { "first result": 1000, "whole board": 10_000, "longest frame": 100 };

/** The first boards between Easy and Medium that last long enough, each cut after its 40th stroke. */
function longBoards() {
  const folder = mkdtempSync(join(tmpdir(), "carrom-boards-"));
  execFileSync(process.env.CARROM_BIN, ["arena", "--players", "easy,medium", "--boards", "60", "--records", folder]);
  const records = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  rmSync(folder, { recursive: true });
  const long = records.flatMap(({ events, ...record }) => {
    const last = events.filter(({ shot }) => shot)[strokes - 1];
    const kept = events.slice(0, events.indexOf(last) + 1);
    const onePack = kept.filter(({ pack }) => pack).length === 1;
    return onePack ? [JSON.stringify({ ...record, players: [person, person], events: kept })] : [];
  });
  if (long.length < boards) throw new Error(`only ${long.length} boards had ${strokes} strokes`);
  return long.slice(0, boards);
}

/** Runs in the page. Presses the button and watches each frame until the summary shows. */
function timeReview(button) {
  const start = performance.now();
  const times = { "first result": undefined, "whole board": undefined, "longest frame": 0 };
  button.click();
  return new Promise((resolve) => {
    const frame = (before) => () => {
      const now = performance.now();
      times["longest frame"] = Math.max(times["longest frame"], now - before);
      if (document.querySelector(".review-card .verdict")) times["first result"] ??= now - start;
      if (document.querySelector(".review-form")) resolve({ ...times, "whole board": now - start });
      else requestAnimationFrame(frame(now));
    };
    requestAnimationFrame(frame(start));
  });
}

async function measure(browser, baseURL, record) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ baseURL, viewport, deviceScaleFactor: 2, serviceWorkers: "block" });
  const button = await openRecord(await context.newPage(), record);
  const times = await button.evaluate(timeReview);
  await context.close();
  return times;
}

setup();
const records = longBoards();
const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`Chromium ${browser.version()}, ${boards} boards of ${strokes} strokes, each in a new context`);
  const runs = [];
  for (const record of records) runs.push(await measure(browser, server.url, record));
  for (const [name, most] of Object.entries(targets)) {
    const times = runs.map((run) => Math.round(run[name]));
    const met = Math.max(...times) <= most;
    console.log(`  ${name}: ${times.join(", ")} ms (target ${most}${met ? "" : ": MISSED"})`);
    if (!met) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
}

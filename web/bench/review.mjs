// Measures the review of a 40-stroke board, from the press on Review, and fails if it misses a target.
import { chromium } from "@playwright/test";
import { arenaRecords } from "../tests/support/arena.js";
import { chromiumOptions } from "../tests/support/browser.js";
import { openRecord } from "../tests/support/coach.js";
import { person } from "../tests/support/game.js";
import { startServer } from "../tests/support/server.js";
import setup from "../tests/support/setup.js";

const strokes = 40;
const boards = 5;
/** In milliseconds. The last is the delay at which people begin to notice one. */
const targets = { "first result": 1000, "whole board": 10_000, "longest frame": 100 };

/** The first boards between Easy and Medium that last long enough, each cut after its 40th stroke. */
function longBoards() {
  const records = arenaRecords("--players", "easy,medium", "--boards", "60");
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
  const times = { "longest frame": 0 };
  button.click();
  return new Promise((resolve) => {
    const frame = (before) => () => {
      const now = performance.now();
      times["longest frame"] = Math.max(times["longest frame"], now - before);
      if (document.querySelector(".review-entry b")) times["first result"] ??= now - start;
      if (document.querySelector(".review-card .verdict")) times.breakVerdict ??= now - start;
      if (document.querySelector(".review-form")) resolve({ ...times, "whole board": now - start });
      else requestAnimationFrame(frame(now));
    };
    requestAnimationFrame(frame(start));
  });
}

/** The CPU time of all the browser's processes, which a busy machine changes less than the clock's. */
async function cpuMs(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

async function measure(browser, baseURL, record) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ baseURL, viewport, deviceScaleFactor: 2, serviceWorkers: "block" });
  const button = await openRecord(await context.newPage(), record);
  const before = await cpuMs(browser);
  const times = await button.evaluate(timeReview);
  times.cpu = (await cpuMs(browser)) - before;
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
  const column = (name) => runs.map((run) => Math.round(run[name]));
  for (const [name, most] of Object.entries(targets)) {
    const times = column(name);
    const met = Math.max(...times) <= most;
    console.log(`  ${name}: ${times.join(", ")} ms (target ${most}${met ? "" : ": MISSED"})`);
    if (!met) process.exitCode = 1;
  }
  console.log(`  verdict on the break, which is in view: ${column("breakVerdict").join(", ")} ms`);
  console.log(`  CPU time of the whole browser: ${column("cpu").join(", ")} ms`);
} finally {
  await browser.close();
  await server.stop();
}

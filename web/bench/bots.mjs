// Measures how long each level takes to choose a stroke in Chromium's worker, and fails if one misses its target.
import { chromium } from "@playwright/test";
import { arenaRecords, playInBrowser } from "../tests/support/arena.js";
import { chromiumOptions } from "../tests/support/browser.js";
import { startServer } from "../tests/support/server.js";
import setup from "../tests/support/setup.js";
import { percentile, spread } from "./spread.mjs";

/** Enough boards for over a hundred strokes, and the most milliseconds allowed at the 95th percentile. */
const levels = {
  easy: { boards: 4, target: 75 },
  medium: { boards: 8, target: 75 },
  hard: { boards: 12, target: 500 },
  expert: { boards: 16, target: 500 },
};

setup();
const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`Chromium ${browser.version()}, each level against itself in a new worker`);
  for (const [level, { boards, target }] of Object.entries(levels)) {
    const records = arenaRecords("--players", `${level},${level}`, "--boards", `${boards}`);
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
    const times = (await playInBrowser(page, records)).flatMap(({ thinking }) => thinking);
    await page.close();
    const met = percentile(times, 0.95) <= target;
    console.log(`  ${level}, ${times.length} strokes: ${spread(times)} (p95 target ${target}${met ? "" : ": MISSED"})`);
    if (!met) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
}

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

/** A list that gathers a context's uncaught errors and breaches of the CSP. */
export function faultsIn(context) {
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  return faults;
}

/** Playwright's `test` against a real server. An uncaught error or a breach of the CSP fails the test. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults = faultsIn(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails on anything that axe-core rates serious or critical on the page as it stands. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

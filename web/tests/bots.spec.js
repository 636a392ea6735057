import { arenaRecords, playInBrowser } from "./support/arena.js";
import { chromiumOptions } from "./support/browser.js";
import { expect, test } from "./support/test.js";

// The optimising compiler, which players get, must keep the bits too.
test.use({ launchOptions: chromiumOptions() });

test("with the same seed, every level plays the same strokes in the browser as natively", async ({ page }) => {
  const records = arenaRecords("--players", "easy,medium,hard,expert", "--book", "icf", "--boards", "2");
  const events = records.flatMap((record) => record.events);
  expect(new Set(events.filter(({ shot }) => shot).map(({ seat }) => seat)).size).toBe(4);

  const boards = await playInBrowser(page, records);
  expect(boards.flatMap((board) => board.events)).toEqual(events);
});

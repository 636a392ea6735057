import { hurry } from "./support/display.js";
import { person, preset, recordOf, until } from "./support/game.js";
import { button, lastDailyStroke, presetV1, savedV1, setCalendar, stored } from "./support/practice.js";
import { easyPot } from "./support/strokes.js";
import { expect, test } from "./support/test.js";

const packOf = ({ record }) => JSON.parse(record).events[0].pack;

// It is still the 24th in Greenwich.
test.use({ timezoneId: "Asia/Kathmandu" });
test.beforeEach(async ({ page }) => {
  await hurry(page);
  await setCalendar(page, "2026-12-24T19:00:00Z");
});

test("the daily board is the native build's, and no reload or second tab gives a stroke back", async ({
  page,
  context,
}) => {
  await page.goto("/#/practice/daily.");
  await until(page, "aim", 0);
  const today = packOf(await stored(page, "practice.daily"));
  expect(today).toEqual(packOf(savedV1["practice.daily"]));
  await expect(button(page, "Take back")).toHaveCount(0);

  const second = await context.newPage();
  await second.goto("/#/practice/daily");
  await until(second, "aim", 0);
  await second.evaluate(() => {
    display.hertz = 1e9; // the stroke is still being shown at the reload
  });
  await second.keyboard.press("Space");
  await until(page, "aim", 1);
  await until(second, "watch", 0);
  await second.reload();
  await until(second, "aim", 1);
  await second.close();

  await page.evaluate(() => localStorage.setItem("moment", "2026-12-25T19:00:00Z"));
  await page.reload();
  await until(page, "aim", 0);
  expect(packOf(await stored(page, "practice.daily"))).not.toEqual(today);
});

test("a version 1 daily board is finished, and its result is passed on with no clipboard", async ({ page }) => {
  await presetV1(page);
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.share;
    document.execCommand = () => false;
  });
  await page.goto("/#/practice/daily");
  await until(page, "aim", 7);
  await lastDailyStroke(page);

  const card = page.getByRole("dialog", { name: "Cleared in 8 strokes" });
  const result = `Carrom daily 2026-12-25: 8 strokes\n🟩⚪⚪⭐🟩⭐🟩🟩\n${page.url()}`;
  await expect(card.getByRole("textbox")).toHaveValue(result);
  await button(page, "Copy").click();
  await expect(card.getByRole("alert")).toHaveText("The text is selected. Copy it from the box.");
  expect(await page.evaluate(() => getSelection().toString())).toBe(result);

  await card.getByRole("link", { name: "Back to practice" }).click();
  await page.getByRole("link", { name: "Cleared in 8 strokes" }).click();
  await expect(card.getByRole("textbox")).toHaveValue(result);
});

test("a solo board sets the best score, and the next is a whole pack", async ({ page }) => {
  const record = recordOf({
    players: [person],
    pieces: [easyPot.man],
    after: { sides: [{ down: { white: 8, black: 9 } }] },
  });
  await presetV1(page);
  await preset(page, "practice.solo", { version: 1, updated: 1, record, strokes: 0, over: false });
  await page.goto("/#/practice/solo");
  await until(page, "aim");
  await easyPot.play(page);
  await expect(page.getByRole("dialog", { name: "Cleared in 1 stroke" })).toContainText("That is your best yet!");
  await button(page, "Play again").click();
  await expect(page.getByRole("definition")).toHaveText(["0", "19", "1"]);
  expect(await stored(page, "practice")).toEqual({ ...savedV1.practice, soloBest: 1 });
});

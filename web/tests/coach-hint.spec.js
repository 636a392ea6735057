// When the coach helps, and when it must not.
import { strokeCard, summary } from "./support/coach.js";
import { hurry } from "./support/display.js";
import { black, expectNoStroke, openGame, status, until, white } from "./support/game.js";
import { ApiTable, breakShot, button, dialog } from "./support/online.js";
import { easyPot } from "./support/strokes.js";
import { expect, test } from "./support/test.js";

test.beforeEach(({ page }) => hurry(page));

test("a hint sets up a stroke that goes in, and shows when the aim has left its margin", async ({ page }) => {
  const id = await openGame(page, { pieces: [easyPot.man, white(0, 354), black(-150, 60)] });
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toHaveText(/^Chance of going in: \d+%Aim within [\d.]+°Power \d+–\d+%$/);
  await expectNoStroke(page, id);
  const needle = page.locator(".hint-gauge i").first();
  await expect(needle).toHaveAttribute("data-within", "true");
  for (const key of "dddddd") await page.getByRole("application").press(key);
  await expect(needle).toHaveAttribute("data-within", "false");

  await button(page, "Hint").click();
  await expect(needle).toHaveAttribute("data-within", "true");
  await button(page, "Strike").click();
  await until(page, "aim", 1);
  await expect(status(page)).toContainText("A man is pocketed.");
  await expect(page.locator(".hint")).toBeEmpty();
});

test("an online board is only replayed while it runs, and reviewed once it is over", async ({ page, server }) => {
  const table = await ApiTable.open(server, ["Asha", "Bikram"]);
  await table.strike(0, breakShot);
  await table.show(page, (await table.view()).turn);
  await until(page, "aim", 1);
  await expect(button(page, "Hint")).toHaveCount(0);
  await button(page, "Menu").click();
  await expect(page.getByRole("button", { name: /Review|Edit/ })).toHaveCount(0);

  await button(page, "Replay").click();
  await expect(strokeCard(page)).toContainText("This board is still being played online.");
  await page.reload();
  await expect(strokeCard(page)).toContainText("This board is still being played online.");
  await expect(strokeCard(page).getByRole("button")).toHaveCount(0);
  expect(page.workers()).toHaveLength(1);

  await table.command(1, "resign");
  await button(page, "Back to the game").click();
  await button(dialog(page, "Asha wins the game"), "Review").click();
  await expect(summary(page)).toContainText("Asha");
  await expect(strokeCard(page)).toContainText("This break pockets a man");
  await button(page, "Try again").click();
  await until(page, "aim", 0);
});

import { drawnFrames, hurry, watchCanvas } from "./support/display.js";
import { choose, unfold } from "./support/start.js";
import { expect, test } from "./support/test.js";

test("How to play follows the chosen book and its house rules", async ({ page }) => {
  const text = page.getByRole("main");
  await page.goto("/");
  await choose(page, { "Rule book": "Club 29" });
  await unfold(page, "House rules");
  await page.getByLabel("Points to win").fill("35");
  await page.getByRole("link", { name: "How to play" }).click();
  for (const line of ["a game: 35 points.", "4 men + 5 = 9", "has reached 24", "It must go forward"]) {
    await expect(text).toContainText(line);
  }

  await choose(page, { "Rule book": "ICF" });
  for (const line of ["25 points or 8 boards. Best of 3", "4 men + 3 = 7", "15 seconds", "Your opponent places"]) {
    await expect(text).toContainText(line);
  }
  await expect(text).not.toContainText("It must go forward");
});

test("a diagram plays its stroke, and only those near the screen are drawn", async ({ page }) => {
  await Promise.all([hurry(page), watchCanvas(page)]);
  await page.goto("/#/help");
  const figure = page.getByRole("figure").filter({ hasText: "Along the frame and in." });
  await page.getByRole("navigation", { name: "Contents" }).getByRole("button", { name: "Tactics" }).click();
  await expect(page.getByRole("heading", { name: "Tactics" })).toBeFocused();
  await expect(page.getByRole("heading", { name: "Tactics" })).toBeInViewport();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator(".board")).toBeVisible();
  await expect(page.getByRole("figure").first().locator(".board")).toHaveCount(0);

  await figure.getByRole("button", { name: "Watch the stroke" }).click();
  const onlyTheStriker = ({ discs, striker }) => striker && discs.length === 1;
  await expect.poll(async () => (await drawnFrames(page)).some(onlyTheStriker)).toBe(true);
});

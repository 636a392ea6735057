// When anyone leaves, the rest can go on. These tests run on a server that does not wait its minute.
import { plate, until } from "./support/game.js";
import { ApiTable, button, dialog, expectToAgree, gentleShot, test as online } from "./support/online.js";
import { startHastyServer } from "./support/server.js";
import { expect, expectAccessible } from "./support/test.js";

const test = online.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startHastyServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 600_000 },
  ],
});

test("when the host leaves, the guest can wait or seat a bot until they return", async ({ server, visitor }) => {
  const table = await ApiTable.open(server, ["Asha", "Bikram"]);
  const asha = await table.show(await visitor(), 0);
  await until(asha, "aim");
  const bikram = await table.show(await visitor(), 1);
  await expect(plate(bikram, "Asha")).toBeVisible();
  const choice = dialog(bikram, "Asha is away");
  await expect(choice).toBeHidden();

  await asha.getByRole("link", { name: "Start page" }).click();
  await expect(choice).toBeVisible();
  await expectAccessible(bikram);
  await button(choice, "Wait").click();
  await expect(choice).toBeHidden();
  expect(await table.view()).toMatchObject({ status: "playing", strokes: 0 });

  await button(bikram, "Asha is away").click();
  await button(choice, "Seat a bot").click();
  await button(bikram, "Easy").click();
  await until(bikram, "aim");
  await expect(plate(bikram, "Asha (bot)")).toBeVisible();
  await expectToAgree(bikram, await table.view(), 1);

  await asha.goBack();
  await expect(plate(bikram, "Asha")).toBeVisible();
  await expect(button(bikram, "Asha is away")).toBeHidden();
  await expectToAgree(asha, await table.view());
});

test("when a guest leaves, the host can end the game with no winner", async ({ server, visitor }) => {
  const table = await ApiTable.open(server, ["Asha", "Bikram"]);
  const asha = await table.show(await visitor(), 0);
  await until(asha, "aim");
  await expect(asha.getByRole("dialog")).toHaveCount(0); // nothing interrupts her own turn
  await button(asha, "Bikram is away").click();
  await button(asha, "End the game").click();
  await expect(dialog(asha, "The game is over")).toContainText("no winner");
  await until(asha, "over");
  expect((await table.view()).status).toBe("abandoned");
});

test("while the host is away, a guest can arrange the lobby", async ({ server, visitor }) => {
  const table = await ApiTable.open(server, ["Asha", "Bikram"], { players: 3, scoring: "points" });
  const bikram = await table.show(await visitor(), 1);
  await expect(bikram.getByRole("listitem").filter({ hasText: "Asha" })).toContainText("Not connected");
  await button(bikram, "Remove Asha").click();
  await expect(bikram.getByRole("heading", { name: "Your table" })).toBeVisible();
  for (const level of ["Easy", "Medium"]) {
    await button(bikram, "Add a bot").first().click();
    await button(bikram, level).click();
    await expect(bikram.getByText(`${level} bot`).filter({ visible: true }).first()).toBeVisible();
  }
  await until(bikram, "aim");
});

test("a clock that runs out three times pauses the game until its player is back", async ({ server, visitor }) => {
  const table = await ApiTable.open(server, ["Asha"], { clock: 1 });
  const asha = await table.show(await visitor(), 0);
  await button(asha, "Add a bot").click();
  await button(asha, "Easy").click();
  await expect(dialog(asha, "Are you there?")).toBeVisible();
  const { paused, seq } = await table.view();
  expect(paused).toBe(true);
  await button(asha, "I’m back").click();
  await expect.poll(async () => (await table.view()).seq).toBeGreaterThan(seq + 1);
});

test("a spectator keeps up with bots that play from one board into the next", async ({ server, visitor }) => {
  const table = await ApiTable.open(server, ["Asha"], { players: 4, boards: 2 });
  const watcher = await table.show(await visitor());
  for (const seat of [1, 2, 3]) await table.command(0, "bots", { seat, level: "hard" });
  await watcher.getByRole("application").waitFor();
  const playAsha = async () => {
    const { over, turn, free } = await table.view();
    if (!over && turn === 0) await table.strike(0, { ...gentleShot, x: free[0].from });
    return over;
  };
  await expect.poll(playAsha, { intervals: [10], timeout: 90_000 }).toBe(true);

  const view = await table.view();
  expect(view.sheet.length).toBeGreaterThan(1);
  await until(watcher, "over", view.strokes);
  await expectToAgree(watcher, view);
  await expect(button(watcher, "Review")).toBeVisible();
});

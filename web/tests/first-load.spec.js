import { startProxy } from "./support/proxy.js";
import { play, untilInstalled } from "./support/start.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const weight = (answers) => answers.reduce((sum, { bytes }) => sum + bytes, 0);

// Nepali's strings are the heaviest.
for (const locale of ["en", "ne"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the first load is light, and all from one host", async ({ page, context, server }) => {
      const site = await startProxy(server);
      const origins = new Set();
      context.on("request", (request) => origins.add(new URL(request.url()).origin));
      await page.addInitScript(() => {
        new MutationObserver(() => {
          if (document.querySelector(".start-dock")) window.early ??= performance.getEntriesByType("resource");
        }).observe(document, { childList: true, subtree: true });
      });

      await page.goto(site.url);
      await untilInstalled(page);
      const early = ["/", ...(await page.evaluate(() => window.early.map(({ name }) => new URL(name).pathname)))];
      const first = weight(early.map((path) => site.answers.find((answer) => answer.path === path)));
      if (locale === "en") await play(page);
      site.stop();

      console.log(`${locale}: ${first} bytes before the start page, ${weight(site.answers)} in all, with headers`);
      expect(early.filter((path) => /\.(js|css)$/.test(path)).length).toBeGreaterThan(2);
      expect(first).toBeLessThanOrEqual(80_000);
      expect(site.answers.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(1);
      expect(weight(site.answers)).toBeLessThanOrEqual(1_100_000);
      expect([...origins]).toEqual([site.origin]);
    });
  });
}

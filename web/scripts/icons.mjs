// Draws public/icons from public/icon.svg, for the systems that take no SVG.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/browser.js";

const inPublic = (name) => fileURLToPath(new URL(`../public/${name}`, import.meta.url));
const icon = readFileSync(inPublic("icon.svg"), "utf8");

const browser = await chromium.launch(chromiumOptions());
// A system that cuts its own shape from an icon needs a full background and a margin.
for (const [name, size, margin] of [
  ["192", 192, 0],
  ["512", 512, 0],
  ["maskable", 512, 0.19],
  ["apple", 180, 0.1],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:${margin * size}px;background:${margin ? "#0e433b" : "none"}">${icon}`);
  await page.screenshot({ path: inPublic(`icons/${name}.png`), omitBackground: true });
}
await browser.close();

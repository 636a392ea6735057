import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.js",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: "en-GB",
    serviceWorkers: "block",
    // Each test loads the engine anew, so only its hottest functions are worth optimising.
    launchOptions: { ...chromiumOptions(), args: ["--disable-gpu", "--js-flags=--wasm-tiering-budget=200000000"] },
  },
});

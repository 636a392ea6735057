import type { Routes } from "./router";

/** Every screen, by the first segment of its address: `#/play/ID` shows `play` with the rest "ID". */
export const routes: Routes = {
  "": async () => (await import("./start/start-screen")).StartScreen,
  play: async () => (await import("./game/local/play-screen")).PlayScreen,
};

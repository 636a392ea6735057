import type { Routes } from "./router";
import { hasServer } from "./start/setup";
import { StartScreen } from "./start/start-screen";

/** Every screen, by the first segment of its address: `#/play/ID` shows `play` with the rest "ID". */
export const routes: Routes = {
  "": async () => StartScreen,
  play: async () => (await import("./game/local/play-screen")).PlayScreen,
  help: async () => (await import("./help/help-screen")).HelpScreen,
  ...(hasServer && {
    table: async () => (await import("./online/table-screen")).TableScreen,
    join: async () => (await import("./online/join-screen")).JoinScreen,
    games: async () => (await import("./online/games-screen")).GamesScreen,
  }),
  review: async () => (await import("./coach/review-screen")).ReviewScreen,
  practice: async () => (await import("./practice/practice-screen")).PracticeScreen,
  score: async () => (await import("./scorer/scorer-screen")).ScorerScreen,
};

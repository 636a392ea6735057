import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { engine } from "./engine/engine";
import { loadFrontStrings, loadStrings } from "./i18n";
import { guardVersion, keepOffline } from "./offline/updates";
import { Router } from "./router";
import { routes } from "./routes";
import { Notices } from "./ui/notices";

guardVersion();
await loadFrontStrings();

/** Fetches the rest behind the first screen, in the order of need, so that nothing is fetched twice. */
function fetchAhead(): void {
  Promise.all([loadStrings(), routes.play?.(), engine.call("options", { options: {} })])
    .then(keepOffline)
    .catch(() => {}); // the screen that needs what failed will say so
}

render(
  <>
    <Router routes={routes} onFirstScreen={fetchAhead} />
    <Notices />
  </>,
  document.body,
);

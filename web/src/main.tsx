import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { loadFrontStrings } from "./i18n";
import { Router } from "./router";
import { routes } from "./routes";
import { Notices } from "./ui/notices";

await loadFrontStrings();

render(
  <>
    <Router routes={routes} />
    <Notices />
  </>,
  document.body,
);

import { startLocalGame } from "../game/local/start";
import { t } from "../i18n";
import { Button } from "../ui/button";

export function StartScreen() {
  return (
    <main class="page">
      <h1>{t().common.title}</h1>
      <Button kind="primary" onClick={() => startLocalGame({}, [{}, { bot: "medium" }])}>
        {t().common.play}
      </Button>
    </main>
  );
}

import { t } from "../i18n";
import { navigate } from "../navigation";
import { Button } from "../ui/button";

export function StartScreen() {
  return (
    <main class="page">
      <h1>{t().common.title}</h1>
      <Button kind="primary" onClick={() => navigate("play")}>
        {t().common.play}
      </Button>
    </main>
  );
}

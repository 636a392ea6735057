import { startLocalGame } from "../game/local/start";
import { front } from "../i18n";
import { Button } from "../ui/button";

export function StartScreen() {
  return (
    <main class="page">
      <h1>{front().common.title}</h1>
      <Button kind="primary" onClick={() => startLocalGame({}, [{}, { bot: "medium" }])}>
        {front().common.play}
      </Button>
    </main>
  );
}

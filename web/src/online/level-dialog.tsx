import "./online.css";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";

/** Asks how well a bot should play. */
export function LevelDialog({ onLevel, onClose }: { onLevel(level: string): void; onClose(): void }) {
  return (
    <Dialog title={t().online.whichBot} onClose={onClose}>
      <div class="online-choices">
        {Object.entries(t().game.levels).map(([level, name]) => (
          <Button
            key={level}
            autofocus={level === "medium"}
            onClick={() => {
              onClose();
              onLevel(level);
            }}
          >
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

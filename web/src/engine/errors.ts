import { t } from "../i18n";
import { EngineError } from "./engine";

/** Puts a failure into words for the player. */
export function explain(error: unknown): string {
  const { refusals, failed } = t().game;
  const known: Partial<Record<EngineError["code"], string>> = refusals;
  if (error instanceof EngineError) return known[error.code] ?? failed(error.message);
  return error instanceof Error ? error.message : failed(String(error));
}

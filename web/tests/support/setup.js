import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Builds the client and a binary that embeds it, unless CARROM_BIN names one already. */
export default function setup() {
  if (process.env.CARROM_BIN) return () => {};
  const options = { cwd: fileURLToPath(new URL("../..", import.meta.url)), stdio: "inherit" };
  const folder = mkdtempSync(join(tmpdir(), "carrom-bin-"));
  process.env.CARROM_BIN = join(folder, "carrom");
  execFileSync(process.execPath, ["scripts/build.mjs"], options);
  execFileSync("go", ["build", "-o", process.env.CARROM_BIN, "../cmd/carrom"], options);
  return () => rmSync(folder, { recursive: true });
}

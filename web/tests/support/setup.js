import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Builds the client and a binary that embeds it, unless CARROM_BIN names one already. */
export default function setup() {
  if (process.env.CARROM_BIN) return;
  const options = { cwd: fileURLToPath(new URL("../..", import.meta.url)), stdio: "inherit" };
  // Go links nothing while the binary at this path is up to date, and links faster without debugging data.
  process.env.CARROM_BIN = fileURLToPath(new URL("../../node_modules/.cache/carrom", import.meta.url));
  execFileSync(process.execPath, ["scripts/build.mjs"], options);
  execFileSync(
    "go",
    ["build", "-buildvcs=false", "-ldflags=-s -w", "-o", process.env.CARROM_BIN, "../cmd/carrom"],
    options,
  );
}

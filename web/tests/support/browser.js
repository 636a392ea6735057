import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds a program by the variable that names it, or else on PATH. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable} to its path`);
  return found;
}

/** The headless shell comes first: it has no browser window to set up for each test. */
export function chromiumOptions() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return { executablePath: findProgram("CARROM_CHROMIUM", names) };
}

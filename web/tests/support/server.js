import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Starts `carrom serve` on a free loopback port with a database of its own. Later flags override those. */
export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "carrom-db-"));
  const child = spawn(process.env.CARROM_BIN, ["serve", "--listen", "127.0.0.1:0", ...flags], {
    env: { ...process.env, CARROM_DB: join(folder, "carrom.db") },
  });
  const exited = once(child, "exit");
  const url = await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    child.stdout.on("data", (text) => {
      const address = /http:\/\/\S+/.exec(text);
      if (address) resolve(address[0]);
    });
    exited.then(() => reject(new Error(`carrom serve stopped: ${log}`)), reject);
  });
  return {
    url,
    async stop() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

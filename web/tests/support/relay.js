import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A stretch of network on loopback between a browser and the test's server, which can fail without a word. */
export async function startRelay(serverUrl) {
  const target = new URL(serverUrl);
  const links = new Set();
  let newLinksHear = true;

  const relay = createServer((near) => {
    const far = connect(target.port, target.hostname);
    const link = { near, far, speaks: true, hears: newLinksHear };
    links.add(link);
    near.on("data", (bytes) => link.speaks && far.write(bytes));
    far.on("data", (bytes) => link.hears && near.write(bytes));
    near.on("close", () => link.speaks && far.end());
    far.on("close", () => link.hears && near.end());
    for (const end of [near, far]) end.on("error", () => {}); // it closes next
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    /** Every open connection goes silent both ways, as on a change of network. New ones work. */
    cut() {
      for (const link of links) link.speaks = link.hears = false;
    },
    /** The server still hears everything, but nothing comes back on any connection made before `mend`. */
    deafen() {
      newLinksHear = false;
      for (const link of links) link.hears = false;
    },
    mend() {
      newLinksHear = true;
    },
    stop() {
      for (const { near, far } of links) for (const end of [near, far]) end.destroy();
      relay.close();
    },
  };
}

// Plays the workload on planck and prints strokes per CPU-second.
//
// planck has no top-down friction and no pockets, so the loop supplies both. It
// runs at 60 Hz with bullets, its fastest setting at which no disc tunnels.
import { readFileSync } from "node:fs";
import { Box, Circle, Settings, World } from "planck";

const workload = JSON.parse(readFileSync(process.argv[2], "utf8"));
const hz = 60;
const scale = 100; // units per metre
const slowedPerStep = (workload.decel * scale) / hz;

Settings.velocityThreshold = 0.001 * scale;
Settings.maxTranslation = scale;
Settings.timeToSleep = 0.05;
const world = new World({ gravity: { x: 0, y: 0 } });

const frame = world.createBody();
const half = workload.half * scale;
for (const side of [-2 * half, 2 * half]) {
  frame.createFixture(new Box(half, half, { x: side, y: 0 }, 0), { friction: 0 });
  frame.createFixture(new Box(half, half, { x: 0, y: side }, 0), { friction: 0 });
}
world.on("begin-contact", (contact) => {
  if (contact.getFixtureA().getBody() === frame) contact.setRestitution(workload.frameRestitution);
});

const discs = [workload.striker, ...Array(19).fill(workload.man)].map(({ radius, mass }) => {
  const disc = world.createDynamicBody({ bullet: true, fixedRotation: true, active: false });
  disc.createFixture(new Circle(radius * scale), {
    density: (100 * mass) / (Math.PI * (radius * scale) ** 2),
    friction: 0,
    restitution: workload.discRestitution,
  });
  return disc;
});

// Applies friction and the pockets, and says whether the disc still moves.
function slow(disc) {
  if (!disc.isActive() || !disc.isAwake()) return false;
  const velocity = disc.getLinearVelocity();
  const speed = Math.sqrt(velocity.x ** 2 + velocity.y ** 2);
  if (speed === 0) return false;
  const { x, y } = disc.getPosition();
  const pocket = workload.pocketRadius * scale;
  if ((Math.abs(x) - half + pocket) ** 2 + (Math.abs(y) - half + pocket) ** 2 < pocket ** 2) {
    disc.setActive(false);
    return false;
  }
  const kept = Math.max(0, 1 - slowedPerStep / speed);
  disc.setLinearVelocity({ x: velocity.x * kept, y: velocity.y * kept });
  return kept > 0;
}

function play({ striker, men }) {
  for (const disc of discs) disc.setActive(false);
  for (const [i, [x, y]] of [striker, ...men].entries()) {
    discs[i].setPosition({ x: x * scale, y: y * scale });
    discs[i].setActive(true);
    discs[i].setLinearVelocity({ x: 0, y: 0 });
  }
  // Half a step of friction at the start makes a free slide exact.
  const [, , vx, vy] = striker;
  const launch = scale - slowedPerStep / 2 / Math.hypot(vx, vy);
  discs[0].setLinearVelocity({ x: vx * launch, y: vy * launch });

  for (let step = 0, moving = true; moving && step < 20 * hz; step++) {
    world.step(1 / hz, 4, 2);
    moving = false;
    for (const disc of discs) moving = slow(disc) || moving;
  }
}

function strokesPerSecond(strokes) {
  strokes.forEach(play); // warms the compiler
  const start = process.cpuUsage();
  strokes.forEach(play);
  const { user, system } = process.cpuUsage(start);
  return strokes.length / ((user + system) / 1e6);
}

for (const set of ["break", "mid"]) console.log("planck", set, strokesPerSecond(workload[set]));

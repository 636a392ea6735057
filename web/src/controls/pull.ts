// The catapult: a finger's path on the screen in, a direction and a power out.
import { clamp, distance, mix, type Vec } from "../board/geometry";
import { leastPower, wrap } from "./aim";

/** Distances are CSS pixels, and times milliseconds. */
export const cancelRadius = 14;
/** Close to the start a pixel is several degrees, so there the aim simply follows the finger. */
const steadyRadius = 28;
const shortestFullPull = 44;
/** A finger slower than the first pace turns the aim at a third of the rate, one faster than the second in full. */
const slowPace = 0.05;
const fastPace = 0.2;
/** A lifting finger rolls about this far in about this long. */
const rollDistance = 4.5;
const rollTime = 150;

export interface Reading {
  at: Vec;
  time: number;
  /** Where the stroke would go, in radians clockwise from the top of the screen. */
  angle: number;
  /** The share of full power, or 0 where letting go cancels. */
  power: number;
}

export class Pull {
  /** Whether the finger has ever left the starting point, which tells a pull from a tap. */
  drawn = false;
  private last: Reading;
  private readonly earlier: Reading[] = [];

  constructor(
    readonly start: Vec,
    time: number,
    private readonly screen: Vec,
  ) {
    this.last = { at: start, time, angle: 0, power: 0 };
  }

  move(at: Vec, time: number): Reading {
    const { last } = this;
    const length = distance(at, this.start);
    let angle = this.opposite(at);
    if (Math.min(length, distance(last.at, this.start)) > steadyRadius) {
      // Only the change is scaled, so a change of pace never makes the aim jump.
      const pace = distance(at, last.at) / Math.max(1, time - last.time);
      const rate = mix(1 / 3, 1, clamp((pace - slowPace) / (fastPace - slowPace), 0, 1));
      angle = wrap(last.angle + rate * wrap(angle - this.opposite(last.at)));
    }
    const share = Math.min(1, (length - cancelRadius) / (this.fullPull(at) - cancelRadius));
    // The curve gives the gentle strokes, which need the most care, more of the pull.
    const power = share > 0 ? mix(leastPower, 1, share ** 1.3) : 0;

    this.drawn ||= power > 0;
    this.earlier.push(last);
    this.last = { at, time, angle, power };
    return this.last;
  }

  /** What the player meant on letting go: the reading from before the finger began to roll off. */
  release(time: number): Reading {
    let meant = this.last;
    if (meant.power === 0) return meant;
    for (const before of [...this.earlier].reverse()) {
      if (time - meant.time > rollTime || distance(before.at, this.last.at) > rollDistance) break;
      meant = before;
    }
    return meant;
  }

  private opposite(at: Vec): number {
    return Math.atan2(this.start.x - at.x, at.y - this.start.y);
  }

  /** The pull that gives full power. It shrinks to the room that the screen leaves in that direction. */
  private fullPull(at: Vec): number {
    const usual = clamp(0.42 * Math.min(this.screen.x, this.screen.y), 120, 220);
    const length = distance(at, this.start);
    const room = (axis: "x" | "y") => {
      const moved = at[axis] - this.start[axis];
      const space = moved > 0 ? this.screen[axis] - this.start[axis] : this.start[axis];
      return moved === 0 ? usual : (Math.max(0, space - 8) * length) / Math.abs(moved);
    };
    return clamp(Math.min(room("x"), room("y")), shortestFullPull, usual);
  }
}

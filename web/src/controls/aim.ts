// A stroke as a player sets it up, and the small steps by which keys and buttons change it.
import { clamp, type Stretch } from "../board/geometry";
import { measures, type Shot } from "../engine/generated";

export interface Aim {
  /** The striker's place along the base line, to the shooter's right. */
  x: number;
  /** In radians: 0 is straight ahead, and more is further to the right. */
  angle: number;
  /** The share of full power. */
  power: number;
}

export const degree = Math.PI / 180;
export const leastPower = 0.03;

export function shotOf({ x, angle, power }: Aim): Shot {
  const speed = power * measures.fullPower;
  return { x, vx: speed * Math.sin(angle), vy: speed * Math.cos(angle) };
}

export function aimOf({ x, vx, vy }: Shot): Aim {
  return { x, angle: Math.atan2(vx, vy), power: Math.min(1, Math.hypot(vx, vy) / measures.fullPower) };
}

/** Brings an angle into [−π, π]. */
export const wrap = (angle: number) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** The free spot nearest to x. */
export function snap(x: number, free: readonly Stretch[]): number {
  const spots = free.map(({ from, to }) => clamp(x, from, to));
  return spots.sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0] ?? x;
}

/** Moves along the base line, and over a blocked stretch from its brink. */
export function slide(x: number, by: number, free: readonly Stretch[]): number {
  const onward = free.filter(({ from, to }) => (by > 0 ? to > x : from < x));
  return onward.length > 0 ? snap(x + by, onward) : x;
}

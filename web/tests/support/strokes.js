// Strokes with known results, from the south edge of the default screen.
import { white } from "./game.js";
import { strike } from "./touch.js";

const towardsPocket = (Math.atan2(347.75, 347.75 + 252.6) * 180) / Math.PI;

/** Sends the striker down the far right pocket, if nothing lies in its way. */
export const potStriker = (page) => strike(page, { x: 0, degrees: towardsPocket, pixels: 90 });

/** A man in front of the far right pocket, and a stroke that pots it and is too gentle to follow it in. */
export const easyPot = {
  man: white(0.85 * 347.75, 0.85 * 600.35 - 252.6),
  play: (page) => strike(page, { x: 0, degrees: towardsPocket, pixels: 63 }),
};

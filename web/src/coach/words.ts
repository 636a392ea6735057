// Puts the coach's numbers into words.
import type { Advice, Remark } from "../engine/generated";
import { t } from "../i18n";

export const percent = (share: number) => Math.round(100 * share);

export const remarkLine = ({ code, degrees = 0, percent = 0, ...tenths }: Remark) =>
  t().coach.remarks[code]({ ...tenths, degrees, percent });

/** Whether the shot, struck exactly, pockets something. */
export const pots = ({ margin }: Advice) => Object.values(margin).some((room) => room > 0);

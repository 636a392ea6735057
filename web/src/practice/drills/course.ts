import type { Exercise } from "../../engine/generated";
import { t } from "../../i18n";

export const addressOf = ({ id }: Exercise) => `#/practice/drill/${id}`;

/** A drill is called by its shot and its number among that shot's drills. */
export function nameOf(drill: Exercise, drills: readonly Exercise[]): string {
  const { drillName, skills } = t().practice;
  return drillName(skills[drill.skill], drills.filter(({ skill }) => skill === drill.skill).indexOf(drill) + 1);
}

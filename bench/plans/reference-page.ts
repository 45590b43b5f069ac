import { REFERENCE_ATHLETES } from "../../test/support/athletes/reference-athletes.ts";
import { volumeRow } from "./figures.ts";
import { studyOf } from "./study.ts";

const OUR_ROW = /^\| Stridebook `(\w+)`, (standard|ambitious) \|.*$/gm;

/** The text of docs/reference/plans.md, with each of our rows as the planner makes it today. */
export function withCurrentPlans(page: string): string {
  return page.replace(OUR_ROW, (_row, name: string, ambition: "standard" | "ambitious") => {
    const situation = REFERENCE_ATHLETES[name];
    const build = situation && studyOf({ ...situation, athlete: { ...situation.athlete, ambition } }).builds[0];
    if (!build) throw new Error(`No reference athlete with a goal race is called ${name}.`);
    return `| Stridebook \`${name}\`, ${ambition} | ${volumeRow(build).join(" | ")} |`;
  });
}

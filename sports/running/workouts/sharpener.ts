import type { Session, Target } from "../../../src/domain/workout.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { easyFor, type Kit, minutes } from "./kit.ts";
import { sessionOf } from "./session.ts";

/** A marathon's own pace is too gentle to keep an edge, and a mile's too sharp for race week. */
export function sharpenerTarget(raceM: number): Target {
  if (isHalfOrLonger(raceM)) return { zone: "T" };
  return raceM >= 3000 ? { racePaceM: raceM } : { zone: "I" };
}

/** The least that still counts as a hard run, for a race week with little room. */
export function smallestSharpener(raceM: number, kit: Kit): Session {
  const { before_min, after_min } = kit.rules["warm-up"];
  const reps = [
    { role: "work" as const, durationS: minutes(1), target: sharpenerTarget(raceM) },
    { role: "jog" as const, durationS: minutes(1) },
  ];
  const steps = [easyFor(minutes(before_min)), { repeat: 4, steps: reps }, easyFor(minutes(after_min))];
  return { ...sessionOf(steps, kit.pacing), template: "sharpener" };
}

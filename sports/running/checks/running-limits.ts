import { known } from "../../../src/domain/activity/merging/merge-facts.ts";
import { availableS } from "../../../src/domain/athlete/availability.ts";
import { boneReturnsOf } from "../../../src/domain/athlete/health/bone-return.ts";
import { type Restriction, restrictionsOn } from "../../../src/domain/athlete/health/restriction.ts";
import { HEALTH_RULES } from "../../../src/domain/athlete/health/rules.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { type Block, isRepeat, type Prescription, type Step, unroll } from "../../../src/domain/workout/workout.ts";
import { message } from "../../../src/text/message.ts";
import type { PlannedRun } from "../history/run.ts";
import { boneOuting } from "../ladders/bone-outings.ts";
import { prescriptionOf } from "../workouts/prescription.ts";
import type { CheckContext } from "./context.ts";
import { aboutRun, BROKEN, easeIt, skipLeastImportant } from "./findings.ts";

// Limits on how a run is done: run/walk only, alternate days and no hills.

function runWalkFor(
  run: PlannedRun,
  { maxTimeS, longestBoutS = Infinity }: Restriction,
  { situation, settings }: CheckContext,
): Prescription | undefined {
  const { run_min, walk_min, run_walk_min } = situation.rules.numbers(HEALTH_RULES)["clinician-advice"];
  const mostS = Math.min(run.durationS, maxTimeS ?? run_walk_min * MINUTE_S);
  const boutS = Math.min(run_min * MINUTE_S, longestBoutS);
  const repeat = Math.floor(mostS / (boutS + walk_min * MINUTE_S));
  const steps: Step[] = [
    { role: "work", durationS: boutS, target: { zone: "E" } },
    { role: "walk", durationS: walk_min * MINUTE_S },
  ];
  return repeat < 2
    ? undefined
    : prescriptionOf([{ repeat, steps }], settings.pacing, { kind: "run-walk", template: "run-walk" });
}

export function checkRunWalk(context: CheckContext): Finding[] {
  const { longest_bout_min } = context.situation.rules.numbers(HEALTH_RULES)["clinician-advice"];
  return context.toDo.flatMap((run) => {
    const limits = restrictionsOn(run.date, context.restrictions).filter(({ runWalkOnly }) => runWalkOnly);
    const limit = maxBy(limits, ({ longestBoutS = longest_bout_min * MINUTE_S }) => -longestBoutS);
    if (!limit || run.runningS === 0) return [];
    const walks = unroll(run.workout.steps).some(({ role }) => role === "walk");
    const boutS = limit.longestBoutS ?? longest_bout_min * MINUTE_S;
    if (walks && run.unbrokenS <= boutS) return [];
    const bone =
      limit.rule === "bone-return" && boneReturnsOf(context.situation).find(({ walkRunTo }) => run.date <= walkRunTo);
    const mostS = availableS(run.date, context.situation.athlete, context.restrictions);
    const prescription = bone ? boneOuting(run.date, mostS, bone, context) : runWalkFor(run, limit, context);
    return aboutRun(limit.rule, run, BROKEN, {
      message: walks
        ? message("finding.boutTooLong", {
            time: { durationS: run.unbrokenS },
            why: limit.why,
            line: { durationS: boutS },
          })
        : message("finding.runWalkOnly", { why: limit.why }),
      repair: prescription
        ? message("repair.runWalk", { time: { durationS: prescription.durationS } })
        : message("repair.dropForGood"),
      remedies: prescription ? [{ op: "replace", id: run.workout.id, prescription }] : skipLeastImportant([run]),
    });
  });
}

export function checkAlternateDays({ toDo, restrictions, log }: CheckContext): Finding[] {
  return toDo.flatMap((run) => {
    const limit = restrictionsOn(run.date, restrictions).find(({ alternateDays }) => alternateDays);
    if (!limit || log.on(addDays(run.date, -1)).length === 0) return [];
    return aboutRun(limit.rule, run, BROKEN, {
      message: message("finding.alternateDays", { why: limit.why }),
      repair: message("repair.dropForGood"),
      remedies: skipLeastImportant([run]),
    });
  });
}

function levelled(block: Block): Block {
  if (isRepeat(block)) return { ...block, steps: block.steps.map(levelled) };
  return { ...block, target: block.target && known({ ...block.target, inclinePercent: undefined }) };
}

export function checkHills({ toDo, restrictions, situation, settings }: CheckContext): Finding[] {
  const { flat_percent } = situation.rules.numbers(HEALTH_RULES)["avoided-hills"];
  const wish = situation.athlete.avoid?.includes("hills") && { rule: "avoided-hills", why: message("why.avoidsHills") };
  return toDo.flatMap((run) => {
    const ban = restrictionsOn(run.date, restrictions).find(({ noHills }) => noHills) ?? wish;
    if (!ban) return [];
    const { id, steps } = run.workout;
    const steepest = highest(unroll(steps), ({ target }) => Math.abs(target?.inclinePercent ?? 0));
    if (steepest <= flat_percent) return [];
    return aboutRun(ban.rule, run, BROKEN, {
      message: message("finding.hillsBarred", { percent: steepest, why: ban.why }),
      repair: run.quality ? message("repair.easyOnFlat") : message("repair.onFlat"),
      remedies: run.quality
        ? easeIt(run)
        : [{ op: "replace", id, prescription: prescriptionOf(steps.map(levelled), settings.pacing) }],
    });
  });
}

import { daysBetween } from "../../../src/domain/calendar.ts";
import type { Finding, Remedy } from "../../../src/domain/finding.ts";
import { formatClock, formatDuration } from "../../../src/domain/format.ts";
import { highest, maxBy, sum } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { type Block, isRepeat } from "../../../src/domain/workout.ts";
import { workAllowanceS } from "../allowances.ts";
import { ZONE_NAMES } from "../fitness/zone-sheet.ts";
import type { PlannedRun } from "../history/run.ts";
import { isNorwegian } from "../method.ts";
import { taperDays } from "../race-calendar.ts";
import { withLessWork } from "../workouts/adapt.ts";
import { easyFor, type Kit, minutes } from "../workouts/kit.ts";
import { type Leg, legOf, profileOf } from "../workouts/profile.ts";
import { sessionOf } from "../workouts/session.ts";
import type { Review } from "./review.ts";
import { aboutRun, BROKEN, easeIt, grade, lineIs } from "./verdicts.ts";

const WORK_ZONES = ["M", "T", "I", "R"] as const;

/** A test is one all-out effort, and is judged as a race is. */
function isWorkout({ quality, workout }: PlannedRun): boolean {
  return quality && workout.kind !== "test";
}

function replaceSteps({ workout }: PlannedRun, steps: Block[], kit: Kit): Remedy[] {
  return [{ op: "replace", id: workout.id, session: sessionOf(steps, kit.pacing, workout) }];
}

function cutWorkTo(run: PlannedRun, zone: string, mostS: number, kit: Kit): Remedy[] {
  const inZoneS = (steps: Block[]): number =>
    sum(profileOf(steps, kit.pacing).work, (leg) => (leg.zone === zone ? leg.durationS : 0));
  let steps: Block[] | undefined = run.workout.steps;
  while (steps && inZoneS(steps) > mostS) steps = withLessWork(steps, kit);
  return steps ? replaceSteps(run, steps, kit) : easeIt(run);
}

export function checkWorkPerWorkout({ weeks, buildUps, rules, format, kit, plan, log, situation }: Review): Finding[] {
  return weeks.flatMap((week) =>
    week.toDo.filter(isWorkout).flatMap((run) => {
      const taper = buildUps.find(
        ({ race }) => race.date > run.date && daysBetween(run.date, race.date) <= taperDays(race.distanceM),
      );
      const isPartWeek = week.from < plan.startDate || week.hasRace;
      const weekM = Math.max(week.volumeM, taper?.peakWeekM ?? 0, isPartWeek ? log.highestWeekM(week.from, 4) : 0);
      return WORK_ZONES.flatMap((zone) => {
        const legs = run.profile.work.filter((leg) => leg.zone === zone);
        const [workS, workM] = [sum(legs, (leg) => leg.durationS), sum(legs, (leg) => leg.distanceM)];
        const { aim, limit } = workAllowanceS(zone, weekM, workM / workS, rules);
        // Work that stays under threshold costs less, so its method has no aim below the limit.
        const verdict = workS > 0 && grade(workS, { aim: isNorwegian(situation) && zone === "T" ? limit : aim, limit });
        if (!verdict) return [];
        return aboutRun("work-per-workout", run, verdict, {
          message: `${formatDuration(workS)} of ${ZONE_NAMES[zone]} work in a week of ${format.distance(weekM)}; ${lineIs(verdict)} ${formatDuration(verdict.line)}.`,
          repair: "Do fewer repetitions, or a shorter block.",
          remedies: cutWorkTo(run, zone, verdict.line, kit),
        });
      });
    }),
  );
}

interface Rep {
  zone: Leg["zone"];
  workS: number;
  /** Absent after the last one. */
  recoveryS?: number;
}

function repsOf({ profile }: PlannedRun): Rep[] {
  const work = new Set(profile.work);
  const reps: Rep[] = [];
  let easyS = Infinity;
  for (const leg of profile.legs) {
    const last = reps.at(-1);
    if (!work.has(leg)) easyS += leg.durationS;
    else if (last?.zone === leg.zone && easyS === 0) last.workS += leg.durationS;
    else {
      if (last?.zone === leg.zone) last.recoveryS = easyS;
      reps.push({ zone: leg.zone, workS: leg.durationS });
      easyS = 0;
    }
  }
  return reps;
}

export function checkRepetitions({ toDo, rules }: Review): Finding[] {
  const rule = rules.repetitions;
  const longestS = {
    E: Infinity,
    M: Infinity,
    T: minutes(rule.threshold_min),
    I: minutes(rule.interval_min),
    R: minutes(rule.repetition_min),
  };
  const leastRecovery = { E: 0, M: 0, T: 0, I: rule.interval_recovery_share, R: rule.repetition_recovery_multiple };

  return toDo.filter(isWorkout).flatMap((run) => {
    const faults = repsOf(run).flatMap(({ zone, workS, recoveryS = Infinity }) => {
      const rep = `${formatClock(workS)} at ${ZONE_NAMES[zone]} pace`;
      const neededS = workS * leastRecovery[zone];
      const tooLong = grade(workS, { limit: longestS[zone] });
      const tooLittleRest = grade(neededS, { limit: recoveryS });
      if (tooLong) {
        const most = formatDuration(tooLong.line);
        return {
          verdict: tooLong,
          message: `${rep} without a break; the limit is ${most}.`,
          repair: `Split it into repetitions of at most ${most}, or slow it down.`,
        };
      }
      if (!tooLittleRest) return [];
      return {
        verdict: tooLittleRest,
        message: `${rep} with only ${formatClock(recoveryS)} of recovery.`,
        repair: `Recover for at least ${formatClock(neededS)}.`,
      };
    });
    const worst = maxBy(faults, ({ verdict }) => verdict.excess);
    return worst
      ? aboutRun("repetitions", run, worst.verdict, {
          message: worst.message,
          repair: worst.repair,
          remedies: easeIt(run),
        })
      : [];
  });
}

/** Lengthens a warm-up that is there, to a round length, and otherwise adds one. */
function warmedUp(steps: readonly Block[], shortS: number, kit: Kit): readonly Block[] {
  const [first] = steps;
  if (shortS < 1) return steps;
  const upTo = (length: number, notch: number): number => Math.ceil(length / notch) * notch;
  const leg = first && !isRepeat(first) && first.role !== "stand" ? legOf(first, kit.pacing) : undefined;
  if (leg?.zone !== "E") return [easyFor(upTo(shortS, minutes(1))), ...steps];
  const neededS = leg.durationS + shortS;
  const length =
    leg.step.distanceM === undefined
      ? { durationS: upTo(neededS, minutes(1)) }
      : { distanceM: upTo((leg.distanceM * neededS) / leg.durationS, kit.unitM / 2) };
  return steps.with(0, { ...leg.step, ...length });
}

export function checkWarmUps({ toDo, rules, kit }: Review): Finding[] {
  const { before_min, after_min } = rules["warm-up"];
  return toDo
    .filter(({ quality }) => quality)
    .flatMap((run) => {
      const { legs, work } = run.profile;
      const isWork = (leg: Leg): boolean => work.includes(leg);
      const easyS = (part: Leg[]): number => sum(part, (leg) => (leg.step.role === "stand" ? 0 : leg.durationS));
      const beforeS = easyS(legs.slice(0, legs.findIndex(isWork)));
      const afterS = easyS(legs.slice(legs.findLastIndex(isWork) + 1));
      const [shortBeforeS, shortAfterS] = [minutes(before_min) - beforeS, minutes(after_min) - afterS];
      const excess = highest([shortBeforeS, shortAfterS], (seconds) => seconds);
      if (excess < 1) return [];
      const coolDown = shortAfterS >= 1 ? [easyFor(minutes(after_min))] : [];
      return aboutRun(
        "warm-up",
        run,
        { ...BROKEN, excess },
        {
          message: `${formatDuration(beforeS)} easy before the work and ${formatDuration(afterS)} after it; it needs ${before_min}min and ${after_min}min.`,
          repair: `Add an easy ${[shortBeforeS >= 1 && "warm-up", shortAfterS >= 1 && "cool-down"].filter(Boolean).join(" and ")}.`,
          remedies: replaceSteps(run, [...warmedUp(run.workout.steps, shortBeforeS, kit), ...coolDown], kit),
        },
      );
    });
}

/** Only a pace that the athlete gave can be out of reach: the symbolic ones follow their fitness. */
export function checkPaceSource({ toDo, rules, format, kit }: Review): Finding[] {
  const { pacing } = kit;
  if (!pacing.measured) return [];
  return toDo.flatMap((run) => {
    const given = [...new Set(run.profile.legs)].filter(({ step }) => step.target?.pace ?? step.target?.speedMPerS);
    const faults = given.flatMap(({ distanceM, durationS }) => {
      const bestMPerS = pacing.raceMPerS(Math.max(400, distanceM)) * (distanceM < 1000 ? 1.1 : 1);
      const verdict = grade(distanceM / durationS, {
        limit: bestMPerS / (1 - rules["pace-source"].faster_than_possible_share),
      });
      return verdict ? { verdict, distanceM, mPerS: distanceM / durationS } : [];
    });
    const worst = maxBy(faults, ({ verdict }) => verdict.excess);
    if (!worst) return [];
    return aboutRun("pace-source", run, worst.verdict, {
      message: `${format.pace(KM_M / worst.mPerS)} is faster than the athlete could race that step; their threshold pace is ${format.pace(KM_M / pacing.mPerS.T)}.`,
      repair: "Check the pace and its unit, or use a zone letter.",
      remedies: easeIt(run),
    });
  });
}

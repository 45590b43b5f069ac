import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import { CLUB_KIND } from "../../../src/domain/plan/commitments.ts";
import { legsWith } from "../../../src/domain/plan/edits/bricks.ts";
import type { Finding, Remedy } from "../../../src/domain/plan/finding.ts";
import { type Block, isRepeat } from "../../../src/domain/workout/workout.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { workAllowanceS } from "../allowances.ts";
import type { PlannedRun } from "../history/run.ts";
import { isNorwegian } from "../method.ts";
import { taperDays } from "../race-calendar.ts";
import { withLessWork } from "../workouts/adapt.ts";
import { prescriptionOf } from "../workouts/prescription.ts";
import { type Leg, legOf, profileOf } from "../workouts/profile.ts";
import { easyFor, minutes, type WorkoutSettings } from "../workouts/settings.ts";
import type { CheckContext } from "./context.ts";
import { aboutRun, BROKEN, crossingOf, easeIt } from "./findings.ts";

const WORK_ZONES = ["M", "T", "I", "R"] as const;

function zoneName(zone: Leg["zone"]): Message {
  return message("finding.zone", { zone });
}

/** A test or a parkrun is one all-out effort, and is judged as a race is. */
function isWorkout({ quality, workout }: PlannedRun): boolean {
  return quality && workout.kind !== "test" && workout.kind !== CLUB_KIND;
}

function replaceSteps({ workout }: PlannedRun, steps: Block[], settings: WorkoutSettings): Remedy[] {
  return [{ op: "replace", id: workout.id, prescription: prescriptionOf(steps, settings.pacing, workout) }];
}

function cutWorkTo(run: PlannedRun, zone: string, mostS: number, settings: WorkoutSettings): Remedy[] {
  const inZoneS = (steps: Block[]): number =>
    sum(profileOf(steps, settings.pacing).work, (leg) => (leg.zone === zone ? leg.durationS : 0));
  let steps: Block[] | undefined = run.workout.steps;
  while (steps && inZoneS(steps) > mostS) steps = withLessWork(steps, settings);
  return steps ? replaceSteps(run, steps, settings) : easeIt(run);
}

export function checkWorkPerWorkout({
  weeks,
  buildUps,
  rules,

  settings,
  plan,
  log,
  situation,
}: CheckContext): Finding[] {
  return weeks.flatMap((week) =>
    week.toDo.filter(isWorkout).flatMap((run) => {
      const taper = buildUps.find(
        ({ race }) => race.date > run.date && daysBetween(run.date, race.date) <= taperDays(race.distanceM, rules),
      );
      const isPartWeek = week.from < plan.startDate || week.hasRace || week.hasTrip;
      const weekM = Math.max(week.volumeM, taper?.peakWeekM ?? 0, isPartWeek ? log.highestWeekM(week.from, 4) : 0);
      return WORK_ZONES.flatMap((zone) => {
        const legs = run.profile.work.filter((leg) => leg.zone === zone);
        const [workS, workM] = [sum(legs, (leg) => leg.durationS), sum(legs, (leg) => leg.distanceM)];
        const { aim, limit } = workAllowanceS(zone, weekM, workM / workS, rules);
        // Work that stays under threshold costs less, so its method has no aim below the limit.
        const crossing =
          workS > 0 && crossingOf(workS, { aim: isNorwegian(situation) && zone === "T" ? limit : aim, limit });
        if (!crossing) return [];
        return aboutRun("work-per-workout", run, crossing, {
          message: message("finding.tooMuchWork", {
            work: { durationS: workS },
            zone: zoneName(zone),
            week: { distanceM: weekM },
            severity: crossing.severity,
            line: { durationS: crossing.line },
          }),
          repair: message("repair.fewerRepetitions"),
          remedies: cutWorkTo(run, zone, crossing.line, settings),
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

export function checkRepetitions({ toDo, rules }: CheckContext): Finding[] {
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
      const neededS = workS * leastRecovery[zone];
      const tooLong = crossingOf(workS, { limit: longestS[zone] });
      const tooLittleRest = crossingOf(neededS, { limit: recoveryS });
      if (tooLong) {
        const most = { durationS: tooLong.line };
        return {
          crossing: tooLong,
          message: message("finding.repetitionTooLong", { work: { clockS: workS }, zone: zoneName(zone), most }),
          repair: message("repair.split", { most }),
        };
      }
      if (!tooLittleRest) return [];
      return {
        crossing: tooLittleRest,
        message: message("finding.recoveryTooShort", {
          work: { clockS: workS },
          zone: zoneName(zone),
          recovery: { clockS: recoveryS },
        }),
        repair: message("repair.recover", { least: { clockS: neededS } }),
      };
    });
    const worst = maxBy(faults, ({ crossing }) => crossing.excess);
    return worst
      ? aboutRun("repetitions", run, worst.crossing, {
          message: worst.message,
          repair: worst.repair,
          remedies: easeIt(run),
        })
      : [];
  });
}

/** Lengthens a warm-up that is there, to a round length, and otherwise adds one. */
function warmedUp(steps: readonly Block[], shortS: number, settings: WorkoutSettings): readonly Block[] {
  const [first] = steps;
  if (shortS < 1) return steps;
  const upTo = (length: number, notch: number): number => Math.ceil(length / notch) * notch;
  const leg = first && !isRepeat(first) && first.role !== "stand" ? legOf(first, settings.pacing) : undefined;
  if (leg?.zone !== "E") return [easyFor(upTo(shortS, minutes(1))), ...steps];
  const neededS = leg.durationS + shortS;
  const length =
    leg.step.distanceM === undefined
      ? { durationS: upTo(neededS, minutes(1)) }
      : { distanceM: upTo((leg.distanceM * neededS) / leg.durationS, settings.unitM / 2) };
  return steps.with(0, { ...leg.step, ...length });
}

export function checkWarmUps({ toDo, rules, settings, plan }: CheckContext): Finding[] {
  const { before_min, after_min, least_before_min } = rules["warm-up"];
  return (
    toDo
      // In a brick the leg before is the warm-up.
      .filter(
        ({ quality, profile, workout }) => quality && profile.work.length > 0 && legsWith(workout, plan)[0] === workout,
      )
      .flatMap((run) => {
        const { legs, work } = run.profile;
        const isWork = (leg: Leg): boolean => work.includes(leg);
        const easyS = (part: Leg[]): number => sum(part, (leg) => (leg.step.role === "stand" ? 0 : leg.durationS));
        const beforeS = easyS(legs.slice(0, legs.findIndex(isWork)));
        const afterS = easyS(legs.slice(legs.findLastIndex(isWork) + 1));
        const [shortBeforeS, shortAfterS] = [minutes(before_min) - beforeS, minutes(after_min) - afterS];
        const excess = highest([shortBeforeS, shortAfterS], (seconds) => seconds);
        if (excess < 1) return [];
        const isCold = beforeS < minutes(least_before_min) && work[0]?.zone !== "M";
        // Our own workouts, which have a template, are held to the whole warm-up.
        const severity = isCold || run.workout.template ? "limit" : "note";
        const coolDown = shortAfterS >= 1 ? [easyFor(minutes(after_min))] : [];
        return aboutRun(
          "warm-up",
          run,
          { ...BROKEN, severity, excess },
          {
            message: message("finding.warmUp", {
              before: { durationS: beforeS },
              after: { durationS: afterS },
              beforeMin: before_min,
              afterMin: after_min,
            }),
            repair: message("repair.addEasy", {
              missing: shortBeforeS < 1 ? "after" : shortAfterS < 1 ? "before" : "both",
            }),
            remedies:
              run.workout.brick && run.workout.template
                ? easeIt(run)
                : replaceSteps(run, [...warmedUp(run.workout.steps, shortBeforeS, settings), ...coolDown], settings),
          },
        );
      })
  );
}

/** Only a pace that the athlete gave can be out of reach: the symbolic ones follow their fitness. */
export function checkPaceSource({ toDo, rules, settings }: CheckContext): Finding[] {
  const { pacing } = settings;
  if (!pacing.measured) return [];
  return toDo.flatMap((run) => {
    const given = [...new Set(run.profile.legs)].filter(({ step }) => step.target?.pace ?? step.target?.speedMPerS);
    const faults = given.flatMap(({ distanceM, durationS }) => {
      const bestMPerS = pacing.raceMPerS(Math.max(400, distanceM)) * (distanceM < 1000 ? 1.1 : 1);
      const crossing = crossingOf(distanceM / durationS, {
        limit: bestMPerS / (1 - rules["pace-source"].faster_than_possible_share),
      });
      return crossing ? { crossing, distanceM, mPerS: distanceM / durationS } : [];
    });
    const worst = maxBy(faults, ({ crossing }) => crossing.excess);
    if (!worst) return [];
    return aboutRun("pace-source", run, worst.crossing, {
      message: message("finding.paceOutOfReach", {
        pace: { sPerKm: KM_M / worst.mPerS },
        threshold: { sPerKm: KM_M / pacing.mPerS.T },
      }),
      repair: message("repair.checkPace"),
      remedies: easeIt(run),
    });
  });
}

import { weekStartOf } from "../../src/domain/athlete/athlete.ts";
import { type Day, daysBetween, eachDay, isWithin, startOfWeek, weekFrom } from "../../src/domain/measures/calendar.ts";
import { maxBy } from "../../src/domain/measures/numbers.ts";
import { type Finding, inWeekOf, onWorkout, type Remedy } from "../../src/domain/plan/finding.ts";
import type { Plan } from "../../src/domain/plan/plan.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { HEAVY_LEGS, type Lift, printLifts } from "../../src/domain/workout/lift.ts";
import type { Workout } from "../../src/domain/workout/workout.ts";
import { message } from "../../src/text/message.ts";
import { liftOf, pickExercise } from "./design.ts";
import {
  barOn,
  type Diary,
  diaryOf,
  equipmentOn,
  goalRaceNear,
  heavyVisitNear,
  keyRunWithin,
  liftingDayOn,
  whyNoLegs,
} from "./diary.ts";
import { exerciseNamed } from "./exercises.ts";
import { doubtAbout, withLoads } from "./loads.ts";
import { legDayScore, mayLiftLegs, missingFor, timeOn } from "./placement.ts";
import { prescriptionOf, UPPER_BODY } from "./prescription.ts";
import { rulesOf } from "./rules.ts";

type Verdict = Pick<Finding, "rule" | "message" | "repair" | "remedies"> &
  Partial<Pick<Finding, "severity" | "excess">>;
type Check = (workout: Workout, diary: Diary) => Verdict | undefined;

function replacing({ id, template }: Workout, lifts: Lift[]): Remedy[] {
  return [lifts.length > 0 ? { op: "replace", id, prescription: prescriptionOf(lifts, template) } : { op: "skip", id }];
}

/** The best other day of its week for heavy legs; failing that, the session without them. */
function elsewhere(workout: Workout, diary: Diary): Pick<Verdict, "repair" | "remedies"> {
  const { situation } = diary;
  const others = { ...diary, visits: diary.visits.filter((visit) => visit.workout !== workout) };
  const rested = eachDay(weekFrom(startOfWeek(workout.date, weekStartOf(situation.athlete)))).filter(
    (day) => day >= situation.today && mayLiftLegs(day, others) && missingFor(workout, day, situation).length === 0,
  );
  const days = rested.filter((day) => timeOn(day, others) >= workout.durationS);
  const date = maxBy(days, (day) => legDayScore(day, others));
  if (!date) return { repair: message("repair.noLegWork"), remedies: [{ op: "ease", id: workout.id }] };
  const hardDay = rested.find((day) => !["long", "race", undefined].includes(diary.keyRuns.get(day)?.kind));
  // The advice on pairing speaks of a run.
  const isRunDay = (day: Day | undefined): boolean => day !== undefined && diary.keyRuns.get(day)?.sport === "running";
  const pairing = isRunDay(date) ? "same" : isRunDay(hardDay) ? "another" : undefined;
  const repair = message("repair.liftOn", { day: { day: date }, pairing, hardDay: hardDay && { day: hardDay } });
  return { repair, remedies: [{ op: "move", id: workout.id, date }] };
}

const health: Check = (workout, diary) => {
  const { id, date, kind } = workout;
  const bar = barOn(date, diary);
  if (bar)
    return {
      rule: bar.rule,
      severity: bar.severity,
      message: message("finding.liftingBarred", { why: bar.why }),
      repair: message("repair.drop"),
      remedies: [{ op: "skip", id }],
    };
  const why = kind === UPPER_BODY ? undefined : whyNoLegs(date, diary);
  if (!why) return undefined;
  return {
    rule: "strength-pain",
    message: message("finding.legsBarred", { why }),
    repair: message("repair.upperBodyOnly"),
    remedies: [{ op: "ease", id }],
  };
};

const beforeKeyRun: Check = (workout, diary) => {
  const { clear_days } = rulesOf(diary.situation)["legs-before-key-run"];
  const run = workout.kind === HEAVY_LEGS ? keyRunWithin(clear_days, workout.date, diary) : undefined;
  if (!run) return undefined;
  const fault = message(run.sport === "running" ? "finding.legsBeforeKeyRun" : "finding.legsBeforeKeyRide", {
    kind: run.kind,
    day: { day: run.date },
  });
  return { rule: "legs-before-key-run", message: fault, ...elsewhere(workout, diary) };
};

const beforeRace: Check = (workout, diary) => {
  const race = workout.kind === HEAVY_LEGS ? goalRaceNear(workout.date, diary) : undefined;
  if (!race) return undefined;
  const { no_heavy_days } = rulesOf(diary.situation)["strength-taper"];
  const days = daysBetween(workout.date, race.date);
  const fault = message("finding.legsBeforeRace", { days, race: race.name, clear: no_heavy_days });
  return { rule: "strength-taper", excess: no_heavy_days + 1 - days, message: fault, ...elsewhere(workout, diary) };
};

const spacing: Check = (workout, diary) => {
  if (workout.kind !== HEAVY_LEGS) return undefined;
  const earlier = diary.visits.slice(
    0,
    diary.visits.findIndex((visit) => visit.workout === workout),
  );
  const near = heavyVisitNear(workout.date, earlier, diary.situation);
  if (!near) return undefined;
  const hours = 24 * rulesOf(diary.situation)["strength-spacing"].heavy_apart_days;
  const fault = message("finding.legsTooSoon", { hours, day: { day: near.date } });
  return { rule: "strength-spacing", message: fault, ...elsewhere(workout, diary) };
};

const calendar: Check = ({ id, date, durationS }, { situation }) => {
  const rule = "strength-calendar";
  const days = situation.athlete.strength?.days;
  const today = liftingDayOn(date, situation);
  if (days && !today) {
    const fault = message("finding.notLiftingDay", { days: { weekdays: days.map(({ day }) => day) } });
    return { rule, message: fault, repair: message("repair.moveToLiftingDay"), remedies: [{ op: "skip", id }] };
  }
  const mostS = today?.maxTimeS ?? Infinity;
  if (durationS <= mostS) return undefined;
  return {
    rule,
    excess: durationS - mostS,
    message: message("finding.liftingOverTime", { time: { durationS }, most: { durationS: mostS } }),
    repair: message("repair.fewerSets"),
    remedies: [{ op: "shorten", id, durationS: mostS }],
  };
};

const equipment: Check = (workout, diary) => {
  const { situation, log } = diary;
  const { date, lifts = [] } = workout;
  const missing = missingFor(workout, date, situation);
  if (missing.length === 0) return undefined;
  const swapped: Lift[] = [];
  for (const lift of lifts) {
    const other =
      missing.includes(lift) &&
      pickExercise(exerciseNamed(lift.exercise).pattern, equipmentOn(date, situation, diary.usedEquipment), diary, [
        ...lifts,
        ...swapped,
      ]);
    if (other) swapped.push(...withLoads([liftOf(other, swapped.length === 0, date, diary)], log, situation));
    else if (!missing.includes(lift)) swapped.push(lift);
  }
  const needs = new Set(missing.map(({ exercise }) => `${exercise} (${exerciseNamed(exercise).needs})`));
  return {
    rule: "strength-equipment",
    excess: missing.length,
    message: message("finding.noEquipment", { exercises: [...needs].join(", ") }),
    repair:
      swapped.length > 0
        ? message("repair.liftInstead", { lifts: printLifts(swapped, situation.format) })
        : message("repair.moveToEquipment"),
    remedies: replacing(workout, swapped),
  };
};

const loads: Check = (workout, { log, situation }) => {
  const { lifts = [] } = workout;
  const doubts = lifts.map((lift) => (lift.loadGiven ? doubtAbout(lift, log, situation) : undefined));
  if (!doubts.some(Boolean)) return undefined;
  const distinct = new Map(doubts.flatMap((doubt) => (doubt ? [[JSON.stringify(doubt), doubt]] : [])));
  const bare = lifts.map((lift, at) => (doubts[at] ? { ...lift, loadGiven: undefined } : lift));
  const repaired = withLoads(bare, log, situation);
  return {
    rule: "implausible-load",
    excess: Math.max(...lifts.map(({ loadKg = 0 }, at) => (doubts[at] ? loadKg : 0))),
    message: message("list.item", { item: [...distinct.values()] }),
    repair: message("repair.checkLoad", {
      lifts: printLifts(
        repaired.filter((_, at) => doubts[at]),
        situation.format,
      ),
    }),
    remedies: replacing(workout, repaired),
  };
};

function frequency(start: Day, { visits, situation }: Diary): Finding[] {
  const { most_sessions } = rulesOf(situation)["strength-frequency"];
  const week = weekFrom(start);
  const inWeek = visits.filter(({ date }) => isWithin(date, week));
  const spare = (inWeek.findLast(({ workout, isHeavy }) => workout && !isHeavy) ?? inWeek.at(-1))?.workout;
  if (inWeek.length <= most_sessions || !spare) return [];
  return [
    {
      rule: "strength-frequency",
      severity: "limit",
      date: start,
      subject: start,
      excess: inWeek.length - most_sessions,
      message: inWeekOf(start, message("finding.tooMuchLifting", { sessions: inWeek.length, line: most_sessions })),
      repair: message("repair.dropOne", { id: spare.id, day: { day: spare.date } }),
      remedies: [{ op: "skip", id: spare.id }],
    },
  ];
}

const CHECKS = [health, loads, beforeRace, beforeKeyRun, spacing, equipment, calendar];

export function checkStrength(plan: Plan, situation: Situation): Finding[] {
  if (!plan.workouts.some(({ sport }) => sport === "strength")) return [];
  const diary = diaryOf(plan, situation);
  const toDo = diary.visits.flatMap(({ workout }) => workout ?? []);
  const about = ({ id, date }: Workout, verdict: Verdict | undefined): Finding[] =>
    verdict
      ? [
          {
            severity: "limit",
            excess: 1,
            ...verdict,
            date,
            subject: id,
            message: onWorkout({ id, date }, verdict.message),
          },
        ]
      : [];
  const weeks = new Set(toDo.map(({ date }) => startOfWeek(date, weekStartOf(situation.athlete))));
  return [
    ...toDo.flatMap((workout) => CHECKS.flatMap((check) => about(workout, check(workout, diary)))),
    ...[...weeks].flatMap((start) => frequency(start, diary)),
  ];
}

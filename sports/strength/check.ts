import { weekStartOf } from "../../src/domain/athlete.ts";
import { type Day, daysBetween, eachDay, isWithin, startOfWeek, weekFrom } from "../../src/domain/calendar.ts";
import type { Finding, Remedy } from "../../src/domain/finding.ts";
import { formatCount, formatDay, formatDuration } from "../../src/domain/format.ts";
import { HEAVY_LEGS, type Lift, printLifts } from "../../src/domain/lift.ts";
import { maxBy } from "../../src/domain/numbers.ts";
import type { Plan } from "../../src/domain/plan.ts";
import type { Situation } from "../../src/domain/situation.ts";
import type { Workout } from "../../src/domain/workout.ts";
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
import { rulesOf } from "./rules.ts";
import { sessionOf, UPPER_BODY } from "./session.ts";

type Verdict = Pick<Finding, "rule" | "message" | "repair" | "remedies"> &
  Partial<Pick<Finding, "severity" | "excess">>;
type Check = (workout: Workout, diary: Diary) => Verdict | undefined;

function replacing({ id, template }: Workout, lifts: Lift[]): Remedy[] {
  return [lifts.length > 0 ? { op: "replace", id, session: sessionOf(lifts, template) } : { op: "skip", id }];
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
  if (!date) return { repair: "Leave out the leg work.", remedies: [{ op: "ease", id: workout.id }] };
  const afterRun = "after that day's run, so that hard days stay hard and easy days easy";
  const hardDay = rested.find((day) => !["long", "race", undefined].includes(diary.keyRuns.get(day)?.kind));
  const otherwise = hardDay ? `; or, if they can get to the gym then, on ${formatDay(hardDay)}, ${afterRun}` : "";
  const pairing = diary.keyRuns.has(date) ? `, ${afterRun}` : otherwise;
  return { repair: `Lift on ${formatDay(date)} instead${pairing}.`, remedies: [{ op: "move", id: workout.id, date }] };
}

const health: Check = (workout, diary) => {
  const { id, date, kind } = workout;
  const bar = barOn(date, diary);
  if (bar)
    return {
      rule: bar.rule,
      severity: bar.severity,
      message: `lifting, but ${bar.why}.`,
      repair: "Drop it.",
      remedies: [{ op: "skip", id }],
    };
  const why = kind === UPPER_BODY ? undefined : whyNoLegs(date, diary);
  if (!why) return undefined;
  return {
    rule: "strength-pain",
    message: `leg work, but ${why}.`,
    repair: "Keep to the upper body and trunk.",
    remedies: [{ op: "ease", id }],
  };
};

const beforeKeyRun: Check = (workout, diary) => {
  const { clear_days } = rulesOf(diary.situation)["legs-before-key-run"];
  const run = workout.kind === HEAVY_LEGS ? keyRunWithin(clear_days, workout.date, diary) : undefined;
  if (!run) return undefined;
  const what = { long: "long run", race: "race" }[run.kind] ?? "quality run";
  const message = `heavy legs just before the ${what} on ${formatDay(run.date)}, which would be run on tired legs.`;
  return { rule: "legs-before-key-run", message, ...elsewhere(workout, diary) };
};

const beforeRace: Check = (workout, diary) => {
  const race = workout.kind === HEAVY_LEGS ? goalRaceNear(workout.date, diary) : undefined;
  if (!race) return undefined;
  const { no_heavy_days } = rulesOf(diary.situation)["strength-taper"];
  const days = daysBetween(workout.date, race.date);
  const message = `heavy legs ${formatCount(days, "day")} before ${race.name}; the last ${no_heavy_days} days stay clear.`;
  return { rule: "strength-taper", excess: no_heavy_days + 1 - days, message, ...elsewhere(workout, diary) };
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
  const message = `heavy legs less than ${hours} hours after those of ${formatDay(near.date)}.`;
  return { rule: "strength-spacing", message, ...elsewhere(workout, diary) };
};

const calendar: Check = ({ id, date, durationS }, { situation }) => {
  const rule = "strength-calendar";
  const days = situation.athlete.strength?.days;
  const today = liftingDayOn(date, situation);
  if (days && !today) {
    const message = `this is not one of the lifting days (${days.map(({ day }) => day).join(", ")}).`;
    return { rule, message, repair: "Move it to one of them, or drop it.", remedies: [{ op: "skip", id }] };
  }
  const mostS = today?.maxTimeS ?? Infinity;
  if (durationS <= mostS) return undefined;
  return {
    rule,
    excess: durationS - mostS,
    message: `${formatDuration(durationS)} of lifting on a day with ${formatDuration(mostS)} for it.`,
    repair: "Do fewer sets.",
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
    message: `the equipment is not at hand that day for ${[...needs].join(", ")}.`,
    repair:
      swapped.length > 0
        ? `Do this instead: ${printLifts(swapped, situation.format)}.`
        : "Move it to a day that has it.",
    remedies: replacing(workout, swapped),
  };
};

const loads: Check = (workout, { log, situation }) => {
  const { lifts = [] } = workout;
  const doubts = lifts.map((lift) => (lift.loadGiven ? doubtAbout(lift, log, situation) : undefined));
  if (!doubts.some(Boolean)) return undefined;
  const bare = lifts.map((lift, at) => (doubts[at] ? { ...lift, loadGiven: undefined } : lift));
  const mended = withLoads(bare, log, situation);
  return {
    rule: "implausible-load",
    excess: Math.max(...lifts.map(({ loadKg = 0 }, at) => (doubts[at] ? loadKg : 0))),
    message: [...new Set(doubts.filter(Boolean))].join(" "),
    repair: `Ask whether it is a slip or the other unit. Going by the record: ${printLifts(
      mended.filter((_, at) => doubts[at]),
      situation.format,
    )}.`,
    remedies: replacing(workout, mended),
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
      message: `Week of ${start}: ${inWeek.length} strength sessions; the limit is ${most_sessions}.`,
      repair: `Drop ${spare.id}, on ${formatDay(spare.date)}.`,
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
            message: `${formatDay(date)} (${id}): ${verdict.message}`,
          },
        ]
      : [];
  const weeks = new Set(toDo.map(({ date }) => startOfWeek(date, weekStartOf(situation.athlete))));
  return [
    ...toDo.flatMap((workout) => CHECKS.flatMap((check) => about(workout, check(workout, diary)))),
    ...[...weeks].flatMap((start) => frequency(start, diary)),
  ];
}

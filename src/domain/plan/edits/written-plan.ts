import { message } from "../../../text/message.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { type Leg, legsOf, type Race, upcomingRaces } from "../../athlete/goal.ts";
import {
  addDays,
  byDate,
  type Day,
  daysBetween,
  eachWeekStart,
  isWithin,
  later,
  weekFrom,
} from "../../measures/calendar.ts";
import { parseDistanceM } from "../../measures/quantities.ts";
import { Refusal } from "../../refusal.ts";
import { isRestDay } from "../../workout/notation/sport-words.ts";
import { type Block, type Prescription, unroll, type Workout } from "../../workout/workout.ts";
import { eventOf } from "../events.ts";
import type { Phase, Plan, PlanDraft } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { nameAfter } from "../plan-name.ts";
import type { Editor, WrittenWorkout } from "./change.ts";
import { repaced, workoutsIn } from "./judge.ts";
import { attempt, type DatedText, type ReadWorkout, workoutOn } from "./written.ts";
import { foldedAssumptions } from "./written-assumptions.ts";
import { linked, readWorkouts } from "./written-legs.ts";

/** A written plan often stops a few days short of its race. */
const RACE_REACH_DAYS = 7;
/** "21km" on the day of a half marathon is the race. */
export const LEAST_RACE_SHARE = 0.97;
const MOST_FAULTS = 20;

/** "Race", "half" or its name on a race's day, which is no workout to parse. */
function namesRace({ date, text }: WrittenWorkout, race: Race): boolean {
  const isNamed = ["race", "race day", race.name.toLowerCase(), race.size, race.event].includes(text.toLowerCase());
  return date === race.date && (isNamed || parseDistanceM(text) === race.distanceM);
}

/** Every fault is reported at once, so that one more call is enough. */
function readAll(written: readonly (WrittenWorkout | DatedText)[], plan: Plan, editor: Editor): ReadWorkout[] {
  const races = upcomingRaces(editor.situation.goals, editor.situation.today);
  const read = written.map((one) => {
    if ("prescription" in one) return [workoutOn(one.date, one, editor)];
    const isNoWorkout = isRestDay(one.text) || races.some((race) => namesRace(one, race));
    return isNoWorkout ? [] : attempt(() => readWorkouts(one, plan, editor));
  });
  const faults = read.flatMap((fault, index) => (fault instanceof Refusal ? { fault, index } : []));
  if (faults.length === 0) return read.flatMap((workout) => (workout instanceof Refusal ? [] : workout));
  const shown = faults.slice(0, MOST_FAULTS);
  const rest = faults.slice(MOST_FAULTS).map(({ index }) => index);
  throw new Refusal(
    "invalid_argument",
    shown.map(({ fault, index }) => `workouts[${index}]: ${fault.message}`).join(" ") +
      (rest.length > 0 ? ` Also at fault: ${rest.join(", ")}.` : ""),
    [...new Set(shown.map(({ fault }) => fault.fix))].slice(0, 5).join(" "),
  );
}

/** A leg of a race takes over the workout that was written for it, or is added. */
function withRace(
  workouts: Workout[],
  race: Race,
  { sport, distanceM, entry }: Leg & { entry?: Prescription },
  plan: Plan,
  { sports, situation, nextId }: Editor,
): Workout[] {
  const { date, name, id: raceId } = race;
  if (isPast({ date, sport }, situation)) return workouts;
  const written = workouts.find(
    (workout) =>
      workout.date === date &&
      workout.sport === sport &&
      !workout.raceId &&
      (workout.distanceM ?? 0) >= distanceM * LEAST_RACE_SHARE,
  );
  const saysMore = written && unroll(written.steps).some(({ target }, index) => target !== undefined || index > 0);
  const steps: Block[] = saysMore ? written.steps : [{ role: "work", distanceM, target: { racePaceM: distanceM } }];
  const unestimated = { sport, kind: "race", steps, quality: true, durationS: 0 };
  const prescription =
    entry && !saysMore
      ? entry
      : workoutsIn(sport, sports).reestimate(
          { ...entry, ...unestimated, template: entry ? entry.template : "race" },
          fitnessIn(plan, sport),
          situation,
        );
  return [
    ...workouts.filter((workout) => workout !== written),
    { ...prescription, id: written?.id ?? nextId(), date, name, raceId, priority: "key" },
  ];
}

/** Its author's phases are unknown, so weeks are labelled only by where the races are. */
function phaseOf(start: Day, races: readonly Race[]): Phase {
  if (races.some(({ date }) => isWithin(date, weekFrom(start)))) return "race";
  return races.some(({ date }) => date < start && daysBetween(date, start) <= 7) ? "recovery" : "base";
}

/** Fills a blank draft with workouts that someone wrote, exactly as written. */
export function writtenPlan(
  draft: PlanDraft,
  written: readonly (WrittenWorkout | DatedText)[],
  editor: Editor,
): PlanDraft {
  const { today, goals, athlete } = editor.situation;
  const read = readAll(written, draft.plan, editor);
  const { startDate } = draft.plan;
  const lastWritten = written.map(({ date }) => date).reduce(later, today);
  const upcoming = upcomingRaces(goals, today);
  const races = upcoming.filter(({ date }) => date <= addDays(lastWritten, RACE_REACH_DAYS));
  const racesLeftOut = upcoming.filter((race) => !races.includes(race));
  const workouts = races
    .filter(({ date }) => date >= startDate)
    .flatMap((race) => {
      const event = eventOf(race, editor.sports);
      // A race on foot keeps plain race pace, since the paces of a written plan are its author's.
      const entries = event.needs && event.entries?.(race, draft.plan.fitness, editor.situation);
      return legsOf(race).map((leg, at) => ({ race, leg: { ...leg, entry: entries?.[at] } }));
    })
    .reduce((soFar, { race, leg }) => withRace(soFar, race, leg, draft.plan, editor), linked(read));
  const endDate = later(lastWritten, races.at(-1)?.date ?? today);
  const weeks = eachWeekStart({ from: startDate, to: endDate }, weekStartOf(athlete)).map((start) => ({
    start,
    phase: phaseOf(start, races),
    cutback: false,
  }));
  const outlooks = editor.sports.flatMap(({ planning }) =>
    planning?.role === "endurance" ? (planning.outlook?.(races, editor.situation) ?? []) : [],
  );
  return {
    ...draft,
    assumptions: [
      ...draft.assumptions,
      ...foldedAssumptions(read.flatMap(({ assumptions }) => assumptions)),
      ...outlooks.flatMap(({ assumptions }) => assumptions),
    ],
    plan: repaced(
      {
        ...draft.plan,
        ...nameAfter(races, { kind: "ownPlanFrom", day: startDate }),
        isWritten: true,
        endDate,
        races,
        racesLeftOut,
        weeks: [...draft.plan.weeks, ...weeks],
        workouts: [...draft.plan.workouts, ...workouts].toSorted(byDate),
      },
      editor,
    ),
    cautions: [
      ...racesLeftOut.map(({ name, date }) => message("caution.ends-before", { race: name, day: { day: date } })),
      ...outlooks.flatMap(({ cautions }) => cautions),
    ],
  };
}

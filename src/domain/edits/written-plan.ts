import { weekStartOf } from "../athlete.ts";
import { addDays, byDate, type Day, daysBetween, eachWeekStart, isWithin, later, weekFrom } from "../calendar.ts";
import type { Fitness } from "../fitness.ts";
import { formatDay } from "../format.ts";
import { type Race, upcomingRaces } from "../goal.ts";
import type { Phase, PlanDraft } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { parseDistanceM } from "../quantities.ts";
import { Refusal } from "../refusal.ts";
import { type Block, unroll, type Workout } from "../workout.ts";
import type { Editor, WrittenWorkout } from "./change.ts";
import { workoutsIn } from "./judge.ts";
import { attempt, readWorkout } from "./written.ts";

/** A written plan often stops a few days short of its race. */
const RACE_REACH_DAYS = 7;
/** "21km" on the day of a half marathon is the race. */
const LEAST_RACE_SHARE = 0.97;
const MOST_FAULTS = 20;

/** "Race", "half" or its name on a race's day, which is no workout to parse. */
function namesRace({ date, text }: WrittenWorkout, race: Race): boolean {
  const isNamed = ["race", "race day", race.name.toLowerCase()].includes(text.toLowerCase());
  return date === race.date && (isNamed || parseDistanceM(text) === race.distanceM);
}

/** Every fault is reported at once, so that one more call is enough. */
function readAll(written: readonly WrittenWorkout[], fitness: Fitness, editor: Editor): Workout[] {
  const races = upcomingRaces(editor.situation.goals, editor.situation.today);
  const read = written.map((one) =>
    races.some((race) => namesRace(one, race)) ? undefined : attempt(() => readWorkout(one, fitness, editor)),
  );
  const faults = read.flatMap((fault, index) => (fault instanceof Refusal ? { fault, index } : []));
  if (faults.length === 0) return read.flatMap((workout) => (workout instanceof Refusal ? [] : (workout ?? [])));
  const shown = faults.slice(0, MOST_FAULTS);
  const rest = faults.slice(MOST_FAULTS).map(({ index }) => index);
  throw new Refusal(
    "invalid_argument",
    shown.map(({ fault, index }) => `workouts[${index}]: ${fault.message}`).join(" ") +
      (rest.length > 0 ? ` Also at fault: ${rest.join(", ")}.` : ""),
    `${[...new Set(shown.map(({ fault }) => fault.fix))].slice(0, 5).join(" ")} Leave rest days out.`,
  );
}

/** The race takes over the workout that was written for it, or is added. */
function withRace(workouts: Workout[], race: Race, fitness: Fitness, { sports, situation, nextId }: Editor): Workout[] {
  const { date, distanceM, name, id: raceId } = race;
  const sport = sports[0]?.name;
  if (!sport || isPast({ date, sport }, situation)) return workouts;
  const written = workouts.find(
    (workout) =>
      workout.date === date && workout.sport === sport && (workout.distanceM ?? 0) >= distanceM * LEAST_RACE_SHARE,
  );
  const saysMore = written && unroll(written.steps).some(({ target }, index) => target !== undefined || index > 0);
  const steps: Block[] = saysMore ? written.steps : [{ role: "work", distanceM, target: { racePaceM: distanceM } }];
  const unestimated = { sport, kind: "race", template: "race", steps, quality: true, durationS: 0 };
  const session = workoutsIn(sport, sports).reestimate(unestimated, fitness, situation);
  return [
    ...workouts.filter((workout) => workout !== written),
    { ...session, id: written?.id ?? nextId(), date, name, raceId, priority: "key" },
  ];
}

/** Its author's phases are unknown, so weeks are labelled only by where the races are. */
function phaseOf(start: Day, races: readonly Race[]): Phase {
  if (races.some(({ date }) => isWithin(date, weekFrom(start)))) return "race";
  return races.some(({ date }) => date < start && daysBetween(date, start) <= 7) ? "recovery" : "base";
}

/** Fills a blank draft with workouts that someone wrote, exactly as written. */
export function writtenPlan(draft: PlanDraft, written: readonly WrittenWorkout[], editor: Editor): PlanDraft {
  const { today, goals, athlete } = editor.situation;
  const { fitness } = draft.plan;
  const read = readAll(written, fitness, editor);
  const lastWritten = written.map(({ date }) => date).reduce(later, today);
  const upcoming = upcomingRaces(goals, today);
  const races = upcoming.filter(({ date }) => date <= addDays(lastWritten, RACE_REACH_DAYS));
  const racesLeftOut = upcoming.filter((race) => !races.includes(race));
  const workouts = races.reduce((soFar, race) => withRace(soFar, race, fitness, editor), read);
  const endDate = later(lastWritten, races.at(-1)?.date ?? today);
  const weeks = eachWeekStart({ from: today, to: endDate }, weekStartOf(athlete)).map((start) => ({
    start,
    phase: phaseOf(start, races),
    cutback: false,
  }));
  return {
    ...draft,
    plan: {
      ...draft.plan,
      name: races.map(({ name }) => name).join(" and ") || `Own plan from ${today}`,
      endDate,
      races,
      racesLeftOut,
      weeks: [...draft.plan.weeks, ...weeks],
      workouts: [...draft.plan.workouts, ...workouts].toSorted(byDate),
    },
    cautions: racesLeftOut.map(({ name, date }) => `It ends before ${name} on ${formatDay(date)}.`),
  };
}

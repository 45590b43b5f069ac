import type { Activity } from "./activity.ts";
import { addDays, type Day, daysBetween, isWithin } from "./calendar.ts";
import type { Match, Outcome, WorkoutState } from "./match.ts";
import { sum } from "./numbers.ts";
import type { Plan } from "./plan.ts";
import type { Situation } from "./situation.ts";
import type { Workout } from "./workout.ts";

export const MATCHING_RULES = {
  matching: ["least_share", "most_multiple", "complete_share", "nearby_days", "ask_days"],
} as const;

/** Workouts and activities that may belong together. They stay in two columns until the athlete says. */
export interface Unsettled {
  workouts: Workout[];
  activities: Activity[];
}

export interface Matching {
  outcomeOf(workout: Workout): Outcome;
  workoutOf(activity: Pick<Activity, "id">): Workout | undefined;
  /** Oldest first. */
  unsettled: Unsettled[];
  /** Activities that belong to no workout, and are candidates for none. */
  orphans: Activity[];
}

type Known = Pick<Situation, "today" | "activities" | "matches" | "gapAnswers" | "rules"> & {
  plan?: Pick<Plan, "workouts">;
};

/** Whichever of distance and time comes closer to the plan, since a slow day or a bad sensor spoils only one. */
function shareDone(workout: Workout, activities: readonly Activity[]): number {
  const byTime = sum(activities, ({ durationS }) => durationS) / workout.durationS;
  const byDistance = workout.distanceM && sum(activities, ({ distanceM = 0 }) => distanceM) / workout.distanceM;
  return byDistance && Math.abs(Math.log(byDistance)) < Math.abs(Math.log(byTime)) ? byDistance : byTime;
}

function byDay<Item extends { date: Day }>(items: Iterable<Item>): Map<Day, Item[]> {
  const days = new Map<Day, Item[]>();
  for (const item of items) days.set(item.date, [...(days.get(item.date) ?? []), item]);
  return days;
}

/** Workouts and activities still to be accounted for. Each step of matching takes its own out. */
class Ledger {
  readonly outcomes = new Map<string, Outcome>();
  readonly workoutByActivity = new Map<string, Workout>();
  readonly workouts: Set<Workout>;
  readonly activities: Set<Activity>;
  readonly #completeShare: number;
  readonly #workoutsOn: Map<Day, Workout[]>;
  readonly #activitiesOn: Map<Day, Activity[]>;

  constructor({ plan, activities, rules }: Known) {
    this.workouts = new Set(plan?.workouts);
    this.activities = new Set(activities);
    this.#workoutsOn = byDay(this.workouts);
    this.#activitiesOn = byDay(this.activities);
    this.#completeShare = rules.numbers(MATCHING_RULES).matching.complete_share;
  }

  settle(workout: Workout, activities: Activity[], by: Outcome["by"], { said, note }: Partial<Match> = {}): void {
    // A gym visit's length says little about the sets that were lifted.
    const isWhole = workout.lifts !== undefined || shareDone(workout, activities) >= this.#completeShare;
    const withEvidence = said === "partial" || (said !== "done" && !isWhole) ? "partial" : "done";
    const byWord = said === "partial" || said === "skipped" ? said : "reported";
    this.outcomes.set(workout.id, { state: activities.length > 0 ? withEvidence : byWord, activities, by, note });
    this.workouts.delete(workout);
    for (const activity of activities) {
      this.activities.delete(activity);
      this.workoutByActivity.set(activity.id, workout);
    }
  }

  openOn({ date, sport }: Pick<Workout, "date" | "sport">): Unsettled {
    return {
      workouts: (this.#workoutsOn.get(date) ?? []).filter((one) => one.sport === sport && this.workouts.has(one)),
      activities: (this.#activitiesOn.get(date) ?? []).filter((one) => one.sport === sport && this.activities.has(one)),
    };
  }
}

/** Returns the word on workouts for which no activity was named, which an activity that arrives later may still back. */
function takeAthletesWord(ledger: Ledger, matches: readonly Match[]): { extras: Activity[]; bare: Map<string, Match> } {
  const extras: Activity[] = [];
  const bare = new Map<string, Match>();
  for (const match of matches) {
    const named = [...ledger.activities].filter(({ id }) => match.activityIds.includes(id));
    const workout = [...ledger.workouts].find(({ id }) => id === match.workoutId);
    if (match.workoutId === undefined) extras.push(...named.filter((activity) => ledger.activities.delete(activity)));
    else if (workout && named.length > 0) ledger.settle(workout, named, "athlete", match);
    // Once a skipped workout has been moved, it has another chance.
    else if (workout?.date !== match.date || match.activityIds.length > 0) continue;
    else if (match.said === "skipped") ledger.settle(workout, [], "athlete", match);
    else bare.set(workout.id, match);
  }
  return { extras, bare };
}

function takePairings(ledger: Ledger, nearbyDays: number): void {
  const paired = [...ledger.activities].filter(({ workoutId }) => workoutId !== undefined);
  for (const workout of ledger.workouts) {
    // A watch keeps a workout in its library, and it can be run again weeks later.
    const own = paired.filter(
      ({ workoutId, date }) => workoutId === workout.id && Math.abs(daysBetween(workout.date, date)) <= nearbyDays,
    );
    if (own.length > 0) ledger.settle(workout, own, "pairing");
  }
}

function takeClearCandidates(ledger: Ledger, { today, rules }: Known, bare: ReadonlyMap<string, Match>): void {
  const rule = rules.numbers(MATCHING_RULES).matching;
  const fits = (workout: Workout, activity: Activity): boolean => {
    const share = shareDone(workout, [activity]);
    const isOtherKind = activity.race === true && workout.kind !== "race" && !workout.quality;
    return workout.lifts !== undefined || (share >= rule.least_share && share <= rule.most_multiple && !isOtherKind);
  };
  for (const workout of [...ledger.workouts].filter(({ date }) => date <= today)) {
    const { workouts, activities } = ledger.openOn(workout);
    const [candidate, rival] = activities.filter((activity) => fits(workout, activity));
    if (!candidate || rival || workouts.some((other) => other !== workout && fits(other, candidate))) continue;
    // Two pieces of one run can each look like most of it.
    const miss = (pieces: readonly Activity[]): number => Math.abs(1 - shareDone(workout, pieces));
    if (workouts.length === 1 && miss(activities) < miss([candidate]) && miss([candidate]) > 1 - rule.complete_share)
      continue;
    ledger.settle(workout, [candidate], "only_candidate", bare.get(workout.id));
  }
}

/** What is left on one day, and then what is left on days close together: a run done a day late. */
function takeUnsettled(ledger: Ledger, { today, rules }: Known): Unsettled[] {
  const { nearby_days } = rules.numbers(MATCHING_RULES).matching;
  const groups: Unsettled[] = [];
  function take(workouts: Workout[], activities: Activity[]): void {
    if (workouts.length === 0 || activities.length === 0) return;
    groups.push({ workouts, activities });
    for (const workout of workouts) {
      ledger.workouts.delete(workout);
      ledger.outcomes.set(workout.id, { state: "unsettled", activities: [] });
    }
    for (const activity of activities) ledger.activities.delete(activity);
  }
  for (const workout of [...ledger.workouts].filter(({ date }) => date <= today)) {
    const { workouts, activities } = ledger.openOn(workout);
    take(workouts, activities);
  }
  const overdue = [...ledger.workouts]
    .filter(({ date }) => date < today)
    .map((workout) => {
      const reach = Math.floor(nearby_days);
      return { workout, from: addDays(workout.date, -reach), to: addDays(workout.date, reach) };
    });
  for (const activity of ledger.activities) {
    const near = overdue.filter((days) => isWithin(activity.date, days)).map(({ workout }) => workout);
    take(
      near.filter((workout) => workout.sport === activity.sport && ledger.workouts.has(workout)),
      [activity],
    );
  }
  const dateOf = ({ activities }: Unsettled): Day => activities[0]?.date ?? today;
  return groups.toSorted((a, b) => dateOf(a).localeCompare(dateOf(b)));
}

/** A gap is about runs alone: other sports may well have gone on. */
function silentState({ date, sport }: Workout, { today, gapAnswers }: Known): WorkoutState {
  if (date >= today) return "planned";
  const wasOff = sport === "running" && gapAnswers.findLast((gap) => isWithin(date, gap))?.was === "time_off";
  return wasOff ? "skipped" : "no_evidence";
}

/** Ties workouts to activities. Only the athlete's word is stored: the rest is worked out afresh, so it never goes stale. */
export function matchingOf(known: Known): Matching {
  const ledger = new Ledger(known);
  const { extras, bare } = takeAthletesWord(ledger, known.matches);
  takePairings(ledger, known.rules.numbers(MATCHING_RULES).matching.nearby_days);
  takeClearCandidates(ledger, known, bare);
  for (const workout of ledger.workouts) {
    const word = bare.get(workout.id);
    if (word && ledger.openOn(workout).activities.length === 0) ledger.settle(workout, [], "athlete", word);
  }
  const unsettled = takeUnsettled(ledger, known);
  return {
    outcomeOf: (workout) => ledger.outcomes.get(workout.id) ?? { state: silentState(workout, known), activities: [] },
    workoutOf: ({ id }) => ledger.workoutByActivity.get(id),
    unsettled,
    orphans: known.activities.filter((activity) => ledger.activities.has(activity) || extras.includes(activity)),
  };
}

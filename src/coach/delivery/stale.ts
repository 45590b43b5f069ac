import { fingerprint, isPast } from "../../domain/plan/plan-history.ts";
import type { Situation } from "../../domain/situation.ts";
import { type FreeText, freeTextOf } from "../../domain/workout/free-text.ts";
import type { Delivery } from "../../domain/workout/watch/delivery.ts";
import { distinctSteps } from "../../domain/workout/watch/device-steps.ts";
import type { WatchWorkout } from "../../domain/workout/watch/watch-workout.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { Coach } from "../coach.ts";
import { allTargets, type Target } from "./targets.ts";
import { prepared } from "./watch-workouts.ts";

/** The deliveries that can still be changed: not withdrawn, and neither over nor done. */
export function liveDeliveries({ store }: Coach, situation: Situation): Delivery[] {
  return store.deliveries
    .from(situation.today)
    .filter(({ state, date, sport }) => state !== "withdrawn" && !isPast({ date, sport }, situation));
}

/** Leaves out what a watch does not show: the estimated length, which changes with fitness, and the turn. */
function essence(workout: Omit<WatchWorkout, "key">): string {
  return fingerprint({ ...workout, key: undefined, durationS: undefined, turn: undefined });
}

export interface StaleDeliveries {
  label: string;
  workoutIds: string[];
}

/** What each calendar holds that the plan no longer says, what never arrived whole, and the `added` workouts that it lacks. */
export function staleDeliveries(coach: Coach, situation: Situation, added: readonly Workout[] = []): StaleDeliveries[] {
  const live = liveDeliveries(coach, situation);
  const { plan } = situation;
  const isStale = ({ workoutId, state, parcel }: Delivery): boolean => {
    const workout = plan?.workouts.find(({ id }) => id === workoutId);
    if (!plan || !workout || !parcel || state !== "accepted") return true;
    return essence(prepared(coach, situation, plan, workout).workout) !== essence(parcel.workout);
  };
  return allTargets(coach).flatMap(({ name, label, calendar }) => {
    const own = live.filter(({ target }) => target === name);
    if (own.length === 0 || !calendar.isOffered()) return [];
    const lastDay = own.at(-1)?.date ?? situation.today;
    const unsent = added.filter(({ id, date }) => date <= lastDay && !own.some(({ workoutId }) => workoutId === id));
    const workoutIds = [...own.filter(isStale).map(({ workoutId }) => workoutId), ...unsent.map(({ id }) => id)];
    return workoutIds.length > 0 ? { label, workoutIds } : [];
  });
}

// Past entries on a service are never changed, but past files in the plans folder are deleted if they hold private text.

function carries({ name, note, steps }: WatchWorkout, { kind, text }: FreeText): boolean {
  if (kind === "name") return name === text;
  if (kind === "note") return `${note}\n`.startsWith(`${text}\n`);
  return distinctSteps(steps).some(({ exercise }) => exercise?.name === text);
}

/** The files of past workouts that hold words which no version of the plan published. */
export function pastPrivateFiles(coach: Coach, situation: Situation, { name, needsAccount }: Target): Delivery[] {
  if (needsAccount) return [];
  const { deliveries, plans } = coach.store;
  const past = deliveries
    .all()
    .filter((one) => one.target === name && one.state === "accepted" && isPast(one, situation));
  if (past.length === 0) return [];
  const written = new Map(past.map(({ workoutId }): [string, FreeText[]] => [workoutId, []]));
  for (const { version } of plans.history()) {
    const plan = plans.version(version);
    if (plan)
      for (const workout of plan.workouts)
        written.get(workout.id)?.push(...freeTextOf(workout, plan, coach.sports, situation));
  }
  return past.filter(({ workoutId, parcel }) => {
    const carried = (written.get(workoutId) ?? []).filter((text) => parcel && carries(parcel.workout, text));
    return carried.some(({ text }) => !carried.some((same) => same.text === text && same.isPublished));
  });
}

import { addDays, type DayRange, later } from "../../domain/measures/calendar.ts";
import { fingerprint, isPast } from "../../domain/plan/plan-history.ts";
import type { CalendarEntry, TargetSettings } from "../../domain/ports/calendar-target.ts";
import {
  awaitsThresholdPace,
  conflictIn,
  type Delivery,
  type DeliveryAction,
  holds,
  type Include,
  mustRecreate,
  type TargetProposal,
  wantedEntry,
} from "../../domain/workout/watch/delivery.ts";
import { stepDifferences } from "../../domain/workout/watch/watch-compare.ts";
import { ENTRY_KEY_PREFIX } from "../../domain/workout/watch/watch-workout.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import { inEnglish } from "../../text/say.ts";
import type { Coach } from "../coach.ts";
import type { Errand } from "./settle-entry.ts";
import { liveDeliveries, pastPrivateFiles } from "./stale.ts";
import { prepared } from "./watch-workouts.ts";

export interface Remark {
  workoutId: string;
  date: string;
  text: string;
}

export interface TargetPreview extends TargetProposal {
  label: string;
  leftOff: Remark[];
  /** Entries that the athlete changed. They are left as they are. */
  conflicts: Remark[];
  /** Workouts that are over, and whose files go because they hold private words. */
  pastFiles: string[];
  cautions: string[];
}

export interface Wish {
  days: DayRange;
  include?: Include;
  /** Workout ids whose entries may be replaced although the athlete changed them. */
  overwrite: readonly string[];
}

const CALENDAR_ID_KEY = "delivery.home_id";

/** A key names the home and the workout. A workout that is caught up later gets a new one, since past entries never change. */
function freshKey({ store }: Coach, target: string, workoutId: string): string {
  const homeId = store.transaction(() => {
    const id = store.meta.get(CALENDAR_ID_KEY) ?? crypto.randomUUID().slice(0, 8);
    store.meta.set(CALENDAR_ID_KEY, id);
    return id;
  });
  for (let turn = 1; ; turn++) {
    const key = `${ENTRY_KEY_PREFIX}${homeId}-${workoutId}-${turn}`;
    if (!store.deliveries.get(target, key)) return key;
  }
}

/** What the target holds of these deliveries, wherever they have been. */
export async function entriesOf(deliveries: readonly Delivery[], errand: Errand): Promise<CalendarEntry[]> {
  const { coach, situation, target, settings, ask } = errand;
  if (deliveries.length === 0) return [];
  const dates = deliveries.flatMap(({ date, ourForms }) => [date, ...ourForms.flatMap((form) => form.date ?? [])]);
  const days = { from: situation.today, to: addDays(dates.reduce(later, situation.today), 1) };
  const wanted = deliveries.map((one) => wantedEntry(one, coach.now()));
  return target.calendar.find(wanted, days, settings, ask);
}

type Wanted = { action: DeliveryAction; thresholdMPerS?: number } | { leftOff: string };

async function wantedFor(
  workout: Workout,
  held: Delivery | undefined,
  include: Include,
  { coach, situation, target, settings }: Errand,
): Promise<Wanted> {
  if (!situation.plan || workout.kind === "race") return { leftOff: "a race; plan_race_day gives its splits" };
  const ready = prepared(coach, situation, situation.plan, workout);
  if (include === "structured" && !ready.isStructured) return { leftOff: "done by feel" };
  const key = held?.key ?? freshKey(coach, target.name, workout.id);
  const watchWorkout = { ...ready.workout, key };
  const encoded = await target.calendar.encode(watchWorkout, settings);
  if ("refusal" in encoded) return { leftOff: encoded.refusal };

  const { payload, shows } = encoded;
  // A target should explain what it cannot carry. Differences that it leaves unexplained are still reported.
  const unexplained =
    encoded.losses.length > 0
      ? []
      : stepDifferences(watchWorkout.steps, shows.steps).map((place) => `Differs from the plan at ${place}.`);
  const { id: workoutId, date, sport } = workout;
  const losses = [...ready.losses, ...encoded.losses, ...unexplained];
  const parcel = { workout: watchWorkout, payload, shows };
  const action: DeliveryAction = { act: "create", key, workoutId, date, sport, title: shows.name, parcel, losses };
  return { action, thresholdMPerS: ready.thresholdMPerS };
}

function withdrawalOf({ key, workoutId, date, sport, ourForms }: Delivery): DeliveryAction {
  return { act: "withdraw", key, workoutId, date, sport, title: ourForms.at(-1)?.shows.name ?? workoutId, losses: [] };
}

function actOn(
  { act, parcel }: DeliveryAction,
  held: Delivery | undefined,
  [entry, ...copies]: readonly CalendarEntry[],
  settings: TargetSettings,
): DeliveryAction["act"] {
  if (!parcel || !entry) return act;
  if (held && mustRecreate(held, settings)) return "replace";
  const isSent = held?.state === "accepted" && fingerprint(held.parcel?.payload) === fingerprint(parcel.payload);
  return isSent && copies.length === 0 && holds(entry, parcel) ? "keep" : "replace";
}

/**
 * An entry can end up on a past day while its workout is still to come, after a failed move or one by the athlete. Past
 * entries never change, so it is left there and the workout gets a new entry.
 */
function leaveIfOver(held: Delivery, entries: readonly CalendarEntry[], { overwrite }: Wish, errand: Errand): boolean {
  const [{ store }, { today }] = [errand.coach, errand.situation];
  const found = entries.filter(({ key }) => key === held.key);
  const date = found[0]?.date;
  if (!date || found.some((entry) => (entry.date ?? today) >= today)) return false;
  if (conflictIn(held, found) && !overwrite.includes(held.workoutId)) return false;
  store.deliveries.put({ ...held, date, state: "mismatch", problem: `The entry stays on ${date}, which is past.` });
  return true;
}

/** Reads the target, and works out what would make it hold the plan. It writes nothing there. */
export async function previewTarget(job: Omit<Errand, "settings">, wish: Wish): Promise<TargetPreview> {
  const { coach, situation, target, ask } = job;
  const { calendar, name, label } = target;
  const sent = liveDeliveries(coach, situation).filter((delivery) => delivery.target === name);
  const settings = await calendar.settings(ask);
  const errand = { ...job, settings };
  const entries = await entriesOf(sent, errand);
  const live = sent.filter((held) => !leaveIfOver(held, entries, wish, errand));
  const include = wish.include ?? situation.athlete.delivery?.[name] ?? calendar.defaultInclude;
  const preview: TargetPreview = {
    target: name,
    label,
    include,
    actions: [],
    leftOff: [],
    conflicts: [],
    pastFiles: pastPrivateFiles(coach, situation, target).map(({ workoutId }) => workoutId),
    cautions: settings.cautions.map(inEnglish),
  };

  function add(action: DeliveryAction, held: Delivery | undefined): void {
    const found = entries.filter(({ key }) => key === action.key);
    const isAsWanted = action.parcel
      ? found.length === 1 && found.every((entry) => action.parcel && holds(entry, action.parcel))
      : found.length === 0;
    const isOver = found.some(({ date }) => date !== undefined && date < situation.today);
    const edit = held && !isAsWanted ? conflictIn(held, found) : undefined;
    const conflict = edit ?? (isOver ? "is also on a past day" : undefined);
    if (conflict && (isOver || !wish.overwrite.includes(action.workoutId)))
      preview.conflicts.push({ workoutId: action.workoutId, date: action.date, text: conflict });
    else
      preview.actions.push({
        ...action,
        act: actOn(action, held, found, settings),
        overwrites: conflict ? found.map(({ date, shows }) => ({ date, shows })) : undefined,
      });
  }

  const heldFor = ({ id }: Workout): Delivery | undefined => live.find(({ workoutId }) => workoutId === id);
  // Entries sent earlier are kept up to date, even beyond the weeks asked for.
  const coming = (situation.plan?.workouts ?? []).filter(
    (workout) => !isPast(workout, situation) && (workout.date <= wish.days.to || heldFor(workout)),
  );
  const kept = new Set<Delivery | undefined>();
  for (const workout of coming) {
    const wanted = await wantedFor(workout, heldFor(workout), include, errand);
    if ("leftOff" in wanted) {
      preview.leftOff.push({ workoutId: workout.id, date: workout.date, text: wanted.leftOff });
      continue;
    }
    kept.add(heldFor(workout));
    add(wanted.action, heldFor(workout));
    if (awaitsThresholdPace(settings, workout.sport)) preview.thresholdMPerS ??= wanted.thresholdMPerS;
  }
  for (const held of live) if (!kept.has(held)) add(withdrawalOf(held), held);
  const sportCautions = (settings.sportCautions ?? []).flatMap(({ sports, text }) =>
    preview.actions.some(({ parcel, sport }) => parcel && sports.includes(sport)) ? inEnglish(text) : [],
  );
  return { ...preview, cautions: [...preview.cautions, ...sportCautions] };
}

import type { CorrectedActivity } from "../domain/corrections.ts";
import { formatDay } from "../domain/format.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Coach } from "./coach.ts";

const LATEST_NAMED = 3;

/** The activity with this id. For one that has gone, the refusal says where to. */
export function findActivity({ store: { activities } }: Coach, id: string): CorrectedActivity {
  const activity = activities.get(id);
  if (activity) return activity;
  const successor = activities.successorOf(id);
  if (successor) throw new Refusal("not_found", `${id} is now part of ${successor}.`, `Use the id ${successor}.`);
  if (activities.getRetracted(id)) {
    throw new Refusal("not_found", `${id} was retracted.`, "To bring it back, call retract_record with restore: true.");
  }
  const latest = activities.all().slice(-LATEST_NAMED);
  const named = latest.map((other) => `${other.id} (${other.sport}, ${formatDay(other.date)})`).join(", ");
  throw new Refusal(
    "not_found",
    `There is no activity ${JSON.stringify(id)}.`,
    named ? `The latest are ${named}. list_activities shows the rest.` : "No activities are on record.",
  );
}

/** As `findActivity`, but the id of a piece leads to the activity that it became part of. */
export function followActivity(coach: Coach, id: string): CorrectedActivity {
  return findActivity(coach, coach.store.activities.successorOf(id) ?? id);
}

import type { Day } from "../domain/calendar.ts";
import { formatDay } from "../domain/format.ts";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { TOLD, type Wellness } from "../domain/wellness.ts";
import type { Coach } from "./coach.ts";
import { situationOf } from "./situation.ts";

export type ToldWellness = Omit<Wellness, "date" | "source">;

/** A figure replaces the day's earlier one. Words are added, since none of them should be lost. */
export function recordToldWellness({ store }: Coach, date: Day, told: ToldWellness): Wellness {
  const before = store.wellness.get(date, TOLD);
  const isNew = told.note !== undefined && !before?.note?.split("\n").includes(told.note);
  const note = isNew ? [before?.note, told.note].filter(Boolean).join("\n") : before?.note;
  const record = { ...before, ...known({ ...told, note }), date, source: TOLD };
  store.wellness.put(record);
  return record;
}

export function isEmpty(told: ToldWellness): boolean {
  return Object.keys(known(told)).length === 0;
}

export function logWellness(
  coach: Coach,
  day: Day | undefined,
  told: ToldWellness,
): { record: Wellness; situation: Situation } {
  if (isEmpty(told))
    throw new Refusal("invalid_argument", "There is nothing to record.", "Give a reading, feel or note.");
  return coach.store.transaction(() => {
    const { today } = situationOf(coach);
    const date = day ?? today;
    if (date > today)
      throw new Refusal(
        "invalid_argument",
        `date ${date} is in the future.`,
        `Give a day up to today, ${formatDay(today)}.`,
      );
    return { record: recordToldWellness(coach, date, told), situation: situationOf(coach) };
  });
}

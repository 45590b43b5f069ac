import { SELF_REPORTED, type Wellness } from "../../athlete/wellness/wellness.ts";
import { type Day, daysBetween } from "../../measures/calendar.ts";
import { HOUR_S, MINUTE_S } from "../../measures/units.ts";
import type { RuleBook } from "../../rules.ts";
import { DOUBT_RULES, type DoubtNumbers } from "./rules.ts";

export interface ReadingDoubt {
  record: Wellness;
  field: "weightKg" | "sleepS";
  value: number;
  /** The weight that it was compared with. */
  against?: { date: Day; weightKg: number };
}

function weightDoubts(
  records: readonly Wellness[],
  isConfirmed: (doubt: ReadingDoubt) => boolean,
  numbers: DoubtNumbers,
): ReadingDoubt[] {
  const { weight_share, weekly_weight_share, least_first_kg, most_first_kg } = numbers["doubt-readings"];
  const { count, within_days, agree_share } = numbers["doubt-new-normal"];
  let doubts: ReadingDoubt[] = [];
  let against: ReadingDoubt["against"];
  for (const record of records) {
    const { date, weightKg } = record;
    if (weightKg === undefined) continue;
    const doubt: ReadingDoubt = { record, field: "weightKg", value: weightKg, against };
    const allowed = against ? weight_share + (weekly_weight_share * daysBetween(against.date, date)) / 7 : 0;
    const isOdd = against
      ? Math.abs(weightKg / against.weightKg - 1) > allowed
      : weightKg < least_first_kg || weightKg > most_first_kg;
    if (isOdd && !isConfirmed(doubt)) {
      doubts.push(doubt);
      // Only a run with no trusted weight in it counts, so that a second person on a shared scale never becomes the norm.
      const alike = doubts.filter(
        (one) =>
          one.against === against &&
          daysBetween(one.record.date, date) <= within_days &&
          Math.abs(one.value / weightKg - 1) <= agree_share,
      );
      if (new Set(alike.map((one) => one.record.date)).size < count) continue;
      doubts = doubts.filter((one) => !alike.includes(one));
    }
    against = { date, weightKg };
  }
  return doubts;
}

/** The weights and nights that do not fit. `records` is oldest first. */
export function readingDoubts(records: readonly Wellness[], rules: RuleBook): ReadingDoubt[] {
  const numbers = rules.numbers(DOUBT_RULES);
  const { least_sleep_min, most_sleep_hours } = numbers["doubt-readings"];
  const reported = new Map(
    records.filter(({ source }) => source === SELF_REPORTED).map((record) => [record.date, record]),
  );
  const isConfirmed = ({ record, field, value }: ReadingDoubt): boolean =>
    reported.get(record.date)?.confirmed?.[field] === value;
  const nights = records.flatMap((record): ReadingDoubt[] => {
    const { sleepS } = record;
    const isOdd = sleepS !== undefined && (sleepS < least_sleep_min * MINUTE_S || sleepS > most_sleep_hours * HOUR_S);
    return isOdd ? [{ record, field: "sleepS", value: sleepS }] : [];
  });
  return [...nights.filter((night) => !isConfirmed(night)), ...weightDoubts(records, isConfirmed, numbers)];
}

/** The records without their doubted readings. */
export function believedWellness(records: readonly Wellness[], rules: RuleBook): Wellness[] {
  const believed = new Map<Wellness, Wellness>();
  for (const { record, field } of readingDoubts(records, rules))
    believed.set(record, { ...(believed.get(record) ?? record), [field]: undefined });
  return records.map((record) => believed.get(record) ?? record);
}

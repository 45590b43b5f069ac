import { z } from "zod";
import type { StrengthInput } from "../../coach/planning/athlete-training.ts";
import { WEEKDAYS } from "../../domain/measures/calendar.ts";
import { parseDurationS } from "../../domain/measures/quantities.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import { EQUIPMENT, type LiftingDay } from "../../domain/workout/lift.ts";
import { parsed, whole, words } from "./fields.ts";

// Days and sessions are short strings, because some clients mangle a third level of objects.

const LEAST_VISIT_S = 10 * MINUTE_S;

/** `fri`, `fri no barbell`, `sat, dumbbells, bands, 30min`, `sun bodyweight`. */
function parseLiftingDay(text: string): LiftingDay | undefined {
  const [first, ...rest] = text.toLowerCase().match(/(?:no )?[^\s,]+(?: min\w*)?/g) ?? [];
  const day = WEEKDAYS.find((weekday) => weekday === first);
  if (!day) return undefined;
  const found: LiftingDay = { day };
  for (const word of rest) {
    const item = EQUIPMENT.find((name) => name.replace(/s$/, "") === word.replace(/^no |s$/g, ""));
    const timeS = parseDurationS(word) ?? 0;
    if (item && word.startsWith("no ")) found.without = [...(found.without ?? []), item];
    else if (item) found.equipment = [...(found.equipment ?? []), item];
    else if (word === "bodyweight") found.equipment ??= [];
    else if (timeS >= LEAST_VISIT_S && !found.maxTimeS) found.maxTimeS = timeS;
    else return undefined;
  }
  return found;
}

const liftingDay = parsed(
  parseLiftingDay,
  `a day (mon to sun), then any of: a time of 10min or more, bodyweight, or equipment (${EQUIPMENT.join(", ")}) with or without "no"`,
);

export const strengthField = z
  .strictObject({
    per_week: whole(1, 7).optional(),
    days: z.array(liftingDay).optional().describe("Like mon, sat dumbbells 30min"),
    programme: z.array(words(600)).optional().describe("Own sessions, like Legs: squat 5x5"),
    heavy_legs: z.array(words(60)).optional().describe("From programme"),
  })
  .transform(
    ({ per_week, heavy_legs, ...rest }): StrengthInput => ({ ...rest, perWeek: per_week, heavyLegs: heavy_legs }),
  )
  .describe("Only if they want it planned");

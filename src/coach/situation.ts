import { addDays } from "../domain/calendar.ts";
import { formatFor } from "../domain/format.ts";
import { createRuleBook } from "../domain/rules.ts";
import { HISTORY_DAYS, type Situation } from "../domain/situation.ts";
import { dayAt, toInstant } from "../domain/time-zone.ts";
import type { Coach } from "./coach.ts";

/** Reads what is known today. An act that writes calls this inside its transaction. */
export function situationOf(coach: Coach): Situation {
  const { store } = coach;
  const athlete = store.athlete.read();
  const timeZone = athlete.timezone ?? coach.machineTimeZone;
  const today = dayAt(toInstant(coach.now()), timeZone);
  const recent = store.activities.between({ from: addDays(today, -HISTORY_DAYS), to: today });
  return {
    today,
    timeZone,
    athlete,
    goals: store.goals.all(),
    activities: recent.filter((activity) => activity.suspect === undefined),
    gapAnswers: store.gapAnswers.all(),
    health: store.health.all().filter(({ resolvedOn = today }) => resolvedOn >= addDays(today, -HISTORY_DAYS)),
    plan: store.plans.current(),
    rules: createRuleBook(coach.packagedRules, athlete.ruleOverrides),
    format: formatFor(athlete.units ?? "metric"),
  };
}

import { addDays, type Day, isWithin, later } from "../domain/calendar.ts";
import { formatFor } from "../domain/format.ts";
import type { Plan } from "../domain/plan.ts";
import { createRuleBook } from "../domain/rules.ts";
import { HISTORY_DAYS, type Situation } from "../domain/situation.ts";
import { dayAt, type Instant, toInstant } from "../domain/time-zone.ts";
import type { Coach } from "./coach.ts";
import { purgeExpired } from "./sync/expire.ts";
import { unreadIn } from "./sync/unread.ts";

/** While the athlete is away in another zone, the day is that zone's. */
export function athleteDayAt(instant: Instant, homeZone: string, plan: Plan | undefined): Day {
  const trip = plan?.absences?.findLast((away) => away.timezone && isWithin(dayAt(instant, away.timezone), away));
  return dayAt(instant, trip?.timezone ?? homeZone);
}

function readSituation(coach: Coach): Situation {
  const { store } = coach;
  const athlete = store.athlete.read();
  const timeZone = athlete.timezone ?? coach.machineTimeZone;
  const plan = store.plans.current();
  const today = athleteDayAt(toInstant(coach.now()), timeZone, plan);
  const history = { from: addDays(today, -HISTORY_DAYS), to: today };
  return {
    today,
    timeZone,
    athlete,
    goals: store.goals.all(),
    activities: store.activities.between(history).filter((activity) => activity.suspect === undefined),
    gapAnswers: store.gapAnswers.all(),
    unread: unreadIn(coach, { today, timeZone }, history),
    health: store.health.all().filter(({ resolvedOn = today }) => resolvedOn >= history.from),
    wellness: store.wellness.between(history),
    matches: store.matches.between({ ...history, to: later(today, plan?.endDate ?? today) }),
    plan,
    rules: createRuleBook(coach.packagedRules, athlete.ruleOverrides),
    format: formatFor(athlete.units ?? "metric"),
  };
}

/**
 * Reads what is known today. An act that writes calls this inside its transaction. Every act starts here, so this is
 * where data that may no longer be held goes: hiding it would leave its figures in the merged activities.
 */
export function situationOf(coach: Coach): Situation {
  const situation = readSituation(coach);
  return purgeExpired(coach, situation) ? readSituation(coach) : situation;
}

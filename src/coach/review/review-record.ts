import { isTraining } from "../../domain/activity/multisport.ts";
import { addDays, type Day, earlier } from "../../domain/measures/calendar.ts";
import type { PlanVersion } from "../../domain/plan/plan.ts";
import { archivedPlans } from "../../domain/plan/plan-history.ts";
import type { TrainingRecord } from "../../domain/ports/review.ts";
import type { PlanOn } from "../../domain/review/period.ts";
import { trainingRecord } from "../../domain/review/record.ts";
import { HISTORY_DAYS, type Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";

/** A new plan keeps the old one's workouts but not its directions, so an earlier cycle is read from the version of its day. */
export function plansByDay({ store }: Coach, situation: Situation): PlanOn {
  return (day) => {
    const latest = situation.plan ?? store.plans.latest();
    const begins = latest?.directions[0]?.from;
    if (begins !== undefined && begins <= day) return latest;
    const then = store.plans.history().findLast(({ appliedAt }) => appliedAt.slice(0, 10) <= day);
    const plan = then && store.plans.version(then.version);
    if (!plan || begins === undefined) return plan;
    const endDate = earlier(plan.endDate, addDays(begins, -1));
    return { directions: plan.directions.filter(({ from }) => from <= endDate), endDate };
  };
}

/** Records and shoes need every activity. Of the plans, only those that lasted to about `from` are read. */
export function recordSince({ store, history }: Coach, situation: Situation, from: Day): TrainingRecord {
  const reach = addDays(from, -HISTORY_DAYS);
  const archived = archivedPlans(store.plans.history()).filter(({ on }) => on >= reach);
  const plans = [...archived.map(({ version }) => store.plans.version(version)), situation.plan];
  return trainingRecord(
    { ...situation, health: store.health.all() },
    {
      activities: history.all().filter(isTraining),
      matches: store.matches.between({ from: reach, to: "9999-12-31" }),
      plans: plans.filter((plan): plan is PlanVersion => plan !== undefined),
    },
  );
}

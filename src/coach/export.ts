import type { Activity } from "../domain/activity.ts";
import { wellnessByDay } from "../domain/wellness.ts";
import type { Coach } from "./coach.ts";
import { situationOf } from "./situation.ts";
import { cardOf } from "./week-views.ts";

/** `distanceM` becomes `distance_m` and `speedMPerS` becomes `speed_m_per_s`, at every depth. Unknowns are left out. */
function snakeCased(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snakeCased);
  return typeof value === "object" && value !== null ? snakeCasedFields(value) : value;
}

function snakeCasedFields(fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`), snakeCased(value)]),
  );
}

/**
 * The athlete's whole record, in SI units, read at one moment. Laps are included. Sample streams are not: they would
 * make it hundreds of megabytes, and they are copies of files that the athlete has.
 */
export function exportEverything(coach: Coach): Record<string, unknown> {
  const { store } = coach;
  return store.transaction(() => {
    const situation = situationOf(coach);
    const versions = store.plans.history().flatMap(({ version }) => store.plans.version(version) ?? []);
    const withTexts = versions.map((plan) => ({
      ...plan,
      workouts: plan.workouts.map((workout) => ({ ...workout, text: cardOf(coach, situation, plan, workout).text })),
    }));
    const inFull = (activity: Activity): object => {
      const corrections = store.activities.corrections(activity.id);
      return {
        ...activity,
        laps: store.activities.detail(activity.id)?.laps,
        corrections: Object.keys(corrections).length > 0 ? corrections : undefined,
        debrief: store.debriefs.get(activity.id),
      };
    };
    return snakeCasedFields({
      format: "stridebook",
      version: 1,
      athlete: situation.athlete,
      goals: situation.goals,
      activities: store.activities.all().map(inFull),
      retractedActivities: store.activities.retracted().map(inFull),
      wellness: wellnessByDay(store.wellness.all()),
      wellnessRecords: store.wellness.all(),
      matches: store.matches.all(),
      deliveries: store.deliveries.all(),
      health: store.health.all(),
      plan: withTexts.find(({ version }) => version === situation.plan?.version),
      earlierPlans: withTexts.filter(({ version }) => version !== situation.plan?.version),
      journal: store.journal.all(),
      gapAnswers: situation.gapAnswers,
      sourceRecords: store.sourceRecords.all(),
    });
  });
}

import type { Activity } from "../domain/activity.ts";
import { wellnessByDay } from "../domain/wellness.ts";
import type { Coach } from "./coach.ts";
import { FORMAT, FORMAT_VERSION } from "./data/export-schema.ts";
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

/** The part of an export that is meant for people and their scripts: what counts today, merged, in SI units. */
export function exportEverything(coach: Coach): Record<string, unknown> {
  const { store } = coach;
  return store.transaction(() => {
    const situation = situationOf(coach);
    const { athlete, goals, plan } = situation;
    const inFull = (activity: Activity): object => {
      const corrections = store.activities.corrections(activity.id);
      return {
        ...activity,
        corrections: Object.keys(corrections).length > 0 ? corrections : undefined,
        debrief: store.debriefs.get(activity.id),
      };
    };
    return snakeCasedFields({
      format: FORMAT,
      version: FORMAT_VERSION,
      athlete,
      goals,
      activities: store.activities.all().map(inFull),
      wellness: wellnessByDay(store.wellness.all()),
      health: store.health.all(),
      journal: store.journal.all(),
      plan: plan && {
        ...plan,
        workouts: plan.workouts.map((workout) => ({ ...workout, text: cardOf(coach, situation, plan, workout).text })),
      },
    });
  });
}

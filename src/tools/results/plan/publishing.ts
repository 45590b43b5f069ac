import type { Coach } from "../../../coach/coach.ts";
import { allTargets } from "../../../coach/delivery/targets.ts";
import { differences } from "../../../domain/plan/edits/difference.ts";
import type { Plan } from "../../../domain/plan/plan.ts";
import { type FreeText, freeTextOf } from "../../../domain/workout/free-text.ts";
import type { Workout } from "../../../domain/workout/workout.ts";
import type { Comparison } from "./changes.ts";

function destinations(coach: Coach): string {
  const connected = allTargets(coach).filter(({ calendar, needsAccount }) => needsAccount && calendar.isOffered());
  const delivered = ["watch files", ...connected.map(({ label }) => label)].join(", ");
  return `calendar.ics${coach.accountUrl ? " and the calendar feed" : ""} once applied; with a delivery, ${delivered}. Whoever sees those can read it.`;
}

/** Every text that a change publishes, in full, and those that stay private or are unpublished. */
export function publishingView({ coach, situation, before, after }: Comparison): object {
  const textsOf = (workout: Workout | undefined, plan: Plan): FreeText[] =>
    workout ? freeTextOf(workout, plan, coach.sports, situation) : [];
  const lineOf = ({ kind, text }: FreeText): string => `${kind} "${text}"`;
  const changed = differences(before, after).flatMap((one) => {
    const was = new Map(textsOf(one.before, before).map((text) => [lineOf(text), text.isPublished]));
    return textsOf(one.after, after)
      .filter((text) => was.get(lineOf(text)) !== text.isPublished)
      .map((text) => ({ ...text, id: one.after?.id }));
  });
  const leaving = changed.filter(({ isPublished }) => isPublished);
  const staying = new Set(changed.flatMap(({ id, kind, isPublished }) => (isPublished ? [] : `${id} ${kind}`)));
  return {
    publishes: leaving.map((text) => `${text.id} ${lineOf(text)}`),
    publishes_to: leaving.length > 0 ? destinations(coach) : undefined,
    stays_private: [...staying].join(", ") || undefined,
  };
}

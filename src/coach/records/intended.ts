import { type Intended, type IntendedAround, intendedIn } from "../../domain/activity/doubt/planned.ts";
import type { Race } from "../../domain/athlete/goal.ts";
import type { Store } from "../../store/store.ts";

type Plans = Pick<Store, "goals" | "plans">;

/** Changes whenever `intendedAround` may answer differently. */
export function intentionsKey({ goals, plans }: Plans): string {
  return JSON.stringify([goals.all(), plans.lastSummary()]);
}

/** The goals, the latest plan, and the plan that was in force on the day, which a later one may have replaced. */
export function intendedAround({ goals, plans }: Plans): IntendedAround {
  const races = intendedIn(goals.all().filter((goal): goal is Race => goal.date !== undefined));
  const versions = plans.history();
  const byVersion = new Map<number, Intended[]>();
  function inVersion(version: number): Intended[] {
    const held = byVersion.get(version);
    if (held) return held;
    const { races: own = [], workouts = [] } = plans.version(version) ?? {};
    const intended = [...intendedIn(own), ...workouts];
    byVersion.set(version, intended);
    return intended;
  }
  return (day) => {
    const inForce = versions.findLast(({ appliedAt }) => appliedAt.slice(0, day.length) <= day);
    return [...races, ...[inForce, versions.at(-1)].flatMap((one) => (one ? inVersion(one.version) : []))];
  };
}

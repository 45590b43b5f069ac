// Fitting a day's workouts into less time than they take.
import { message } from "../../../text/message.ts";
import { floorTo, groupBy, sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { Workout } from "../../workout/workout.ts";
import type { Advice } from "../advice.ts";
import type { Remedy } from "../finding.ts";

/** Less is not worth changing for. Conventions. */
const LEAST_S = { leg: 15 * MINUTE_S, secondOuting: 20 * MINUTE_S };

function timeS(legs: readonly Workout[]): number {
  return sum(legs, ({ durationS }) => durationS);
}

function importance(legs: readonly Workout[]): number {
  const rank = ({ priority, quality, kind, lifts }: Workout): number =>
    2 * ["optional", "normal", "key"].indexOf(priority) + Number(quality || kind === "long") - (lifts ? 2 : 0);
  return Math.max(...legs.map(rank));
}

/** Each leg's time within `mostS`. A brick shrinks as a whole, until its shorter legs are too short to keep. */
function shares(legs: readonly Workout[], mostS: number): Map<Workout, number> {
  const share = (among: readonly Workout[], leg: Workout): number =>
    timeS(among) <= mostS ? leg.durationS : floorTo((leg.durationS * mostS) / timeS(among), MINUTE_S);
  const kept = legs.filter((leg) => share(legs, leg) >= Math.min(leg.durationS, LEAST_S.leg));
  const left = kept.length > 0 ? kept : legs.slice(0, 1);
  return new Map(left.map((leg) => [leg, share(left, leg)]));
}

/** The key workout first, a brick counting as one, and the others in what is left. Undefined when everything fits. */
export function withinTime(workouts: readonly Workout[], mostS: number, rule: string): Advice | undefined {
  const training = workouts.filter(({ kind }) => kind !== "race");
  if (timeS(training) <= mostS) return undefined;
  const outings = [...groupBy(training, ({ brick, id }) => brick ?? id).values()].toSorted(
    (a, b) => importance(b) - importance(a) || timeS(b) - timeS(a),
  );
  const given = new Map<Workout, number>();
  for (const legs of outings) {
    const leftS = mostS - sum([...given.values()], Number);
    const leastS = legs.some(({ lifts }) => lifts) ? Infinity : given.size > 0 ? LEAST_S.secondOuting : LEAST_S.leg;
    if (leftS >= Math.min(leastS, timeS(legs)))
      for (const [leg, durationS] of shares(legs, leftS)) given.set(leg, durationS);
  }
  const remedies = training.flatMap((workout): Remedy[] => {
    const [{ id }, durationS] = [workout, given.get(workout)];
    if (durationS === undefined) return [{ op: "skip", id }];
    return durationS < workout.durationS ? [{ op: "shorten", id, durationS }] : [];
  });
  const ids = (some: readonly Workout[]): string | undefined => some.map(({ id }) => id).join(" + ") || undefined;
  const dropped = ids(training.filter((workout) => !given.has(workout)));
  const kept = ids(outings.map((legs) => legs.filter((leg) => given.has(leg))).find(({ length }) => length > 0) ?? []);
  const text = kept
    ? message(dropped ? "advice.keptOne" : "advice.cutToFit", { time: { durationS: mostS }, kept, dropped })
    : message("advice.noTimeLeft", { dropped });
  return { action: kept ? "reduce" : "rest", reasons: [{ rule, text }], remedies };
}

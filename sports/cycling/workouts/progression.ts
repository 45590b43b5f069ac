import type { Ambition } from "../../../src/domain/athlete/athlete.ts";
import { type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Slot } from "../../../src/domain/ports/slots.ts";
import type { Prescription } from "../../../src/domain/workout/workout.ts";
import type { Rider } from "./intensity.ts";
import { isLadder, LADDERS, type Ladder, type LadderName, rungAt } from "./ladders.ts";
import { hardRide } from "./library.ts";
import type { RideLog } from "./ride-log.ts";

// Climbs each ladder of hard rides from where the athlete's done workouts left it.

export interface Climber {
  log: RideLog;
  rider: Rider;
  ambition: Ambition;
  /** True for one who rides enough to skip a ladder's lowest rung. */
  isRegular: boolean;
}

/** One rung above the best that was done, once a week. A workout that was missed or cut short comes again. */
function rungFor(name: LadderName, date: Day, { log, rider, ambition, isRegular }: Climber): number {
  const { ridden, recent, isFresh } = log;
  const all = recent(name, date);
  const done = all.filter(({ isDone }) => isDone);
  const { first } = LADDERS[name];
  const last = all.at(-1);
  if (done.length === 0) {
    const isInTraining = ridden.some((one) => isLadder(one.template) && isFresh(one, date) && one.isDone);
    const earlier = isInTraining ? ridden.filter((one) => one.template === name && one.isDone) : [];
    const from = isRegular && ambition !== "gentle" ? first : first - 1;
    return last?.rung ?? Math.max(from, highest(earlier, ({ rung }) => rung) - 1);
  }
  const best = highest(done, ({ rung }) => rung);
  if (last && !last.isDone) return Math.min(last.rung, best + 1);
  const atBest = done.filter(({ rung }) => rung === best);
  const hasSettled = daysBetween(atBest[0]?.date ?? date, date) >= rider.rules["ride-progression"].step_days;
  return hasSettled && atBest.length >= (ambition === "gentle" ? 2 : 1) ? best + 1 : best;
}

/** The highest rung that is due and fits the time. */
export function climb(
  name: LadderName,
  { date, isLight, phase }: Slot,
  minutes: number,
  climber: Climber,
): Prescription | undefined {
  const { log, rider, ambition } = climber;
  const rule = rider.rules["ride-progression"];
  const ladder: Ladder = LADDERS[name];
  const done = log.recent(name, date).filter(({ isDone }) => isDone);
  const wanted = rungFor(name, date, climber);
  const [count = 0, each = 0] = ladder.rungs[Math.min(wanted, maxBy(done, ({ rung }) => rung)?.rung ?? wanted)] ?? [];
  const top = ladder.rungs.length - (ambition === "gentle" ? 2 : 1);
  const from = isLight
    ? rungAt(name, count * each * MINUTE_S * rule.light_share ** (phase === "race" ? 2 : 1))
    : Math.min(wanted, top);
  for (let rung = from; rung >= 0; rung--) {
    // Power rises only when the time cannot, and after this much has been done at the lower power.
    const mayRise = !isLight && rung < wanted && rider.ftpW !== undefined && ambition !== "gentle";
    const isRaised = mayRise && done.some((one) => one.rung >= rung && daysBetween(one.date, date) >= rule.step_days);
    const ride = hardRide(name, rung, isRaised, minutes, rider);
    if (ride) return ride;
  }
  return undefined;
}

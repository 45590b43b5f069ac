import { byDate, daysBetween } from "../../domain/measures/calendar.ts";
import { clamp, floorTo, roundTo, sum } from "../../domain/measures/numbers.ts";
import { MINUTE_S } from "../../domain/measures/units.ts";
import type { ScheduledWeek } from "../../domain/ports/schedule.ts";
import type { Purpose, Slot } from "../../domain/ports/slots.ts";
import type { Prescription, Workout } from "../../domain/workout/workout.ts";
import type { BlockAims } from "./aims.ts";
import { balanced } from "./balance.ts";
import type { FittedOuting } from "./day-size.ts";
import { dayLeftS } from "./fit.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";

// Has each sport write the workouts for a week's outings.

const FUELLED_FROM_S = 90 * MINUTE_S;
const FUEL_REHEARSAL_DAYS = 70;
/** A test takes longer than most hard workouts. */
const TEST_EXTRA_S = 15 * MINUTE_S;
/** The most that one workout of the largest sport takes of what the others left. */
const MOST_HANDED_ON_S = 3 * NOTCH_S;

export interface WeekToWrite {
  scheduled: ScheduledWeek;
  aims: BlockAims;
  outings: readonly FittedOuting[];
  purposes: ReadonlyMap<FittedOuting, Purpose>;
  fixed: readonly Workout[];
  /** The most for all of the outings. */
  mostS: number;
  /** True when the sports must keep to their shares. */
  isBalanced: boolean;
}

function slotOf(
  outing: FittedOuting,
  purpose: Purpose,
  durationS: number,
  { week }: ScheduledWeek,
  aims: BlockAims,
): Slot {
  const { date, aim, role, share } = outing;
  const isNear = aims.race !== undefined && daysBetween(date, aims.race.date) <= FUEL_REHEARSAL_DAYS;
  return {
    date,
    purpose,
    durationS,
    phase: week.phase,
    isLight: share < 1,
    goal: aim.leg,
    follows: role === "brick" ? aims.brick?.first : undefined,
    rehearsesFuel: isNear && role === "long" && week.isLoading && durationS >= FUELLED_FROM_S,
  };
}

/** The length that an outing should have, and the most that is left for it. */
interface Size {
  wantedS: number;
  roomS: number;
}

/** A test that does not fit becomes a hard workout. Undefined when the room holds no workout. */
function prescriptionFor(
  outing: FittedOuting,
  { wantedS, roomS }: Size,
  { scheduled, aims, purposes }: WeekToWrite,
  planner: TimePlanner,
): Prescription | undefined {
  const { aim, leastS } = outing;
  const asked = (purpose: Purpose, atLeastS = 0): Prescription | undefined => {
    const durationS = Math.min(Math.max(leastS, roundTo(Math.max(wantedS, atLeastS), NOTCH_S)), roomS);
    if (durationS < leastS) return undefined;
    return planner.fillerOf(aim.sport)?.workoutFor(slotOf(outing, purpose, durationS, scheduled, aims));
  };
  const purpose = purposes.get(outing) ?? "easy";
  if (purpose !== "test") return asked(purpose);
  const test = asked("test", aim.sizes.leastQualityS + TEST_EXTRA_S);
  return test?.kind === "test" ? test : asked("quality");
}

function priorityOf({ aim, role, rank, limits }: FittedOuting, { quality }: Prescription): Workout["priority"] {
  if (quality || (role === "long" && limits.allowsLong)) return "key";
  return role === "easy" && (rank >= aim.leastPerWeek || aim.isKeptUp) ? "optional" : "normal";
}

/** The smallest sport is written first. What rounding leaves goes on to the next workout, and the largest sport evens out the week. */
export function writeWeek(week: WeekToWrite, planner: TimePlanner): Map<FittedOuting, Workout> {
  const { scheduled, aims, outings, fixed } = week;
  const made = new Map<FittedOuting, Workout>();
  const timesS = new Map(outings.map((one) => [one, one.durationS]));
  const timeOf = (some: readonly FittedOuting[]): number => sum(some, (one) => timesS.get(one) ?? 0);
  const inTurn = outings.toSorted((a, b) => a.aim.share - b.aim.share || byDate(a, b));
  const lead = inTurn.at(-1)?.aim;
  const { start } = scheduled.week;
  const isBalanced = week.isBalanced && start >= planner.plan.startDate && start < (aims.race?.date ?? "");
  let [owedS, mostS] = [0, week.mostS];
  for (const [turn, outing] of inTurn.entries()) {
    const left = inTurn.slice(turn + 1);
    const { date, aim, role } = outing;
    if (isBalanced && inTurn[turn - 1]?.aim !== aim) {
      const wanted = [outing, ...left].map((one) => ({ ...one, durationS: timesS.get(one) ?? 0 }));
      const beforeS = timeOf(outings);
      const kept = balanced(wanted, start, aims, planner);
      for (const one of [outing, ...left]) timesS.set(one, kept.find(({ key }) => key === one.key)?.durationS ?? 0);
      // What was cut is not handed on.
      if (timeOf(outings) < beforeS - 1) [owedS, mostS] = [0, Math.min(mostS, timeOf(outings) + NOTCH_S / 2)];
    }
    const plannedS = timesS.get(outing) ?? 0;
    if (plannedS === 0) continue;
    const day = outings.filter((one) => one.date === date);
    const spareS = Math.min(dayLeftS(date, day, fixed, planner) - timeOf(day), mostS - timeOf(outings));
    const roomS = floorTo(Math.min(outing.mostS, plannedS + spareS) + 1, NOTCH_S);
    const wantedS = plannedS + (role === "long" ? 0 : clamp(owedS, -NOTCH_S, aim === lead ? MOST_HANDED_ON_S : 0));
    const prescription = prescriptionFor(outing, { wantedS, roomS }, week, planner);
    owedS += plannedS - (prescription?.durationS ?? 0);
    timesS.set(outing, prescription?.durationS ?? 0);
    if (!prescription) continue;
    const priority = priorityOf(outing, prescription);
    const workout: Workout = { ...prescription, id: planner.calendar.request.nextId(), date, priority };
    made.set(outing, workout);
    planner.record(workout);
  }
  return made;
}

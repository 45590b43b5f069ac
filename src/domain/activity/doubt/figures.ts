import { CLIMBING_SPORTS, isRunOn } from "../../measures/grade.ts";
import { HALF_MARATHON_M, HOUR_S, KM_M, MARATHON_M, MINUTE_S } from "../../measures/units.ts";
import type { Doubt } from "../activity.ts";
import { daysApart, type Entry, entryOf, type Shown, TEN_K_M, usualOf } from "./peers.ts";
import { type IntendedAround, intendedFor, isOfSize } from "./planned.ts";
import type { DoubtNumbers } from "./rules.ts";

const MONTH_DAYS = 30;
/** A watch reads a measured course up to this much long or short. */
const COURSE_SHARE = 0.04;
/** With a single other activity there is no telling which of the two is wrong. */
const LEAST_TO_COMPARE = 2;

const SHORT_CLIMB_H = 0.25;

export interface Misfit {
  doubt: Doubt;
  /** For a speed: how many times the limit it is. */
  excess?: number;
}

function speedFor({ presumedMPerS }: Entry, { timed }: Shown): number {
  return usualOf(timed, ({ speedMPerS }) => speedMPerS) ?? presumedMPerS;
}

function tooSlow(entry: Entry, shown: Shown, numbers: DoubtNumbers): Misfit | undefined {
  const { speed_share, least_hours, climb_times, longest_hours } = numbers["doubt-slow"];
  const { sport, durationS, ascentM = 0 } = entry.activity;
  if (durationS < least_hours * HOUR_S) return undefined;
  const hasSpeed = entry.distanceM > 0 && sport !== "other" && sport !== "strength";
  const isSlow = hasSpeed
    ? (entry.distanceM + climb_times * ascentM) / durationS < speed_share * speedFor(entry, shown)
    : durationS > longest_hours * HOUR_S;
  return isSlow
    ? { doubt: { about: "slow", usualMPerS: usualOf(shown.timed, ({ speedMPerS }) => speedMPerS) } }
    : undefined;
}

function tooFar(entry: Entry, shown: Shown, numbers: DoubtNumbers): Misfit | undefined {
  const { longest_times, other_sport_times, least_extra_min, first_run_km } = numbers["doubt-far"];
  const { distanceM, activity } = entry;
  const { longest, measured } = shown;
  const isRun = activity.sport === "running";
  if (activity.sport === "other") return undefined;
  if (!longest || measured.length < LEAST_TO_COMPARE) {
    const isAbsurd =
      isRun && !activity.race && distanceM > Math.max(first_run_km * KM_M, longest_times * (longest?.distanceM ?? 0));
    return isAbsurd ? { doubt: { about: "far" } } : undefined;
  }
  if (distanceM <= longest.distanceM * (isRun ? longest_times : other_sport_times)) return undefined;
  const isCourse = [HALF_MARATHON_M, MARATHON_M].some((courseM) => Math.abs(distanceM / courseM - 1) <= COURSE_SHARE);
  if (isRun && activity.durationS > 0 && (isCourse || (activity.race && distanceM < MARATHON_M))) return undefined;
  const extraS = (distanceM - longest.distanceM) / speedFor(entry, shown);
  return extraS > least_extra_min * MINUTE_S ? { doubt: { about: "far", against: markOf(longest) } } : undefined;
}

function markOf({ activity: { date, durationS, race }, distanceM }: Entry): Doubt["against"] {
  return { date, distanceM, durationS, race };
}

/** The highest performance level that is accepted without asking. */
function levelLimit(entry: Entry, { timed, best, race }: Shown, usual: number, numbers: DoubtNumbers): number {
  const fast = numbers["doubt-fast"];
  const { activity } = entry;
  const isRun = activity.sport === "running";
  const gainSince = (days: number): number => (fast.monthly_share * days) / MONTH_DAYS;
  const isThin = timed.length < numbers.doubt.least_peers;
  if (!race && timed.length < LEAST_TO_COMPARE) return isRun ? TEN_K_M / (fast.elite_10k_min * MINUTE_S) : Infinity;

  const [overBest, overUsual] = race
    ? [fast.over_best_share, fast.over_usual_with_race_share]
    : activity.race
      ? [fast.race_over_best_share, fast.race_over_usual_share]
      : [fast.over_best_share, fast.over_usual_share];
  // Training counts too, because a jogged race would set the limit too low. Races have their own margin.
  const byBest = best && best !== race ? best.level * (1 + overBest) : 0;
  const byUsual =
    (race ? (usualOf(timed, (one) => (one.activity.race ? 0 : one.wholeLevel)) ?? 0) : usual) * (1 + overUsual);
  const unseenDays = Math.min(...timed.map((one) => daysApart(one, entry)));
  const byTraining =
    Math.max(byBest, byUsual) * (1 + gainSince(unseenDays) + (isThin && !race ? fast.thin_record_share : 0));
  const afterMarathon = race && race.distanceM >= MARATHON_M * (1 - COURSE_SHARE) ? fast.after_marathon_share : 0;
  const byRace = race ? race.level * (1 + fast.over_race_share + afterMarathon + gainSince(daysApart(race, entry))) : 0;
  return Math.max(byTraining, byRace) * (isRun ? 1 : 1 + fast.other_sport_share);
}

/** The usual heart rate, if this training run is much faster than usual without a higher heart rate. */
function tooEasyAt(entry: Entry, { timed, best }: Shown, usual: number, numbers: DoubtNumbers): number | undefined {
  const { avgHr, race, sport } = entry.activity;
  if (!avgHr || race || sport !== "running" || entry.wholeLevel <= (best?.level ?? Infinity)) return undefined;
  const withHeart = timed.filter(({ activity }) => activity.avgHr);
  const usualHr = usualOf(withHeart, ({ activity }) => activity.avgHr) ?? 0;
  const isFar = entry.wholeLevel > usual * (1 + numbers["doubt-fast"].easy_heart_share);
  return isFar && avgHr <= usualHr && withHeart.length >= numbers.doubt.least_peers ? usualHr : undefined;
}

function tooFast(entry: Entry, shown: Shown, numbers: DoubtNumbers): Misfit | undefined {
  const { timed, best, race } = shown;
  if (entry.activity.sport === "other" || entry.level === 0) return undefined;
  // Most activities end here, before any median is taken.
  if (timed.length >= LEAST_TO_COMPARE && entry.level <= (best?.level ?? 0)) return undefined;
  const usual = usualOf(timed, ({ wholeLevel }) => wholeLevel) ?? 0;
  const limit = levelLimit(entry, shown, usual, numbers);
  const usualHr = tooEasyAt(entry, shown, usual, numbers);
  if (entry.level <= limit && usualHr === undefined) return undefined;
  const doubt: Doubt = {
    about: "fast",
    against: race && markOf(race),
    usualMPerS: usualOf(timed, ({ speedMPerS, activity }) => (activity.race ? 0 : speedMPerS)),
    usualHr,
    stretch: entry.wholeLevel <= limit && usualHr === undefined ? entry.stretch : undefined,
  };
  return { doubt, excess: entry.level / limit };
}

function tooSteep({ activity }: Entry, numbers: DoubtNumbers): Misfit | undefined {
  const { most_m_per_hour, steepest_share } = numbers["doubt-climb"];
  const { sport, ascentM = 0, distanceM, durationS, terrain } = activity;
  if (ascentM === 0 || !CLIMBING_SPORTS.includes(sport)) return undefined;
  // A short effort climbs faster than an hour's, and a stair machine goes nowhere.
  const isTooFast = durationS > 0 && ascentM > most_m_per_hour * Math.max(SHORT_CLIMB_H, durationS / HOUR_S);
  const isTooSteep = terrain !== "indoor" && distanceM && ascentM > steepest_share * distanceM;
  return isTooFast || isTooSteep ? { doubt: { about: "climb" } } : undefined;
}

/** A run that is too fast only for its climb has a wrong climb, most often feet given as metres. A recording's heights are believed. */
function tooFastOrHigh(entry: Entry, shown: Shown, numbers: DoubtNumbers): Misfit | undefined {
  const misfit = tooFast(entry, shown, numbers);
  const { activity } = entry;
  if (!misfit || !isRunOn("hilly", activity)) return misfit;
  const onTheFlat = tooFast(entryOf({ ...activity, ascentM: undefined }, entry.presumedMPerS, numbers), shown, numbers);
  return onTheFlat ?? (activity.origin === "device" ? undefined : { ...misfit, doubt: { about: "climb" } });
}

function tooSlowUnplanned(
  entry: Entry,
  shown: Shown,
  numbers: DoubtNumbers,
  around: IntendedAround,
): Misfit | undefined {
  const misfit = tooSlow(entry, shown, numbers);
  if (!misfit) return undefined;
  const { activity } = entry;
  const isExplained = intendedFor(activity, around, numbers).some(({ distanceM, durationS, ascentM }) => {
    // A distance that is unlike the plan's may be the slip, whatever the time.
    if (entry.distanceM > 0 && !isOfSize(entry.distanceM, distanceM, numbers)) return false;
    const onItsCourse = { ...activity, distanceM: entry.distanceM || distanceM, ascentM: activity.ascentM ?? ascentM };
    // With no distance of its own, the time alone must fit where the plan has one.
    const isAsLong = isOfSize(activity.durationS, durationS, numbers);
    if (entry.distanceM === 0 && isAsLong !== undefined) return isAsLong;
    return isAsLong || !tooSlow(entryOf(onItsCourse, entry.presumedMPerS, numbers), shown, numbers);
  });
  return isExplained ? undefined : misfit;
}

function tooFarUnplanned(
  entry: Entry,
  shown: Shown,
  numbers: DoubtNumbers,
  around: IntendedAround,
): Misfit | undefined {
  const misfit = tooFar(entry, shown, numbers);
  if (!misfit) return undefined;
  const isExplained = intendedFor(entry.activity, around, numbers).some(
    ({ distanceM, durationS }) =>
      isOfSize(entry.distanceM, distanceM, numbers) ?? isOfSize(entry.activity.durationS, durationS, numbers),
  );
  return isExplained ? undefined : misfit;
}

/** Why an activity's distance, time and climb are an outlier, if they are. A plan explains a size, and never a speed. */
export function misfitOf(
  entry: Entry,
  shown: Shown,
  numbers: DoubtNumbers,
  around: IntendedAround,
): Misfit | undefined {
  return (
    tooSteep(entry, numbers) ??
    tooSlowUnplanned(entry, shown, numbers, around) ??
    tooFastOrHigh(entry, shown, numbers) ??
    tooFarUnplanned(entry, shown, numbers, around)
  );
}

import type { Activity, Doubt } from "../../../src/domain/activity/activity.ts";
import type { DoubtNumbers } from "../../../src/domain/activity/doubt/rules.ts";
import { isAssisted, isPedalled } from "../../../src/domain/activity/recording/ride-measures.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { type Curve, highest, interpolate, median } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Stated } from "../../../src/domain/ports/doubts.ts";
import type { RuleBook } from "../../../src/domain/rules.ts";
import { byWholeRide } from "./evidence.ts";

/** Seconds against the threshold's share of an all-out effort that long. It only puts rides on one scale. */
const THRESHOLD_SHARES: Curve = [
  [60, 0.75],
  [300, 0.82],
  [480, 0.9],
  [1200, 0.95],
  [3600, 1],
];
const LEAST_LEVEL_S = 5 * MINUTE_S;
/** A light rider and bike, low on good tyres, in still air. */
const RIDER = { massKg: 75, dragAreaM2: 0.3, rolling: 0.004 };
const [AIR_KG_PER_M3, GRAVITY_M_PER_S2] = [1.2, 9.81];
const LEAST_TO_COMPARE = 2;

function isOnTheRoad(
  { sport, terrain, distanceM, durationS, assisted, paceIgnored }: Activity,
  leastS: number,
): boolean {
  return (
    isPedalled(sport) && terrain !== "indoor" && Boolean(distanceM) && durationS >= leastS && !assisted && !paceIgnored
  );
}

function speedOf({ distanceM = 0, durationS }: Activity): number {
  return distanceM / durationS;
}

/** Climbing and drag are not added, since the descents pay for some of the drag. */
function neededW(ride: Activity): number {
  const { ascentM = 0, descentM = 0, durationS } = ride;
  const weightN = RIDER.massKg * GRAVITY_M_PER_S2;
  const dragW = 0.5 * AIR_KG_PER_M3 * RIDER.dragAreaM2 * speedOf(ride) ** 3;
  const netDropW = (weightN * Math.max(0, descentM - ascentM)) / durationS;
  return weightN * RIDER.rolling * speedOf(ride) + Math.max(dragW - netDropW, (weightN * ascentM) / durationS);
}

/** The rides whose speed the effort cannot explain (doubt-assisted). */
export function seeminglyAssisted(activities: readonly Activity[], numbers: DoubtNumbers): Set<Activity> {
  const rule = numbers["doubt-assisted"];
  const found = new Set<Activity>();
  const peers: Activity[] = [];
  function isTooEasy(ride: Activity): boolean {
    const { avgPowerW, avgHr, powerFaults } = ride;
    if (avgPowerW && !powerFaults) return avgPowerW < rule.needed_power_share * neededW(ride);
    if (!avgHr) return false;
    if (avgHr < rule.idle_bpm && neededW(ride) > rule.brisk_w) return true;
    const usual = peers.slice(-numbers.doubt.usual_of);
    return (
      usual.length >= numbers.doubt.least_peers &&
      neededW(ride) > rule.over_usual_times * (median(usual.map(neededW)) ?? 0) &&
      avgHr < rule.usual_heart_share * (median(usual.map((one) => one.avgHr ?? 0)) ?? 0)
    );
  }
  for (const ride of activities.filter((one) => isOnTheRoad(one, rule.least_min * MINUTE_S))) {
    if (!ride.confirmed && !ride.race && ride.assisted === undefined && isTooEasy(ride)) found.add(ride);
    else if (ride.avgHr) peers.push(ride);
  }
  return found;
}

/** The threshold power that a ride would show, had its best part been all out. Zero with no power. */
function levelW({ powerBests, avgPowerW = 0, durationS }: Activity): number {
  const efforts =
    powerBests?.filter((one) => one.durationS >= LEAST_LEVEL_S) ??
    (durationS >= MINUTE_S ? [{ durationS, watts: avgPowerW }] : []);
  return highest(efforts, (effort) => effort.watts * interpolate(THRESHOLD_SHARES, effort.durationS));
}

/** The rides whose power is far above all the athlete's others, and above the FTP that they gave (doubt-power). */
export function powerDoubts(
  activities: readonly Activity[],
  { statedFitness }: Stated,
  numbers: DoubtNumbers,
  rules: RuleBook,
): Map<Activity, Doubt> {
  const stated = statedFitness?.cycling;
  const rule = numbers["doubt-power"];
  const { least_peers, usual_of, memory_days } = numbers.doubt;
  const rides = activities
    .filter((one) => isPedalled(one.sport) && !isAssisted(one))
    .map((ride) => ({ ride, watts: levelW(ride), leastFtpW: byWholeRide(ride, rules)?.ftpW ?? 0 }))
    .filter(({ watts }) => watts > 0);
  const doubts = new Map<Activity, Doubt>();
  const believed: typeof rides = [];
  for (const [at, entry] of rides.entries()) {
    const { ride, watts } = entry;
    const isNear = (other: typeof entry): boolean => Math.abs(daysBetween(other.ride.date, ride.date)) <= memory_days;
    while (believed[0] && !isNear(believed[0])) believed.shift();
    const following = rides.slice(at + 1, at + 1 + 2 * least_peers).filter(isNear);
    // What they say now tells nothing of a ride years ago.
    const statedW =
      stated && Math.abs(daysBetween(stated.statedOn, ride.date)) <= memory_days ? stated.score : undefined;
    const [overBest, overUsual] =
      ride.race || /test/i.test(ride.name ?? "")
        ? [rule.test_over_best_times, rule.test_over_usual_times]
        : [rule.over_best_times, rule.over_usual_times];
    // Later rides are not checked yet, and one doubled ride must not make another look normal.
    const laterW = believed.length < least_peers ? following.map((one) => one.watts) : [];
    const peersW = [
      ...believed.map((one) => one.watts),
      ...laterW.filter((one) => one <= overUsual * (median(laterW) ?? 0)),
      ...following.flatMap((one) => (one.ride.confirmed ? one.watts : [])),
    ];
    // Hours of steady riding show a higher FTP than their average does, and the athlete has been told that one.
    const bestW = Math.max(
      statedW ?? 0,
      ...peersW,
      highest(believed, ({ leastFtpW }) => leastFtpW),
    );
    const isComparable = statedW !== undefined || peersW.length >= LEAST_TO_COMPARE;
    const isFar = isComparable
      ? watts > overBest * bestW && watts > overUsual * (median(peersW.slice(-usual_of)) ?? 0)
      : watts > Math.max(rule.elite_w, overBest * bestW);
    if (!isFar || ride.confirmed) believed.push(entry);
    else
      doubts.set(ride, { about: "power", watts: Math.round(watts), ...(isComparable && { bestW: Math.round(bestW) }) });
  }
  return doubts;
}

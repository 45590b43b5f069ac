import { isAssisted } from "../../../src/domain/activity/recording/ride-measures.ts";
import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { hasHeartRateMonitor } from "../../../src/domain/athlete/heart-rate.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { clamp, median, round, roundTo, sum } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { LegContest, PacedLeg, RaceConditions } from "../../../src/domain/ports/leg.ts";
import { latestWeightKg } from "../../../src/domain/racing/eating.ts";
import { roughTimeS } from "../../../src/domain/racing/legs.ts";
import { around } from "../../../src/domain/racing/timetable.ts";
import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Band } from "../../../src/domain/workout/workout.ts";
import { formatCount } from "../../../src/text/format.ts";
import { message } from "../../../src/text/message.ts";
import { rideThresholdHr, ZONE_EFFORTS, zoneHeartRate, zoneOfShare } from "../fitness/zones.ts";
import { raceShareAlone } from "./intensity.ts";
import { airAt, loopWith, type Rider, ridingS, solved } from "./physics.ts";
import { RIDE_EVENT_RULES } from "./rules.ts";

type Rules = RuleNumbers<typeof RIDE_EVENT_RULES>;

const MOST_W = 1000;
const WATT_STEP = 5;
/** Drag grows with the body's surface, and the rule's areas are for this mass. */
const REFERENCE_KG = 75;

function riderFor({ restraint, conditions }: LegContest, situation: Situation): Rider {
  const rule = situation.rules.numbers(RIDE_EVENT_RULES)["ride-forecast"];
  const bodyKg = latestWeightKg(situation) ?? rule.unknown_kg;
  return {
    massKg: bodyKg + rule.bike_kg,
    dragAreaM2: (restraint ? rule.triathlon_drag_m2 : rule.road_drag_m2) * (bodyKg / REFERENCE_KG) ** (2 / 3),
    rollingShare: rule.rolling_share,
    airKgPerM3: airAt(conditions?.altitudeM ?? 0),
    mostMPerS: (rule.descent_km_per_h * KM_M) / HOUR_S,
  };
}

/** What heat and height leave of the rider's power. */
function powerLeft({ temperatureC = 0, altitudeM = 0 }: RaceConditions, rules: Rules): number {
  const rule = rules["ride-conditions"];
  const heat = Math.min(rule.most_heat_share, Math.max(0, temperatureC - rule.warm_from_c) * rule.per_degree_share);
  return (1 - heat) * (1 - (Math.max(0, altitudeM - rule.high_from_m) / KM_M) * rule.per_1000_m_share);
}

/** The share of FTP that a ride of this length allows. */
function shareFor(timeS: number, { restraint }: LegContest, rules: Rules): number {
  const rule = rules["ride-pacing"];
  const alone = raceShareAlone(timeS, rules);
  if (!restraint?.powerShare) return alone;
  const { powerShare, mostLoad = Infinity } = restraint;
  // Load is 100 x hours x intensity squared, so a slower rider must ride easier.
  const affordable = Math.max(rule.at_14_h_share, Math.sqrt(mostLoad / 100 / (timeS / HOUR_S)));
  return Math.min((powerShare.low + powerShare.high) / 2, affordable, alone);
}

/** The power that would explain each of their recent outdoor rides. It carries a speed to another course, and is never shown. */
function usualEfforts(rider: Rider, { activities, today }: Situation, rules: Rules): number[] {
  const rule = rules["ride-forecast"];
  const from = addDays(today, -rule.recent_days);
  return activities.flatMap((ride) => {
    const { sport, date, terrain, paceIgnored, distanceM, ascentM, durationS, movingS } = ride;
    const isFair = sport === "cycling" && date >= from && terrain === undefined && !isAssisted(ride) && !paceIgnored;
    if (!isFair || !distanceM || durationS < rule.least_ride_min * MINUTE_S) return [];
    const slopes = loopWith(ascentM ?? (distanceM / KM_M) * rule.unknown_climb_m_per_km, distanceM);
    const road = { ...rider, airKgPerM3: airAt(0) };
    return solved(0, MOST_W, (powerW) => ridingS(powerW, slopes, road) < (movingS ?? durationS));
  });
}

function describeCourse({ slopes, ascentM }: LegContest, climbM: number, { format }: Situation): string {
  const known = slopes ? "on the given course" : ascentM === undefined ? "assumed" : "as stated";
  return `${format.height(climbM)} of climb ${known}, no wind and no drafting`;
}

/** Rules ride-forecast and ride-pacing. */
export function paceRide(contest: LegContest, { score: ftpW }: Fitness, situation: Situation): PacedLeg {
  const rules = situation.rules.numbers(RIDE_EVENT_RULES);
  const [rule, pacing] = [rules["ride-forecast"], rules["ride-pacing"]];
  const { distanceM, ascentM, conditions = {}, restraint, timeMultiple = 1 } = contest;
  const slopes = contest.slopes ?? loopWith(ascentM ?? (distanceM / KM_M) * rule.unknown_climb_m_per_km, distanceM);
  const climbM = sum(slopes, ({ lengthM, grade }) => Math.max(0, lengthM * grade));
  const rider = riderFor(contest, situation);
  const left = powerLeft(conditions, rules);
  // Coasting and corners keep the mean power under the normalised.
  const timeAt = (powerW: number): number => ridingS(powerW / pacing.variability, slopes, rider);
  const efforts = ftpW ? [] : usualEfforts(rider, situation, rules);
  const usual = efforts.length >= rule.least_rides ? median(efforts) : undefined;

  const roughS = roughTimeS({ sport: "cycling", distanceM }, situation.rules);
  // The time sets the intensity, and the intensity the time. Three rounds settle it.
  const freshS = ftpW
    ? [1, 2, 3].reduce((timeS) => timeAt(ftpW * left * shareFor(timeS, contest, rules)), roughS)
    : usual && ridingS(usual * left * (shareFor(roughS, contest, rules) / rule.training_share), slopes, rider);
  const timeS = freshS && freshS * timeMultiple;
  const share =
    ftpW && timeS
      ? solved(0, MOST_W, (powerW) => timeAt(powerW) < timeS) / ftpW
      : shareFor(timeS ?? roughS, contest, rules);
  const powerShare: Band = { low: round(share - pacing.band_share, 2), high: round(share + pacing.band_share, 2) };

  const zone = zoneOfShare(share, situation.rules);
  // A long day's share of FTP may ask for less than the event's usual effort, and the heart rate follows the share.
  const effort = Math.min(restraint?.effort ?? Infinity, clamp(ZONE_EFFORTS[zone].high, 4, 7));
  const threshold = hasHeartRateMonitor(situation) ? rideThresholdHr(situation) : undefined;
  const hr = threshold && zoneHeartRate(zone === "recovery" ? "endurance" : zone, threshold.bpm, situation.rules);
  const mostBpm = threshold && hr?.high && Math.min(hr.high, threshold.bpm);
  const watts = (part: number): number | undefined => ftpW && roundTo(ftpW * part, WATT_STEP);
  const climbShare = Math.max(pacing.climb_share, Math.min(1, share + 2 * pacing.band_share));
  const isSure = ftpW && latestWeightKg(situation) && (contest.slopes ?? ascentM) !== undefined;
  const spread = isSure ? rule.spread_share : rule.unsure_spread_share;
  const course = describeCourse(contest, climbM, situation);
  const mass = latestWeightKg(situation) ? "their recorded mass" : "a typical rider's mass";
  return {
    time: timeS ? around(timeS, spread, spread * rule.slow_side_multiple) : undefined,
    target: ftpW ? { powerShare } : { effort, ...(mostBpm ? { hr: { high: mostBpm } } : {}) },
    aim: ftpW
      ? message("ride.race.power", {
          low: watts(powerShare.low),
          high: watts(powerShare.high),
          share: { share },
          speed: timeS && { mPerS: distanceM / timeS },
        })
      : message("ride.race.effort", { effort, bpm: mostBpm }),
    tactics: [
      message("ride.race.climbs", { watts: watts(climbShare) }),
      message(restraint ? "ride.race.beforeRun" : "ride.race.start"),
    ],
    warnings:
      (conditions.temperatureC ?? 0) >= rules["ride-conditions"].too_hot_c
        ? [{ rule: "ride-conditions", text: message("stage.tooHot") }]
        : [],
    heeds: ["temperatureC", "altitudeM"],
    restsOn: ftpW
      ? `ride-forecast: an FTP of ${Math.round(ftpW)}W, ${mass}, ${course}.`
      : usual
        ? `ride-forecast: their speeds on ${formatCount(efforts.length, "outdoor ride")}, ${course}.`
        : "ride-forecast: no FTP, and too few outdoor rides.",
    missing: [
      !timeS && "For the ride, ask for their FTP (update_athlete ftp) or a few outdoor rides (import_files).",
      (contest.slopes ?? ascentM) === undefined && "Ask how much the ride climbs: climb, in set_goal to keep it.",
    ].filter((step) => typeof step === "string"),
  };
}

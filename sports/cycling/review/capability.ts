import type { Activity } from "../../../src/domain/activity/activity.ts";
import type { DayRange } from "../../../src/domain/measures/calendar.ts";
import type { Intensity, Measurement, ReviewCapability, TrainingRecord } from "../../../src/domain/ports/review.ts";
import type { Level } from "../../../src/domain/review/intensity.ts";
import { intensityByWhole } from "../../../src/domain/review/intensity.ts";
import { datedIn } from "../../../src/domain/review/record.ts";
import { ftpEvidence, isAnchor } from "../fitness/evidence.ts";
import { rideIntensity, rideLoad } from "../fitness/load.ts";
import { RIDE_FITNESS_RULES } from "../fitness/rules.ts";
import type { RideZone } from "../fitness/zones.ts";
import { zoneHeartRate, zoneShares } from "../fitness/zones.ts";
import { otherRecords, records } from "./records.ts";

/** Each FTP test, against the last one by the same method, since methods differ by more than a block's gain. */
function measurements(days: DayRange, { situation }: TrainingRecord): Measurement[] {
  const { noticeable_share } = situation.rules.numbers(RIDE_FITNESS_RULES)["ftp-ageing"];
  const tests = ftpEvidence(situation).filter((one) => isAnchor(one) && one.effort);
  return datedIn(tests, days).map(({ date, ftpW, effort }) => {
    const last = tests.findLast((one) => one.date < date && one.effort?.durationS === effort?.durationS);
    const gain = last ? ftpW / last.ftpW - 1 : 0;
    const moved = gain > 0 ? "better" : "worse";
    const against = last ? `against ${Math.round(last.ftpW)}W on ${last.date}` : "with no earlier test of its kind";
    return {
      date,
      trend: !last ? "unclear" : Math.abs(gain) < noticeable_share ? "steady" : moved,
      text: `FTP test on ${date}: ${Math.round(ftpW)}W, ${against}`,
      rule: "ftp-tests",
    };
  });
}

/** By power where the FTP is sure, and otherwise by heart rate. */
function intensity(days: DayRange, record: TrainingRecord): Intensity | undefined {
  const { situation } = record;
  const { rules } = situation;
  const { misleads, thresholdBpm } = rideLoad(situation);
  function levelOf(ride: Activity): Level | undefined {
    const share = misleads?.(ride) ? undefined : rideIntensity(ride, situation)?.share;
    const { avgHr } = ride;
    const reaches = (zone: RideZone): boolean =>
      share === undefined
        ? (avgHr ?? 0) >= (zoneHeartRate(zone, thresholdBpm ?? 0, rules)?.low ?? 0)
        : share >= zoneShares(zone, rules).low;
    if (share === undefined && !(avgHr && thresholdBpm)) return undefined;
    return reaches("threshold") ? "hard" : reaches("tempo") ? "moderate" : "easy";
  }
  const rides = record.activitiesIn(days).filter(({ sport }) => sport === "cycling");
  return intensityByWhole(rides, levelOf, "counting each ride whole by its power, or else its heart rate");
}

export const rideReview: ReviewCapability = { intensity, measurements, otherRecords, records };

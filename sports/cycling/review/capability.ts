import type { DayRange } from "../../../src/domain/measures/calendar.ts";
import type { Measurement, ReviewCapability, TrainingRecord } from "../../../src/domain/ports/review.ts";
import { datedIn } from "../../../src/domain/review/record.ts";
import { ftpEvidence, isAnchor } from "../fitness/evidence.ts";
import { RIDE_FITNESS_RULES } from "../fitness/rules.ts";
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

export const rideReview: ReviewCapability = { measurements, otherRecords, records };

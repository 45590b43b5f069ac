import type { Activity } from "../../../src/domain/activity/activity.ts";
import { known } from "../../../src/domain/activity/merging/merge-facts.ts";
import type { Fitness, FitnessHistory } from "../../../src/domain/athlete/fitness.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { addDays, daysBetween, eachDay, isWithin, later } from "../../../src/domain/measures/calendar.ts";
import { highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { FtpEvidence } from "./evidence.ts";
import { ftpEvidence, isAnchor } from "./evidence.ts";
import { RIDE_FITNESS_RULES } from "./rules.ts";

export interface Ftp {
  watts: number;
  evidence: FtpEvidence;
  /** True when no test or statement lies under it, so that the true figure may be much higher. */
  isLowerBound: boolean;
}

const WEEK_DAYS = 7;

/** The FTP that stood at the end of a day, from what was known by then. Time off is not taken from it. */
function ftpOn(day: Day, situation: Situation): Ftp | undefined {
  const rule = situation.rules.numbers(RIDE_FITNESS_RULES)["ftp-ageing"];
  const from = addDays(day, -rule.expires_days);
  const known = ftpEvidence(situation).filter(({ date }) => date >= from && date <= day);
  const anchorAt = known.findLastIndex(isAnchor);
  const aged = ({ date, ftpW }: FtpEvidence): number =>
    ftpW * (1 - (rule.weekly_share * Math.max(0, daysBetween(date, day) - rule.fresh_days)) / WEEK_DAYS);
  const evidence = maxBy(known.slice(Math.max(0, anchorAt)), aged);
  return evidence && { watts: Math.round(aged(evidence)), evidence, isLowerBound: anchorAt < 0 };
}

/** What a ride is judged against: the FTP of its day, or for want of a test by then, the first one soon after. */
export function ftpForRide({ date }: Pick<Activity, "date">, situation: Situation): Ftp | undefined {
  const own = ftpOn(date, situation);
  if (own && !own.isLowerBound) return own;
  const until = addDays(date, situation.rules.numbers(RIDE_FITNESS_RULES)["ftp-ageing"].fresh_days);
  const next = ftpEvidence(situation).find((one) => isAnchor(one) && one.date > date && one.date <= until);
  return next ? { watts: Math.round(next.ftpW), evidence: next, isLowerBound: false } : own;
}

/** What a break since the evidence still costs. It needs rides before it: someone who records none has had no break. */
function timeOffShare(since: Day, situation: Situation): number {
  const { today, rules, gapAnswers, unread } = situation;
  const rule = rules.numbers(RIDE_FITNESS_RULES)["ftp-time-off"];
  const days = [...situation.activities, ...situation.doubtedActivities]
    .flatMap(({ sport, date }) => (sport === "cycling" ? date : []))
    .toSorted();
  const unknown = [...gapAnswers.filter(({ was }) => was === "missing_data"), ...unread];
  return highest([...days.entries()], ([at, lastDay]) => {
    const [from, to] = [later(lastDay, since), days[at + 1] ?? today];
    if (daysBetween(from, to) <= rule.free_days) return 0;
    const off = eachDay({ from: addDays(from, 1), to }).filter(
      (day) => !unknown.some((stretch) => isWithin(day, stretch)),
    );
    const lost = Math.min(rule.most_share, (rule.weekly_share * (off.length - rule.free_days)) / WEEK_DAYS);
    return lost * Math.max(0, 1 - daysBetween(to, today) / Math.max(1, off.length));
  });
}

export function assessFtp(situation: Situation): Fitness {
  const ftp = ftpOn(situation.today, situation);
  if (!ftp) return {};
  const { kind, date, effort, activityId } = ftp.evidence;
  const score = Math.round(ftp.watts * (1 - timeOffShare(date, situation)));
  const { noticeable_share } = situation.rules.numbers(RIDE_FITNESS_RULES)["ftp-ageing"];
  return {
    score,
    noticeable: Math.max(1, Math.round(score * noticeable_share)),
    ...(score < ftp.watts && { scoreBeforeBreak: ftp.watts }),
    power: { kind, date, ...known({ effort, activityId, isLowerBound: ftp.isLowerBound || undefined }) },
  };
}

export function ftpHistory(situation: Situation): FitnessHistory {
  const { today, rules } = situation;
  const rule = rules.numbers(RIDE_FITNESS_RULES)["ftp-from-rides"];
  const evidence = ftpEvidence(situation);
  const days = [...new Set([...evidence.map(({ date }) => date), today])].flatMap((date) => {
    const ftp = ftpOn(date, situation);
    if (!ftp) return [];
    const score = (date === today ? assessFtp(situation).score : undefined) ?? ftp.watts;
    const above = ftp.isLowerBound ? rule.untested_range_share : rule.range_share;
    return { date, score, low: Math.round(score * (1 - rule.range_share)), high: Math.round(score * (1 + above)) };
  });
  const tests = evidence.filter((one) => isAnchor(one) && one.kind !== "stated");
  return {
    measure: "FTP",
    shown: (score) => `${Math.round(score)}W`,
    days,
    races: tests.map(({ date, ftpW }) => ({ date, score: Math.round(ftpW) })),
    record: undefined,
  };
}

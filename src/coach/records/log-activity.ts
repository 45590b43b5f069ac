import type { Activity, ActivityFacts, SourceRecord } from "../../domain/activity/activity.ts";
import { likelyTypedDate } from "../../domain/activity/doubt/dates.ts";
import { DOUBT_RULES } from "../../domain/activity/doubt/rules.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { misfit } from "../../domain/activity/merging/merge-match.ts";
import { couldBeWhole, isMultisport } from "../../domain/activity/multisport.ts";
import { whyImplausible } from "../../domain/activity/plausibility.ts";
import { isBeyondAnyone } from "../../domain/activity/recording/ride-measures.ts";
import type { Race } from "../../domain/athlete/goal.ts";
import { SELF_REPORTED } from "../../domain/athlete/wellness/wellness.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { instantAt, wallClockAt } from "../../domain/measures/time-zone.ts";
import { invalid, Refusal } from "../../domain/refusal.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import { DEFAULT_SPORT } from "../../domain/sports.ts";
import { formatClock } from "../../text/format.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { confirmActivity } from "./doubts.ts";
import { type Recorded, rebuildActivity, recordActivities } from "./record-activity.ts";

/** Two activities whose misfit to a report differs by less than this cannot be told apart. */
const TOO_CLOSE_MISFIT = 0.05;

export interface LoggedActivity extends Recorded {
  /** The day's other activities in the same sport. */
  sameDay: Activity[];
  situation: Situation;
}

export function refusePoolOnLand(
  { poolLengthM, terrain }: Partial<ActivityFacts>,
  sport: ActivityFacts["sport"],
): void {
  if (sport === "swimming" || !(poolLengthM || terrain === "open-water")) return;
  throw new Refusal(
    "invalid_argument",
    `pool is for a swim, and this is ${sport}.`,
    'Leave it out, or add sport: "swimming".',
  );
}

export function refuseImplausible(coach: Coach, situation: Situation, facts: ActivityFacts): void {
  const { avgPowerW: watts, durationS } = facts;
  if (watts && !facts.powerIgnored && isBeyondAnyone({ durationS, watts }))
    throw invalid(
      `avg_power: ${watts}W for ${formatClock(durationS)} is more than anyone has held.`,
      'Check avg_power and duration with the athlete. If the meter was wrong, give avg_power "none".',
    );
  const why = facts.distanceM === 0 ? "Its distance is zero." : whyImplausible(facts, coach.sports, situation);
  if (why === undefined) return;
  throw new Refusal(
    "invalid_argument",
    `The date, distance, duration or avg_hr cannot be right. ${why}`,
    'Check date, distance and duration with the athlete. "1:38" is minutes and seconds; hours are "1:38:00". Leave out a distance that is unknown.',
  );
}

/** "I did the half in 5:31" would otherwise be stored as a half marathon. */
function refuseWholeAsRun({ goals, rules }: Situation, { date, sport, durationS }: ActivityFacts): void {
  const race = goals.find((goal): goal is Race => goal.date === date && isMultisport(goal));
  if (!race || sport !== DEFAULT_SPORT || !couldBeWhole(durationS, race, rules)) return;
  throw new Refusal(
    "needs_answer",
    `${formatClock(durationS)} looks like the whole of goal ${race.id}, and not its run.`,
    'For the whole, give sport: "other", race: true and the duration alone. Give each leg with its own sport. If the run took this long, add confirmed: true.',
  );
}

/** True when the same activity is reported again, perhaps with more detail. */
function isRepeatReport(earlier: ActivityFacts, facts: ActivityFacts): boolean {
  const shared = (["durationS", "distanceM", "localStart"] as const).filter((field) => earlier[field] && facts[field]);
  return shared.length > 0 && (["date", "sport", ...shared] as const).every((field) => earlier[field] === facts[field]);
}

/** Merges two reports of one activity, keeping a duration that either gave. */
function mergeReports(earlier: ActivityFacts, facts: ActivityFacts): ActivityFacts {
  const { untimed, ...both } = { ...earlier, ...known(facts), durationS: facts.durationS || earlier.durationS };
  return both.durationS > 0 ? both : { ...both, untimed };
}

function refuseUnclearMatch(situation: Situation, facts: ActivityFacts, unreported: readonly Activity[]): void {
  const [best, next] = unreported
    .flatMap((activity) => {
      const apart = misfit(facts, activity);
      return apart === undefined ? [] : [{ activity, apart }];
    })
    .toSorted((a, b) => a.apart - b.apart);
  if (!best || !next || facts.localStart || next.apart - best.apart > TOO_CLOSE_MISFIT) return;

  const described = [best, next].map(({ activity: { id, start, localStart, durationS, distanceM = 0 } }) => {
    const length = durationS > 0 ? formatClock(durationS) : situation.format.distance(distanceM);
    const clock = localStart ?? (start && wallClockAt(start, situation.timeZone));
    return `${id} (${length}${clock ? `, started ${clock.slice(11, 16)}` : ""})`;
  });
  throw new Refusal(
    "needs_answer",
    `This fits two activities already recorded that day: ${described.join(" and ")}.`,
    "Ask which one is meant, and send it again with its start_time.",
  );
}

function recordOf(coach: Coach, situation: Situation, facts: ActivityFacts): SourceRecord {
  const { activities, sourceRecords } = coach.store;
  const day = { from: facts.date, to: facts.date };
  const reported = sourceRecords.on(facts.date).filter(({ source }) => source === SELF_REPORTED);
  const earlier = reported.find((record) => isRepeatReport(record.facts, facts));
  if (earlier) return { ...earlier, facts: mergeReports(earlier.facts, facts) };

  const unreported = activities.between(day).filter(({ id }) => !reported.some(({ activityId }) => activityId === id));
  refuseUnclearMatch(situation, facts, unreported);
  return selfReportedRecord(coach, facts);
}

/** A new self-reported record, under a key that no record has, including retracted ones. */
export function selfReportedRecord(coach: Coach, facts: ActivityFacts): SourceRecord {
  let key = [facts.date, facts.sport, facts.durationS, facts.distanceM, facts.localStart].join("|");
  while (coach.store.sourceRecords.get({ source: SELF_REPORTED, key })) key += "+";
  return { source: SELF_REPORTED, key, origin: "athlete", facts };
}

/** For fields that only the athlete knows, the latest report overrides an earlier correction. */
function withLatestReport(coach: Coach, situation: Situation, activity: Activity, reported: ActivityFacts): Activity {
  const { activities } = coach.store;
  const held = activities.corrections(activity.id);
  const restated = (["race", "effort", "name", "note", "shoes"] as const).filter(
    (field) => field in held && field in reported,
  );
  if (restated.length === 0) return activity;
  activities.correct(activity.id, Object.fromEntries(restated.map((field) => [field, reported[field]])));
  return rebuildActivity(coach, situation, activity.id);
}

/** The clock fields for a start at `HH:MM` on the athlete's clock. */
export function startedAt(date: Day, startTime: string, timeZone: string): Partial<ActivityFacts> {
  const localStart = `${date}T${startTime}:00`;
  return { localStart, start: instantAt(localStart, timeZone), zoneAssumed: true };
}

/** Stores a self-reported activity. `startTime` is `HH:MM` in the athlete's zone. */
export function logActivity(
  coach: Coach,
  reported: ActivityFacts,
  startTime?: string,
  isConfirmed = false,
): LoggedActivity {
  return coach.store.transaction(() => {
    const situation = situationOf(coach);
    const likelyDate = likelyTypedDate(reported.date, situation.today, situation.rules.numbers(DOUBT_RULES));
    const facts = {
      ...reported,
      ...known({ likelyDate }),
      ...(startTime && startedAt(reported.date, startTime, situation.timeZone)),
    };
    refusePoolOnLand(facts, facts.sport);
    if (!isConfirmed) refuseWholeAsRun(situation, facts);
    refuseImplausible(coach, situation, facts);

    const [recorded] = recordActivities(coach, situation, [recordOf(coach, situation, facts)]);
    if (!recorded) throw new Error("The activity was not recorded.");
    const stated = withLatestReport(coach, situation, recorded.activity, reported);
    const activity = coach.history.judged(isConfirmed ? confirmActivity(coach, situation, stated) : stated);
    const { id, sport, date } = activity;
    const sameDay = datedIn(coach.history.all(), { from: date, to: date }).filter(
      (other) => other.id !== id && other.sport === sport,
    );
    return { ...recorded, activity, sameDay, situation };
  });
}

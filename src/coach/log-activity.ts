import type { Activity, ActivityFacts, SourceRecord } from "../domain/activity.ts";
import type { Day } from "../domain/calendar.ts";
import { formatClock } from "../domain/format.ts";
import { known } from "../domain/merge-facts.ts";
import { misfit } from "../domain/merge-match.ts";
import { whyImplausible } from "../domain/plausibility.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { instantAt, wallClockAt } from "../domain/time-zone.ts";
import type { Coach } from "./coach.ts";
import { type Recorded, rebuildActivity, recordActivities } from "./record-activity.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";

const SOURCE = "athlete";

/** Two outings that fit a report this equally cannot be told apart. */
const TOO_CLOSE_MISFIT = 0.05;

export interface LoggedActivity extends Recorded {
  /** The day's other activities in the same sport. */
  sameDay: Activity[];
  situation: Situation;
  notebookWarning: string | undefined;
}

export function refuseImplausible(coach: Coach, situation: Situation, facts: ActivityFacts): void {
  const why = facts.distanceM === 0 ? "Its distance is zero." : whyImplausible(facts, coach.sports, situation);
  if (why === undefined) return;
  throw new Refusal(
    "invalid_argument",
    `The date, distance, duration or avg_hr cannot be right. ${why}`,
    'Check date, distance and duration with the athlete. "1:38" is minutes and seconds; hours are "1:38:00". Leave out a distance that is unknown.',
  );
}

/** True for the same report again, perhaps with more to it. */
function isRetelling(earlier: ActivityFacts, facts: ActivityFacts): boolean {
  const shared = (["durationS", "distanceM", "localStart"] as const).filter((field) => earlier[field] && facts[field]);
  return shared.length > 0 && (["date", "sport", ...shared] as const).every((field) => earlier[field] === facts[field]);
}

/** A time that either telling gave is kept. */
function retold(earlier: ActivityFacts, facts: ActivityFacts): ActivityFacts {
  const { untimed, ...both } = { ...earlier, ...known(facts), durationS: facts.durationS || earlier.durationS };
  return both.durationS > 0 ? both : { ...both, untimed };
}

function refuseUnclearMatch(situation: Situation, facts: ActivityFacts, untold: readonly Activity[]): void {
  const [best, next] = untold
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
  const told = sourceRecords.around(day).filter(({ source }) => source === SOURCE);
  const earlier = told.find((record) => isRetelling(record.facts, facts));
  if (earlier) return { ...earlier, facts: retold(earlier.facts, facts) };

  const untold = activities.between(day).filter(({ id }) => !told.some(({ activityId }) => activityId === id));
  refuseUnclearMatch(situation, facts, untold);
  return toldRecord(coach, facts);
}

/** A new record of the athlete's word, under a key that no other has, retracted or not. */
export function toldRecord(coach: Coach, facts: ActivityFacts): SourceRecord {
  let key = [facts.date, facts.sport, facts.durationS, facts.distanceM, facts.localStart].join("|");
  while (coach.store.sourceRecords.get({ source: SOURCE, key })) key += "+";
  return { source: SOURCE, key, origin: "athlete", facts };
}

/** What only the athlete can know, their latest word decides, also against an earlier correction. */
function withLatestWord(coach: Coach, situation: Situation, activity: Activity, told: ActivityFacts): Activity {
  const { activities } = coach.store;
  const held = activities.corrections(activity.id);
  const restated = (["race", "effort", "name", "note"] as const).filter((field) => field in held && field in told);
  if (restated.length === 0) return activity;
  activities.setCorrections(activity.id, {
    ...held,
    ...Object.fromEntries(restated.map((field) => [field, told[field]])),
  });
  return rebuildActivity(coach, situation, activity.id);
}

/** The clock fields for a start at `HH:MM` on the athlete's clock. */
export function startedAt(date: Day, startTime: string, timeZone: string): Partial<ActivityFacts> {
  const localStart = `${date}T${startTime}:00`;
  return { localStart, start: instantAt(localStart, timeZone), zoneAssumed: true };
}

/** Takes the athlete's word for an activity. `startTime` is `HH:MM` on their clock. */
export async function logActivity(coach: Coach, told: ActivityFacts, startTime?: string): Promise<LoggedActivity> {
  const logged = coach.store.transaction(() => {
    const situation = situationOf(coach);
    const facts = startTime ? { ...told, ...startedAt(told.date, startTime, situation.timeZone) } : told;
    refuseImplausible(coach, situation, facts);

    const [recorded] = recordActivities(coach, situation, [recordOf(coach, situation, facts)]);
    if (!recorded) throw new Error("The activity was not recorded.");
    const activity = withLatestWord(coach, situation, recorded.activity, told);
    const { id, sport, date } = activity;
    const sameDay = coach.store.activities
      .between({ from: date, to: date })
      .filter((other) => other.id !== id && other.sport === sport);
    return { ...recorded, activity, sameDay, situation };
  });
  return { ...logged, notebookWarning: await refreshNotebook(coach) };
}

import type { Review, Stretch } from "../../../coach/review/review-training.ts";
import type { Activity } from "../../../domain/activity/activity.ts";
import { SPORT_NAMES, type SportName } from "../../../domain/activity/activity.ts";
import {
  amountText,
  climbText,
  isHillyTotal,
  plannedTotals,
  type Totals,
  totalsOf,
  type Volume,
  volumeOf,
} from "../../../domain/activity/totals.ts";
import { type DayRange, dayCount } from "../../../domain/measures/calendar.ts";
import { round } from "../../../domain/measures/numbers.ts";
import type { WorkoutState } from "../../../domain/plan/matching/match.ts";
import type { TrainingRecord } from "../../../domain/ports/review.ts";
import { type Completion, type Entry, inState } from "../../../domain/review/completion.ts";
import { fromFirstKnown, knownDayCount } from "../../../domain/review/coverage.ts";
import type { Reviewed } from "../../../domain/review/sports.ts";
import { isReviewedByTime, reviewedVolume } from "../../../domain/review/sports.ts";
import { partsOf } from "../../../domain/review/volume.ts";
import type { Situation } from "../../../domain/situation.ts";
import type { Workout } from "../../../domain/workout/workout.ts";
import { formatCount, formatDay, formatDuration, formatPercent } from "../../../text/format.ts";
import { formatOfAll } from "../../../text/swim-text.ts";

// The work of a review: how much was done, and what became of the plan.

const STATES: readonly WorkoutState[] = ["done", "reported", "partial", "skipped", "no_evidence", "planned"];
/** A weekly rate needs more than a week behind it. */
const RATE_FROM_DAYS = 14;
const MOST_DAYS_LISTED = 14;
const MOST_WORKOUTS_LISTED = 12;
const MOST_ORPHANS_LISTED = 5;

/** A time that covers only some of the distance is left out, since it would read as a pace. */
function sizeOf(
  totals: Pick<Totals, "distanceM" | "durationS" | "ascentM" | "untimed">,
  { format }: Situation,
): string {
  const { distanceM, durationS, ascentM, untimed } = totals;
  return [
    distanceM > 0 && format.distance(distanceM),
    untimed === 0 && formatDuration(durationS),
    climbText(ascentM, format),
  ]
    .filter(Boolean)
    .join(", ");
}

function shortSize(totals: Totals, { format }: Situation): string {
  return amountText(totals, format, totals.unmeasured > 0);
}

function untimedPart({ untimed, count, durationS }: Totals): string | false {
  const others = untimed < count ? `, ${formatDuration(durationS)} in the other ${count - untimed}` : "";
  return untimed > 0 && `${untimed} with no time${others}`;
}

/** Reads swims in the unit of their pool, whether they were planned or recorded. */
function inTermsOf(items: readonly (Activity | Workout)[], situation: Situation): Situation {
  const facts = items.map((one) =>
    "kind" in one ? { sport: one.sport, distanceM: one.distanceM, poolLengthM: one.pool?.lengthM } : one,
  );
  return { ...situation, format: formatOfAll(facts, situation.format) };
}

function volumeLine({ recorded, reported }: Volume, knownDays: number, situation: Situation): string | undefined {
  const perWeek = (total: number): number => (total * 7) / knownDays;
  const rate = {
    ...recorded,
    distanceM: perWeek(recorded.distanceM),
    durationS: perWeek(recorded.durationS),
    ascentM: perWeek(recorded.ascentM),
  };
  const isRecorded = recorded.count > 0;
  const parts = [
    isRecorded && `${sizeOf(recorded, situation)} in ${formatCount(recorded.count, "session")}`,
    recorded.distanceM > 0 && recorded.unmeasured > 0 && `${recorded.unmeasured} with no distance`,
    untimedPart(recorded),
    recorded.longestM > 0 && recorded.count > 1 && `longest ${situation.format.distance(recorded.longestM)}`,
    isRecorded &&
      knownDays >= RATE_FROM_DAYS &&
      `a week: ${sizeOf(rate, situation)}, ${formatCount(round(perWeek(recorded.count), 1), "session")}`,
    reported.count > 0 &&
      `${reported.count} ${isRecorded ? "more " : ""}by their word alone, planned as ${sizeOf(reported, situation)}`,
  ];
  return parts.filter(Boolean).join("; ") || undefined;
}

export function volumeBySport(
  { days, knownDays, sports }: Stretch,
  record: TrainingRecord,
  shown: readonly SportName[] = SPORT_NAMES,
): object {
  const { situation } = record;
  const line = (sport: SportName): string | undefined =>
    sports.includes(sport)
      ? volumeLine(
          volumeOf(sport, days, record),
          knownDays,
          inTermsOf(
            [...record.workoutsIn(days), ...record.activitiesIn(days)].filter((one) => one.sport === sport),
            situation,
          ),
        )
      : volumeLine(volumeOf(sport, days, record), 0, situation);
  return Object.fromEntries(shown.map((sport) => [sport, line(sport)]));
}

/** How the time was shared between the sports, against how it was meant to be. */
export function balanceLine({ days, sports, volume, record }: Review): string | undefined {
  if (sports.length < 2 || volume.done.durationS === 0) return undefined;
  const shares = (part: "done" | "planned"): string =>
    sports
      .map(
        (sport) => `${sport} ${formatPercent(volumeOf(sport, days, record)[part].durationS / volume[part].durationS)}`,
      )
      .join(", ");
  const planned =
    volume.planned.durationS > 0 ? ` Planned: ${formatDuration(volume.planned.durationS)}; ${shares("planned")}.` : "";
  return `${formatDuration(volume.done.durationS)} in all; ${shares("done")}.${planned}`;
}

/** The training week by week, or by month or year. */
export function breakdown({ days, unknown, sports, record }: Review): string[] {
  const onRecord = fromFirstKnown(days, unknown);
  if (!onRecord || dayCount(onRecord) < RATE_FROM_DAYS) return [];
  const line = (part: DayRange): string => {
    const { recorded, reported } = reviewedVolume(sports, part, record);
    const timeIn = (sport: SportName): string =>
      `${sport} ${formatDuration(volumeOf(sport, part, record).recorded.durationS)}`;
    const size = isReviewedByTime(sports) ? formatDuration(recorded.durationS) : shortSize(recorded, record.situation);
    const unknownDays = dayCount(part) - knownDayCount(part, unknown);
    const parts = [
      recorded.count > 0 && `${size} in ${recorded.count}`,
      recorded.count > 0 && sports.length > 1 && sports.map(timeIn).join(", "),
      !isReviewedByTime(sports) &&
        isHillyTotal(recorded) &&
        `${formatDuration(recorded.durationS)}, ${climbText(recorded.ascentM, record.situation.format)}`,
      reported.count > 0 && `${reported.count} reported`,
      unknownDays > 0 && (unknownDays === dayCount(part) ? "unknown" : `${formatCount(unknownDays, "day")} unknown`),
      dayCount(part) < 7 && `over ${formatCount(dayCount(part), "day")}`,
    ];
    return recorded.count + reported.count + unknownDays > 0 ? parts.filter(Boolean).join(", ") : "none";
  };
  return partsOf(onRecord, record).map((part) => `${part.label}: ${line(part)}`);
}

export function stateCounts({ entries }: Completion): object {
  return Object.fromEntries(STATES.map((state) => [state, inState(entries, state).length || undefined]));
}

function entryLine({ workout, state, activities }: Entry, sports: Reviewed, situation: Situation): string {
  const sized = workout.ascentM || isReviewedByTime(sports) ? sizeOf : shortSize;
  const size = sized(plannedTotals([workout]), inTermsOf([workout], situation));
  const kind = workout.lifts ? "strength" : sports.length > 1 ? `${workout.sport} ${workout.kind}` : workout.kind;
  const ids = activities.map(({ id }) => id).join("+");
  const done = ids && ` ${sized(totalsOf(activities), inTermsOf(activities, situation))} (${ids})`;
  return `${formatDay(workout.date)} ${workout.id} ${kind} ${size}: ${state}${done}`;
}

export function plannedAgainstDone({ completion, sports, period, record: { situation } }: Review): object | undefined {
  const { entries, due, orphans } = completion;
  if (entries.length === 0) return undefined;
  const planned = (among: Entry[], some: Reviewed): string | undefined => {
    const own = among.map(({ workout }) => workout).filter((workout) => some.includes(workout.sport));
    const totals = plannedTotals(own);
    if (own.length === 0) return undefined;
    // A distance that covers only some of the time would read as a speed.
    const isTimeOnly = some.length > 1 || (isReviewedByTime(some) && totals.unmeasured > 0);
    return isTimeOnly ? formatDuration(totals.durationS) : sizeOf(totals, inTermsOf(own, situation));
  };
  const doneIn = (sport: SportName): string | [] => {
    const own = due.filter(({ workout }) => workout.sport === sport);
    const keys = own.filter(({ workout }) => workout.priority === "key");
    const share = (some: Entry[]): string => `${inState(some, "done", "reported").length} of ${some.length}`;
    return own.length > 0
      ? `${sport}: ${share(own)} done${keys.length > 0 ? `, key workouts ${share(keys)}` : ""}`
      : [];
  };
  const isShort = dayCount(period) <= MOST_DAYS_LISTED;
  const exceptions = due.filter(({ state }) => state !== "done" && state !== "reported");
  const listed = isShort ? entries : exceptions.slice(-MOST_WORKOUTS_LISTED);
  const extras = orphans
    .slice(-MOST_ORPHANS_LISTED)
    .map(
      (one) =>
        `${formatDay(one.date)} ${one.id} ${one.sport} ${shortSize(totalsOf([one]), sports.includes(one.sport) ? inTermsOf([one], situation) : situation)}`,
    );
  const cuts = [
    exceptions.length > listed.length && `the last ${listed.length} of ${exceptions.length} not done`,
    orphans.length > extras.length && `the last ${extras.length} of ${orphans.length} unplanned`,
  ].filter(Boolean);
  return {
    ...stateCounts(completion),
    ...Object.fromEntries(sports.map((sport) => [`${sport}_planned`, planned(entries, [sport])])),
    of_it_due: due.length < entries.length ? planned(due, sports) : undefined,
    by_sport: isReviewedByTime(sports) ? sports.flatMap(doneIn) : undefined,
    [isShort ? "workouts" : "not_done"]: listed.map((entry) => entryLine(entry, sports, situation)),
    unplanned: extras,
    cut: cuts.length > 0 ? `Listed: ${cuts.join("; ")}.` : undefined,
  };
}

import {
  addDays,
  type Day,
  type DayRange,
  dayCount,
  daysBetween,
  isWithin,
} from "../../../src/domain/measures/calendar.ts";
import { median } from "../../../src/domain/measures/numbers.ts";
import { excusedDays, without } from "../../../src/domain/review/coverage.ts";
import { overlap } from "../../../src/domain/review/record.ts";
import { type GapAnswer, HISTORY_DAYS, type Situation } from "../../../src/domain/situation.ts";
import { runningRules } from "../rules.ts";

/** A stretch with no run on record that is too long to be ordinary rest. */
export interface Gap extends GapAnswer {
  /** True until the athlete says whether it was rest or missing data, or another answer implies it. */
  assumed: boolean;
  /** What settled it, when they gave no answer about these days. */
  inferredFrom?: "stated_volume" | "excuse";
  /** The days still to ask about, while it is assumed. An illness, pain or absence accounts for the others. */
  unexplained?: DayRange[];
  /** Missing data, because a service has not synced these days. It may be of any length. */
  isUnread?: true;
}

const LEAST_SPACINGS_FOR_A_HABIT = 4;

/** For someone who runs once a week, six days off is no gap. */
export function shortestGapDays(runDays: readonly Day[], situation: Situation): number {
  const rule = runningRules(situation)["history-gap"];
  const spacings = runDays.slice(1).map((day, index) => daysBetween(runDays[index] ?? day, day));
  const usual = spacings.length >= LEAST_SPACINGS_FOR_A_HABIT ? Math.min(7, median(spacings) ?? 0) : 0;
  return Math.max(rule.least_days, Math.ceil(usual * rule.usual_spacing_multiple));
}

/** A gap is assumed to be time off, which is the safer choice, unless the record was already patchy. */
function assume(gap: DayRange, runDays: readonly Day[], situation: Situation): GapAnswer["was"] {
  const fortnight = { from: addDays(gap.from, -14), to: addDays(gap.from, -1) };
  // A gap near the start of the situation's days has its fortnight partly before them.
  const { earlierActivities } = situation;
  const earlierDays = earlierActivities
    .slice(earlierActivities.findLastIndex(({ date }) => date < fortnight.from) + 1)
    .flatMap(({ sport, date }) => (sport === "running" ? date : []));
  const before = [...new Set([...earlierDays, ...runDays])].filter((day) => isWithin(day, fortnight));
  return before.length >= runningRules(situation)["history-gap"].regular_runs_in_14_days ? "time_off" : "missing_data";
}

/** Splits a stretch where the athlete's answers change. The first answer also covers days that none names, since dates are often rough. */
function answered(stretch: DayRange, answers: readonly GapAnswer[], rest: GapAnswer["was"]): Gap[] {
  const parts: Gap[] = [];
  for (let day = stretch.from; day <= stretch.to; day = addDays(day, 1)) {
    const was = answers.findLast((answer) => isWithin(day, answer))?.was ?? rest;
    const last = parts.at(-1);
    if (last?.was === was) last.to = day;
    else parts.push({ from: day, to: day, was, assumed: false });
  }
  return parts;
}

function answersOn(stretch: DayRange, { gapAnswers }: Situation): GapAnswer[] {
  return gapAnswers.filter((answer) => overlap(answer, stretch));
}

/** The gaps in a fully synced stretch between two runs. */
function gapsIn(stretch: DayRange, leastDays: number, runDays: readonly Day[], situation: Situation): Gap[] {
  const answers = answersOn(stretch, situation);
  if (dayCount(stretch) < leastDays) {
    return answered(stretch, answers, "time_off").filter(({ was }) => was === "missing_data");
  }
  const excused = excusedDays(situation).flatMap((days) => overlap(days, stretch) ?? []);
  // An answer about the other days does not reach the excused ones.
  const implied = excused.map((days): GapAnswer => ({ ...days, was: "time_off" }));
  if (answers[0]) return answered(stretch, [...implied, ...answers], answers[0].was);
  // What is left of it may be no more than ordinary rest.
  const unexplained = without(stretch, excused).filter((part) => dayCount(part) >= leastDays);
  if (unexplained.length === 0) return [{ ...stretch, was: "time_off", assumed: false, inferredFrom: "excuse" }];
  // A weekly volume stated during the gap, or just after the race that ends it, implies that the gap is missing data.
  const stated = situation.athlete.statedRunning;
  const next = addDays(stretch.to, 1);
  const endsInRace = situation.activities.some(({ date, sport, race }) => date === next && sport === "running" && race);
  const saidBy = addDays(next, endsInRace ? runningRules(situation)["history-gap"].said_after_race_days : 0);
  if (stated?.weeklyM && daysBetween(stretch.from, stated.statedOn) >= leastDays && stated.statedOn <= saidBy) {
    return [{ ...stretch, was: "missing_data", assumed: false, inferredFrom: "stated_volume" }];
  }
  return [{ ...stretch, was: assume(stretch, runDays, situation), assumed: true, unexplained }];
}

/** The parts of a stretch that are known: read from the services, or answered for by the athlete. */
function knownParts(stretch: DayRange, leastDays: number, situation: Situation): DayRange[] {
  const isLong = dayCount(stretch) >= leastDays;
  // Where a service's history is not held, runs that came another way still show which days were rest.
  const unread = situation.unread
    .filter((days) => overlap(days, stretch) && (isLong || days.cause !== "not_held"))
    .flatMap((days) => without(days, situation.gapAnswers));
  // Counting the rest days between withheld runs, and not the runs, would halve the weekly volume.
  const isBetween = (part: DayRange): boolean =>
    isLong && part.from > stretch.from && part.to < stretch.to && dayCount(part) < leastDays;
  return without(stretch, unread).filter((part) => !isBetween(part));
}

/** Oldest first. The days before the first record are the first gap, and are missing data unless the athlete says otherwise. */
export function findGaps(runDays: readonly Day[], situation: Situation): Gap[] {
  const { today } = situation;
  const leastDays = shortestGapDays(runDays, situation);
  const edges = [addDays(today, -HISTORY_DAYS - 1), ...runDays.filter((day) => day < today), today];

  return edges.slice(1).flatMap((next, index): Gap[] => {
    const stretch = { from: addDays(edges[index] ?? next, 1), to: addDays(next, -1) };
    if (index === 0) return answered(stretch, answersOn(stretch, situation), "missing_data");
    if (stretch.from > stretch.to) return [];
    const known = knownParts(stretch, leastDays, situation);
    return [
      ...known.flatMap((part) => gapsIn(part, leastDays, runDays, situation)),
      ...without(stretch, known).map(
        ({ from, to }): Gap => ({ from, to, was: "missing_data", assumed: false, isUnread: true }),
      ),
    ].toSorted((a, b) => daysBetween(b.from, a.from));
  });
}

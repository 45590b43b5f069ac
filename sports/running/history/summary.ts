import { addDays, dayCount, daysBetween, later } from "../../../src/domain/measures/calendar.ts";
import type { TrainingSummary } from "../../../src/domain/ports/sport.ts";
import { HISTORY_DAYS, type Situation } from "../../../src/domain/situation.ts";
import { formatCount } from "../../../src/text/format.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { withNextStep } from "../../../src/text/reasons.ts";
import { say } from "../../../src/text/say.ts";
import { runningRules } from "../rules.ts";
import type { Gap } from "./gaps.ts";
import { type RecentRunning, recentRunning } from "./recent-running.ts";
import { RunningLog } from "./running-log.ts";

/** A gap bears on the plan while it is inside the last month, or while the return from it would last. */
function gapsThatMatter({ gaps }: RecentRunning, { today }: Situation): Gap[] {
  const isBeforeTheRecord = (gap: Gap): boolean => daysBetween(gap.from, today) >= HISTORY_DAYS;
  return gaps.filter((gap) => {
    const reachDays = gap.was === "time_off" ? Math.max(35, dayCount(gap)) : 28;
    return !isBeforeTheRecord(gap) && daysBetween(gap.to, today) <= reachDays;
  });
}

function verdictOn({ was, assumed, inferredFrom }: Gap): Message {
  const reading = message("race.gapWas", { was });
  return message("race.gapVerdict", { reading, basis: inferredFrom ?? (assumed ? "assumed" : "said") });
}

export function describeGaps(recent: RecentRunning, situation: Situation): Message[] {
  // Unsynced days are reported elsewhere, with the service's name and advice.
  return gapsThatMatter(recent, situation)
    .filter(({ isUnread }) => !isUnread)
    .map((gap) => message("race.gap", { from: gap.from, to: gap.to, days: dayCount(gap), verdict: verdictOn(gap) }));
}

export function describeVolume(recent: RecentRunning, situation: Situation): string {
  const { format, today, athlete } = situation;
  if (recent.beginner) {
    const known = recent.runs.length > 0 || athlete.statedRunning !== undefined;
    return known
      ? "Not yet running half an hour without a walk."
      : "No running on record, so a beginner's start is assumed.";
  }
  const windowDays = runningRules(situation)["single-run-spike"].window_days;
  const longestM = new RunningLog(recent, today).longestM({ from: addDays(today, -windowDays), to: today });
  const isGuess = recent.unrecordedLongest?.distanceM === longestM && athlete.statedRunning?.longestM !== longestM;
  const longest = `${isGuess ? "longest run taken as" : `longest in ${windowDays} days`} ${format.distance(longestM)}`;
  const runs = Math.round(recent.runsPerWeek);
  const volume = `${format.distance(recent.weeklyM)} a week in ${runs === 0 && recent.weeklyM > 0 ? "under 1 run" : formatCount(runs, "run")}`;
  const source = {
    record: `over the ${recent.recordedDays} recent days that have history`,
    stated: "by the athlete's word",
    assumed: "a cautious guess, as too little is on record",
  }[recent.basis];
  const statedM = athlete.statedRunning?.weeklyM;
  const differs = recent.basis === "record" && statedM && Math.abs(statedM / recent.weeklyM - 1) > 0.15;
  return [
    `${volume}, ${source}`,
    recent.usualWeeklyM > recent.weeklyM && `${format.distance(recent.usualWeeklyM)} before the break`,
    differs && `the athlete said ${format.distance(statedM)}`,
    longestM > 0 && longest,
  ]
    .filter(Boolean)
    .join("; ")
    .concat(".");
}

/** A month that went unrecorded under a plan leaves its long runs unknown, and those to come are sized by them. */
function unrecordedMonthQuestion(recent: RecentRunning, situation: Situation): TrainingSummary["gapQuestions"] {
  const { plannedFrom, likelyLongestM, beginner, gaps } = recent;
  const gap = gaps.findLast(({ was }) => was === "missing_data");
  const isUnderWay = plannedFrom !== undefined && daysBetween(plannedFrom, situation.today) >= recent.shortestGapDays;
  if (!gap || gap.isUnread || !isUnderWay || beginner || likelyLongestM === undefined) return [];
  const both = message("list.item", { item: [message("screen.howMuchRunning"), message("screen.longestRun")] });
  const text = withNextStep(both, "Answer with update_athlete weekly_distance and longest_run.", situation);
  return [{ key: `month:${later(gap.from, plannedFrom)}`, text }];
}

function gapQuestions(recent: RecentRunning, situation: Situation): TrainingSummary["gapQuestions"] {
  const timeOff = gapsThatMatter(recent, situation)
    .flatMap(({ unexplained = [] }) => unexplained)
    .map(({ from, to }) => ({
      key: `gap:${from}`,
      text: withNextStep(
        message("screen.wasItTimeOff", { from, to }),
        "Answer with update_athlete gap {from, to, was}.",
        situation,
      ),
    }));
  return [...timeOff, ...unrecordedMonthQuestion(recent, situation)];
}

export function openQuestions(recent: RecentRunning, situation: Situation): string[] {
  const stated = situation.athlete.statedRunning;
  const isAsked = unrecordedMonthQuestion(recent, situation).length > 0;
  const askVolume = !isAsked && recent.basis === "assumed" && !(recent.beginner && (stated || situation.plan));
  const askLongest =
    !isAsked && recent.basis === "stated" && !recent.beginner && !stated?.longestM && recent.unrecordedLongest;
  return [
    ...gapQuestions(recent, situation).map(({ text }) => text),
    askVolume &&
      withNextStep(
        message("screen.howMuchRunning"),
        "Answer with update_athlete weekly_distance, runs_per_week and longest_run, or can_run_unbroken for a beginner; or import_files.",
        situation,
      ),
    askLongest && withNextStep(message("screen.longestRun"), "Answer with update_athlete longest_run.", situation),
  ].filter((question) => typeof question === "string");
}

export function recentTraining(situation: Situation): TrainingSummary {
  const recent = recentRunning(situation);
  return {
    summary: [
      describeVolume(recent, situation),
      ...describeGaps(recent, situation).map((gap) => say(gap, situation)),
    ].join(" "),
    questions: openQuestions(recent, situation),
    gapQuestions: gapQuestions(recent, situation),
    missing: recent.gaps.filter(({ was }) => was === "missing_data"),
  };
}

import type { SportName } from "../activity.ts";
import { type DayRange, dayCount } from "../calendar.ts";
import { formatCount, formatPercent } from "../format.ts";
import { guidanceOn, openIssues } from "../health-guidance.ts";
import { sum } from "../numbers.ts";
import type { Measurement, Signal, Trend } from "../review.ts";
import type { Situation } from "../situation.ts";
import { type Completion, type Entry, inState } from "./completion.ts";
import { fromFirstKnown } from "./coverage.ts";
import { reviewRules } from "./rules.ts";
import type { Volume } from "./volume.ts";

const RULE = "review-verdict";

export interface Verdict {
  state: "on track" | "unproven" | "time to change";
  /** Each names its rule. */
  reasons: string[];
  /** What calls for the change, the most pressing first. */
  cause?: "health" | "strain" | "missed" | "result";
}

export interface Grounds {
  days: DayRange;
  unknown: DayRange[];
  knownDays: number;
  /** True when the range runs up to about now, so that today's health bears on it. */
  isCurrent: boolean;
  sport: SportName;
  volume: Volume;
  completion: Completion;
  signals: Signal[];
  measurements: Measurement[];
}

function named(signals: readonly Signal[]): string {
  const rules = [...new Set(signals.map(({ rule }) => rule))];
  return `${signals.map(({ name }) => name).join(", ")} (${rules.join(", ")})`;
}

/** What the verdict counts. A partial workout is half done and half missed. */
function tally({ completion, sport }: Grounds): { due: Entry[]; done: number; missed: number; text: string } {
  const own = completion.due.filter(({ workout }) => workout.sport === sport);
  const due = own.filter(({ workout }) => workout.priority !== "optional");
  const count = (...states: Entry["state"][]): number => inState(due, ...states).length;
  const [done, partial, skipped] = [count("done", "reported"), count("partial"), count("skipped")];
  const unknown = count("no_evidence", "unsettled");
  const aside = own.length > due.length && "optional ones aside";
  const rest = [
    partial && `${partial} partial`,
    skipped && `${skipped} skipped`,
    unknown && `${unknown} unknown`,
    aside,
  ];
  const text = [`${done} of ${formatCount(due.length, `${sport} workout`)} done`, ...rest].filter(Boolean);
  return { due, done: done + partial / 2, missed: skipped + partial / 2, text: text.join(", ") };
}

/** Only where the plan spans the range: running before it began is no excess. */
function overdone({ completion, sport }: Grounds, situation: Situation): Signal[] {
  const due = completion.due.filter(({ workout }) => workout.sport === sport);
  const extras = completion.orphans.filter((activity) => activity.sport === sport);
  const lengthS = ({ durationS }: { durationS: number }): number => durationS;
  const plannedS = sum(due, ({ workout }) => workout.durationS);
  const doneS = sum(due, ({ activities, workout, state }) =>
    state === "reported" || state === "unsettled" ? workout.durationS : sum(activities, lengthS),
  );
  const excess = (doneS + sum(extras, lengthS)) / plannedS - 1;
  if (plannedS === 0 || excess <= reviewRules(situation)[RULE].over_share) return [];
  const name = `${formatPercent(excess)} more time than planned`;
  return [{ name, kind: "recovery", trend: "worse", text: name, rule: RULE }];
}

function healthReasons({ isCurrent }: Grounds, situation: Situation): string[] {
  return (isCurrent ? openIssues(situation) : []).flatMap((issue) => {
    const { action, rule } = guidanceOn(issue, situation);
    // A head cold passes within days, and the morning's advice deals with it.
    const binds = action !== "proceed" && rule !== "head-cold";
    return binds
      ? [`An open ${issue.kind} (${issue.id}) limits training, and comes before any progress (${rule}).`]
      : [];
  });
}

/** A range that reaches back past the start of a long record is judged on the record. */
function whyTooPatchy({ days, unknown, knownDays }: Grounds, situation: Situation): string | undefined {
  const rules = reviewRules(situation);
  const isLongRecord = knownDays >= 2 * rules["review-windows"].window_days;
  const count = dayCount((isLongRecord && fromFirstKnown(days, unknown)) || days);
  return count - knownDays > rules["review-coverage"].most_unknown_share * count
    ? `Nothing is known of ${count - knownDays} of ${formatCount(count, "day")} (review-coverage).`
    : undefined;
}

function whyUnproven(grounds: Grounds, measured: Measurement | undefined, situation: Situation): string {
  const { proof_days } = reviewRules(situation)[RULE];
  if (measured?.trend === "steady") return `The result of ${measured.date} shows no clear gain (${measured.rule}).`;
  const steady = grounds.signals.filter(({ kind, trend }) => kind === "performance" && trend === "steady");
  if (steady.length > 0 && dayCount(grounds.days) >= proof_days) return `No clear gain yet in ${named(steady)}.`;
  return `Nothing measured shows progress yet, and work done is not proof of it. A race, a test, or like runs with heart rate or effort would (${RULE}).`;
}

export function verdictOn(grounds: Grounds, situation: Situation): Verdict {
  const { days, volume, signals, measurements } = grounds;
  const rule = reviewRules(situation)[RULE];
  const isLong = dayCount(days) >= rule.proof_days;
  const work = tally(grounds);
  const measured = measurements.findLast(({ trend }) => trend !== "unclear");
  const performance = (trend: Trend): Signal[] =>
    signals.filter((signal) => signal.kind === "performance" && signal.trend === trend);
  const slower: Signal[] =
    measured?.trend === "worse" ? [{ ...measured, name: `the result of ${measured.date}`, kind: "performance" }] : [];
  const warnings = [...slower, ...signals.filter(({ trend }) => trend === "worse"), ...overdone(grounds, situation)];
  const isDone = work.done >= Math.round(rule.done_share * work.due.length);
  const isMissed = work.missed >= Math.max(rule.least_missed, rule.missed_share * work.due.length);
  const isStrained = warnings.length >= rule.warnings;

  const completion = work.due.length > 0 ? [`${work.text} (${RULE}).`] : [];
  const warning = warnings.length > 0 ? [`${isStrained ? "Worse together" : "To watch"}: ${named(warnings)}.`] : [];
  const change = (cause: Verdict["cause"], ...reasons: string[]): Verdict => ({
    state: "time to change",
    cause,
    reasons,
  });
  const health = healthReasons(grounds, situation);
  if (health.length > 0) return change("health", ...health, ...completion);
  if (isStrained) return change("strain", ...warning, ...completion);
  if (isMissed) return change("missed", `The plan is not fitting their life: ${work.text} (${RULE}).`, ...warning);
  if (isLong && slower.length > 0 && work.due.length > 0 && isDone)
    return change("result", `The work was done, and ${named(slower)} was slower.`, ...completion);

  if (measured?.trend === "better") {
    const reason = `The result of ${measured.date} shows a gain (${measured.rule}).`;
    return { state: "on track", reasons: [reason, ...completion, ...warning] };
  }
  const unproven = (...why: string[]): Verdict => ({ state: "unproven", reasons: [...why, ...completion, ...warning] });
  const gaps = whyTooPatchy(grounds, situation);
  if (gaps) return unproven(gaps);
  if (volume.recorded.count + volume.reported.count === 0)
    return unproven(`No ${grounds.sport} is on record in these days (${RULE}).`);
  if (!isDone) return unproven(`Too little of the plan is known to be done (${RULE}).`);
  if (slower.length + performance("worse").length > 0) return unproven();

  // A race or test outranks a trend in training.
  const [better, steady] = measured ? [[], []] : [performance("better"), isLong ? [] : performance("steady")];
  if (better.length + steady.length === 0) return unproven(whyUnproven(grounds, measured, situation));
  const proof = better.length > 0 ? `Improving: ${named(better)}.` : `Holding steady: ${named(steady)}.`;
  return { state: "on track", reasons: [proof, ...completion, ...warning] };
}

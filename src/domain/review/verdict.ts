import { formatCount, formatDuration, formatPercent } from "../../text/format.ts";
import type { SportName } from "../activity/activity.ts";
import type { Volume } from "../activity/totals.ts";
import { guidanceOn, openIssues } from "../athlete/health/health-guidance.ts";
import { isByTime } from "../athlete/trained-sports.ts";
import { type DayRange, dayCount, isWithin } from "../measures/calendar.ts";
import { sum } from "../measures/numbers.ts";
import type { Measurement, Signal, Trend } from "../ports/review.ts";
import type { Situation } from "../situation.ts";
import type { VolumeComparison } from "./amount.ts";
import { type Completion, type Entry, inState } from "./completion.ts";
import { fromFirstKnown, knownDayCount, type Unknown } from "./coverage.ts";
import { reviewRules } from "./rules.ts";
import type { Reviewed } from "./sports.ts";
import { reviewedName } from "./sports.ts";

const RULE = "review-verdict";

export interface Verdict {
  state: "on track" | "unproven" | "time to change";
  /** Each names its rule. */
  reasons: string[];
  /** What calls for the change, the most pressing first. */
  cause?: "health" | "strain" | "missed" | "excess" | "result";
}

export interface Grounds {
  days: DayRange;
  unknown: Unknown[];
  knownDays: number;
  /** True when the range runs up to about now, so that today's health bears on it. */
  isCurrent: boolean;
  sports: Reviewed;
  volume: Volume;
  completion: Completion;
  amount: VolumeComparison | undefined;
  /** Each sport against the plan, where there are several. */
  amounts: (VolumeComparison & { sport: SportName })[];
  signals: Signal[];
  measurements: Measurement[];
}

function named(signals: readonly Signal[]): string {
  const rules = [...new Set(signals.map(({ rule }) => rule))];
  return `${signals.map(({ name }) => name).join(", ")} (${rules.join(", ")})`;
}

/** Counts workouts for the review. A partial one is half done, and also half missed if it was self-reported. */
function tally({ completion, sports }: Grounds): { due: Entry[]; done: number; missed: number; text: string } {
  const own = completion.due.filter(({ workout }) => sports.includes(workout.sport));
  const due = own.filter(({ workout }) => workout.priority !== "optional");
  const count = (...states: Entry["state"][]): number => inState(due, ...states).length;
  const [done, partial, skipped] = [count("done", "reported"), count("partial"), count("skipped")];
  const cutShort = inState(due, "partial").filter(
    ({ activities, by }) => by === "athlete" || activities.length === 0,
  ).length;
  const unknown = count("no_evidence");
  const aside = own.length > due.length && "optional ones aside";
  const rest = [
    partial && `${partial} partial`,
    skipped && `${skipped} skipped`,
    unknown && `${unknown} with no record`,
    aside,
  ];
  const text = [
    `${done} of ${formatCount(due.length, sports.length > 1 ? "workout" : `${reviewedName(sports)} workout`)} done`,
    ...rest,
  ].filter(Boolean);
  return { due, done: done + partial / 2, missed: skipped + cutShort / 2, text: text.join(", ") };
}

function overdone({ amount }: Grounds, situation: Situation): Signal[] {
  if (amount?.against !== "plan" || amount.excess <= reviewRules(situation)[RULE].over_share) return [];
  const name = `${formatPercent(amount.excess)} more than planned`;
  return [{ name, kind: "recovery", trend: "worse", text: name, rule: RULE }];
}

/** In a plan for the hills, a hike loads the same legs, and the amount of running does not show it. */
function hikedOnTop({ days, completion }: Grounds, situation: Situation): Signal[] {
  const planned = completion.due.map(({ workout }) => workout);
  const matched = completion.due.flatMap(({ activities }) => activities);
  const hikes = situation.activities.filter(
    (one) => one.sport === "hiking" && isWithin(one.date, days) && !matched.some(({ id }) => id === one.id),
  );
  const hikedS = sum(hikes, ({ durationS }) => durationS);
  const isMuch = hikedS > reviewRules(situation)[RULE].over_share * sum(planned, ({ durationS }) => durationS);
  if (!isMuch || !planned.some(({ ascentM }) => ascentM)) return [];
  const name = `${formatDuration(hikedS)} of hiking on top of the plan`;
  return [{ name, kind: "recovery", trend: "worse", text: name, rule: "total-growth" }];
}

/** Days without a run are taken at face value, unless the data is known to be missing or the athlete records nothing. */
function whyNotJudged(
  { days, unknown, volume, completion, sports }: Grounds,
  situation: Situation,
): string | undefined {
  const missing =
    dayCount(days) -
    knownDayCount(
      days,
      unknown.filter(({ isMissingData }) => isMissingData),
    );
  if (missing > reviewRules(situation)["review-coverage"].most_unknown_share * dayCount(days))
    return `Nothing is known of ${missing} of ${formatCount(dayCount(days), "day")} (review-coverage).`;
  const isSilent = inState(completion.due, "no_evidence").some(({ workout }) => sports.includes(workout.sport));
  return volume.recorded.count === 0 && isSilent ? `Too little of the plan is known to be done (${RULE}).` : undefined;
}

/** A total can be on plan while its sports are not. Extra running is the one excess that counts, since legs break first. */
function verdictByBalance({ amounts, completion }: Grounds, situation: Situation): Verdict | undefined {
  const rule = reviewRules(situation)[RULE];
  const undone = (sport: SportName): number =>
    inState(completion.due, "skipped", "no_evidence").filter(({ workout }) => workout.sport === sport).length;
  const over = amounts.find(({ sport, excess }) => !isByTime(sport) && excess > rule.far_over_share);
  const under = amounts.find(
    ({ sport, excess }) => excess < -rule.far_under_share && undone(sport) >= rule.least_missed,
  );
  const off = over ?? under;
  const how = over ? `Far more ${over.sport}` : `Far less ${under?.sport} on record`;
  return (
    off && {
      state: "time to change",
      cause: over ? "excess" : "missed",
      reasons: [`${how} than planned: ${off.text} (${RULE}).`],
    }
  );
}

/** A short range is judged by its amount: a week is too short to show a gain. */
function verdictByAmount(grounds: Grounds, situation: Situation): Verdict {
  const [{ amount }, sport] = [grounds, reviewedName(grounds.sports)];
  const rule = reviewRules(situation)[RULE];
  const doubt = whyNotJudged(grounds, situation);
  if (!amount)
    return {
      state: "unproven",
      reasons: [doubt ?? `No plan or earlier ${sport} is on record to set these days against (${RULE}).`],
    };
  const than = amount.against === "plan" ? "planned" : "usual";
  const reason = (opening: string): string => `${opening} ${than}: ${amount.text} (${RULE}).`;
  if (amount.excess > rule.far_over_share)
    return { state: "time to change", cause: "excess", reasons: [reason(`Far more ${sport} than`)] };
  const isAlike = Math.abs(amount.excess) <= 1 - rule.done_share;
  const how = isAlike ? `About as much ${sport} as` : `Somewhat ${amount.excess < 0 ? "less" : "more"} ${sport} than`;
  if (amount.excess >= -rule.far_under_share)
    return verdictByBalance(grounds, situation) ?? { state: "on track", reasons: [reason(how)] };
  return doubt
    ? { state: "unproven", reasons: [doubt] }
    : { state: "time to change", cause: "missed", reasons: [reason(`Far less ${sport} on record than`)] };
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

function whyUnproven(grounds: Grounds, measured: Measurement | undefined): string {
  if (measured?.trend === "steady") return `The result of ${measured.date} shows no clear gain (${measured.rule}).`;
  const steady = grounds.signals.filter(({ kind, trend }) => kind === "performance" && trend === "steady");
  if (steady.length > 0) return `No clear gain yet in ${named(steady)}.`;
  const proof = grounds.sports.every(isByTime)
    ? "A race or a test"
    : "A race, a test, or like runs with heart rate or effort";
  return `Nothing measured shows progress yet, and work done is not proof of it. ${proof} would (${RULE}).`;
}

export function verdictOn(grounds: Grounds, situation: Situation): Verdict {
  const { days, volume, amount, signals, measurements } = grounds;
  const rule = reviewRules(situation)[RULE];
  const isLong = dayCount(days) >= rule.proof_days;
  const work = tally(grounds);
  const measured = measurements.findLast(({ trend }) => trend !== "unclear");
  const performance = (trend: Trend): Signal[] =>
    signals.filter((signal) => signal.kind === "performance" && signal.trend === trend);
  const slower: Signal[] =
    measured?.trend === "worse" ? [{ ...measured, name: `the result of ${measured.date}`, kind: "performance" }] : [];
  const warnings = [
    ...slower,
    ...signals.filter(({ trend }) => trend === "worse"),
    ...overdone(grounds, situation),
    ...hikedOnTop(grounds, situation),
  ];
  const isDone =
    work.done >= Math.round(rule.done_share * work.due.length) ||
    (amount?.against === "plan" && 1 + amount.excess >= rule.done_share);
  const isMissed = work.missed >= Math.max(rule.least_missed, rule.missed_share * work.due.length);
  const isStrained = warnings.length >= rule.warnings;

  const completion = work.due.length > 0 ? [`${work.text} (${RULE}).`] : [];
  // A short range's own reason gives the amount.
  const shown = isStrained || isLong ? warnings : warnings.filter((signal) => signal.rule !== RULE);
  const warning = shown.length > 0 ? [`${isStrained ? "Worse together" : "To watch"}: ${named(shown)}.`] : [];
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
  const hasTrained = volume.recorded.count + volume.reported.count > 0 || work.done > 0;
  const byAmount = verdictByAmount(grounds, situation);
  const rising = performance("better").length > 0 ? [`Improving: ${named(performance("better"))}.`] : [];
  if (!isLong && hasTrained)
    return { ...byAmount, reasons: [...byAmount.reasons, ...rising, ...completion, ...warning] };
  const gaps = whyTooPatchy(grounds, situation);
  if (gaps) return unproven(gaps);
  if (!hasTrained) return unproven(`No ${reviewedName(grounds.sports)} is on record in these days (${RULE}).`);
  if (amount?.against === "plan" && byAmount.cause) return change(byAmount.cause, ...byAmount.reasons, ...completion);
  if (!isDone) return unproven(`Too little of the plan is known to be done (${RULE}).`);
  if (slower.length + performance("worse").length > 0) return unproven();

  // A race or test takes precedence over a trend in training.
  if (measured || rising.length === 0) return unproven(whyUnproven(grounds, measured));
  return { state: "on track", reasons: [...rising, ...completion, ...warning] };
}

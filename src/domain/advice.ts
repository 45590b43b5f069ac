import type { Finding, Remedy } from "./finding.ts";
import { formatCount, formatDay } from "./format.ts";
import { guidanceOn, openIssues } from "./health-guidance.ts";
import { maxBy } from "./numbers.ts";
import type { Readiness, Reason } from "./readiness.ts";
import { READINESS_RULES } from "./readiness-rules.ts";
import type { Situation } from "./situation.ts";
import { MINUTE_S } from "./units.ts";
import type { Workout } from "./workout.ts";

/** From the least to the most cautious. */
const ACTIONS = ["proceed", "reduce", "easy", "rest", "seek_care"] as const;
export type Action = (typeof ACTIONS)[number];

export interface Advice {
  action: Action;
  reasons: (Reason | { rule?: undefined; text: string })[];
  /** What following it does to today's workouts. */
  remedies: Remedy[];
}

export interface Morning {
  situation: Situation;
  /** Today's workouts that are still to do, and how many there were in all. */
  toDo: readonly Workout[];
  plannedCount: number;
  readiness: Readiness;
  /** Limits that the plan breaks against what was really done. */
  broken: readonly Finding[];
  /** Why the weather rules out hard running, when it does. */
  tooHot?: Reason;
}

function isDemanding({ quality, kind }: Workout): boolean {
  return quality || kind === "long";
}

function hasPlanToday({ plan, today }: Situation): boolean {
  return plan !== undefined && plan.endDate >= today;
}

/** The cap is absolute, so a workout that has been eased is not eased again at the next check-in. */
function easing({ toDo, situation }: Morning): Remedy[] {
  const durationS = situation.rules.numbers(READINESS_RULES)["flag-count"].easy_most_min * MINUTE_S;
  return toDo
    .filter(({ lifts, kind }) => !lifts && kind !== "race")
    .flatMap(({ id, quality, durationS: plannedS }): Remedy[] => [
      ...(quality ? [{ op: "ease", id } as const] : []),
      ...(plannedS > durationS ? [{ op: "shorten", id, durationS } as const] : []),
    ]);
}

function fromHealth({ situation, toDo }: Morning): Advice[] {
  const hasOnlyOtherSports = toDo.length > 0 && toDo.every(({ lifts, kind }) => lifts || kind === "cross-training");
  return openIssues(situation).map((issue) => {
    const { action, rule, advice } = guidanceOn(issue, situation);
    const barsOnlyRunning = action === "rest" && rule !== "fever";
    return {
      action: barsOnlyRunning && hasOnlyOtherSports ? "easy" : action,
      reasons: [{ rule, text: advice }],
      remedies: [],
    };
  });
}

const ACTION_OF_REMEDY: Record<Remedy["op"], Action> = {
  shorten: "reduce",
  ease: "easy",
  replace: "easy",
  move: "rest",
  skip: "rest",
};

function fromFindings({ broken, toDo }: Morning): Advice[] {
  return broken.flatMap(({ rule, message, repair, subject, remedies = [] }): Advice[] => {
    const own = remedies.filter(({ id }) => toDo.some((workout) => workout.id === id));
    const reasons = [{ rule, text: `${message} ${repair}` }];
    if (own.length === 0)
      return toDo.some(({ id }) => id === subject) ? [{ action: "reduce", reasons, remedies: [] }] : [];
    const leavesSomething = toDo.some(({ id }) => !own.some((remedy) => remedy.id === id));
    return own.map((remedy) => {
      const action = ACTION_OF_REMEDY[remedy.op];
      return { action: action === "rest" && leavesSomething ? "reduce" : action, reasons, remedies: [remedy] };
    });
  });
}

function fromFlags(morning: Morning): Advice[] {
  const { readiness, toDo, situation } = morning;
  const { flags } = readiness;
  const rule = situation.rules.numbers(READINESS_RULES)["flag-count"];
  const advice = (action: Action, text: string, remedies: Remedy[] = []): Advice[] => [
    {
      action,
      reasons: [...flags, { rule: "flag-count", text: `${formatCount(flags.length, "flag")}: ${text}` }],
      remedies,
    },
  ];
  const isHrvAlone = flags.every((flag) => flag.rule === "hrv-trend");
  if (flags.length < Math.max(1, rule.reduce_from) || (toDo.length === 0 && hasPlanToday(situation))) return [];
  if (toDo.some(({ kind }) => kind === "race"))
    return advice("proceed", "that is common on a race morning. Start gently, and stop if anything feels wrong");
  if (flags.length >= rule.rest_from && !isHrvAlone)
    return advice(
      "rest",
      "rest today, and do not make it up",
      toDo.map(({ id }) => ({ op: "skip", id })),
    );
  if (flags.length >= rule.easy_from && !isHrvAlone) {
    const lifting = toDo.some(({ lifts }) => lifts) ? ", and lift light or not at all" : "";
    return advice("easy", `keep today easy, for ${rule.easy_most_min} minutes at most${lifting}`, easing(morning));
  }
  return toDo.length === 0 || toDo.some(isDemanding)
    ? advice("reduce", "keep to the slow end of the paces, and stop or take the fallback if the warm-up feels wrong")
    : advice("proceed", "today is gentle enough as it is");
}

function fromWeather(morning: Morning): Advice[] {
  const { tooHot, toDo, situation } = morning;
  if (!tooHot || (hasPlanToday(situation) && !toDo.some((workout) => !workout.lifts && isDemanding(workout))))
    return [];
  return [{ action: "easy", reasons: [tooHot], remedies: easing(morning) }];
}

function fromCalendar({ situation, toDo, plannedCount }: Morning): Advice[] {
  const { plan } = situation;
  const plainly = (action: Action, text: string): Advice[] => [{ action, reasons: [{ text }], remedies: [] }];
  if (!plan)
    return plainly("proceed", "There is no plan yet. Any running today should be easy, and no longer than usual");
  if (!hasPlanToday(situation))
    return plainly(
      "proceed",
      `The plan ended on ${formatDay(plan.endDate)}. Keep any running easy until there is a new one`,
    );
  if (plannedCount === 0) return plainly("rest", "The plan has a rest day");
  return toDo.length === 0 ? plainly("rest", "Nothing is left to do today") : [];
}

/** One action: the most cautious that anything calls for, with the reasons that call for it. */
export function adviceFor(morning: Morning): Advice {
  const voices = [fromHealth, fromFindings, fromFlags, fromWeather, fromCalendar].flatMap((voice) => voice(morning));
  const action = maxBy(voices, (voice) => ACTIONS.indexOf(voice.action))?.action;
  if (!action)
    return { action: "proceed", reasons: [{ text: "Nothing on record speaks against today's workout" }], remedies: [] };
  const reasons = voices.filter((voice) => voice.action === action).flatMap((voice) => voice.reasons);
  return {
    action,
    // A finding about a health issue only repeats its guidance.
    reasons: reasons.filter(
      ({ rule, text }, at) =>
        reasons.findIndex((other) => other.rule === rule && (rule !== "how-they-feel" || other.text === text)) === at,
    ),
    remedies: action === "seek_care" ? [] : voices.flatMap(({ remedies }) => remedies),
  };
}

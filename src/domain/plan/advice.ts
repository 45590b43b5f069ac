import { type Message, message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import { minutesToday } from "../athlete/availability.ts";
import { actionIn, awaitsScreening, guidanceOn, isToldBySport, openIssues } from "../athlete/health/health-guidance.ts";
import { isMaternity } from "../athlete/health/maternity.ts";
import { restrictionsOn } from "../athlete/health/restriction.ts";
import { restrictionsOf } from "../athlete/health/restrictions-of.ts";
import { DEFAULT_SPORT, isByTime, runsOnly } from "../athlete/trained-sports.ts";
import type { Readiness } from "../athlete/wellness/readiness.ts";
import { READINESS_RULES } from "../athlete/wellness/rules.ts";
import { addDays } from "../measures/calendar.ts";
import { maxBy } from "../measures/numbers.ts";
import { MINUTE_S } from "../measures/units.ts";
import type { WeatherAdvice } from "../ports/sport.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";
import { tooSoonAfter } from "./day-after.ts";
import { type Finding, type Remedy, reasonOf } from "./finding.ts";
import type { Matching } from "./matching/matching.ts";
import { fingerprint } from "./plan-history.ts";

/** From the least to the most cautious. */
export const ACTIONS = ["proceed", "reduce", "easy", "rest", "seek_care"] as const;
export type Action = (typeof ACTIONS)[number];

export interface Advice {
  action: Action;
  reasons: Reason[];
  /** The changes to today's workouts if the advice is followed. */
  remedies: Remedy[];
  /** By workout id, on a day whose workouts are advised one by one. */
  each?: ReadonlyMap<string, Action>;
}

export interface Morning {
  situation: Situation;
  matching: Matching;
  /** Today's workouts, and those of them that are still to do. */
  planned: readonly Workout[];
  toDo: readonly Workout[];
  readiness: Readiness;
  /** Limits that the plan breaks against what was really done. */
  broken: readonly Finding[];
  weather?: WeatherAdvice;
  /** The time that the athlete says they have left today. */
  timeS?: number;
  /** The paces of these workouts' hard work, when they are slowed by a share. */
  slowerTargets(share: number, workouts: readonly Workout[]): string[];
}

function isDemanding({ quality, kind }: Workout): boolean {
  return quality || kind === "long";
}

/** Before its start, a plan holds only what it kept of the one before. */
function hasPlanToday({ plan, today }: Situation): boolean {
  if (!plan || plan.endDate < today) return false;
  return plan.startDate <= today || plan.workouts.some(({ date }) => date >= today && date < plan.startDate);
}

export function easyMinutes(situation: Situation): number {
  return minutesToday(situation.rules.numbers(READINESS_RULES)["flag-count"].easy_most_min, situation);
}

/** True when the advice must not speak of running. */
function isOffFoot({ toDo, situation }: Morning): boolean {
  return toDo.length > 0 ? toDo.every(({ sport }) => isByTime(sport)) : !runsOnly(situation);
}

/** The cap is an absolute time, so that an eased workout is not eased again at the next check-in. */
function easing({ toDo, situation }: Morning): Remedy[] {
  const durationS = easyMinutes(situation) * MINUTE_S;
  return toDo
    .filter(({ lifts, kind }) => !lifts && kind !== "race")
    .flatMap(({ id, quality, durationS: plannedS }): Remedy[] => [
      ...(quality ? [{ op: "ease", id } as const] : []),
      ...(plannedS > durationS ? [{ op: "shorten", id, durationS } as const] : []),
    ]);
}

function fromHealth({ situation, toDo }: Morning): Advice[] {
  const hasOnlyOtherSports = toDo.length > 0 && toDo.every(({ lifts, kind }) => lifts || kind === "cross-training");
  const { today, activities } = situation;
  const isOffDay =
    restrictionsOn(today, restrictionsOf(undefined, situation)).some(({ alternateDays }) => alternateDays) &&
    activities.some(({ date, sport }) => sport === "running" && date === addDays(today, -1));
  return openIssues(situation).map((issue): Advice => {
    const { rule, advice, ...guidance } = guidanceOn(issue, situation);
    const reasons = [{ rule, text: message("list.item", { item: advice }) }];
    const [sport] = toDo.map((workout) => workout.sport);
    if (
      sport &&
      guidance.action !== "seek_care" &&
      isToldBySport(issue, situation) &&
      !toDo.some(({ lifts }) => lifts)
    ) {
      const isResting = isOffDay && sport === DEFAULT_SPORT && (rule === "clinician-advice" || isMaternity(issue));
      return { action: isResting ? "rest" : actionIn(sport, issue, situation), reasons, remedies: [] };
    }
    const action = isOffDay && (rule === "clinician-advice" || isMaternity(issue)) ? "rest" : guidance.action;
    const barsOnlyRunning = action === "rest" && rule !== "fever" && rule !== "screening";
    return {
      action: barsOnlyRunning && hasOnlyOtherSports ? "easy" : action,
      reasons,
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
  return broken.flatMap((finding): Advice[] => {
    const { subject, remedies = [] } = finding;
    const own = remedies.filter(({ id }) => toDo.some((workout) => workout.id === id));
    const reasons = [reasonOf(finding)];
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
  const advice = (action: Action, text: Message, remedies: Remedy[] = []): Advice[] => [
    {
      action,
      reasons: [...flags, { rule: "flag-count", text: message("advice.flags", { count: flags.length, text }) }],
      remedies,
    },
  ];
  const isHrvAlone = flags.every((flag) => flag.rule === "hrv-trend");
  if (flags.length < Math.max(1, rule.reduce_from) || (toDo.length === 0 && hasPlanToday(situation))) return [];
  if (toDo.some(({ kind }) => kind === "race")) return advice("proceed", message("advice.raceMorning"));
  if (flags.length >= rule.rest_from && !isHrvAlone)
    return advice(
      "rest",
      message("advice.restToday"),
      toDo.map(({ id }) => ({ op: "skip", id })),
    );
  if (flags.length >= rule.easy_from && !isHrvAlone) {
    const hasLifting = toDo.some(({ lifts }) => lifts);
    return advice("easy", message("advice.keepEasy", { minutes: easyMinutes(situation), hasLifting }), easing(morning));
  }
  const targets = morning
    .slowerTargets(
      rule.slower_share,
      toDo.filter(({ sport }) => !isByTime(sport)),
    )
    .join(", ");
  if (targets) return advice("reduce", message("advice.slowerPaces", { targets }));
  return toDo.length === 0 || toDo.some(isDemanding)
    ? advice("reduce", message(isOffFoot(morning) ? "advice.lowEnd" : "advice.slowEnd"))
    : advice("proceed", message("advice.gentleEnough"));
}

/** On a trainer or in a pool. */
function isSheltered({ setting, sport }: Workout): boolean {
  return isByTime(sport) && (setting === "indoor" || (sport === "swimming" && setting !== "open-water"));
}

function fromWeather(morning: Morning): Advice[] {
  const { weather, situation } = morning;
  const toDo = morning.toDo.filter((workout) => !workout.lifts && !isSheltered(workout));
  if (!weather || (hasPlanToday(situation) && toDo.length === 0)) return [];
  const { action, rule } = weather;
  const text = isOffFoot({ ...morning, toDo })
    ? message(action === "easy" ? "weather.notOutdoors" : "weather.byEffort")
    : weather.text;
  const reason = { rule, text };
  if (action === "easy") return [{ action, reasons: [reason], remedies: easing({ ...morning, toDo }) }];
  return [{ action: toDo.some(isDemanding) ? action : "proceed", reasons: [reason], remedies: [] }];
}

function fromLastSession(morning: Morning): Advice[] {
  const { toDo, matching, situation } = morning;
  return toDo.flatMap((workout): Advice[] => {
    const why = workout.kind === "race" ? undefined : tooSoonAfter(workout, matching, situation);
    if (!why) return [];
    const text = message("advice.notForToday", { why, id: workout.id, minutes: easyMinutes(situation) });
    return [
      { action: "easy", reasons: [{ rule: "day-after", text }], remedies: easing({ ...morning, toDo: [workout] }) },
    ];
  });
}

/** Something else was done today, and the workout that is left would make an unplanned double. */
function fromToday({ toDo, matching, situation: { today } }: Morning): Advice[] {
  const [left, ...others] = toDo;
  if (!left || others.length > 0 || left.kind === "race") return [];
  return matching.sessions
    .filter(({ date, sport }) => date === today && sport === left.sport)
    .flatMap(({ activities, isHard, isLong }): Advice[] => {
      const workout = activities.map(matching.workoutOf).find(Boolean);
      if (workout ? workout.date === today : !isHard && !isLong) return [];
      const text = workout
        ? message("advice.enoughTakenAs", {
            sport: { sport: left.sport },
            taken: workout.id,
            day: { day: workout.date },
            id: left.id,
          })
        : message("advice.enough", { sport: { sport: left.sport }, id: left.id });
      return [{ action: "rest", reasons: [{ rule: "day-after", text }], remedies: [] }];
    });
}

function fromCalendar({ situation, toDo, planned, matching }: Morning): Advice[] {
  const { plan } = situation;
  const plainly = (action: Action, text: Message): Advice[] => [{ action, reasons: [{ text }], remedies: [] }];
  if (!plan) return plainly("proceed", message(runsOnly(situation) ? "advice.noPlan" : "advice.noPlanAny"));
  if (!hasPlanToday(situation) && plan.startDate > situation.today)
    return [{ action: "proceed", reasons: [], remedies: [] }];
  if (!hasPlanToday(situation))
    return plainly(
      "proceed",
      message(runsOnly(situation) ? "advice.planEnded" : "advice.planEndedAny", { day: { day: plan.endDate } }),
    );
  if (planned.length === 0) return plainly("rest", message("advice.restDay"));
  if (toDo.length > 0) return [];
  const early = planned.flatMap((workout) => {
    const [first] = matching.outcomeOf(workout).activities;
    return first && first.date < workout.date
      ? message("advice.doneEarly", { id: workout.id, day: { day: first.date }, activity: first.id })
      : [];
  });
  if (early.length === 0) return plainly("rest", message("advice.nothingLeft"));
  const text = message("advice.notRepeated", {
    done: early.reduce((first, second) => message("advice.andAlso", { first, second })),
  });
  return [{ action: "rest", reasons: [{ rule: "matching", text }], remedies: [] }];
}

/** One action: the most cautious that anything calls for, with the reasons that call for it. */
function mostCautious(morning: Morning): Advice {
  const voices = [fromHealth, fromLastSession, fromToday, fromFindings, fromFlags, fromWeather, fromCalendar].flatMap(
    (voice) => voice(morning),
  );
  const action = maxBy(voices, (voice) => ACTIONS.indexOf(voice.action))?.action;
  if (!action) return { action: "proceed", reasons: [{ text: message("advice.allClear") }], remedies: [] };
  const reasons = voices
    .filter((voice) => voice.action === action)
    .flatMap((voice) => voice.reasons)
    .filter(({ rule }) => action !== "rest" || rule === "screening" || !awaitsScreening(morning.situation));
  return {
    action,
    // A finding about a health issue only repeats its guidance.
    reasons: reasons.filter(
      ({ rule, text }, at) =>
        reasons.findIndex(
          (other) => other.rule === rule && (rule !== "how-they-feel" || fingerprint(other.text) === fingerprint(text)),
        ) === at,
    ),
    remedies: action === "seek_care" ? [] : voices.flatMap(({ remedies }) => remedies),
  };
}

export function adviceFor(morning: Morning): Advice {
  const advice = mostCautious(morning);
  const { situation } = morning;
  const start = situation.plan?.startDate;
  // Beside a health warning, "keep to the usual running" would read as permission.
  if (!start || start <= situation.today || (advice.action !== "proceed" && !hasPlanToday(situation))) return advice;
  const text = message(runsOnly(situation) || hasPlanToday(situation) ? "advice.planStarts" : "advice.planStartsAny", {
    day: { day: start },
    hasWorkouts: hasPlanToday(situation),
  });
  return openIssues(situation).length > 0 ? advice : { ...advice, reasons: [...advice.reasons, { text }] };
}

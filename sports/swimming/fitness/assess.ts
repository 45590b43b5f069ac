import type { Activity, Performance } from "../../../src/domain/activity/activity.ts";
import { swimmingTimeS } from "../../../src/domain/activity/swim-facts.ts";
import type { Fitness, FitnessHistory } from "../../../src/domain/athlete/fitness.ts";
import { cssOfSwim, cssText, isPossibleCss } from "../../../src/domain/athlete/swim-speed.ts";
import { addDays, type Day, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, range, round } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { OwnLoad } from "../../../src/domain/ports/sport.ts";
import { invalid } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Sign, signsOf, swimsOf } from "./evidence.ts";
import { whyImpossible } from "./plausibility.ts";
import { fitnessRules } from "./rules.ts";
import { unitOf } from "./zones.ts";

/** CSS on any day, from what was known by then. */
export class Timeline {
  readonly signs: Sign[];
  readonly #situation: Situation;
  readonly #swimDays: Day[];

  constructor(situation: Situation) {
    this.#situation = situation;
    this.signs = signsOf(situation);
    const doubted = situation.doubtedActivities.filter(({ sport }) => sport === "swimming");
    this.#swimDays = [...swimsOf(situation), ...doubted].map(({ date }) => date).toSorted();
  }

  /** The latest test, race or word. A slower race, or a slower swim that only looks like a test, leaves a fresh one standing. */
  #anchorOn(day: Day): Sign | undefined {
    const { fresh_days, kept_days, unmarked_within_share } = fitnessRules(this.#situation)["swim-css"];
    let anchor: Sign | undefined;
    for (const sign of this.signs) {
      if (sign.kind === "training" || sign.date > day || daysBetween(sign.date, day) > kept_days) continue;
      const isFresh = anchor !== undefined && daysBetween(anchor.date, sign.date) <= fresh_days;
      const share = sign.score / (anchor?.score ?? sign.score);
      if (
        !(sign.kind === "unmarked" ? share < 1 - unmarked_within_share : sign.kind === "race" && isFresh && share < 1)
      )
        anchor = sign;
    }
    return anchor;
  }

  /** What several days of training show. The very best may have been swum in fins. */
  trainingOn(day: Day, anchor?: Sign): Sign | undefined {
    const { days, least_swims } = fitnessRules(this.#situation)["swim-css-from-training"];
    const from = addDays(day, -days);
    const after = anchor && anchor.kind !== "unmarked" ? anchor.date : "";
    const best = this.signs
      .filter(
        ({ kind, date, isRough }) =>
          kind === "training" && !(anchor && isRough) && date <= day && date >= from && date > after,
      )
      .toSorted((a, b) => b.score - a.score);
    return best.filter((sign, at) => best.findIndex(({ date }) => date === sign.date) === at)[
      Math.max(0, least_swims - 1)
    ];
  }

  /** The share lost to the longest break since the sign. It comes back day for day. */
  #lostSince(sign: Sign, day: Day): number {
    const { free_days, weekly_share, most_share } = fitnessRules(this.#situation)["swim-time-off"];
    // Someone who records no swims has not been seen to stop.
    if (!this.#swimDays.some((one) => one <= day)) return 0;
    const days = [sign.date, ...this.#swimDays.filter((one) => one > sign.date && one <= day), day];
    const missing = this.#situation.gapAnswers.filter(({ was }) => was === "missing_data");
    const idleDays = highest(range(days.length - 1), (at) => {
      const [from = day, to = day] = days.slice(at);
      if (missing.some((gap) => gap.from < to && gap.to > from)) return 0;
      return daysBetween(from, to) - free_days - daysBetween(to, day);
    });
    return Math.min(most_share, Math.floor(idleDays / 7) * weekly_share);
  }

  on(day: Day): { sign: Sign; score: number } | undefined {
    const aged = (sign: Sign | undefined): { sign: Sign; score: number } | undefined =>
      sign && { sign, score: sign.score * (1 - this.#lostSince(sign, day)) };
    const anchor = aged(this.#anchorOn(day));
    const trained = aged(this.trainingOn(day, anchor?.sign));
    const { margin_share } = fitnessRules(this.#situation)["swim-css-from-training"];
    return !anchor || (trained && trained.score > anchor.score * (1 + margin_share)) ? trained : anchor;
  }
}

/** A situation never changes, and much of what reads it asks for its fitness. */
const timelines = new WeakMap<Situation, Timeline>();

export function timelineOf(situation: Situation): Timeline {
  const timeline = timelines.get(situation) ?? new Timeline(situation);
  timelines.set(situation, timeline);
  return timeline;
}

function fitnessOf(
  { kind, date, activityId, swum, test, score: shown }: Sign,
  score: number,
  situation: Situation,
): Fitness {
  const isEffort = swum && kind !== "training";
  return {
    score: round(score, 3),
    noticeable: round(score * fitnessRules(situation)["swim-css"].noticeable_share, 2),
    ...(score < shown && { scoreBeforeBreak: round(shown, 3) }),
    ...(isEffort && { evidence: { kind: "race", date, activityId, ...swum } }),
    basis: { kind: kind === "unmarked" ? "test" : kind, date, ...(test && { shortS: test.shortS }) },
  };
}

export function assess(situation: Situation): Fitness {
  const now = timelineOf(situation).on(situation.today);
  return now ? fitnessOf(now.sign, now.score, situation) : {};
}

export function fromResult(result: Performance, situation: Situation): Fitness {
  const checkTime = 'Check the time and the unit: "6:40" is minutes and seconds.';
  const impossible = whyImpossible(result);
  if (impossible) throw invalid(impossible, checkTime);
  const { least_race_m } = fitnessRules(situation)["swim-css"];
  if (result.distanceM < least_race_m)
    throw invalid("result: a swim under 400 shows speed, and not endurance.", "Give a swim of 400 or more.");
  const score = cssOfSwim(result);
  if (!isPossibleCss(score))
    throw invalid(
      `result: that means a critical swim speed of ${cssText(score, "m")}, which gives no paces.`,
      `${checkTime} If it is right, swim by effort.`,
    );
  return fitnessOf({ kind: "race", date: situation.today, score, swum: result }, score, situation);
}

/** How far the truth may lie below and above each kind of sign. Conventions, and not fitted. */
const RANGE_SHARES = { measured: [0.03, 0.03], training: [0.02, 0.1] } as const;

export function history(situation: Situation): FitnessHistory {
  const timeline = timelineOf(situation);
  const { today } = situation;
  const weeks = range(Math.floor(daysBetween(timeline.signs[0]?.date ?? today, today) / 7) + 1).map((back) =>
    addDays(today, -7 * back),
  );
  const efforts = timeline.signs.filter(({ kind }) => kind === "test" || kind === "race");
  const days = [...new Set([...weeks, ...efforts.map(({ date }) => date)])].toSorted().flatMap((date) => {
    const then = timeline.on(date);
    if (!then) return [];
    const [below, above] = RANGE_SHARES[then.sign.kind === "training" ? "training" : "measured"];
    return {
      date,
      score: round(then.score, 2),
      low: round(then.score * (1 - below), 2),
      high: round(then.score * (1 + above), 2),
    };
  });
  return {
    measure: "CSS",
    shown: (score) => cssText(score, unitOf(situation)),
    days,
    races: efforts.map(({ date, score }) => ({ date, score: round(score, 2) })),
    record: undefined,
  };
}

/** Drag makes power grow with the cube of speed. Rests are left out of both time and speed. */
export function swimLoad(situation: Situation): OwnLoad {
  const timeline = timelineOf(situation);
  const { most_intensity } = fitnessRules(situation)["swim-load"];
  const holdsRests = (swim: Activity): boolean => swimmingTimeS(swim) === undefined;
  return {
    method: "pace",
    of(swim) {
      const { distanceM, date, effort, paceIgnored } = swim;
      const swimS = swimmingTimeS(swim) ?? swim.durationS;
      if (!distanceM || !swimS || paceIgnored || (effort && holdsRests(swim))) return undefined;
      const css = (timeline.on(date) ?? timeline.on(situation.today))?.score;
      return css && 100 * (swimS / HOUR_S) * Math.min(most_intensity, (MINUTE_S * distanceM) / swimS / css) ** 3;
    },
    misleads: holdsRests,
  };
}

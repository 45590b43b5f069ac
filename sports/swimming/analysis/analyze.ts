import { answerTo } from "../../../src/domain/activity/debrief/question.ts";
import { swimmingTimeS } from "../../../src/domain/activity/swim-facts.ts";
import {
  cssOfTest,
  cssText,
  POOL_UNIT_M,
  swimDistanceText,
  whyNoTest,
} from "../../../src/domain/athlete/swim-speed.ts";
import { groupBy, mean, round, sum } from "../../../src/domain/measures/numbers.ts";
import { spanOver } from "../../../src/domain/measures/spans.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type {
  Analysis,
  AnalysisRequest,
  Measure,
  Remark,
  Repetition,
  Span,
  Stretch,
} from "../../../src/domain/ports/analysis.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { asMessage, series } from "../../../src/text/phrases.ts";
import { swimFigures } from "../../../src/text/swim-text.ts";
import { printSwim } from "../notation/print.ts";
import type { Bout } from "../recordings/bouts.ts";
import type { Minute } from "../recordings/jumps.ts";
import { isHardZone } from "../workouts/timing.ts";
import { openQuestions } from "./questions.ts";
import { type Study, studyOf, totalOf, zoneSwum } from "./study.ts";
import { againstPlanText, offText, pace, plannedName, setText } from "./words.ts";

const RULE = "swim-debrief";
/** Open water is split at this many of the athlete's unit. Over less, GPS is too rough. */
const SPLIT_FIGURE = 500;

function remark(text: Message): Remark {
  return { rule: RULE, text };
}

function typeOf(study: Study): string {
  const { activity, test, main } = study;
  if (test) return "swim test";
  if (activity.race) return "swim race";
  if (activity.terrain === "open-water") return "open-water swim";
  return main.length > 1 ? "swim sets" : "swim";
}

function summaryOf(study: Study): Message {
  const { activity, unit, situation, main, sets, test } = study;
  const { distance, pace: paced, pool, swim_time } = swimFigures(activity, situation.format.units, unit);
  const totals = series("comma", [
    distance,
    { clockS: activity.durationS },
    swim_time && message("swimming.debrief.swum", { time: swim_time }),
    paced,
    activity.avgHr && message("analysis.bpm", { bpm: Math.round(activity.avgHr) }),
  ]);
  const place = activity.terrain === "open-water" ? "open" : pool;
  return message("swimming.debrief.summary", {
    place,
    totals,
    main: sets.length > 1 && !test ? setText(main, study) : undefined,
  });
}

function stretchOf(parts: readonly (Bout | Minute)[], { detail, confirmed }: Study): Stretch {
  const [span, { distanceM, durationS }] = [spanOver(parts), totalOf(parts)];
  const isIn = ({ startS, endS }: Span, timeS: number): boolean => timeS >= startS && timeS < endS;
  const { timeS = [], hr = [] } = detail?.streams ?? {};
  const pulses = timeS.flatMap(
    (at, index) => (isIn(span, at) && !confirmed.badHeartRate.some((bad) => isIn(bad, at)) && hr[index]) || [],
  );
  return { ...span, distanceM, durationS, paceSPerKm: (durationS * KM_M) / distanceM, avgHr: mean(pulses) };
}

function repetitionsOf(study: Study): Repetition[] {
  const { planned, main, test, swimmer } = study;
  const asked = test ? [] : planned.flatMap(({ bouts }) => bouts);
  const bouts = asked.length > 0 ? asked.toSorted((a, b) => a.startS - b.startS) : main.length > 1 ? main : [];
  return bouts.map((bout) => {
    const set = planned.find((one) => one.bouts.includes(bout));
    const paceS = (bout.durationS * swimmer.hundredM) / (set?.step.distanceM ?? bout.distanceM);
    const offS = set?.band && Math.max(0, paceS - set.band.high) + Math.min(0, paceS - set.band.low);
    return {
      ...stretchOf([bout], study),
      recoveryS: bout.restS,
      text: setText([bout], study),
      ...(set && offS !== undefined && { planned: plannedName(set, study), againstPlan: offText(offS, study) }),
    };
  });
}

function splitsOf(study: Study): Stretch[] {
  const splitM = SPLIT_FIGURE * POOL_UNIT_M[study.unit];
  let reachedM = 0;
  const splits = groupBy(study.minutes, ({ distanceM }) => {
    reachedM += distanceM;
    return Math.floor((reachedM - distanceM / 2) / splitM);
  });
  return [...splits.values()].flatMap((minutes) => {
    const { distanceM } = totalOf(minutes);
    const text = asMessage(series("comma", [swimDistanceText(distanceM, study.unit), pace(totalOf(minutes), study)]));
    return splits.size > 1 && distanceM > splitM / 5 ? { ...stretchOf(minutes, study), text } : [];
  });
}

function measuresOf(study: Study): Measure[] {
  const { fade, bouts, activity, unit, fitness } = study;
  const { strokeCount, distanceM, terrain, swim, poolLengthM } = activity;
  const byStroke = [...groupBy(bouts, ({ stroke }) => stroke)].map(([stroke, own]) =>
    message("swimming.debrief.set", { set: swimDistanceText(totalOf(own).distanceM, unit), stroke }),
  );
  const swimS = swimmingTimeS(activity);
  const strokes =
    poolLengthM &&
    (swim?.strokeM ? poolLengthM / swim.strokeM : strokeCount && distanceM && (strokeCount * poolLengthM) / distanceM);
  const texts: Record<string, Message | false | 0 | undefined> = {
    strokes: byStroke.length > 1 && asMessage(series("comma", byStroke)),
    stroke_count: strokes && message("swimming.debrief.strokes", { count: round(strokes) }),
    stroke_rate:
      strokeCount &&
      swimS &&
      !strokes &&
      message("swimming.debrief.rate", { count: round((60 * strokeCount) / swimS) }),
    rests:
      swimS &&
      swimS < activity.durationS &&
      message("swimming.debrief.rest", { time: { clockS: activity.durationS - swimS } }),
    fade: fade && message("swimming.debrief.thirds", { early: pace(fade.early, study), late: pace(fade.late, study) }),
    open_water:
      terrain === "open-water" &&
      fitness.score &&
      message("swimming.debrief.open-water", { css: cssText(fitness.score, unit) }),
  };
  return Object.entries(texts).flatMap(([name, text]) => (text ? { name, ...remark(text) } : []));
}

function faultsOf({ activity, bouts, minutes, unit }: Study): Analysis["faults"] {
  const turns = bouts.flatMap(({ lengths }) => lengths).filter(({ miscount }) => miscount !== 0);
  return [
    ...turns.map(({ startS, durationS, miscount }) => ({
      kind: "position_jump" as const,
      extraM: -miscount * (activity.poolLengthM ?? 0),
      startS,
      endS: startS + durationS,
      rule: "doubt-swim-count",
      text: message("swimming.debrief.turn", { at: { clockS: startS }, isMissed: miscount > 0 }),
    })),
    ...minutes
      .filter(({ extraM }) => extraM > 0)
      .map(({ startS, endS, extraM }) => ({
        kind: "position_jump" as const,
        startS,
        endS,
        extraM,
        rule: "doubt-swim-count",
        text: message("swimming.debrief.jump", { at: { clockS: startS }, extra: swimDistanceText(extraM, unit) }),
      })),
  ];
}

function verdictOn(study: Study): Remark[] {
  const { test, planned, fade, rule, doneShare, main, activity } = study;
  if (test) {
    const times = { long: { clockS: test.longS }, short: { clockS: test.shortS } };
    const text =
      whyNoTest(test) ?? message("swimming.verdict.test", { ...times, css: cssText(cssOfTest(test), test.unit) });
    return [{ rule: "swim-css", text }];
  }
  const isMet = planned.every(
    ({ count, bouts, offS = 0 }) => bouts.length === count && Math.abs(offS) <= rule.on_pace_s,
  );
  const limit = rule.fade_share * (activity.terrain === "open-water" ? 2 : 1);
  const shape = fade && (fade.share >= limit ? "faded" : fade.share <= -limit ? "built" : "even");
  const isExcused = answerTo(study, "fade") === "b";
  const zone = zoneSwum(main, study);
  return [
    doneShare !== undefined &&
      message("swimming.verdict.plan", {
        how: planned.length === 0 ? "amount" : isMet ? "met" : "differs",
        share: { share: doneShare },
        sets: series(
          "semicolon",
          planned.map((set) => againstPlanText(set, study)),
        ),
      }),
    doneShare === undefined && zone && message("swimming.verdict.zone", { zone: message(`swimming.zone.${zone}`) }),
    fade &&
      message("swimming.verdict.shape", {
        shape: isExcused ? "excused" : shape,
        early: pace(fade.early, study),
        late: pace(fade.late, study),
      }),
  ].flatMap((text) => (text ? remark(text) : []));
}

function warningsOn(study: Study): Remark[] {
  const { fade, rule, workout, sets, bouts, activity } = study;
  const [from = 0, to = 0] = fade?.strokes ?? [];
  const hardM = sum(sets, (set) => {
    const zone = zoneSwum(set, study);
    return zone && isHardZone(zone) && zone !== "tempo" ? totalOf(set).distanceM : 0;
  });
  const wasHelped = answerTo(study, "faster") === "a";
  return [
    answerTo(study, "company") === "b" && message("swimming.tip.alone"),
    to - from >= 1 &&
      to >= from * (1 + rule.stroke_rise_share) &&
      message("swimming.warning.strokes", { from: round(from), to: round(to) }),
    workout &&
      !workout.quality &&
      !activity.race &&
      !wasHelped &&
      hardM > totalOf(bouts).distanceM / 2 &&
      message("swimming.warning.too-hard"),
  ].flatMap((text) => (text ? remark(text) : []));
}

function missingFrom({ activity, bouts, fitness, workout, test }: Study): Message[] {
  const isPool = activity.terrain !== "open-water";
  return [
    activity.doubt && message("swimming.missing.doubt"),
    workout?.kind === "test" && !test && message("swimming.missing.test"),
    isPool &&
      bouts.length === 0 &&
      message("swimming.missing.lengths", { holdsRests: swimmingTimeS(activity) === undefined }),
    bouts.length > 0 && bouts.every(({ lengths }) => lengths.length === 0) && message("swimming.missing.strokes"),
    (fitness.score === undefined || fitness.basis?.kind === "training") && message("swimming.missing.css"),
  ].flatMap((text) => text || []);
}

export function analyzeSwim(request: AnalysisRequest, situation: Situation): Analysis {
  const study = studyOf(request, situation);
  const { activity, workout, swimmer, planned, sets, bouts, doneShare = 1 } = study;
  const [questions, faults, repetitions] = [openQuestions(study), faultsOf(study), repetitionsOf(study)];
  const isOpen = questions.length > 0 || activity.doubt !== undefined;
  const done = [
    message("swimming.debrief.share", { share: { share: doneShare } }),
    ...planned.map((set) => againstPlanText(set, study)),
  ];
  const source = bouts.some(({ lengths }) => lengths.length > 0) ? "lengths" : "laps";
  return {
    type: typeOf(study),
    summary: summaryOf(study),
    verdict: isOpen ? [] : verdictOn(study),
    warnings: isOpen ? [] : warningsOn(study),
    plan: workout && { planned: printSwim(workout, swimmer), done },
    sets: sets.map((set) => setText(set, study)),
    repetitions,
    repetitionsFrom: repetitions.length > 0 ? source : undefined,
    splits: splitsOf(study),
    measures: measuresOf(study),
    faults,
    questions,
    missing: missingFrom(study),
    clean: false,
  };
}

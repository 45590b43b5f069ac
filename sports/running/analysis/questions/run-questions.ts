import { leavingOut } from "../../../../src/domain/activity/debrief/debrief.ts";
import { answerTo } from "../../../../src/domain/activity/debrief/question.ts";
import { sum } from "../../../../src/domain/measures/numbers.ts";
import { lengthOf } from "../../../../src/domain/measures/spans.ts";
import { KM_M } from "../../../../src/domain/measures/units.ts";
import { message } from "../../../../src/text/message.ts";
import { series } from "../../../../src/text/phrases.ts";
import { isHard } from "../run-type.ts";
import type { Study } from "../study.ts";
import { finePercent, slowerBy } from "../words.ts";
import { type Asker, fuelOption, heatOption, option, PAIN, question, TIRED, tip } from "./choices.ts";

// Questions on how an unbroken run went.

function hasFaded({ fade, rules }: Study): boolean {
  return fade !== undefined && fade.lateSPerKm - fade.beforeSPerKm > rules["late-fade"].ask_s_per_km;
}

export const aboutStops: Asker = (study) => {
  const { pieces, confirmed } = study;
  const isJoined =
    pieces !== undefined ||
    confirmed.answers.some(({ questionId, letter }) => questionId.startsWith("join-") && letter === "a");
  // In a joined run, the pause is the watch's restart and needs no question.
  const stops = study.stops.filter(({ isPaused }) => !(isJoined && isPaused));
  const longest = stops.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 3);
  if (stops.length === 0) return undefined;
  const each = series(
    "and",
    stops
      .filter((stop) => longest.includes(stop))
      .map((stop) => message("analysis.stop", { length: { clockS: lengthOf(stop) }, at: { distanceM: stop.atM } })),
  );
  const timed = stops.filter(({ isPaused }) => !isPaused);
  const text =
    stops.length > longest.length
      ? message("analysis.ask.many-stops", { count: stops.length, total: { clockS: sum(stops, lengthOf) }, each })
      : message("analysis.ask.stops", { each, paused: timed.length === 0 });
  return question("stops", text, [
    option("interrupted", { effect: leavingOut(timed) }),
    option("rest", { advice: tip("rest", "ask-first") }),
    PAIN,
  ]);
};

export const aboutOffPace: Asker = (study) => {
  const { offPace, trace, type } = study;
  if (!offPace) return undefined;
  const { first, last, paceSPerKm, usualSPerKm, startS, endS } = offPace;
  const isSlow = paceSPerKm > usualSPerKm;
  const isEnding = trace.length - endS < lengthOf(offPace) / (last - first + 1);
  // A slow ending is the fade, a fast one is a closing spike, and a race's fast stretches need no reason.
  if (isSlow ? isEnding && hasFaded(study) : isEnding || type === "race") return undefined;
  const where = { units: study.situation.format.units, first, last, count: last - first + 1 };
  const text = message("analysis.ask.off-pace", {
    ...where,
    pace: { sPerKm: paceSPerKm },
    usual: { sPerKm: usualSPerKm },
  });
  const leftOut = { effect: { kind: "leave_out", span: { startS, endS } } } as const;
  const options = isSlow
    ? [
        option("interrupted", leftOut),
        option("wind-footing", leftOut),
        heatOption("eased-for-heat", study),
        TIRED,
        PAIN,
      ]
    : [option("sped-up"), option("tailwind", leftOut), option("crept-up")];
  return question("off-pace", text, options);
};

export const aboutFade: Asker = (study) => {
  const { fade } = study;
  if (!fade || !hasFaded(study)) return undefined;
  const lost = slowerBy(fade.lateSPerKm - fade.beforeSPerKm);
  const text = message("analysis.ask.fade", {
    distance: { distanceM: fade.lateM },
    pace: { sPerKm: fade.lateSPerKm },
    lost,
  });
  return question("fade", text, [
    heatOption("eased-for-heat", study),
    fuelOption("no-energy", study),
    option("slowed"),
    PAIN,
  ]);
};

export const aboutDrift: Asker = (study) => {
  const { drift, rules, activity } = study;
  if (!drift || drift.share <= rules["cardiac-drift"].ask_share || activity.heat || hasFaded(study)) return undefined;
  const [early, late] = [drift.earlyHr, drift.lateHr].map(Math.round);
  const text = message("analysis.ask.drift", { drift: finePercent(drift.share), early, late });
  return question("drift", text, [heatOption("humid", study, "drift"), fuelOption("unfuelled", study), TIRED, PAIN]);
};

/** A hard unbroken run that no plan asked for: only the athlete knows what it was meant to be. */
export const aboutIntent: Asker = (study) => {
  const { type, workout, repetitions, whole } = study;
  if (workout || repetitions.length > 0 || type === "race" || !isHard(type) || (whole.distanceM ?? 0) < 2 * KM_M)
    return undefined;
  const figures = series("and", [
    whole.paceSPerKm && { sPerKm: whole.paceSPerKm },
    whole.avgHr && message("analysis.bpm", { bpm: Math.round(whole.avgHr) }),
  ]);
  return question("intent", message("analysis.ask.intent", { figures: figures ?? "" }), [
    option("easy-run"),
    option("workout"),
    option("race", { advice: tip("race", "fitness-evidence") }),
  ]);
};

export function wasMeantEasy(study: Study): boolean {
  return study.workout ? !study.workout.quality : answerTo(study, "intent") === "a";
}

export const aboutShortfall: Asker = (study) => {
  const { plan, repetitions, trace, rules, type } = study;
  if (!plan || type === "race" || hasFaded(study)) return undefined;
  const slow = plan.comparisons.filter(
    (one) => one?.intensity === "too easy" || one?.intensity === "slow for the heat",
  );
  const isCutShort =
    plan.doneShare < 1 - rules["ask-first"].off_plan_share ||
    (trace.length > 0 && repetitions.length < plan.plannedCount);
  const isSlow = slow.length * 2 > repetitions.length && !study.activity.heat;
  if (!isCutShort && !isSlow) return undefined;
  const text = isCutShort
    ? message("analysis.ask.cut-short", { done: series("and", plan.lines), share: { share: plan.doneShare } })
    : message("analysis.ask.too-slow", { count: slow.length, of: repetitions.length, gap: slow.at(-1)?.parts[0] });
  return question("shortfall", text, [
    option("no-time", { advice: tip("let-go", "ask-first") }),
    heatOption("eased-for-heat", study),
    TIRED,
    PAIN,
  ]);
};

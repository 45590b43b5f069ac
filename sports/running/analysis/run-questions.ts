import { leavingOut } from "../../../src/domain/debrief.ts";
import { capitalise, formatClock, formatPercent } from "../../../src/domain/format.ts";
import { sum } from "../../../src/domain/numbers.ts";
import { lengthOf } from "../../../src/domain/spans.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { type Asker, fuelOption, heatOption, PAIN, question, TIRED } from "./choices.ts";
import { answerTo } from "./reading.ts";
import { isHard } from "./run-type.ts";
import type { Study } from "./study.ts";
import { finePercent, listed, slowerBy } from "./words.ts";

// Questions on how an unbroken run went.

function hasFaded({ fade, rules }: Study): boolean {
  return fade !== undefined && fade.lateSPerKm - fade.beforeSPerKm > rules["late-fade"].ask_s_per_km;
}

export const aboutStops: Asker = (study) => {
  const {
    pieces,
    confirmed,
    situation: { format },
  } = study;
  const isJoined =
    pieces !== undefined ||
    confirmed.answers.some(({ questionId, letter }) => questionId.startsWith("join-") && letter === "a");
  // In a joined run, the pause is the restart.
  const stops = study.stops.filter(({ isPaused }) => !(isJoined && isPaused));
  const longest = stops.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 3);
  if (stops.length === 0) return undefined;
  const each = listed(
    stops
      .filter((stop) => longest.includes(stop))
      .map((stop) => `${formatClock(lengthOf(stop))} at ${format.distance(stop.atM)}`),
  );
  const timed = stops.filter(({ isPaused }) => !isPaused);
  const text =
    stops.length > longest.length
      ? `You stopped ${stops.length} times, for ${formatClock(sum(stops, lengthOf))} in all; the longest were ${each}. Why?`
      : `You stopped for ${each}${timed.length > 0 ? "" : ", with the timer paused"}. Why?`;
  return question("stops", text, [
    { text: "Toilet, drink, traffic or company", effect: leavingOut(timed) },
    {
      text: "I needed the rest",
      advice: "Start slower next time, slow enough to talk, so that the run needs no rest (ask-first).",
    },
    PAIN,
  ]);
};

export const aboutOffPace: Asker = (study) => {
  const {
    offPace,
    trace,
    type,
    situation: { format },
  } = study;
  if (!offPace) return undefined;
  const { first, last, paceSPerKm, usualSPerKm, startS, endS } = offPace;
  const isSlow = paceSPerKm > usualSPerKm;
  const isEnding = trace.length - endS < lengthOf(offPace) / (last - first + 1);
  // A slow ending is the fade, a fast one is a closing spike, and a race's fast stretches need no reason.
  if (isSlow ? isEnding && hasFaded(study) : isEnding || type === "race") return undefined;
  const unit = format.units === "imperial" ? "mile" : "kilometre";
  const where = capitalise(first === last ? `${unit} ${first} was` : `${unit}s ${first} to ${last} were`);
  const text = `${where} ${format.pace(paceSPerKm)} against your usual ${format.pace(usualSPerKm)}, and the hills do not explain it. What happened?`;
  const leftOut = { kind: "leave_out", span: { startS, endS } } as const;
  return question(
    "off-pace",
    text,
    isSlow
      ? [
          { text: "Toilet, drink, traffic or company", effect: leftOut },
          { text: "Wind, footing or a bad signal", effect: leftOut },
          heatOption("I eased off for the heat", study),
          TIRED,
          PAIN,
        ]
      : [
          { text: "I picked it up on purpose" },
          { text: "A tailwind or a bad signal", effect: leftOut },
          { text: "It crept up on me" },
        ],
  );
};

export const aboutFade: Asker = (study) => {
  const {
    fade,
    situation: { format },
  } = study;
  if (!fade || !hasFaded(study)) return undefined;
  const lost = slowerBy(fade.lateSPerKm - fade.beforeSPerKm, format);
  return question(
    "fade",
    `The last ${format.distance(fade.lateM)} was ${format.pace(fade.lateSPerKm)}, ${lost} than before it, allowing for hills. Why?`,
    [
      heatOption("I eased off for the heat", study),
      fuelOption("My legs went, or I ran out of energy", study),
      { text: "I slowed on purpose" },
      PAIN,
    ],
  );
};

export const aboutDrift: Asker = (study) => {
  const { drift, rules, activity } = study;
  if (!drift || drift.share <= rules["cardiac-drift"].ask_share || activity.heat || hasFaded(study)) return undefined;
  const pulses = `${Math.round(drift.earlyHr)} then ${Math.round(drift.lateHr)} bpm`;
  return question(
    "drift",
    `The second half cost ${finePercent(drift.share)} more heartbeats for the pace (${pulses}). What was behind it?`,
    [
      heatOption("It was hot or humid", study, "Drift in the heat is normal"),
      fuelOption("I had little to eat or drink", study),
      TIRED,
      PAIN,
    ],
  );
};

/** A hard unbroken run that no plan asked for: only the athlete knows what it was meant to be. */
export const aboutIntent: Asker = (study) => {
  const {
    type,
    workout,
    repetitions,
    whole,
    situation: { format },
  } = study;
  if (workout || repetitions.length > 0 || type === "race" || !isHard(type) || (whole.distanceM ?? 0) < 2 * KM_M)
    return undefined;
  const figures = [whole.paceSPerKm && format.pace(whole.paceSPerKm), whole.avgHr && `${Math.round(whole.avgHr)} bpm`];
  return question(
    "intent",
    `At ${listed(figures.filter((figure) => typeof figure === "string"))} this was well above easy. What was it meant to be?`,
    [
      { text: "An easy run" },
      { text: "A workout" },
      {
        text: "A race or a time trial",
        advice:
          "Record it as a race (log_activity with race true), so that it counts as evidence of fitness (fitness-evidence).",
      },
    ],
  );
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
  const what = isCutShort
    ? `The record shows ${plan.lines.join(" and ")} (${formatPercent(plan.doneShare)}).`
    : `${repetitions.length === 1 ? "The work was" : `${slow.length} of ${repetitions.length} repetitions were`} slower than planned (${slow.at(-1)?.text.split(";")[0]}).`;
  return question("shortfall", `${what} Why?`, [
    { text: "Short of time, or I chose to", advice: "Let it go: missed work is never made up (ask-first)." },
    heatOption("I eased off for the heat", study),
    TIRED,
    PAIN,
  ]);
};

import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import type { Conditions } from "../../../src/domain/measures/conditions.ts";
import { KM_M, MILE_M, unitLengthM } from "../../../src/domain/measures/units.ts";
import type { CardedWorkout } from "../../../src/domain/ports/sport.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { printDistance, printRacePace, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import type { Prescription, WorkoutCard } from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { entryFor } from "../../../src/text/language.ts";
import type { MessageKey } from "../../../src/text/message.ts";
import { wordIfAny, wordsIn } from "../../../src/text/words.ts";
import { allowanceFor, weatherAdvice } from "../fitness/conditions.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { stepsWithRests } from "../notation/explain.ts";
import { paceAndSpeed, steadyAt } from "../notation/pace-table.ts";
import { rehearsalGPerH } from "../racing/fuel-rehearsal.ts";
import { feelText, goesByFeel, isHilly } from "./hills.ts";
import { type Leg, LONGEST_STRIDE_S, profileOf } from "./profile.ts";

/** What a leg's symbol means. A track repetition also gets its time, which is what the runner reads off the watch. */
function explain(
  { step, zone, distanceM, durationS }: Leg,
  pacing: Pacing,
  situation: Situation,
  factor: number,
): string | undefined {
  const { format } = situation;
  const words = wordsIn(situation.language);
  const { zone: word, racePaceM } = step.target ?? {};
  const symbol = word ?? (racePaceM && printRacePace(racePaceM, format.units));
  const given = step.target?.pace;
  if (!symbol && given && factor > 1)
    return `${format.pace(given.fastSPerKm, given.slowSPerKm)} → ${paceAndSpeed(given, factor, format).pace}`;
  if (!symbol) return undefined;
  if (zone === "R" && durationS <= LONGEST_STRIDE_S && step.distanceM === undefined)
    return `${symbol} ${words("running.efforts.R")}`;
  if (!pacing.measured)
    return `${symbol} ${racePaceM ? words("running.efforts.race") : words(`running.efforts.${zone}`)}`;

  const pace =
    word === "E" && !step.target?.inclinePercent
      ? paceAndSpeed(zone === "E" ? pacing.easyRange : steadyAt(pacing.mPerS[zone]), factor, format).pace
      : format.pace((durationS / distanceM) * KM_M * factor);
  const isTrackRep = zone !== "E" && step.distanceM && distanceM <= MILE_M && distanceM !== unitLengthM(format.units);
  return `${symbol} ${pace}${isTrackRep ? ` (${words("running.card.timed", { distance: printDistance(distanceM, format.units), time: formatClock(durationS * factor) })})` : ""}`;
}

/** A step on hills has an effort and a heart rate in place of a pace. */
function byFeel(leg: Leg, pacing: Pacing, { format, language }: Situation): string {
  const words = wordsIn(language);
  const { zone, racePaceM, effort } = leg.step.target ?? {};
  const symbol = zone ?? (racePaceM ? printRacePace(racePaceM, format.units) : effort && `RPE${effort}`);
  return [symbol, feelText(leg, pacing, words)].filter(Boolean).join(" ");
}

/** A leg's target with the belt speed that gives it. A hill has no symbol, and is named by its incline. */
function onBelt(
  leg: Leg,
  target: string | undefined,
  pacing: Pacing,
  situation: Situation,
  factor: number,
): string | undefined {
  const { step, zone, distanceM, durationS } = leg;
  const words = wordsIn(situation.language);
  const percent = step.target?.inclinePercent;
  const named = target ?? (percent ? words("running.card.incline", { percent }) : undefined);
  if (!named || !pacing.measured) return target;
  const range =
    zone === "E" && step.target?.zone === "E" && !percent ? pacing.easyRange : steadyAt(distanceM / durationS);
  return words("running.card.belt", { target: named, speed: paceAndSpeed(range, factor, situation.format).treadmill });
}

function fuellingFor(workout: Prescription & { date?: Day }, situation: Situation): string | undefined {
  const gPerH = rehearsalGPerH(workout, situation);
  if (!gPerH) return undefined;
  const words = wordsIn(situation.language);
  return workout.kind === "race" ? words("running.card.raceFuel") : words("running.card.rehearseFuel", gPerH);
}

/** For a workout that comes from elsewhere, and has no template. */
const TITLES_OF_KINDS: Record<string, MessageKey> = {
  easy: "running.templates.easy.title",
  long: "running.templates.long.title",
  "run-walk": "running.templates.run-walk.title",
  marathon: "running.templates.marathon-pace.title",
  threshold: "running.card.threshold",
  interval: "running.templates.intervals.title",
  repetition: "running.templates.repetitions.title",
  race: "running.templates.race.title",
};

/** One unbroken effort is no set of intervals, and with no known fitness a pace belongs to no zone. */
function titleOf({ kind, steps }: CardedWorkout, pacing: Pacing): MessageKey {
  const { work } = profileOf(steps, pacing);
  const isGuessed = !pacing.measured && work.every(({ step: { target } }) => target?.pace ?? target?.speedMPerS);
  const isMisnamed = ["interval", "repetition"].includes(kind)
    ? work.length === 1
    : isGuessed && ["marathon", "threshold"].includes(kind);
  return (isMisnamed ? undefined : entryFor(TITLES_OF_KINDS, kind)) ?? "running.card.run";
}

export function cardOf(
  workout: CardedWorkout,
  fitness: Fitness,
  situation: Situation,
  conditions?: Conditions,
): WorkoutCard {
  const { format, language } = situation;
  const pacing = pacingFor(fitness, situation);
  const ofTemplate = (part: string): string | undefined =>
    wordIfAny(`running.templates.${workout.template}.${part}`, language);
  const allowance = conditions && allowanceFor(conditions, fitness, situation);
  const rested = allowance ? stepsWithRests(workout.steps) : [];
  const factorOf = ({ zone, step }: Leg): number =>
    (allowance?.factor(zone, zone !== "E" && rested.includes(step)) ?? 1) *
    (zone === "E" ? 1 : 1 + (workout.slowerShare ?? 0));
  // Hide hard paces when the weather rules out hard running, or they would read as permission.
  const isEasyOnly = conditions && workout.kind !== "race" && weatherAdvice(conditions, situation)?.action === "easy";
  const legs = [...new Set(profileOf(workout.steps, pacing).legs)].filter(({ zone }) => !isEasyOnly || zone === "E");
  const hasHills = isHilly(workout.steps);
  const targetOf = (leg: Leg): string | undefined => {
    if (goesByFeel(leg.step) && (hasHills || leg.step.target?.zone)) return byFeel(leg, pacing, situation);
    const target = explain(leg, pacing, situation, factorOf(leg));
    return workout.onTreadmill ? onBelt(leg, target, pacing, situation, factorOf(leg)) : target;
  };
  return {
    title: workout.name ?? ofTemplate("title") ?? wordsIn(language)(titleOf(workout, pacing)),
    text: printWorkout(workout.steps, format.units),
    targets: [...new Set(legs.flatMap((leg) => targetOf(leg) ?? []))],
    purpose: ofTemplate("purpose"),
    fallback: ofTemplate("fallback"),
    fuelling: fuellingFor(workout, situation),
  };
}

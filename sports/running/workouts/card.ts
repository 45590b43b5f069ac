import type { Fitness } from "../../../src/domain/fitness.ts";
import { formatClock } from "../../../src/domain/format.ts";
import { printDistance, printRacePace, printWorkout } from "../../../src/domain/notation/print.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { KM_M, MILE_M, MINUTE_S, unitLengthM } from "../../../src/domain/units.ts";
import type { Session, Workout, WorkoutCard } from "../../../src/domain/workout.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { ZONE_EFFORTS, zonePace } from "../fitness/zone-sheet.ts";
import { KIND_TITLES, templateOf } from "./library.ts";
import { type Leg, LONGEST_STRIDE_S, profileOf } from "./profile.ts";

/** What a leg's symbol means. A track repetition also gets its time, which is what the runner reads off the watch. */
function explain({ step, zone, distanceM, durationS }: Leg, pacing: Pacing, situation: Situation): string | undefined {
  const { format } = situation;
  const { zone: word, racePaceM } = step.target ?? {};
  const symbol = word ?? (racePaceM && printRacePace(racePaceM, format.units));
  if (!symbol) return undefined;
  if (zone === "R" && durationS <= LONGEST_STRIDE_S && step.distanceM === undefined)
    return `${symbol} ${ZONE_EFFORTS.R}`;
  if (!pacing.measured)
    return `${symbol} ${racePaceM ? "the effort that you could hold for that race" : ZONE_EFFORTS[zone]}`;

  const pace =
    word === "E" && !step.target?.inclinePercent
      ? zonePace(zone, pacing, situation)
      : format.pace((durationS / distanceM) * KM_M);
  const isTrackRep = zone !== "E" && step.distanceM && distanceM <= MILE_M && distanceM !== unitLengthM(format.units);
  return `${symbol} ${pace}${isTrackRep ? ` (${printDistance(distanceM, format.units)} in ${formatClock(durationS)})` : ""}`;
}

/** Burke (2011) and Jeukendrup (2014): little for about an hour, 30 to 60 g an hour up to 2.5 hours, more only with practice. */
function fuellingFor({ durationS, kind }: Session): string | undefined {
  if (durationS < 90 * MINUTE_S) return undefined;
  if (kind === "race")
    return "Take the carbohydrate that you rehearsed, from the first half hour, and drink to thirst.";
  const amount = durationS < 135 * MINUTE_S ? "30 to 45 g" : "45 to 60 g";
  return `Rehearse ${amount} of carbohydrate an hour from the first half hour, and drink to thirst.`;
}

export function cardOf(workout: Session & Pick<Workout, "name">, fitness: Fitness, situation: Situation): WorkoutCard {
  const { format } = situation;
  const pacing = pacingFor(fitness, situation);
  const template = templateOf(workout.template);
  const legs = [...new Set(profileOf(workout.steps, pacing).legs)];
  return {
    title: workout.name ?? template?.title ?? KIND_TITLES[workout.kind] ?? "Run",
    text: printWorkout(workout.steps, format.units),
    targets: [...new Set(legs.flatMap((leg) => explain(leg, pacing, situation) ?? []))],
    purpose: template?.purpose,
    fallback: template?.fallback,
    fuelling: fuellingFor(workout),
  };
}

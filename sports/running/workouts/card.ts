import type { Fitness } from "../../../src/domain/fitness.ts";
import { formatClock } from "../../../src/domain/format.ts";
import { entryFor } from "../../../src/domain/language.ts";
import { printDistance, printRacePace, printWorkout } from "../../../src/domain/notation/print.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { KM_M, MILE_M, MINUTE_S, unitLengthM } from "../../../src/domain/units.ts";
import type { Session, Workout, WorkoutCard } from "../../../src/domain/workout.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { zonePace } from "../fitness/zone-sheet.ts";
import { runningWords } from "../words/index.ts";
import { type Leg, LONGEST_STRIDE_S, profileOf } from "./profile.ts";

/** What a leg's symbol means. A track repetition also gets its time, which is what the runner reads off the watch. */
function explain({ step, zone, distanceM, durationS }: Leg, pacing: Pacing, situation: Situation): string | undefined {
  const { format } = situation;
  const { efforts, card } = runningWords(situation);
  const { zone: word, racePaceM } = step.target ?? {};
  const symbol = word ?? (racePaceM && printRacePace(racePaceM, format.units));
  if (!symbol) return undefined;
  if (zone === "R" && durationS <= LONGEST_STRIDE_S && step.distanceM === undefined) return `${symbol} ${efforts.R}`;
  if (!pacing.measured) return `${symbol} ${racePaceM ? efforts.race : efforts[zone]}`;

  const pace =
    word === "E" && !step.target?.inclinePercent
      ? zonePace(zone, pacing, situation)
      : format.pace((durationS / distanceM) * KM_M);
  const isTrackRep = zone !== "E" && step.distanceM && distanceM <= MILE_M && distanceM !== unitLengthM(format.units);
  return `${symbol} ${pace}${isTrackRep ? ` (${card.timed(printDistance(distanceM, format.units), formatClock(durationS))})` : ""}`;
}

/** Burke (2011) and Jeukendrup (2014): little for about an hour, 30 to 60 g an hour up to 2.5 hours, more only with practice. */
function fuellingFor({ durationS, kind }: Session, situation: Situation): string | undefined {
  if (durationS < 90 * MINUTE_S) return undefined;
  const { raceFuel, rehearseFuel } = runningWords(situation).card;
  if (kind === "race") return raceFuel;
  return durationS < 135 * MINUTE_S ? rehearseFuel(30, 45) : rehearseFuel(45, 60);
}

/** For a workout that comes from elsewhere, and has no template. */
function titleOfKind(kind: string, situation: Situation): string {
  const { templates, card } = runningWords(situation);
  const titles = {
    easy: templates.easy.title,
    long: templates.long.title,
    "run-walk": templates["run-walk"].title,
    marathon: templates["marathon-pace"].title,
    threshold: card.threshold,
    interval: templates.intervals.title,
    repetition: templates.repetitions.title,
    race: templates.race.title,
  };
  return entryFor(titles, kind) ?? card.run;
}

export function cardOf(workout: Session & Pick<Workout, "name">, fitness: Fitness, situation: Situation): WorkoutCard {
  const { format } = situation;
  const pacing = pacingFor(fitness, situation);
  const template = entryFor<Pick<WorkoutCard, "title" | "purpose" | "fallback">>(
    runningWords(situation).templates,
    workout.template,
  );
  const legs = [...new Set(profileOf(workout.steps, pacing).legs)];
  return {
    title: workout.name ?? template?.title ?? titleOfKind(workout.kind, situation),
    text: printWorkout(workout.steps, format.units),
    targets: [...new Set(legs.flatMap((leg) => explain(leg, pacing, situation) ?? []))],
    purpose: template?.purpose,
    fallback: template?.fallback,
    fuelling: fuellingFor(workout, situation),
  };
}

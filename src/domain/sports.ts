import type { SportName } from "./activity/activity.ts";
import type { FitnessBySport } from "./athlete/fitness.ts";
import { DEFAULT_SPORT, LATELY_DAYS, trainedSports } from "./athlete/trained-sports.ts";
import { addDays } from "./measures/calendar.ts";
import { maxBy, sum } from "./measures/numbers.ts";
import type { Plan } from "./plan/plan.ts";
import type { Sport } from "./ports/sport.ts";
import type { Situation } from "./situation.ts";

export { DEFAULT_SPORT, trainedSports };

/** What a tool means when it is given no sport: running for anyone who trains it, or else the sport trained most of late. */
export function mainSport(sports: readonly Sport[], situation: Situation): Sport {
  const { activities, today } = situation;
  const lately = activities.filter(({ date }) => date >= addDays(today, -LATELY_DAYS));
  const timeS = ({ name }: Sport): number => sum(lately, ({ sport, durationS }) => (sport === name ? durationS : 0));
  const names: SportName[] = trainedSports(situation);
  const trained = sports.filter(({ name, fitness }) => fitness && names.includes(name));
  const usual = sports.find(({ name }) => name === DEFAULT_SPORT);
  const main = usual && trained.includes(usual) ? usual : (maxBy(trained, timeS) ?? usual);
  if (!main) throw new Error(`The default sport, ${DEFAULT_SPORT}, must be registered.`);
  return main;
}

export function offersFitness(sport: SportName, sports: readonly Sport[]): boolean {
  return sports.some(({ name, fitness }) => fitness && name === sport);
}

/** Today's fitness in the default sport, and in every other of which anything is known. */
export function assessFitness(sports: readonly Sport[], situation: Situation): FitnessBySport {
  return Object.fromEntries(
    sports.flatMap(({ name, fitness }) => {
      const assessed = fitness?.assess(situation);
      return assessed && (name === DEFAULT_SPORT || Object.keys(assessed).length > 0) ? [[name, assessed]] : [];
    }),
  );
}

/** Of this fitness, what a plan may pin, show or propose: that of the sports in it, and of the athlete's first sport. With no plan, that of all that they train. */
export function fitnessHeldBy(
  plan: Pick<Plan, "workouts"> | undefined,
  fitness: FitnessBySport,
  situation: Situation,
): FitnessBySport {
  const held = new Set<string>(plan?.workouts.map(({ sport }) => sport));
  for (const sport of trainedSports(situation).slice(0, plan ? 1 : undefined)) held.add(sport);
  return Object.fromEntries(Object.entries(fitness).filter(([sport]) => held.has(sport)));
}

import type { FitnessHistory, FitnessOnDay } from "../../../src/domain/athlete/fitness.ts";
import { mean, round } from "../../../src/domain/measures/numbers.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { formatClock } from "../../../src/text/format.ts";
import { wordsIn } from "../../../src/text/words.ts";
import { groundsOf } from "../racing/grounds.ts";
import type { JudgedRace } from "./calibration.ts";
import { type FitnessPoint, fitnessModel } from "./model.ts";

/** Enough to judge by, and recent enough to be about the runner they are now. */
const MOST_RACES = 10;

/** How far off the forecast would have been the day before each of the athlete's own races. It is for flat roads in fair weather. */
export function describeRecord(races: readonly JudgedRace[], situation: Situation): string | undefined {
  const { format } = situation;
  const forecast = races
    .flatMap(({ forecastS, ...race }) => (forecastS && !race.isHandicapped ? { ...race, forecastS } : []))
    .slice(-MOST_RACES);
  const latest = forecast.at(-1);
  if (!latest) return undefined;
  const miss = mean(forecast.map(({ forecastS, durationS }) => Math.abs(forecastS / durationS - 1))) ?? 0;
  return wordsIn(situation.language)("running.fitness.record", {
    count: forecast.length,
    miss: format.number(100 * miss, 1),
    distance: format.raceDistance(latest.distanceM),
    forecast: formatClock(latest.forecastS),
    ran: formatClock(latest.durationS),
  });
}

export function fitnessHistory(situation: Situation): FitnessHistory {
  const model = fitnessModel(situation);
  const { point, timeOffMultiple } = groundsOf(situation);
  const onDay = ({ date, vdot, lowVdot, highVdot }: FitnessPoint, multiple = 1): FitnessOnDay => ({
    date,
    score: round(vdot * multiple, 1),
    low: round(lowVdot * multiple, 1),
    high: round(highVdot * multiple, 1),
  });
  return {
    measure: "VDOT",
    // Every write to the notebook asks for `record` alone.
    get days() {
      const past = model.points.filter(({ date }) => date < situation.today).map((one) => onDay(one));
      return point ? [...past, onDay({ ...point, date: situation.today }, timeOffMultiple)] : past;
    },
    races: model.races.map(({ date, vdot }) => ({ date, score: round(vdot, 1) })),
    trainingScore: point && round(point.score * timeOffMultiple, 1),
    record: describeRecord(model.races, situation),
  };
}

import { goalRaces, type Race, TRAIL_RACE } from "../../../../src/domain/athlete/goal.ts";
import { daysBetween } from "../../../../src/domain/measures/calendar.ts";
import { isAmbitious } from "../../../../src/domain/racing/forecast.ts";
import type { Situation } from "../../../../src/domain/situation.ts";
import { formatClock } from "../../../../src/text/format.ts";
import { type Message, message } from "../../../../src/text/message.ts";
import { isMarathonLength } from "../../fitness/pacing.ts";
import { estimateOf, realismOf } from "../../racing/estimate.ts";
import type { Grounds } from "../../racing/grounds.ts";
import { isByEffort } from "../../trail/races.ts";
import { finishTimeOf } from "../../trail/racing/finish-time.ts";

const LEAST_DAYS_BETWEEN_MARATHONS = 84;

/** What each race's target is worth at today's fitness, and what racing twice costs. */
export function raceOutlook(
  races: readonly Race[],
  grounds: Grounds,
  situation: Situation,
): { assumptions: string[]; cautions: Message[] } {
  const [assumptions, cautions]: [string[], Message[]] = [[], []];
  const isRun = ({ date }: Race): boolean =>
    situation.activities.some((activity) => activity.race && activity.date === date);
  for (const race of races.filter((one) => !isRun(one))) {
    const estimate = isByEffort(race)
      ? finishTimeOf(race, race.event === TRAIL_RACE, situation)
      : estimateOf(race, grounds, situation);
    if (!estimate) {
      if (race.targetTimeS)
        cautions.push(message("caution.target-unjudged", { race: race.name, target: { clockS: race.targetTimeS } }));
      continue;
    }
    const { timeS, lowS, highS } = estimate;
    const forecast = `${race.name}: today's fitness is worth about ${formatClock(timeS)} (${formatClock(lowS)} to ${formatClock(highS)})`;
    const realism = race.targetTimeS && realismOf(race.targetTimeS, estimate, situation);
    const verdict = race.targetTimeS
      ? `${forecast}, so ${formatClock(race.targetTimeS)} is ${realism}.`
      : `${forecast}.`;
    if (!realism || !isAmbitious(realism)) assumptions.push(verdict);
    else
      cautions.push(
        message("caution.target-ambitious", {
          race: race.name,
          time: { clockS: timeS },
          low: { clockS: lowS },
          high: { clockS: highS },
          target: { clockS: race.targetTimeS ?? 0 },
          isStretch: realism === "a stretch",
        }),
      );
  }
  const goals = goalRaces(races);
  for (const [index, race] of goals.entries()) {
    const previous = goals[index - 1];
    const days = previous ? daysBetween(previous.date, race.date) : Infinity;
    if (
      previous &&
      isMarathonLength(previous.distanceM) &&
      days < LEAST_DAYS_BETWEEN_MARATHONS &&
      race.distanceM >= previous.distanceM / 2
    ) {
      cautions.push(
        message("caution.soon-after-marathon", {
          race: race.name,
          weeks: Math.round(days / 7),
          previous: previous.name,
        }),
      );
    }
  }
  return { assumptions, cautions };
}

import { z } from "zod";
import { predictRace } from "../../coach/planning/predict-race.ts";
import { KM_M } from "../../domain/measures/units.ts";
import { formatDay, formatHours } from "../../text/format.ts";
import { goalDistance } from "../../text/race-text.ts";
import { climbM, distanceM, durationS, raceDistance, words } from "../arguments/fields.ts";
import { healthRows, warningOnly } from "../results/health.ts";
import { stageRow } from "../results/race/stages.ts";
import { defineTool } from "../tool.ts";

const MOST_RESULTS = 10;
const MOST_WEEKLY_M = 400 * KM_M;

export const predictRaceTool = defineTool({
  name: "predict_race",
  title: "Predict a race",
  description:
    "A race time and range. distance, event and climb as in set_goal. What-ifs: results (half, 1:38:00), weekly_distance (60km).",
  effect: "look",
  input: z.strictObject({
    distance: raceDistance,
    event: words(30).optional(),
    climb: climbM.optional(),
    results: z
      .array(z.strictObject({ distance: distanceM, time: durationS }))
      .refine(({ length }) => length >= 1 && length <= MOST_RESULTS, `must list 1 to ${MOST_RESULTS} races`)
      .optional(),
    weekly_distance: distanceM
      .refine((weeklyM) => weeklyM === 0 || weeklyM >= KM_M, 'is under a kilometre ("m" is metres, "mi" miles)')
      .refine((weeklyM) => weeklyM <= MOST_WEEKLY_M, "must be at most 400km")
      .optional(),
  }),
  run({ distance, event, climb, results, weekly_distance }, { coach }) {
    const { situation, race, goal, ascentM, forecast } = predictRace(
      coach,
      { distance, event, ascentM: climb },
      {
        results: results?.map((result) => ({ distanceM: result.distance, durationS: result.time })),
        weeklyM: weekly_distance,
      },
    );
    if (!forecast) return warningOnly(situation);
    const { format } = situation;
    const { estimate } = forecast;
    return {
      health: healthRows(situation),
      distance: goalDistance(race, format),
      event: race.event,
      note: race.event && !event ? `Read as their goal's event. For a race on foot, add event: "road".` : undefined,
      climb: ascentM ? format.height(ascentM) : undefined,
      ...(estimate
        ? {
            time: formatHours(estimate.timeS),
            low: formatHours(estimate.lowS),
            high: formatHours(estimate.highS),
            pace: forecast.isByEffort ? undefined : format.pace((estimate.timeS / race.distanceM) * KM_M),
          }
        : { forecast: "none" }),
      goal: goal && {
        id: goal.id,
        name: goal.name,
        date: goal.date && formatDay(goal.date),
        target: forecast.onTarget,
      },
      legs: forecast.stages?.map((stage) => stageRow(stage, situation)),
      rests_on: forecast.restsOn,
      record: forecast.record,
      next_steps: forecast.missing,
    };
  },
});

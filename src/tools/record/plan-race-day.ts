import { z } from "zod";
import { planRaceDay, type RaceDay, type RaceDayQuestion } from "../../coach/planning/plan-race-day.ts";
import { parseDistanceM } from "../../domain/measures/quantities.ts";
import { goalDistance } from "../../text/race-text.ts";
import { conditionFields, conditionsOf, waterC } from "../arguments/condition-fields.ts";
import { courseFields, parseStations } from "../arguments/course-fields.ts";
import { carbsGPerH } from "../arguments/debrief-fields.ts";
import { climbM, distanceM, durationS, parsed, raceDistance, words } from "../arguments/fields.ts";
import { goalRow } from "../results/goal.ts";
import { healthRows, warningOnly } from "../results/health.ts";
import { racePlanView } from "../results/race/race-plan.ts";
import { defineTool } from "../tool.ts";

const MOST_HILLS = 12;
const ARGUMENT_OF_FACT = {
  course: "course",
  carbsGPerH: "carbs_per_hour",
  gelG: "gel_size",
  altitudeM: "altitude",
  surface: "terrain",
  stations: "stations",
  startS: "start",
  dark: "dark",
};

const riseM = parsed((text) => {
  const heightM = parseDistanceM(text.trim().replace(/^[-+−]/, ""));
  return heightM && /^\s*[-−]/.test(text) ? -heightM : heightM;
}, 'a height with its unit, such as "40m", or "-130ft" for a descent');

function resultOf({ situation, race, planned }: RaceDay): object {
  if (!planned) return warningOnly(situation);
  const { plan, named, recalled } = planned;
  return {
    health: healthRows(situation),
    race: race
      ? goalRow(race, situation)
      : { distance: goalDistance(named, situation.format), event: named.event, saved: false },
    ...racePlanView(plan, named.distanceM, situation),
    kept_from_last_time: recalled.map((fact) => ARGUMENT_OF_FACT[fact]),
    next_steps: plan.questions,
  };
}

const input = z.strictObject({
  goal_id: words(40).optional(),
  distance: raceDistance.optional().describe("With no goal"),
  event: words(30).optional(),
  climb: climbM.optional(),
  target_time: durationS.optional(),
  insist: z.boolean().optional().describe("Pace an overambitious target"),
  ...conditionFields,
  water: waterC.optional(),
  course: words(4096).optional(),
  ...courseFields,
  hills: z
    .array(z.strictObject({ at: distanceM, length: distanceM, climb: riseM }))
    .refine(({ length }) => length <= MOST_HILLS, `must list at most ${MOST_HILLS}; give more as a course file`)
    .optional()
    .describe("Down is -40m"),
  split_every: distanceM.optional(),
  carbs_per_hour: carbsGPerH.optional().describe("Rehearsed"),
  gel_size: carbsGPerH.refine((gelG) => gelG >= 15 && gelG <= 100, "must be 15g to 100g of carbohydrate").optional(),
});

export function raceQuestionOf(args: z.output<typeof input>): RaceDayQuestion {
  return {
    goalId: args.goal_id,
    distance: args.distance,
    event: args.event,
    ascentM: args.climb,
    targetTimeS: args.target_time,
    insist: args.insist,
    conditions: { ...conditionsOf(args), waterC: args.water },
    hills: args.hills?.map(({ at, length, climb }) => ({ atM: at, lengthM: length, climbM: climb })),
    courseUnit: args.course_unit,
    surface: args.terrain,
    stations: args.stations === undefined ? undefined : parseStations(args.stations),
    startS: args.start,
    dark: args.dark,
    splitM: args.split_every,
    carbsGPerH: args.carbs_per_hour,
    gelG: args.gel_size,
  };
}

export const planRaceDayTool = defineTool({
  name: "plan_race_day",
  title: "Plan race day",
  description:
    "Readiness, splits or legs, and food for a race (default: next goal). Remembers course (GPX path) and fuel. Units: 10km, 1:38:00, 28C, 70%, 400m, 60g; water 18C, start 06:00, dark 20:30-05:45.",
  effect: "record",
  pathArgument: "course",
  idempotent: true,
  view: "race",
  input,
  async run(args, { coach, files }) {
    const courseFiles = args.course === undefined ? undefined : files.open([args.course]);
    return resultOf(await planRaceDay(coach, { ...raceQuestionOf(args), courseFiles }));
  },
});

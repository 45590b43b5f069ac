import { z } from "zod";
import { readZones } from "../coach/read-zones.ts";
import { conditionFields, conditionsOf } from "./condition-fields.ts";
import { distanceM, durationS } from "./fields.ts";
import { defineTool } from "./tool.ts";

export const getZonesTool = defineTool({
  name: "get_zones",
  title: "Paces and zones",
  description:
    "Fitness and its evidence, paces, treadmill speeds, heart-rate zones and equivalent race times; also for heat or altitude.",
  effect: "look",
  input: z.strictObject({
    result: z
      .strictObject({ distance: distanceM, time: durationS })
      .optional()
      .describe('A what-if, such as {distance:"5km",time:"19:45"}. Nothing is saved'),
    ...conditionFields,
  }),
  run({ result, ...conditions }, { coach }) {
    const whatIf = result && { distanceM: result.distance, durationS: result.time };
    const { zones, treadmill, inConditions, inPlan } = readZones(coach, whatIf, conditionsOf(conditions));
    return {
      fitness: zones.fitness,
      in_conditions: inConditions,
      paces: zones.paces,
      treadmill,
      efforts: zones.efforts,
      heart_rate: zones.heartRate,
      method_zones: zones.methodZones,
      equivalent_times: zones.equivalentTimes,
      notes: zones.notes,
      plan_still_uses: inPlan && { fitness: inPlan.fitness, paces: inPlan.paces },
      next_steps: inPlan ? ["Offer propose_change with fitness, to bring the plan's paces up to date."] : [],
    };
  },
});

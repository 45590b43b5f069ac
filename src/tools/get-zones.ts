import { z } from "zod";
import { readZones } from "../coach/read-zones.ts";
import { distanceM, durationS } from "./fields.ts";
import { defineTool } from "./tool.ts";

export const getZonesTool = defineTool({
  name: "get_zones",
  title: "Paces and zones",
  description: "Fitness and its evidence, training paces, heart-rate zones and equivalent race times.",
  effect: "look",
  input: z.strictObject({
    result: z
      .strictObject({ distance: distanceM, time: durationS })
      .optional()
      .describe('A what-if, such as {distance:"5km",time:"19:45"}. Nothing is saved'),
  }),
  run({ result }, { coach }) {
    const { zones, inPlan } = readZones(coach, result && { distanceM: result.distance, durationS: result.time });
    return {
      fitness: zones.fitness,
      paces: zones.paces,
      efforts: zones.efforts,
      heart_rate: zones.heartRate,
      method_zones: zones.methodZones,
      equivalent_times: zones.equivalentTimes,
      notes: zones.notes,
      plan_still_uses: inPlan && { fitness: inPlan.fitness, paces: inPlan.paces },
      next_steps: inPlan ? ["Offer propose_plan to bring the plan's paces up to date."] : [],
    };
  },
});

import { z } from "zod";
import { readZones } from "../../coach/planning/read-zones.ts";
import { ENDURANCE_SPORTS } from "../../domain/athlete/trained-sports.ts";
import type { ZoneSheet } from "../../domain/ports/sport.ts";
import { ruleFirst } from "../../text/reasons.ts";
import { say } from "../../text/say.ts";
import { conditionFields, conditionsOf } from "../arguments/condition-fields.ts";
import { distanceM, durationS } from "../arguments/fields.ts";
import { defineTool } from "../tool.ts";

function targetsOf({ paces, isByPower }: ZoneSheet): object {
  return isByPower ? { power: paces } : { paces };
}

export const getZonesTool = defineTool({
  name: "get_zones",
  title: "Paces and zones",
  description:
    "One sport's fitness, paces or power, heart-rate zones and equivalent times; also in weather (28C, 70%, 1600m).",
  effect: "look",
  input: z.strictObject({
    result: z.strictObject({ distance: distanceM, time: durationS }).optional().describe("A what-if: 5km, 19:45"),
    sport: z.enum(ENDURANCE_SPORTS).optional(),
    ...conditionFields,
  }),
  run({ result, sport, ...conditions }, { coach }) {
    const whatIf = result && { distanceM: result.distance, durationS: result.time };
    const { situation, zones, treadmill, inConditions, inPlan } = readZones(
      coach,
      whatIf,
      conditionsOf(conditions),
      sport,
    );
    return {
      fitness: zones.fitness,
      in_conditions: inConditions && {
        ...inConditions,
        verdict: inConditions.verdict && { ...inConditions.verdict, text: say(inConditions.verdict.text, situation) },
        notes: inConditions.notes.map((note) => ruleFirst(note, situation)),
      },
      ...targetsOf(zones),
      treadmill,
      efforts: zones.efforts,
      heart_rate: zones.heartRate,
      method_zones: zones.methodZones,
      equivalent_times: zones.equivalentTimes,
      notes: zones.notes,
      plan_still_uses: inPlan && { fitness: inPlan.fitness, ...targetsOf(inPlan) },
      next_steps: inPlan ? ["Offer propose_change with fitness, to bring the plan's paces up to date."] : [],
    };
  },
});

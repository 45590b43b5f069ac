import { z } from "zod";
import { debriefActivity } from "../../coach/review/debrief-activity.ts";
import { fullName, shoesOf } from "../../coach/shoes/shoes.ts";
import { situationOf } from "../../coach/situation.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { conditionFields, conditionsOf } from "../arguments/condition-fields.ts";
import { beltSpeed, carbsGPerH, inclinePercent, lactateMmolPerL } from "../arguments/debrief-fields.ts";
import { distanceM, whole, words } from "../arguments/fields.ts";
import { debriefView } from "../results/debrief.ts";
import { defineTool } from "../tool.ts";

const MOST_ENTRIES = 60;

/** The bound is left out of the schema, to save tokens. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).refine(({ length }) => length <= MOST_ENTRIES, `must have at most ${MOST_ENTRIES} entries`);
}

export const debriefActivityTool = defineTool({
  name: "debrief_activity",
  title: "Debrief an activity",
  description:
    "Store answers (number, letter) to analyze_activity and corrected figures (10km, 1%, 60g), with its weather (28C, 70%). Judge from its result, then call again with feedback.",
  effect: "record",
  notebookField: "note",
  idempotent: true,
  input: z.strictObject({
    id: words(20),
    answers: listOf(
      z.strictObject({
        // Models send a number as often as its text.
        question: z.preprocess((given) => (typeof given === "number" ? String(given) : given), z.string().trim()),
        choice: words(20).optional(),
        words: words(1000).optional(),
      }),
    ).optional(),
    distance: distanceM.optional(),
    belt_speed: listOf(beltSpeed).optional().describe("One, or one a rep: 14km/h"),
    incline: inclinePercent.optional(),
    lactate: lactateMmolPerL.optional(),
    effort: whole(1, 10).optional().describe("1-10"),
    shoes: words(60).optional(),
    carbs_per_hour: carbsGPerH.optional(),
    temperature: conditionFields.temperature,
    dew_point: conditionFields.dew_point,
    humidity: conditionFields.humidity.unwrap().optional(),
    heat: z.boolean().optional(),
    bad_hr: z.boolean().optional(),
    join: words(20).optional().describe("Id of its other half"),
    feedback: z
      .strictObject({
        type: words(40).optional(),
        went_well: words(1000).optional(),
        improve: words(1000).optional(),
        next_two_days: words(1000).optional(),
        insight: words(1000).optional(),
      })
      .optional(),
  }),
  async run({ id, answers = [], join, feedback: said = {}, ...reported }, { coach }) {
    const { type, went_well, improve, next_two_days, insight } = said;
    const feedback = known({ type, wentWell: went_well, toImprove: improve, nextTwoDays: next_two_days, insight });
    const debriefed = await debriefActivity(coach, {
      id,
      answers: answers.map(({ choice, ...answer }) => ({ ...answer, letter: choice })),
      figures: {
        distanceM: reported.distance,
        beltSpeeds: reported.belt_speed?.length ? reported.belt_speed : undefined,
        inclinePercent: reported.incline,
        lactateMmolPerL: reported.lactate,
        effort: reported.effort,
        shoes: reported.shoes && fullName(reported.shoes, shoesOf(coach, situationOf(coach))),
        carbsGPerH: reported.carbs_per_hour,
        heat: reported.heat,
        weather: conditionsOf(reported),
        badHeartRate: reported.bad_hr,
      },
      join,
      feedback: Object.keys(feedback).length > 0 ? feedback : undefined,
    });
    return debriefView(debriefed, coach.notebook.folder);
  },
});

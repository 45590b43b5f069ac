import { z } from "zod";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { pairQuestions } from "./views/doubtful-pairs.ts";
import { ANSWERS, importView, progressText } from "./views/import.ts";

const LONGEST_TEXT = 200_000;

export const importFilesTool = defineTool({
  name: "import_files",
  title: "Import files",
  description:
    "Import FIT, TCX or GPX files, a service's or app's export, or a spreadsheet log; zips and folders too. Duplicates merge, and repeating resumes. retract_record undoes it.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    paths: z.array(words(4096)).optional(),
    // Not trimmed: a leading tab is an empty first cell.
    text: z
      .string()
      .refine((text) => text.trim() !== "" && text.length <= LONGEST_TEXT, `must be 1 to ${LONGEST_TEXT} characters`)
      .optional()
      .describe("A small CSV table, if there is no path"),
    distance_unit: z.enum(ANSWERS.distanceUnit.choices).optional().describe("These four only answer a question"),
    swim_unit: z.enum(ANSWERS.swimUnit.choices).optional(),
    weight_unit: z.enum(ANSWERS.weightUnit.choices).optional(),
    date_order: z.enum(ANSWERS.dateOrder.choices).optional(),
  }),
  async run({ paths = [], text, distance_unit, swim_unit, weight_unit, date_order }, { coach, files, progress }) {
    if (paths.length === 0 && text === undefined) {
      throw new Refusal(
        "invalid_argument",
        "paths must list at least one file or folder.",
        "Give paths, or a table as text.",
      );
    }
    const { importFiles } = await import("../coach/import-files.ts");
    const answers = known({
      distanceUnit: distance_unit,
      swimUnit: swim_unit,
      weightUnit: weight_unit,
      dateOrder: date_order,
    });
    let told = -1;
    const outcome = await importFiles(coach, files, { paths, text, answers }, (report) => {
      // The protocol wants every figure to be higher than the last.
      const percent = Math.floor(report.share * 1000) / 10;
      if (percent > told) progress(percent, 100, progressText(report));
      told = percent;
    });
    const { span } = outcome.report;
    const doubts = span && pairQuestions(coach.store.activities.between(span), outcome.situation);
    return { ...importView(outcome), doubtful_pairs: doubts };
  },
});

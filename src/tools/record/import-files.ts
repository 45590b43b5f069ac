import { z } from "zod";
import { notYetAsked } from "../../coach/daily/ask-once.ts";
import { importDoubts } from "../../coach/import/import-files.ts";
import { ask } from "../../coach/records/doubts.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { ANSWERS } from "../../domain/ports/provider.ts";
import { Refusal } from "../../domain/refusal.ts";
import { readerIn, say } from "../../text/say.ts";
import { words } from "../arguments/fields.ts";
import { pairQuestions } from "../results/doubtful-pairs.ts";
import { importView, progressOf } from "../results/import.ts";
import { defineTool } from "../tool.ts";

const LONGEST_TEXT = 200_000;
/** Ten years hold a few dozen, and list_activities shows them all. */
const MOST_DOUBTS = 4;

export const importFilesTool = defineTool({
  name: "import_files",
  title: "Import files",
  description:
    "Import FIT, TCX, GPX, a spreadsheet log, an app's export, zips or folders. Duplicates merge; repeating resumes.",
  effect: "record",
  pathArgument: "paths",
  // An import can outlast its call, so it refreshes the notebook when it ends.
  refreshesNotebook: () => false,
  idempotent: true,
  input: z.strictObject({
    paths: z.array(words(4096)).optional(),
    // Not trimmed: a leading tab is an empty first cell.
    text: z
      .string()
      .refine((text) => text.trim() !== "" && text.length <= LONGEST_TEXT, `must be 1 to ${LONGEST_TEXT} characters`)
      .optional()
      .describe("Or a small CSV table"),
    distance_unit: z.enum(ANSWERS.distanceUnit.choices).optional().describe("These five only answer a question"),
    swim_unit: z.enum(ANSWERS.swimUnit.choices).optional(),
    weight_unit: z.enum(ANSWERS.weightUnit.choices).optional(),
    date_order: z.enum(ANSWERS.dateOrder.choices).optional(),
    table_is: z.enum(ANSWERS.tableIs.choices).optional(),
  }),
  async run(
    { paths = [], text, distance_unit, swim_unit, weight_unit, date_order, table_is },
    { coach, files, progress, signal },
  ) {
    if (paths.length === 0 && text === undefined) {
      throw new Refusal(
        "invalid_argument",
        "paths must list at least one file or folder.",
        "Give paths, or a table as text.",
      );
    }
    const { importFiles } = await import("../../coach/import/import-files.ts");
    const answers = known({
      distanceUnit: distance_unit,
      swimUnit: swim_unit,
      weightUnit: weight_unit,
      dateOrder: date_order,
      tableIs: table_is,
    });
    const outcome = await importFiles(
      coach,
      files,
      { paths, text, answers },
      (report) => progress(Math.floor(report.share * 1000) / 10, 100, say(progressOf(report), readerIn("en"))),
      signal,
    );
    const { span } = outcome.report;
    const pairs = span && pairQuestions(coach.store.activities.between(span), outcome.situation);
    const doubted = importDoubts(coach, outcome);
    const [doubt, ...questions] = ask(coach, notYetAsked(coach, doubted).slice(0, MOST_DOUBTS), outcome.situation);
    const { summary, ...view } = importView(outcome, coach);
    return {
      summary,
      doubt,
      doubted: doubted.length || undefined,
      ...view,
      questions: [...view.questions, ...questions],
      doubtful_pairs: pairs,
    };
  },
});

import { z } from "zod";
import { type ImportReport, importFiles } from "../coach/import-files.ts";
import { formatCount, formatDay } from "../domain/format.ts";
import { known } from "../domain/merge-facts.ts";
import { words } from "./fields.ts";
import { defineTool } from "./tool.ts";

const MOST_LISTED = 20;

function summaryOf({ files, counts, problems }: ImportReport): string {
  if (files === 0) return "No files were found at those paths.";
  const parts = [
    `${formatCount(counts.added, "activity", "activities")} added`,
    counts.merged > 0 && `${counts.merged} merged with another record of the same outing`,
    counts.updated > 0 && `${counts.updated} updated`,
    counts.unchanged > 0 && `${counts.unchanged} already held`,
    problems.length > 0 && formatCount(problems.length, "problem"),
  ];
  return `From ${formatCount(files, "file")}: ${parts.filter(Boolean).join(", ")}.`;
}

function nextSteps({ counts, problems, inMiles, situation }: ImportReport): string[] {
  const { athlete, timeZone, plan } = situation;
  const changed = counts.added + counts.merged + counts.updated > 0;
  return [
    problems.length > 0 && "Tell the athlete about the problems; each has its fix.",
    changed && !athlete.units && inMiles && 'The file is in miles: offer update_athlete with units "imperial".',
    changed &&
      !athlete.timezone &&
      `The athlete's time zone is not known, so this machine's (${timeZone}) was used. Confirm it with update_athlete; the dates will follow.`,
    changed &&
      (plan ? "Call check_in for today's advice." : "Call get_context for the fitness this shows and what to ask."),
  ].filter((step) => step !== false);
}

export const importFilesTool = defineTool({
  name: "import_files",
  title: "Import files",
  description:
    "Import activity files (FIT, also gzipped), an activity list (CSV), or folders of them. Duplicates merge, so repeating is safe.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    paths: z
      .array(words(4096))
      .refine((paths) => paths.length > 0, "must list at least one file or folder")
      .describe("Files or folders"),
    distance_unit: z.enum(["km", "mi"]).optional().describe("Only when a problem asks for it"),
    weight_unit: z.enum(["kg", "lb"]).optional(),
  }),
  async run({ paths, distance_unit, weight_unit }, { coach, files }) {
    const answers = known({ distanceUnit: distance_unit, weightUnit: weight_unit });
    const report = await importFiles(coach, files.open(paths), answers);
    const { counts, span, problems, notices } = report;
    return {
      summary: summaryOf(report),
      ...counts,
      from: span && formatDay(span.from),
      to: span && formatDay(span.to),
      read_in_miles: report.inMiles || undefined,
      problems: problems.slice(0, MOST_LISTED),
      notices: notices.slice(0, MOST_LISTED),
      cut:
        Math.max(problems.length, notices.length) > MOST_LISTED
          ? `Of ${problems.length} problems and ${notices.length} notices, only the first ${MOST_LISTED} of each are listed.`
          : undefined,
      notebook_warning: report.notebookWarning,
      next_steps: nextSteps(report),
    };
  },
});

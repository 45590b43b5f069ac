import { type DayRange, earlier, later } from "../domain/calendar.ts";
import { known } from "../domain/merge-facts.ts";
import type { DecodedFile, DecodeOptions, FileProblem, InputFile } from "../domain/provider.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import type { Coach } from "./coach.ts";
import { type Outcome, type Recorded, recordActivities } from "./record-activity.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";
import { withBests } from "./with-bests.ts";

const REMEMBERED_UNIT = "import.distance_unit";

type UnitAnswers = Omit<DecodeOptions, "timeZone">;

interface Tally {
  files: number;
  counts: Record<Outcome, number>;
  /** Of the believable activities that were read. */
  span?: DayRange;
  problems: FileProblem[];
  notices: string[];
  /** True when a file's distances were read as miles, which hints at the athlete's own units. */
  inMiles: boolean;
}

export interface ImportReport extends Tally {
  situation: Situation;
  notebookWarning: string | undefined;
}

async function decode(coach: Coach, file: InputFile, options: DecodeOptions): Promise<DecodedFile> {
  let first: DecodedFile | undefined;
  for (const provider of coach.providers) {
    const decoded = await provider.decodeFile?.(file, options);
    if (decoded?.records.length) return decoded;
    first ??= decoded;
  }
  if (first) return first;
  throw new Refusal(
    "unreadable_file",
    "No file reader is installed.",
    "Tell the coach the activities with log_activity.",
  );
}

/** An earlier answer is used only where a file cannot tell, so it never overrules what a later file shows. */
async function decodeRemembering(coach: Coach, file: InputFile, options: DecodeOptions): Promise<DecodedFile> {
  const decoded = await decode(coach, file, options);
  const unit = coach.store.meta.get(REMEMBERED_UNIT);
  if (!decoded.needsDistanceUnit || (unit !== "km" && unit !== "mi")) return decoded;

  const again = await decode(coach, file, { ...options, distanceUnit: unit });
  const notice = `${file.name}: It does not show its unit, so the earlier answer, distance_unit "${unit}", was used.`;
  return again.records.length > 0 ? { ...again, notices: [...again.notices, notice] } : decoded;
}

function count(tally: Tally, file: InputFile, { outcome, activity, retracted }: Recorded): void {
  const { id, date, suspect } = activity;
  tally.counts[outcome] += 1;
  if (retracted)
    tally.notices.push(`${file.name}: ${id} of ${date} was retracted, and stays so. retract_record can restore it.`);
  if (suspect === undefined) {
    tally.span = { from: earlier(date, tally.span?.from ?? date), to: later(date, tally.span?.to ?? date) };
    return;
  }
  tally.problems.push({
    file: file.name,
    cause: `Activity ${id} of ${date} cannot be right. ${suspect} It is kept, and left out of fitness, load and volume.`,
    fix: "Correct it where it was recorded and import it again, or give the true figures to log_activity.",
  });
}

function problemOf(file: InputFile, error: unknown): FileProblem {
  // Trouble with the store is not the file's, and would only repeat for every other.
  if (error instanceof Refusal && error.code === "store_unavailable") throw error;
  if (error instanceof Refusal) return { file: file.name, cause: error.message, fix: error.fix };
  const cause = `It could not be imported: ${error instanceof Error ? error.message : String(error)}`;
  return { file: file.name, cause, fix: "Export it again. If that does not help, report this as a bug." };
}

/** Each file is its own transaction, so one bad file costs nothing but itself. */
export async function importFiles(
  coach: Coach,
  files: AsyncIterable<InputFile>,
  answers: UnitAnswers,
): Promise<ImportReport> {
  const { store } = coach;
  const tally: Tally = {
    files: 0,
    counts: { added: 0, merged: 0, updated: 0, unchanged: 0 },
    problems: [],
    notices: [],
    inMiles: false,
  };
  // Only the day, zone and units are read from this, and an import changes none of them.
  const situation = situationOf(coach);

  for await (const file of files) {
    tally.files += 1;
    try {
      const decoded = await decodeRemembering(coach, file, { timeZone: situation.timeZone, ...known(answers) });
      const records = decoded.records.map((record) => withBests(coach, record));
      const results = store.transaction(() => {
        const usedAnswer = decoded.distanceUnit && answers.distanceUnit;
        if (usedAnswer) store.meta.set(REMEMBERED_UNIT, usedAnswer);
        return recordActivities(coach, situation, records);
      });
      tally.problems.push(...decoded.problems);
      tally.notices.push(...decoded.notices);
      tally.inMiles ||= decoded.distanceUnit === "mi";
      for (const result of results) count(tally, file, result);
    } catch (error) {
      tally.problems.push(problemOf(file, error));
    }
  }
  return { ...tally, situation: situationOf(coach), notebookWarning: await refreshNotebook(coach) };
}

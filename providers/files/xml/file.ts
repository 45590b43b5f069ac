import { NoActivity, type Reading, unreadable } from "../reading.ts";
import { type Kind, type Recording, recordOf } from "./record.ts";

const CUT_SHORT =
  "The file is damaged or cut short. What comes before the break was read, so there may have been more.";

interface ParsedFile {
  kind: Kind;
  recordings: readonly Recording[];
  isWhole: boolean;
  /** What the file holds besides recordings, such as "a planned route". */
  holds?: string;
}

export function readingOf({ kind, recordings, isWhole, holds }: ParsedFile, timeZone: string): Reading {
  const read = recordings.flatMap((recording) => recordOf(kind, recording, timeZone));
  if (read.length === 0) {
    if (holds) {
      throw new NoActivity(
        `This ${kind} file holds ${holds}, not a recorded activity.`,
        "Import the file of a finished activity.",
      );
    }
    const fix = "Export it again, as FIT if it was indoors, or tell the coach about the activity.";
    if (isWhole) throw new NoActivity(`This ${kind} file holds no activity: it has no recorded time.`, fix);
    throw unreadable(`This ${kind} file is damaged or cut short, and no activity could be recovered from it.`, fix);
  }
  const notices = new Set(read.flatMap((one) => one.notices));
  if (!isWhole) notices.add(CUT_SHORT);
  if (holds) notices.add(`It also holds ${holds}, which is no activity and was left out.`);
  const empty = recordings.length - read.length;
  if (empty > 0 && isWhole)
    notices.add(`${empty} of its ${recordings.length} recordings had no time and were left out.`);
  return { records: read.map(({ record }) => record), problems: [], notices: [...notices] };
}

import type { DecodeOptions } from "../../../../src/domain/ports/provider.ts";
import { Refusal } from "../../../../src/domain/refusal.ts";
import { type Message, message } from "../../../../src/text/message.ts";
import { askFor, NoActivity, OpenQuestion, type Reading, unreadable } from "../../reading.ts";
import { recogniseTable } from "../../tables.ts";
import { xlsxTables } from "./workbook.ts";

/** Every sheet that is a table of training. A question about one sheet is a question about the file. */
export async function readWorkbook(bytes: Uint8Array, options: DecodeOptions, fileName: string): Promise<Reading> {
  const all: Reading = { records: [], problems: [], notices: [] };
  const others: Message[] = [];
  const doubted: Message[] = [];
  for (const { name, text } of await xlsxTables(bytes)) {
    const about = (said: Message): Message => message("import.sheet", { name, said });
    try {
      const reading = await recogniseTable(text, fileName, name)?.read(options);
      if (!reading) {
        if (text.trim() !== "") others.push(about(message("import.sheet.left-out")));
        continue;
      }
      all.records = all.records.concat(reading.records.map((record) => ({ ...record, sheet: name })));
      all.problems = all.problems.concat(reading.problems.map((one) => ({ ...one, cause: about(one.cause) })));
      all.notices.push(...reading.notices.map((notice) => notice && about(notice)));
      if (reading.wellness) all.wellness = (all.wellness ?? []).concat(reading.wellness);
      if (reading.distanceUnit) all.distanceUnit = reading.distanceUnit;
    } catch (error) {
      if (error instanceof NoActivity || (error instanceof OpenQuestion && error.about === "tableIs")) {
        (error instanceof NoActivity ? others : doubted).push(about(error.said.cause));
        continue;
      }
      if (error instanceof OpenQuestion) throw new OpenQuestion(error.about, about(error.said.cause));
      if (!(error instanceof Refusal)) throw error;
      all.problems.push({ ...error.said, cause: about(error.said.cause) });
    }
  }
  // A plan beside a log does not hold the log up.
  if (doubted[0] && all.records.length === 0) throw new OpenQuestion("tableIs", doubted[0]);
  all.problems.push(...doubted.map((cause) => ({ cause, fix: askFor("tableIs") })));
  if (all.records.length + all.problems.length === 0 && !all.wellness)
    throw unreadable("import.workbook.no-table", "import.fix.header");
  return { ...all, notices: [...all.notices, ...others] };
}

import { runsUnlikeRecord } from "../../domain/activity/doubt/unlike-record.ts";
import { earlier, later } from "../../domain/measures/calendar.ts";
import { ANSWERS, type DecodedFile, type DecodeOptions, type FileRecord } from "../../domain/ports/provider.ts";
import { type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { logTablesIn } from "./log-rows.ts";

function whyDoubted({ store }: Coach, rows: readonly FileRecord[]): Message | undefined {
  const table = rows.map(({ facts }) => facts);
  if (!table.some(({ untimed }) => untimed)) return undefined;
  const days = table.map(({ date }) => date);
  const count = runsUnlikeRecord(
    table,
    store.activities.between({ from: days.reduce(earlier), to: days.reduce(later) }),
  );
  return count === undefined ? undefined : message("import.plan", { why: message("import.plan.clash", { count }) });
}

/** Holds back the hand-kept tables that the recorded runs contradict. A reader cannot, since it sees only its file. */
export function withoutDoubtedTables(
  coach: Coach,
  file: string,
  decoded: DecodedFile,
  { tableIs }: DecodeOptions,
): DecodedFile {
  if (tableIs === "log") return decoded;
  const { argument, choices } = ANSWERS.tableIs;
  const fix = tableIs
    ? message("import.fix.right-file")
    : message("import.fix.ask", { argument, first: choices[0], second: choices[1] });
  const doubted = [...logTablesIn(decoded.records)].flatMap(([name, rows]) => {
    const said = whyDoubted(coach, rows);
    return said ? { rows, cause: name === undefined ? said : message("import.sheet", { name, said }) } : [];
  });
  if (doubted.length === 0) return decoded;
  const left = new Set(doubted.flatMap(({ rows }) => rows));
  const records = decoded.records.filter((record) => !left.has(record));
  const problems = doubted.map(({ cause }) => ({ file, cause, fix }));
  if (records.length > 0) return { ...decoded, records, problems: [...decoded.problems, ...problems] };
  const verdict = tableIs ? { holdsNoActivity: true } : { question: "tableIs" as const };
  return { records, notices: [], problems, format: decoded.format, ...verdict };
}

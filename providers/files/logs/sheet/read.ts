import type { SportName } from "../../../../src/domain/activity/activity.ts";
import { likelyRowDate } from "../../../../src/domain/activity/doubt/dates.ts";
import { LOG_SOURCE } from "../../../../src/domain/activity/merging/log-versions.ts";
import { round } from "../../../../src/domain/measures/numbers.ts";
import { KM_M, MILE_M } from "../../../../src/domain/measures/units.ts";
import type { DecodeOptions, FileRecord } from "../../../../src/domain/ports/provider.ts";
import { cleanName } from "../../../../src/text/clean-name.ts";
import { message } from "../../../../src/text/message.ts";
import { badRow, otherSportsNotice, readRows } from "../../csv/rows.ts";
import type { Table } from "../../csv/table.ts";
import { type Reader, type Reading, settleSwimUnit, unreadable, withoutUnknowns } from "../../reading.ts";
import { timingOf } from "../timing.ts";
import { extrasIn, isEffortOutOfTen, wellnessOf } from "./extras.ts";
import {
  contradictsPace,
  distanceIn,
  isSwimCount,
  type Measured,
  numberUnitS,
  paceIn,
  secondsOf,
  settleDistanceUnit,
  timeIn,
} from "./figures.ts";
import { doneAmong, isOnTrust, type Session } from "./not-a-log.ts";
import { type DayRow, dayRowsOf, REST, sportNamedIn, usualSport } from "./rows.ts";
import { findLog, type Sheet, sheetOf } from "./sheet.ts";

export function logReader(text: string, fileName: string, sheetName = ""): Reader | undefined {
  const table = findLog(text);
  if (!table) return undefined;
  const aboveHeader = text.split("\n", Math.max(0, (table.rows[0]?.number ?? 0) - 2));
  const titles = [aboveHeader.join(" "), sheetName, fileName.split(/[\\/]/).at(-1) ?? ""];
  return (options) => readLog(table, titles, options);
}

function readLog(table: Table, titles: readonly string[], options: DecodeOptions): Reading {
  const sheet = sheetOf(table);
  const problems: Reading["problems"] = [];
  const days = dayRowsOf(sheet, options, problems);
  const usual = usualSport(days, sheet);
  const listed = readRows(days, problems, (row) => sessionIn(row, sheet, usual));
  const written = doneAmong(listed, sheet, titles, options);
  const { unitM, notice } = settleDistanceUnit(written, options.distanceUnit);
  const columnUnits = written.filter(isSwimCount).map(({ distance }) => distance?.unit ?? unitM);
  const swims = columnUnits.length > 0 ? settleSwimUnit(columnUnits.every(isMetric), options) : undefined;
  const sessions = written.map((session) => {
    const unit = isSwimCount(session) ? swims?.unitM : (session.distance?.unit ?? unitM);
    const distance = session.distance && { ...session.distance, unit };
    return { ...session, distance, distanceM: distance?.unit && round(distance.value * distance.unit, 2) };
  });
  const unitS = numberUnitS(sessions);
  const hasEffort = isEffortOutOfTen(sessions, sheet);
  const rows = readRows(sessions, problems, (session): Pick<FileRecord, "row" | "facts"> => {
    const durationS = durationOf(session, unitS);
    const [elapsed] = readRows([session], problems, () => timeIn(session, sheet, "elapsed"));
    const facts = withoutUnknowns({
      sport: session.sport,
      ...timingOf(session.moment, options.timeZone),
      durationS: round(durationS ?? 0, 1),
      untimed: durationS === undefined || undefined,
      elapsedS: elapsed && round(secondsOf(elapsed, session, unitS), 1),
      distanceM: session.distanceM,
      ...extrasIn(session, sheet, { isMetric: isMetric(session.distance?.unit), hasEffort, problems }),
    });
    return { row: session.number, facts };
  });
  const wellness = wellnessOf(days, sheet, options, problems);
  if (rows.length + wellness.length + problems.length + listed.length === 0)
    throw unreadable("import.log.no-rows", "import.fix.right-file");
  const others = sessions.filter(({ sport }) => sport === "other");
  const offPace = sessions.filter(contradictsPace).map(({ number }) => number);
  const untimed = rows.filter(({ facts }) => facts.untimed).length;
  const units = new Set(sessions.map(({ distance }) => distance?.unit));
  return {
    records: recordsOf(rows),
    wellness,
    problems: problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    notices: [
      notice,
      swims?.notice,
      sessions.some(({ isSportAssumed }) => isSportAssumed) &&
        message("import.log.usual-sport", { sport: { sport: usual } }),
      otherSportsNotice(others.flatMap((row) => sheet.written(row, "sport") || sheet.written(row, "kind") || [])),
      offPace.length > 0 && message("import.log.off-pace", { rows: cleanName(offPace.join(", ")) }),
      untimed > 0 && message("import.log.untimed", { count: untimed }),
      !options.tableIs && isOnTrust(written, sheet, titles) && message("import.log.on-trust"),
      listed.length > written.length && message("import.log.not-done", { count: listed.length - written.length }),
      wellness.some(({ hrvRmssdMs }) => hrvRmssdMs) &&
        !sheet.heading("hrv").includes("rmssd") &&
        message("import.log.hrv"),
      !hasEffort && message("import.log.efforts"),
      sheet.unread.length > 0 && message("import.log.unread", { columns: cleanName(sheet.unread.join(", ")) }),
    ],
    distanceUnit: units.has(KM_M) === units.has(MILE_M) ? undefined : units.has(KM_M) ? "km" : "mi",
  };
}

function isMetric(unitM: number | undefined): boolean {
  return unitM === KM_M || unitM === 1;
}

/** Undefined for a rest day, or a day that is not filled in yet. */
function sessionIn(row: DayRow, sheet: Sheet, usual: SportName): Session | undefined {
  const named = sportNamedIn(row, sheet);
  const sport = named ?? usual;
  const [distance, time] = [distanceIn(row, sheet, sport), timeIn(row, sheet, "duration")];
  if (distance || time) return { ...row, sport, distance, time, pace: paceIn(row, sheet), isSportAssumed: !named };
  const word = sheet.text(row, "sport");
  if (word && !REST.test(word) && !sheet.text(row, "distance") && !sheet.text(row, "duration")) {
    throw badRow("import.row.no-figures", { sport: cleanName(sheet.written(row, "sport")) });
  }
  return undefined;
}

function durationOf(session: Measured, unitS: number): number | undefined {
  const { time, pace, distance, distanceM, sport } = session;
  if (time) return secondsOf(time, session, unitS);
  // A pace that names no unit is in the distance's own. A swimmer's is per hundred of something.
  const perM = pace?.perM ?? distance?.unit ?? 0;
  if (pace && distanceM && perM >= KM_M && sport !== "swimming") return round((pace.seconds * distanceM) / perM);
  return undefined;
}

/**
 * A row has no id, and its place in the file changes with sorting. So it is known by its day, its sport and its rank
 * among that day's sessions, the longest first. `placeLogRows` then sets it against the logs that are held.
 */
function recordsOf(all: readonly Pick<FileRecord, "row" | "facts">[]): FileRecord[] {
  const counts = new Map<string, number>();
  const inOrder = all.map(({ facts }) => facts);
  const records = all.map(
    ({ row, facts }, at): FileRecord => ({
      source: LOG_SOURCE,
      key: "",
      origin: "athlete",
      row,
      facts: withoutUnknowns({ ...facts, likelyDate: likelyRowDate(inOrder, at) }),
    }),
  );
  const longestFirst = records.toSorted(
    ({ facts: a }, { facts: b }) =>
      b.durationS - a.durationS || JSON.stringify(a).localeCompare(JSON.stringify(b), "en"),
  );
  for (const record of longestFirst) {
    const { date, sport, localStart } = record.facts;
    const slot = `${date}${localStart && localStart.slice(11) >= "12" ? "pm" : ""}/${sport}`;
    counts.set(slot, (counts.get(slot) ?? 0) + 1);
    record.key = `${slot}/${counts.get(slot)}`;
  }
  return records;
}

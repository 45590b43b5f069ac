import type { Activity, ActivityDetail } from "../../domain/activity/activity.ts";
import type { CorrectedActivity, Corrections } from "../../domain/activity/corrections.ts";
import { detailOfPieces } from "../../domain/activity/merging/pieces.ts";
import { rescaled } from "../../domain/activity/swim-facts.ts";
import type { DayRange } from "../../domain/measures/calendar.ts";
import type { Database } from "../database.ts";
import { storedActivity, storedCorrections } from "../record-formats.ts";
import { decoded, numbered, rowIdOf } from "../rows.ts";
import type { SourceRecordStore } from "./source-records.ts";

/** The merged activities. Lists are oldest first, include suspect ones but not retracted ones, and never load streams. */
export function activityStore(database: Database, records: SourceRecordStore) {
  const table = numbered(database, "activities", "a", storedActivity, ["date", "start"]);
  const select = (where: string, ...values: (string | number)[]): Activity[] =>
    table.select(`WHERE ${where} ORDER BY date, start, id`, ...values);
  /** By month, with the text that they were parsed from. */
  let months = new Map<string, { text: string | null; byLine: Map<string, Activity> }>();

  /** A cell a month, since a row costs libsql more than all the rest of reading it. */
  function all(): Activity[] {
    const cells = database.rows<{ month: string; text: string | null }>(
      `SELECT month, (
         SELECT group_concat(line, char(30)) FROM (
           SELECT id || ' ' || json AS line FROM activities
           WHERE date BETWEEN month AND month || '~' AND NOT retracted ORDER BY date, start, id)) AS text
       FROM (SELECT DISTINCT substr(date, 1, 7) AS month FROM activities WHERE date > '') ORDER BY month`,
    );
    const before = months;
    months = new Map(
      cells.map(({ month, text }) => {
        const held = before.get(month);
        if (held?.text === text) return [month, held];
        const lines = (text?.split("\x1e") ?? []).map(
          (line) => [line, held?.byLine.get(line) ?? fromLine(line)] as const,
        );
        return [month, { text, byLine: new Map(lines) }];
      }),
    );
    const activities: Activity[] = [];
    for (const { byLine } of months.values()) for (const activity of byLine.values()) activities.push(activity);
    return activities;
  }

  function fromLine(line: string): Activity {
    return table.fromRow({ id: Number.parseInt(line, 10), json: line.slice(line.indexOf(" ") + 1) });
  }

  /** The athlete's corrections, which every merge lays on top of the sources. */
  const corrections = (id: string): Corrections =>
    decoded(database, storedCorrections, "SELECT corrections FROM activities WHERE id = ?", rowIdOf("a", id))[0] ?? {};
  function setCorrections(id: string, all: Corrections): void {
    database.run("UPDATE activities SET corrections = ? WHERE id = ?", JSON.stringify(all), rowIdOf("a", id));
  }

  function detail(id: string): ActivityDetail | undefined {
    const recorded = detailOfPieces(records.of(id), records.detail);
    const poolM = recorded && corrections(id).poolLengthM;
    if (!poolM) return recorded;
    const activity: CorrectedActivity | undefined = select("id = ?", rowIdOf("a", id))[0];
    return rescaled(recorded, poolM / (activity?.recorded?.poolLengthM ?? poolM));
  }

  return {
    between: ({ from, to }: DayRange): Activity[] => select("NOT retracted AND date BETWEEN ? AND ?", from, to),
    /** An activity that has not changed since the last call is the same object, and must not be altered. */
    all,
    get: (id: string): CorrectedActivity | undefined => select("NOT retracted AND id = ?", rowIdOf("a", id))[0],
    /** The laps and streams of the best record that has any, or of the joined pieces end to end. */
    detail,
    count: (): number => database.column<number>("SELECT count(*) FROM activities WHERE NOT retracted")[0] ?? 0,
    /** Changes whenever any process changes an activity. */
    revision: (): string | undefined => database.column<string>("SELECT revision FROM activity_revision")[0],
    add: table.add,
    replace: table.replace,
    /** Its source records must have been given to other activities first. */
    remove: table.remove,
    /** Removes an activity that was merged into another, and points its matches at that one. */
    succeed(id: string, successorId: string): void {
      const [from, to] = [rowIdOf("a", id), rowIdOf("a", successorId)];
      table.remove(id);
      database.run("UPDATE former_activities SET successor_id = ? WHERE successor_id = ?", to, from);
      database.run("INSERT INTO former_activities (id, successor_id) VALUES (?, ?)", from, to);
      // In place, since the id of a match and its order among the others must not change.
      database.run(
        `UPDATE matches SET json = json_set(json, '$.activityIds', json((
           SELECT json_group_array(DISTINCT iif(value = ?, ?, value)) FROM json_each(matches.json, '$.activityIds'))))
         WHERE instr(json, ?)`,
        id,
        successorId,
        JSON.stringify(id),
      );
    },
    /** Recreates the row of a former id, so that its records can be assigned to it again. */
    revive(id: string): void {
      database.run("DELETE FROM former_activities WHERE id = ?", rowIdOf("a", id));
      database.run("INSERT OR IGNORE INTO activities (id, date, json) VALUES (?, '', '{}')", rowIdOf("a", id));
    },
    /** The activity that this one became part of. */
    successorOf: (id: string): string | undefined =>
      database.column<string>("SELECT 'a' || successor_id FROM former_activities WHERE id = ?", rowIdOf("a", id))[0],
    /** A retracted activity keeps its source records, so that a re-import recognises them. */
    setRetracted(id: string, retracted: boolean): void {
      database.run("UPDATE activities SET retracted = ? WHERE id = ?", Number(retracted), rowIdOf("a", id));
    },
    getRetracted: (id: string): Activity | undefined => select("retracted AND id = ?", rowIdOf("a", id))[0],
    corrections,
    setCorrections,
    /** Keeps the other corrections. A field that is undefined is withdrawn. */
    correct: (id: string, changes: Corrections): void => setCorrections(id, { ...corrections(id), ...changes }),
  };
}

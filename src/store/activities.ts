import type { Activity, ActivityDetail, ActivityFacts } from "../domain/activity.ts";
import type { DayRange } from "../domain/calendar.ts";
import { inOrderOfTrust } from "../domain/merge-facts.ts";
import type { Database } from "./database.ts";
import { fromRow, type JsonRow, rowIdOf, toJson } from "./rows.ts";
import type { SourceRecordStore } from "./source-records.ts";

/** The merged activities. Lists are oldest first, include suspect ones, and never load streams. */
export interface ActivityStore {
  between(days: DayRange): Activity[];
  all(): Activity[];
  get(id: string): Activity | undefined;
  /** The laps and streams of the best record that has any. */
  detail(id: string): ActivityDetail | undefined;
  count(): number;
  add(activity: Omit<Activity, "id">): Activity;
  replace(activity: Activity): void;
  /** Its source records must have been given to other activities first. */
  remove(id: string): void;
  /** The athlete's corrections, which every merge lays on top of the sources. */
  corrections(id: string): Partial<ActivityFacts>;
  setCorrections(id: string, corrections: Partial<ActivityFacts>): void;
}

export function activityStore(database: Database, records: SourceRecordStore): ActivityStore {
  const select = (where: string, ...values: (string | number)[]): Activity[] =>
    database
      .rows<JsonRow>(`SELECT id, json FROM activities ${where} ORDER BY date, start, id`, ...values)
      .map((row) => fromRow("a", row));
  const columns = (activity: Omit<Activity, "id">): (string | null)[] => [
    activity.date,
    activity.start ?? null,
    toJson(activity),
  ];
  return {
    between: ({ from, to }) => select("WHERE date BETWEEN ? AND ?", from, to),
    all: () => select(""),
    get: (id) => select("WHERE id = ?", rowIdOf("a", id))[0],
    detail: (id) =>
      inOrderOfTrust(records.of(id))
        .map((record) => records.detail(record))
        .find((detail) => detail !== undefined),
    count: () => database.rows<{ count: number }>("SELECT count(*) AS count FROM activities")[0]?.count ?? 0,
    add: (activity) => ({
      ...activity,
      id: `a${database.run("INSERT INTO activities (date, start, json) VALUES (?, ?, ?)", ...columns(activity))}`,
    }),
    replace(activity) {
      const sql = "UPDATE activities SET date = ?, start = ?, json = ? WHERE id = ?";
      database.run(sql, ...columns(activity), rowIdOf("a", activity.id));
    },
    remove(id) {
      database.run("DELETE FROM activities WHERE id = ?", rowIdOf("a", id));
    },
    corrections(id) {
      const sql = "SELECT corrections FROM activities WHERE id = ?";
      return JSON.parse(database.rows<{ corrections: string }>(sql, rowIdOf("a", id))[0]?.corrections ?? "{}");
    },
    setCorrections(id, corrections) {
      database.run("UPDATE activities SET corrections = ? WHERE id = ?", JSON.stringify(corrections), rowIdOf("a", id));
    },
  };
}

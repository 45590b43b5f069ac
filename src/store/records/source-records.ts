import { deflateSync, inflateSync } from "node:zlib";
import type { ActivityDetail, SourceRecord, SportName } from "../../domain/activity/activity.ts";
import type { PlacedRecord } from "../../domain/activity/merging/pieces.ts";
import { packDetail, unpackDetail } from "../../domain/activity/recording/packed-detail.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { FileRecord } from "../../domain/ports/provider.ts";
import type { Database } from "../database.ts";
import { storedDetail, storedRecord } from "../record-formats.ts";
import { parseJson, rowIdOf } from "../rows.ts";

export type RecordName = Pick<SourceRecord, "source" | "key">;

/** A record without its detail. It has no activity only between being put and being merged, in one transaction. */
export interface HeldRecord extends PlacedRecord {
  /** Its activity was retracted. */
  retracted?: true;
}

export function identityOf({ source, key }: RecordName): string {
  return JSON.stringify([source, key]);
}

export type SourceRecordStore = ReturnType<typeof sourceRecordStore>;

/** What each source said, beneath the merged activities. */
export function sourceRecordStore(database: Database) {
  const select = (where: string, ...values: (string | number)[]): HeldRecord[] =>
    database
      .rows<{ activity_id: number | null; piece_id: number | null; retracted: number | null; json: string }>(
        `SELECT activity_id, piece_id, retracted, records.json FROM source_records AS records
         LEFT JOIN activities ON activities.id = activity_id ${where} ORDER BY records.id`,
        ...values,
      )
      .map((row) => ({
        ...parseJson(storedRecord, row.json),
        ...(row.activity_id && { activityId: `a${row.activity_id}` }),
        ...(row.piece_id && { pieceId: `a${row.piece_id}` }),
        ...(row.retracted && { retracted: true }),
      }));
  /**
   * Every record of the activities on these days, and those that have no activity yet. After a date correction an
   * activity and its records have different dates, and a query by either must find them.
   */
  const onDays = (days: readonly Day[]): HeldRecord[] =>
    select(
      `WHERE activity_id IS NULL OR activity_id IN (
         SELECT id FROM activities WHERE date IN (SELECT value FROM json_each(?))
         UNION SELECT activity_id FROM source_records WHERE json_extract(json, '$.facts.date') IN (SELECT value FROM json_each(?)))`,
      JSON.stringify(days),
      JSON.stringify(days),
    );
  return {
    get: (name: RecordName): HeldRecord | undefined => select("WHERE identity = ?", identityOf(name))[0],
    all: (): HeldRecord[] => select(""),
    of: (activityId: string): HeldRecord[] => select("WHERE activity_id = ?", rowIdOf("a", activityId)),
    /** Those whose source starts with these words, retracted or not. */
    fromSources: (start: string): HeldRecord[] =>
      select("WHERE instr(identity, ?) = 1", JSON.stringify([start]).slice(0, -2)),
    /** Those of these sports that have laps or streams. */
    withDetailIn: (sports: readonly SportName[]): HeldRecord[] =>
      select(
        `WHERE json_extract(records.json, '$.facts.sport') IN (SELECT value FROM json_each(?))
         AND EXISTS (SELECT 1 FROM details WHERE record_id = records.id)`,
        JSON.stringify(sports),
      ),
    onDays,
    /** The same for one day, without the retracted records. */
    on: (day: Day): HeldRecord[] => onDays([day]).filter(({ retracted }) => !retracted),
    detail(name: RecordName): ActivityDetail | undefined {
      const [deflated] = database.column<ArrayBuffer | Uint8Array>(
        "SELECT deflated FROM details JOIN source_records ON id = record_id WHERE identity = ?",
        identityOf(name),
      );
      return deflated && parseJson(storedDetail, () => unpackDetail(inflateSync(deflated)));
    },
    /** Replaces the record with the same source and key. It keeps its activity, and its detail when none is given. */
    put({ source, key, origin, damaged, facts, detail, packedDetail }: FileRecord): void {
      const identity = identityOf({ source, key });
      database.run(
        "INSERT INTO source_records (identity, json) VALUES (?, ?) ON CONFLICT (identity) DO UPDATE SET json = excluded.json",
        identity,
        JSON.stringify({ source, key, origin, damaged, facts }),
      );
      const deflated = packedDetail ?? (detail && deflateSync(packDetail(detail)));
      if (!deflated) return;
      database.run(
        "INSERT OR REPLACE INTO details (record_id, deflated) SELECT id, ? FROM source_records WHERE identity = ?",
        deflated,
        identity,
      );
    },
    assign(name: RecordName, activityId: string): void {
      const sql = "UPDATE source_records SET activity_id = ? WHERE identity = ?";
      database.run(sql, rowIdOf("a", activityId), identityOf(name));
    },
    /** Marks all the activity's records as pieces of it, or as separate activities again. */
    setPieces(activityId: string, arePieces: boolean): void {
      const sql = "UPDATE source_records SET piece_id = iif(?, activity_id, NULL) WHERE activity_id = ?";
      database.run(sql, Number(arePieces), rowIdOf("a", activityId));
    },
    remove(name: RecordName): void {
      database.run("DELETE FROM source_records WHERE identity = ?", identityOf(name));
    },
  };
}

/** The detail of a record that is not stored yet, which a reader may already have packed. */
export function detailIn({ detail, packedDetail }: FileRecord): ActivityDetail | undefined {
  return detail ?? (packedDetail && parseJson(storedDetail, () => unpackDetail(inflateSync(packedDetail))));
}

import { crc32, deflateRawSync } from "node:zlib";
import { fitFile, steady } from "../fixtures/fit.ts";
import type { FakeAnswer, FakeRequest, FakeRun } from "./fake.ts";

/** `listed` overrides fields of the list's row. `original` is the uploaded file, and null for an entry made by hand. */
export interface FakeGarminRun extends FakeRun {
  listed?: object;
  original?: Uint8Array | null;
  /** Bodies under the activity's path, such as `splits`. */
  parts?: Record<string, unknown>;
  childIds?: string[];
  /** For a leg that only its multisport parent leads to. */
  isUnlisted?: boolean;
}

export const NOT_FOUND = { status: 404, body: { message: "HTTP 404 Not Found", error: "NotFoundException" } };

function zipOf(name: string, content: Uint8Array): Uint8Array {
  const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const packed = deflateRawSync(content);
  const about = [u16(20, 0, 8, 0, 33), u32(crc32(content), packed.length, content.length), u16(name.length, 0)];
  const entry = Buffer.concat([u32(0x04034b50), ...about, Buffer.from(name), packed]);
  const index = Buffer.concat([u32(0x02014b50), u16(20), ...about, u16(0, 0, 0), u32(0, 0), Buffer.from(name)]);
  return Buffer.concat([entry, index, u32(0x06054b50), u16(0, 0, 1, 1), u32(index.length, entry.length), u16(0)]);
}

function recordingOf({ start, distanceM, durationS, avgHr }: FakeRun): Uint8Array {
  const samples = steady(durationS, { speedMPerS: distanceM / durationS, hr: avgHr });
  const halfS = Math.floor(durationS / 2);
  return fitFile({ start, samples, laps: [{ durationS: halfS }, { durationS: durationS - halfS }] });
}

function rowOf(id: string, run: FakeGarminRun) {
  const clock = run.start.slice(0, 19).replace("T", " ");
  return {
    activityId: Number(id),
    activityName: run.name ?? "Running",
    startTimeLocal: clock,
    startTimeGMT: clock,
    activityType: { typeId: 1, typeKey: "running", parentTypeId: 17 },
    eventType: { typeId: 9, typeKey: "uncategorized" },
    distance: run.distanceM,
    duration: run.durationS,
    elapsedDuration: run.durationS,
    averageHR: run.avgHr,
    workoutId: run.entryId && Number(run.entryId),
    ownerFullName: "Private Person",
    startLatitude: 51.4779,
    manualActivity: run.original === null,
    parent: run.childIds !== undefined,
    ...run.listed,
  };
}

function summaryOf(id: string, run: FakeGarminRun) {
  const { activityId, activityName, activityType, startTimeLocal, startTimeGMT, ...row } = rowOf(id, run);
  const clock = (text) => `${text.replace(" ", "T")}.0`;
  return {
    activityId,
    activityName,
    activityTypeDTO: activityType,
    metadataDTO: { childIds: (run.childIds ?? []).map(Number), associatedWorkoutId: row.workoutId ?? null },
    summaryDTO: {
      startTimeLocal: clock(startTimeLocal),
      startTimeGMT: clock(startTimeGMT),
      distance: row.distance,
      duration: row.duration,
      averageHR: row.averageHR,
    },
  };
}

export function fakeGarminActivities() {
  const runs = new Map<string, FakeGarminRun>();
  // Garmin's ids exceed 32 bits.
  let lastId = 20_000_000_000;

  function search(query: URLSearchParams, isPersonal: boolean): FakeAnswer {
    const [start, limit] = [Number(query.get("start") ?? 0), Number(query.get("limit") ?? 20)];
    if (isPersonal && limit > 100) return { status: 500 };
    const [from, to] = [query.get("startDate") ?? "0000", query.get("endDate") ?? "9999"];
    const rows = [...runs]
      .filter(([, run]) => !run.isUnlisted)
      .map(([id, run]) => rowOf(id, run))
      .filter(({ startTimeLocal }) => startTimeLocal.slice(0, 10) >= from && startTimeLocal.slice(0, 10) <= to)
      .sort((a, b) => b.startTimeLocal.localeCompare(a.startTimeLocal));
    return { body: rows.slice(start, start + limit) };
  }

  function answer({ path, query, headers }: FakeRequest, isPersonal: boolean): FakeAnswer | undefined {
    if (path === "/activitylist-service/activities/search/activities") return search(query, isPersonal);
    const [, service, id, part] =
      /^\/(activity-service|download-service\/files)\/activity\/(\d+)\/?(\w*)$/.exec(path) ?? [];
    const run = runs.get(id);
    if (!run) return undefined;
    if (service !== "activity-service") {
      if (headers.accept?.includes("json")) return { status: 406 };
      return run.original === null
        ? NOT_FOUND
        : { body: zipOf(`${id}_ACTIVITY.fit`, run.original ?? recordingOf(run)) };
    }
    if (!part) return { body: summaryOf(id, run) };
    if (isPersonal && part !== "details") return NOT_FOUND;
    const empty = { lapDTOs: [], exerciseSets: null, metricDescriptors: null, activityDetailMetrics: null };
    return { body: run.parts?.[part] ?? { activityId: Number(id), ...empty } };
  }

  return {
    answer,
    addRun(run: FakeGarminRun): string {
      runs.set(String(++lastId), run);
      return String(lastId);
    },
    editRun: (id: string, changes: Partial<FakeGarminRun>) => void runs.set(id, { ...runs.get(id), ...changes }),
    removeRun: (id: string) => void runs.delete(id),
  };
}

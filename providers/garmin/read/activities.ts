import { z } from "zod";
import type { ActivityFacts, SportName } from "../../../src/domain/activity/activity.ts";
import { known } from "../../../src/domain/activity/merging/merge-facts.ts";
import { swimFacts } from "../../../src/domain/activity/swim-facts.ts";
import { addDays, type DayRange, isWithin } from "../../../src/domain/measures/calendar.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { forgiving } from "../../../src/domain/ports/provider-failure.ts";
import type { ActivityList, ListedActivity } from "../../../src/domain/ports/service.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { message } from "../../../src/text/message.ts";
import { listOf, maybe, reading, text } from "../../fields.ts";
import { rideFacts } from "../../recording.ts";
import { allPages } from "../../service.ts";
import type { Line } from "../endpoint.ts";
import { LABEL } from "../hosts.ts";

/** A family's own key, and the id by which its members name it as their parent. */
const FAMILIES: readonly [key: string, id: number, SportName][] = [
  ["running", 1, "running"],
  ["cycling", 2, "cycling"],
  ["hiking", 3, "hiking"],
  ["walking", 9, "walking"],
  ["swimming", 26, "swimming"],
  ["strength_training", 13, "strength"],
];

/** A watch records these too, and their hours would count as load. */
const NOT_TRAINING =
  /^(safety|assistance|incident_detected|stop_watch|driving_general|flying|rc_drone|e_sport|meditation|breathwork)$|transition/i;

export function sportOf({ typeKey, parentTypeId }: ActivityType): SportName {
  return FAMILIES.find(([key, id]) => key === typeKey || id === parentTypeId)?.[2] ?? "other";
}

function isTraining({ typeKey = "" }: ActivityType): boolean {
  return !NOT_TRAINING.test(typeKey);
}

function terrainOf({ typeKey = "" }: ActivityType): ActivityFacts["terrain"] {
  if (/^(treadmill|indoor|virtual)_/.test(typeKey)) return "indoor";
  if (typeKey === "open_water_swimming") return "open-water";
  if (typeKey === "trail_running") return "trail";
  return typeKey === "track_running" ? "track" : undefined;
}

/** `2026-03-01 07:30:00` in a list and `2026-03-01T07:30:00.0` elsewhere, never with a zone. */
export const clock = z
  .string()
  .transform((written) => written.slice(0, 19).replace(" ", "T"))
  .pipe(z.iso.datetime({ local: true, precision: 0 }));

const activityType = z.object({ typeKey: text, parentTypeId: reading }).catch({});
type ActivityType = z.infer<typeof activityType>;
const eventType = z.object({ typeKey: text }).catch({});

const totals = z.object({
  startTimeLocal: clock,
  startTimeGMT: maybe(clock),
  distance: reading,
  duration: reading,
  movingDuration: reading,
  elapsedDuration: reading,
  elevationGain: reading,
  elevationLoss: reading,
  averageHR: reading,
  maxHR: reading,
  activeLengths: reading,
  numberOfActiveLengths: reading,
  strokes: reading,
});

/** A row of the activity list. Names and positions of the owner are not read. */
export const rowSchema = totals.extend({
  activityId: z.int(),
  activityName: text,
  activityType,
  eventType,
  averageRunningCadenceInStepsPerMinute: reading,
  avgPower: reading,
  normPower: reading,
  averageBikingCadenceInRevPerMinute: reading,
  workoutId: reading,
  parent: z.boolean().catch(false),
});
export type Row = z.infer<typeof rowSchema>;

/** An activity read by its id, which names the same things differently. */
export const activitySchema = z
  .object({
    activityId: z.int(),
    activityName: text,
    activityTypeDTO: activityType,
    eventTypeDTO: eventType,
    metadataDTO: z.object({ childIds: listOf(z.int()), associatedWorkoutId: reading }),
    summaryDTO: totals.extend({
      averageRunCadence: reading,
      averagePower: reading,
      normalizedPower: reading,
      averageBikeCadence: reading,
    }),
  })
  .transform(({ summaryDTO, metadataDTO, activityTypeDTO, eventTypeDTO, ...named }): Row & { childIds: number[] } => ({
    ...summaryDTO,
    ...named,
    activityType: activityTypeDTO,
    eventType: eventTypeDTO,
    averageRunningCadenceInStepsPerMinute: summaryDTO.averageRunCadence,
    avgPower: summaryDTO.averagePower,
    normPower: summaryDTO.normalizedPower,
    averageBikingCadenceInRevPerMinute: summaryDTO.averageBikeCadence,
    workoutId: metadataDTO.associatedWorkoutId,
    parent: metadataDTO.childIds.length > 0,
    childIds: metadataDTO.childIds,
  }));

function dateOf(row: Row): string {
  return row.startTimeLocal.slice(0, 10);
}

/** Undefined for an entry with no time. Figures are rounded, because Garmin's have floating-point noise. */
export function recordOf(row: Row): ListedActivity | undefined {
  const durationS = row.duration ?? row.elapsedDuration ?? row.movingDuration;
  if (durationS === undefined) return undefined;
  const to = (decimals: number, value?: number): number | undefined => value && round(value, decimals);
  const kind = { sport: sportOf(row.activityType), terrain: terrainOf(row.activityType) };
  return {
    source: "Garmin",
    key: String(row.activityId),
    origin: "summary",
    ...known({ entryId: row.workoutId?.toString() }),
    facts: {
      sport: sportOf(row.activityType),
      date: dateOf(row),
      localStart: row.startTimeLocal,
      durationS: round(durationS, 3),
      // The stated pool length has one unit in a list and another elsewhere. The count of lengths has none.
      ...swimFacts(
        kind,
        (row.distance ?? 0) / (row.activeLengths ?? row.numberOfActiveLengths ?? Infinity),
        row.strokes,
      ),
      ...known({
        start: row.startTimeGMT && `${row.startTimeGMT}Z`,
        name: cleanName(row.activityName),
        elapsedS: to(3, row.elapsedDuration),
        movingS: to(3, row.movingDuration),
        distanceM: to(2, row.distance),
        avgHr: to(0, row.averageHR),
        maxHr: to(0, row.maxHR),
        ascentM: to(0, row.elevationGain),
        descentM: to(0, row.elevationLoss),
        avgCadenceSpm: to(0, row.averageRunningCadenceInStepsPerMinute),
        avgPowerW: to(0, row.avgPower),
        ...rideFacts(sportOf(row.activityType), {
          type: row.activityType.typeKey,
          normalizedW: row.normPower,
          cadence: row.averageBikingCadenceInRevPerMinute,
        }),
        terrain: terrainOf(row.activityType),
        race: row.eventType.typeKey === "race" || undefined,
      }),
    },
  };
}

/** The Personal API answers 500 to much more. */
const PAGE_SIZE = 100;

export function searchActivities(line: Line, query: Record<string, string | number>): Promise<Row[]> {
  return line.get(z.array(rowSchema), "/activitylist-service/activities/search/activities", query);
}

/** A multisport activity is replaced by its legs, so that its run counts as running. If they are unavailable, it stays whole. */
async function replaceByLegs(parent: Row, rows: Map<number, Row>, line: Line): Promise<void> {
  const read = (id: number): Promise<z.infer<typeof activitySchema> | undefined> =>
    line.get(activitySchema, `/activity-service/activity/${id}`).catch(forgiving("rejected"));
  for (const id of (await read(parent.activityId))?.childIds ?? []) {
    const leg = rows.get(id) ?? (await read(id));
    if (!leg) continue;
    rows.set(id, leg);
    rows.delete(parent.activityId);
  }
}

export async function listActivities(line: Line, days: DayRange): Promise<ActivityList> {
  // A day more at each end: a leg can start the day after its parent, and the zone of Garmin's filter is not known.
  const query = { limit: PAGE_SIZE, startDate: addDays(days.from, -1), endDate: addDays(days.to, 1) };
  const page = (start: number): Promise<Row[]> => searchActivities(line, { start, ...query });
  const rows = await allPages(LABEL, (row) => row.activityId, page);
  for (const parent of [...rows.values()].filter((row) => row.parent)) await replaceByLegs(parent, rows, line);
  const wanted = [...rows.values()].filter((row) => isWithin(dateOf(row), days) && isTraining(row.activityType));
  const advice = message("garmin.no-time");
  const withheld = wanted.flatMap((row) =>
    recordOf(row) ? [] : { key: String(row.activityId), date: dateOf(row), advice },
  );
  return { records: wanted.flatMap((row) => recordOf(row) ?? []), withheld };
}

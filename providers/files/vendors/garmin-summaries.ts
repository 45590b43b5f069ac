import { z } from "zod";
import type { SourceRecord } from "../../../src/domain/activity/activity.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { swimFacts } from "../../../src/domain/activity/swim-facts.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { dayAt, toInstant } from "../../../src/domain/measures/time-zone.ts";
import { HOUR_S } from "../../../src/domain/measures/units.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { rideFacts, stepsPerMinute } from "../../recording.ts";
import { type Reading, unreadable, withoutUnknowns } from "../reading.ts";
import { figure, parseEntries } from "./rows.ts";
import { type Kind, kindOf, otherSportNotices } from "./sports.ts";

const epochMs = z.number().min(0).max(Date.UTC(2200, 0));
const seconds = figure.transform((ms) => ms && round(ms / 1000, 2));
const metres = figure.transform((cm) => cm && round(cm / 100, 2));

const summary = z.object({
  activityId: z.union([z.number(), z.string().max(40)]),
  parent: z.boolean().nullish(),
  name: z.string().nullish(),
  activityType: z.string().nullish(),
  eventTypeId: figure,
  startTimeGmt: epochMs,
  /** The wall clock, written as if it were UTC. */
  startTimeLocal: epochMs.nullish(),
  duration: seconds.pipe(z.number().positive()),
  elapsedDuration: seconds,
  movingDuration: seconds,
  distance: metres,
  elevationGain: metres,
  elevationLoss: metres,
  avgHr: figure,
  maxHr: figure,
  avgDoubleCadence: figure,
  avgRunCadence: figure,
  avgPower: figure,
  normPower: figure,
  avgBikeCadence: figure,
  activeLengths: figure,
  strokes: figure,
  /** Ten times the rating. */
  workoutRpe: figure,
});
type Summary = z.output<typeof summary>;

const parts = z.array(z.object({ summarizedActivitiesExport: z.array(z.unknown()).nullish() }));
const RACE_EVENT_TYPE = 1;
const WIDEST_OFFSET_MS = 14 * HOUR_S * 1000;

export function readSummaries(entries: readonly unknown[], timeZone: string): Reading {
  const lists = parts.safeParse(entries).data;
  if (!lists) throw unreadable("import.garmin.no-list", "import.fix.download-export");
  const { parsed, problems } = parseEntries(
    lists.flatMap((list) => list.summarizedActivitiesExport ?? []),
    summary,
  );
  const rows = parsed
    .filter((entry) => !hasLegsAmong(entry, parsed))
    .map((entry) => ({ entry, kind: kindOf(cleanName(entry.activityType ?? "") ?? "no type") }));
  const records = rows.map(({ entry, kind }) => recordOf(entry, kind, timeZone));
  return { records, problems, notices: otherSportNotices(rows) };
}

/** A triathlon is listed as a whole and leg by leg. Both would count it twice. */
function hasLegsAmong(whole: Summary, all: readonly Summary[]): boolean {
  if (!whole.parent && whole.activityType !== "multi_sport") return false;
  const endMs = whole.startTimeGmt + (whole.elapsedDuration ?? whole.duration) * 1000;
  return all.some(
    ({ startTimeGmt, duration }) =>
      duration < whole.duration && startTimeGmt >= whole.startTimeGmt && startTimeGmt < endMs,
  );
}

function recordOf(entry: Summary, { sport, terrain, type }: Kind, timeZone: string): SourceRecord {
  const { startTimeGmt, startTimeLocal, avgDoubleCadence: bothLegs, workoutRpe: rpe = 0 } = entry;
  const start = toInstant(new Date(startTimeGmt));
  const hasOffset = startTimeLocal && Math.abs(startTimeLocal - startTimeGmt) <= WIDEST_OFFSET_MS;
  const localStart = hasOffset ? new Date(startTimeLocal).toISOString().slice(0, 19) : undefined;
  return {
    // Not the live connection's label: a sync removes records of its own source that the service no longer lists.
    source: "Garmin export",
    key: String(entry.activityId),
    origin: "summary",
    facts: withoutUnknowns({
      sport,
      date: localStart?.slice(0, 10) ?? dayAt(start, timeZone),
      start,
      localStart,
      name: cleanName(entry.name ?? undefined),
      durationS: entry.duration,
      elapsedS: entry.elapsedDuration,
      movingS: entry.movingDuration,
      distanceM: entry.distance,
      avgHr: entry.avgHr,
      maxHr: entry.maxHr,
      ascentM: entry.elevationGain,
      descentM: entry.elevationLoss,
      avgCadenceSpm: bothLegs && isOnFoot(sport) ? round(bothLegs) : stepsPerMinute(sport, entry.avgRunCadence),
      avgPowerW: entry.avgPower,
      ...rideFacts(sport, { type, normalizedW: entry.normPower, cadence: entry.avgBikeCadence }),
      terrain,
      ...swimFacts({ sport, terrain }, (entry.distance ?? 0) / (entry.activeLengths ?? Infinity), entry.strokes),
      race: entry.eventTypeId === RACE_EVENT_TYPE || undefined,
      effort: rpe >= 10 && rpe <= 100 ? rpe / 10 : undefined,
    }),
  };
}

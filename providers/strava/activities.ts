import type { StravaClientInstance } from "strava-v3";
import { z } from "zod";
import type { ActivityFacts } from "../../src/domain/activity/activity.ts";
import { known } from "../../src/domain/activity/merging/merge-facts.ts";
import { addDays, type DayRange, isWithin } from "../../src/domain/measures/calendar.ts";
import { round } from "../../src/domain/measures/numbers.ts";
import { toInstant } from "../../src/domain/measures/time-zone.ts";
import type { ProviderHost } from "../../src/domain/ports/provider.ts";
import type { ActivityList, Ask } from "../../src/domain/ports/service.ts";
import { cleanName } from "../../src/text/clean-name.ts";
import { message } from "../../src/text/message.ts";
import { reading, text } from "../fields.ts";
import { parsedAnswer } from "../http.ts";
import { rideFacts, sportOfType, stepsPerMinute, terrainOfType } from "../recording.ts";
import { allPages } from "../service.ts";
import { apiFor } from "./api.ts";
import { LABEL } from "./grant.ts";

export const SUMMARY = z.object({
  id: z.int(),
  name: z.string().catch(""),
  sport_type: z.string().catch(""),
  workout_type: reading,
  start_date: z.iso.datetime(),
  /** Wall time, despite its Z. */
  start_date_local: z.iso.datetime(),
  moving_time: reading,
  elapsed_time: reading,
  distance: reading,
  total_elevation_gain: reading,
  average_heartrate: reading,
  max_heartrate: reading,
  average_cadence: reading,
  average_watts: reading,
  weighted_average_watts: reading,
  device_watts: z.boolean().catch(false),
  trainer: z.boolean().catch(false),
  manual: z.boolean().catch(false),
  gear_id: text,
});
export type Summary = z.infer<typeof SUMMARY>;

const RACE_WORKOUT_TYPE = 1;
/** What both starts end in when the athlete hides start times. */
const HIDDEN_START = "T00:00:01Z";

function dayOf({ start_date_local }: Summary): string {
  return start_date_local.slice(0, 10);
}

/** Without a start, a copy from another source is matched by its day and figures. */
function startOf({ start_date, start_date_local }: Summary): Partial<ActivityFacts> {
  if (start_date_local.endsWith(HIDDEN_START) && start_date.endsWith(HIDDEN_START)) return {};
  return { start: toInstant(new Date(start_date)), localStart: start_date_local.slice(0, 19) };
}

/** Undefined when Strava gives it no duration. */
function factsOf(summary: Summary): ActivityFacts | undefined {
  const { moving_time: movingS, elapsed_time: elapsedS, average_heartrate: avgHr, average_cadence: cadence } = summary;
  const sport = summary.sport_type === "Crossfit" ? "strength" : sportOfType(summary.sport_type);
  const isRace = sport === "running" && summary.workout_type === RACE_WORKOUT_TYPE;
  // Strava has no timer time. A race's clock does not stop, and rests are part of lifting.
  const durationS = isRace || sport === "strength" ? (elapsedS ?? movingS) : (movingS ?? elapsedS);
  if (durationS === undefined) return undefined;

  return {
    sport,
    date: dayOf(summary),
    durationS,
    ...startOf(summary),
    ...known({
      name: cleanName(summary.name),
      elapsedS,
      movingS,
      distanceM: summary.distance,
      avgHr: avgHr && round(avgHr),
      maxHr: summary.max_heartrate,
      ascentM: summary.total_elevation_gain,
      avgCadenceSpm: stepsPerMinute(sport, cadence),
      // Without a meter, the watts are Strava's estimate.
      avgPowerW: summary.device_watts ? summary.average_watts : undefined,
      terrain: sport === "strength" ? undefined : terrainOfType(summary.sport_type, summary.trainer),
      race: isRace || undefined,
    }),
    ...rideFacts(sport, {
      type: summary.sport_type,
      normalizedW: summary.device_watts ? summary.weighted_average_watts : undefined,
      cadence,
    }),
  };
}

const PAGE = z.array(SUMMARY);

export async function summariesIn(api: StravaClientInstance, query: Record<string, number>): Promise<Summary[]> {
  return parsedAnswer(LABEL, PAGE, await api.athlete.listActivities(query));
}

export async function listActivities(host: ProviderHost, days: DayRange, ask: Ask): Promise<ActivityList> {
  // Strava filters on UTC instants, so a day more is asked for on either side.
  const [after, before] = [Date.parse(addDays(days.from, -1)) / 1000, Date.parse(addDays(days.to, 2)) / 1000];
  const query = { after, before, per_page: 200 };
  const read = (_: number, page: number): Promise<Summary[]> => summariesIn(apiFor(host, ask), { ...query, page });
  const summaries = [...(await allPages(LABEL, ({ id }) => id, read)).values()]
    .filter((summary) => isWithin(dayOf(summary), days))
    .sort((a, b) => a.start_date.localeCompare(b.start_date));
  const listing: ActivityList = { records: [], withheld: [] };
  for (const summary of summaries) {
    const [key, facts] = [String(summary.id), factsOf(summary)];
    if (facts)
      listing.records.push({ source: LABEL, key, origin: "summary", facts, ...known({ gearId: summary.gear_id }) });
    else listing.withheld.push({ key, date: dayOf(summary), advice: message("strava.no-duration") });
  }
  return listing;
}

import { z } from "zod";
import { known } from "../../src/domain/activity/merging/merge-facts.ts";
import { isPedalled } from "../../src/domain/activity/recording/ride-measures.ts";
import { swimFacts } from "../../src/domain/activity/swim-facts.ts";
import { type DayRange, isWithin } from "../../src/domain/measures/calendar.ts";
import { round } from "../../src/domain/measures/numbers.ts";
import { instantAt, toInstant } from "../../src/domain/measures/time-zone.ts";
import type { ActivityList, ConnectPlace, ListedActivity, Withheld } from "../../src/domain/ports/service.ts";
import { cleanName } from "../../src/text/clean-name.ts";
import { type Message, message, storable } from "../../src/text/message.ts";
import { flag, identifier, maybe, reading, text, wallClock } from "../fields.ts";
import { rideFacts, sportOfType, stepsPerMinute, terrainOfType } from "../recording.ts";
import { LABEL } from "./access.ts";
import type { Api } from "./api.ts";

const activityRow = z.object({
  id: identifier,
  start_date_local: wallClock,
  start_date: maybe(z.iso.datetime({ offset: true })),
  type: text,
  sub_type: text,
  source: text,
  name: text,
  icu_distance: reading,
  distance: reading,
  icu_recording_time: reading,
  moving_time: reading,
  elapsed_time: reading,
  total_elevation_gain: reading,
  total_elevation_loss: reading,
  average_heartrate: reading,
  max_heartrate: reading,
  icu_ignore_hr: flag,
  icu_ignore_power: flag,
  ignore_pace: flag,
  ignore_parts: maybe(z.array(z.object({ pace: flag }))),
  average_cadence: reading,
  icu_average_watts: reading,
  icu_weighted_avg_watts: reading,
  device_watts: maybe(z.boolean()),
  icu_rpe: maybe(z.number().min(1).max(10)),
  trainer: flag,
  pool_length: reading,
  race: flag,
  paired_event_id: maybe(identifier),
  gear: maybe(z.object({ id: identifier })),
});
const listedRow = activityRow.extend({ _note: text });
type Row = z.infer<typeof listedRow>;

function recordOf(row: Row, durationS: number, timeZone: string): ListedActivity {
  const { type = "", start_date_local: localStart, start_date: start, average_cadence: cadence } = row;
  const sport = sportOfType(type);

  const isMetered = !row.icu_ignore_power && row.device_watts !== false;
  const figures = known({
    start: start ? toInstant(new Date(start)) : instantAt(localStart, timeZone),
    zoneAssumed: start ? undefined : true,
    name: cleanName(row.name ?? (sport === "other" ? type : undefined)),
    elapsedS: row.elapsed_time,
    movingS: row.moving_time,
    distanceM: row.icu_distance ?? row.distance,
    // A part that is wrong makes the pace of the whole wrong.
    paceIgnored: row.ignore_pace || row.ignore_parts?.some(({ pace }) => pace) || undefined,
    ...(!row.icu_ignore_hr && { avgHr: row.average_heartrate, maxHr: row.max_heartrate }),
    descentM: row.total_elevation_loss && round(row.total_elevation_loss),
    ascentM: row.total_elevation_gain && round(row.total_elevation_gain),
    avgCadenceSpm: stepsPerMinute(sport, cadence),
    avgPowerW: isMetered ? row.icu_average_watts : undefined,
    powerIgnored: (isPedalled(sport) && row.icu_ignore_power) || undefined,
    ...rideFacts(sport, { type, normalizedW: isMetered ? row.icu_weighted_avg_watts : undefined, cadence }),
    terrain: terrainOfType(type, row.trainer),
    race: row.race || row.sub_type === "RACE" || undefined,
    effort: row.icu_rpe,
    ...swimFacts({ sport, terrain: terrainOfType(type, row.trainer) }, row.pool_length),
  });
  const facts = { sport, date: localStart.slice(0, 10), localStart, durationS, ...figures };
  return {
    source: LABEL,
    key: row.id,
    origin: "summary",
    facts,
    ...known({ entryId: row.paired_event_id, gearId: row.gear?.id }),
  };
}

function adviceFor({ source, type, _note }: Row, { accountUrl: url }: ConnectPlace): Message {
  if (source === "STRAVA") return message("intervals.withheld-strava");
  if (source === "GARMIN_CONNECT") return storable(message("intervals.withheld-garmin", { url }));
  return message(type && !_note ? "intervals.no-duration" : "intervals.withheld");
}

export async function listActivities(api: Api, days: DayRange): Promise<ActivityList> {
  const fields = Object.keys(activityRow.shape).join(",");
  // A bare date as `newest` is not promised to take in that day.
  const query = { oldest: days.from, newest: `${days.to}T23:59:59`, fields };
  const call = { path: "/athlete/0/activities", query, scope: "ACTIVITY:READ" } as const;
  const records: ListedActivity[] = [];
  const withheld: Withheld[] = [];
  for (const row of await api.json(call, z.array(listedRow))) {
    const date = row.start_date_local.slice(0, 10);
    if (!isWithin(date, days)) continue;
    const durationS = row.icu_recording_time ?? row.moving_time ?? row.elapsed_time;
    if (row.type && !row._note && durationS) records.push(recordOf(row, durationS, api.timeZone));
    else withheld.push({ key: row.id, date, advice: adviceFor(row, api.host) });
  }
  return { records, withheld };
}

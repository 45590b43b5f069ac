import { z } from "zod";
import type { ActivityDetail, Lap, SourceRecord } from "../../src/domain/activity/activity.ts";
import { known } from "../../src/domain/activity/merging/merge-facts.ts";
import { isPedalled } from "../../src/domain/activity/recording/ride-measures.ts";
import { round, sum } from "../../src/domain/measures/numbers.ts";
import type { ProviderHost } from "../../src/domain/ports/provider.ts";
import type { Ask } from "../../src/domain/ports/service.ts";
import { maybe, reading } from "../fields.ts";
import { parsedAnswer } from "../http.ts";
import { detailWith, sensorStreams, stepsPerMinute, withDetail } from "../recording.ts";
import { apiFor } from "./api.ts";
import { LABEL } from "./grant.ts";

const LAP = z.object({
  lap_index: z.number(),
  start_index: maybe(z.number()),
  moving_time: reading,
  elapsed_time: reading,
  distance: reading,
  average_heartrate: reading,
  max_heartrate: reading,
});

const series = z.object({ data: z.array(z.number().nullable()) }).optional();
/** Positions are never asked for. */
const SERIES = z.object({
  time: z.object({ data: z.array(z.number()) }).optional(),
  distance: series,
  velocity_smooth: series,
  heartrate: series,
  altitude: series,
  cadence: series,
  watts: series,
  moving: z.object({ data: z.array(z.boolean().nullable()) }).optional(),
});
type Series = z.infer<typeof SERIES>;

/** A watch that records sparsely still writes a sample this often. */
const LONGEST_SAMPLE_GAP_S = 10;

/** Strava has no timer events. A stopped timer shows as a gap in the samples without movement. */
function pausesOf({ time, moving }: Series): ActivityDetail["pauses"] {
  return (time?.data ?? []).flatMap((endS, index, times) => {
    const startS = times[index - 1] ?? endS;
    const isPause = endS - startS > LONGEST_SAMPLE_GAP_S && moving?.data[index] === false;
    return isPause ? { startS, durationS: endS - startS } : [];
  });
}

function lapsOf(listed: z.infer<typeof LAP>[], timeS: readonly number[] = []): Lap[] {
  const laps = listed.toSorted((a, b) => a.lap_index - b.lap_index);
  return laps.flatMap((lap, index) => {
    const durationS = lap.moving_time ?? lap.elapsed_time;
    if (durationS === undefined) return [];
    const { elapsed_time: elapsedS, distance: distanceM, average_heartrate: avgHr, max_heartrate: maxHr } = lap;
    const startS = timeS[lap.start_index ?? -1] ?? sum(laps.slice(0, index), (before) => before.elapsed_time ?? 0);
    return { startS, durationS, ...known({ elapsedS, distanceM, avgHr: avgHr && round(avgHr), maxHr }) };
  });
}

export async function detailOf(host: ProviderHost, record: SourceRecord, ask: Ask): Promise<SourceRecord | undefined> {
  const [api, id, { facts }] = [apiFor(host, ask), record.key, record];
  const keys = Object.keys(SERIES.shape);
  const all = parsedAnswer(LABEL, SERIES, (await api.streams.activity({ id, keys, key_by_type: true })) ?? {});
  const laps = lapsOf(parsedAnswer(LABEL, z.array(LAP), (await api.activities.listLaps({ id })) ?? []), all.time?.data);
  // A ride that was listed with no measured power has only Strava's estimate.
  if (isPedalled(facts.sport) && facts.avgPowerW === undefined) all.watts = undefined;
  const streams = sensorStreams(all.time?.data ?? [], stepsPerMinute(facts.sport, 1), (name) => all[name]?.data ?? []);
  if (laps.length === 0 && !streams) return undefined;
  return { ...record, ...withDetail(facts, detailWith(laps, streams, pausesOf(all))) };
}

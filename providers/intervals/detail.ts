import { z } from "zod";
import type { ActivityDetail, SourceRecord, SportName, Streams } from "../../src/domain/activity/activity.ts";
import { known } from "../../src/domain/activity/merging/merge-facts.ts";
import { maxBy, median } from "../../src/domain/measures/numbers.ts";
import { forgiving } from "../../src/domain/ports/provider-failure.ts";
import { flag, maybe } from "../fields.ts";
import { detailWith, sensorStreams, stepsPerMinute, withDetail } from "../recording.ts";
import type { Api, Call } from "./api.ts";

const streamList = z.array(z.object({ type: z.string(), data: maybe(z.array(z.number().nullable().catch(null))) }));
const STREAM_TYPES = "time,distance,heartrate,velocity_smooth,cadence,altitude,watts";
/** Sparse recorders leave several seconds between samples, and under trees a moving watch can leave many. */
const PAUSE = { leastS: 10, ofUsualGap: 3, belowMPerS: 1 };
/** A session that starts further than this from the listed activity is another leg, or the activity was cut from it. */
const SAME_START_MS = 60_000;

function callFor({ key }: SourceRecord, part = ""): Call {
  return { path: `/activity/${encodeURIComponent(key)}${part}`, scope: "ACTIVITY:READ" };
}

/** The only place with the watch's laps. The service's own "intervals" are detected afterwards, and are never used. */
async function original(api: Api, record: SourceRecord): Promise<SourceRecord | undefined> {
  const bytes = await api.bytes(callFor(record, "/file")).catch(forgiving("rejected", "permission"));
  if (!bytes) return undefined;
  const { records } = await api.host.decodeFile(
    { name: record.key, read: async () => bytes },
    { timeZone: api.timeZone },
  );
  const apartMs = ({ facts }: SourceRecord): number =>
    Math.abs(Date.parse(facts.start ?? "") - Date.parse(record.facts.start ?? ""));
  const nearest = maxBy(records, (one) => -apartMs(one));
  const isOnlyGuess = records.length === 1 && record.facts.zoneAssumed;
  return nearest && (isOnlyGuess || apartMs(nearest) <= SAME_START_MS) ? nearest : undefined;
}

/** The time stream jumps over a stopped timer. */
function pausesIn({ timeS, distanceM }: Streams): ActivityDetail["pauses"] {
  const gapsS = timeS.slice(1).map((time, at) => time - (timeS[at] ?? time));
  const usualS = median(gapsS) ?? 1;
  return gapsS.flatMap((gapS, at) => {
    const movedM = (distanceM?.[at + 1] ?? 0) - (distanceM?.[at] ?? 0);
    const isPause = gapS > Math.max(PAUSE.leastS, usualS * PAUSE.ofUsualGap) && movedM / gapS < PAUSE.belowMPerS;
    return isPause ? { startS: timeS[at] ?? 0, durationS: gapS - usualS } : [];
  });
}

function detailFrom(list: z.infer<typeof streamList>, sport: SportName): ActivityDetail | undefined {
  const dataOf = (name: string): (number | null)[] => list.find(({ type }) => type === name)?.data ?? [];
  const samples: { at: number; timeS: number }[] = [];
  for (const [at, timeS] of dataOf("time").entries())
    if (timeS !== null && timeS > (samples.at(-1)?.timeS ?? -1)) samples.push({ at, timeS });
  const times = samples.map(({ timeS }) => timeS);
  const streams = sensorStreams(times, stepsPerMinute(sport, 1), (name) => {
    const data = dataOf(name);
    return samples.map(({ at }) => data[at] ?? null);
  });
  return streams && detailWith([], streams, pausesIn(streams));
}

async function streamed(api: Api, record: SourceRecord): Promise<ActivityDetail | undefined> {
  const call = { ...callFor(record, "/streams.json"), query: { types: STREAM_TYPES } };
  const list = await api.jsonIfThere(call, streamList).catch(forgiving("rejected"));
  return list && detailFrom(list, record.facts.sport);
}

const ignoreFlags = maybe(
  z.object({ ignore_velocity: flag, icu_ignore_power: flag, device_watts: maybe(z.boolean()) }),
);

/** The service still hands out the streams that the athlete told it to ignore. */
async function withoutIgnored(api: Api, record: SourceRecord, detail: ActivityDetail): Promise<ActivityDetail> {
  if (!detail.streams) return detail;
  const flags = await api.jsonIfThere(callFor(record), ignoreFlags).catch(forgiving("rejected", "permission"));
  const { speedMPerS, powerW, ...others } = detail.streams;
  const trusted = known({
    speedMPerS: flags?.ignore_velocity ? undefined : speedMPerS,
    powerW: flags?.icu_ignore_power || flags?.device_watts === false ? undefined : powerW,
  });
  return { ...detail, streams: { ...others, ...trusted } };
}

export async function activityDetail(api: Api, record: SourceRecord): Promise<SourceRecord | undefined> {
  const file = await original(api, record);
  const recorded = file?.detail ?? (await streamed(api, record));
  if (!recorded) return undefined;
  const detail = await withoutIgnored(api, record, recorded);
  // The listed figures stay on top, since the athlete may have corrected them.
  const { assisted, sets, poolLengthM, strokeCount, terrain, effort } = file?.facts ?? {};
  const facts = { ...known({ assisted, sets, poolLengthM, strokeCount, terrain, effort }), ...record.facts };
  return { ...record, ...withDetail(facts, detail) };
}

import { createHash } from "node:crypto";
import type { ActivityFacts, Lap, SourceRecord } from "../../../src/domain/activity.ts";
import { highest, mean, median, round, sum } from "../../../src/domain/numbers.ts";
import { withoutFaults } from "../../../src/domain/sensor-faults.ts";
import { lengthOf, spanOver } from "../../../src/domain/spans.ts";
import { dayAt } from "../../../src/domain/time-zone.ts";
import { streamsOf } from "../fit/samples.ts";
import { measured, type Reading, tidyName, unreadable, withoutUnknowns } from "../reading.ts";
import { lapsOf, type StatedLap, timeLaps } from "./laps.ts";
import { ascentOf, inTimeOrder, type Point, samplesOf, withDistances } from "./points.ts";
import { signOfRunning, statedSport } from "./sports.ts";
import { type Clock, instantOf } from "./values.ts";

/** A TCX activity or a GPX track, as it was parsed. */
export interface Recording {
  type?: string;
  name?: string;
  /** The app or device that made it. */
  creator: string;
  laps: StatedLap[];
  clock: Clock;
  /** False when the file broke off inside it. */
  isWhole: boolean;
}

type Kind = "TCX" | "GPX";

const ON_FOOT = ["running", "walking", "hiking"];
/** Nobody keeps up this many strides a minute, so a device that reports it counts both legs. */
const BOTH_LEGS_FROM = 120;

const NOTICES = {
  cut: "The file is damaged or cut short. What comes before the break was read, so there may have been more.",
  zone: "Its times name no zone, so they were read in the athlete's.",
  run: (sign: string) => `It names no sport. It was taken as a run, going by its ${sign}.`,
  other:
    "It names no sport and does not clearly show running, so it is kept as other. If it was a run, say so with log_activity.",
};

/** The day of the start, by the file's own clock where it has one. An offset of 0 tells nothing. */
function timingOf(
  startS: number,
  clock: Clock,
  timeZone: string,
): Pick<ActivityFacts, "date"> & Partial<ActivityFacts> {
  const start = instantOf(startS);
  const offsetS = clock.assumedOffsetS ?? (clock.offsetS || undefined);
  if (offsetS === undefined) return { date: dayAt(start, timeZone), start };
  const localStart = instantOf(startS + offsetS).slice(0, 19);
  const zoneAssumed = clock.assumedOffsetS === undefined ? undefined : true;
  return { date: localStart.slice(0, 10), start, localStart, zoneAssumed };
}

function totalsOf(
  laps: readonly Lap[],
  points: readonly Point[],
): Pick<ActivityFacts, "durationS"> & Partial<ActivityFacts> {
  const withPulse = laps.filter(({ avgHr }) => avgHr);
  const beats = sum(withPulse, ({ avgHr = 0, durationS }) => avgHr * durationS);
  return {
    durationS: round(
      sum(laps, ({ durationS }) => durationS),
      3,
    ),
    distanceM: measured(
      round(
        sum(laps, ({ distanceM = 0 }) => distanceM),
        2,
      ),
    ),
    avgHr: measured(round(beats / sum(withPulse, ({ durationS }) => durationS))),
    maxHr: measured(highest(laps, ({ maxHr = 0 }) => maxHr)),
    ascentM: ascentOf(points),
    avgPowerW: measured(round(mean(points.flatMap(({ powerW }) => powerW ?? [])) ?? 0)),
  };
}

function recordOf(kind: Kind, recording: Recording, timeZone: string): { record: SourceRecord; notices: string[] }[] {
  const { creator, clock, isWhole } = recording;
  const points = withDistances(inTimeOrder(recording.laps.flatMap((lap) => lap.points)));
  const timed = timeLaps(recording.laps, points);
  const { laps, pauses } = lapsOf(timed, points);
  if (laps.length === 0) return [];

  const span = spanOver(timed.map((lap) => lap.span));
  const cadenceOf = (items: readonly { cadence?: number }[]): number | undefined =>
    median(items.flatMap(({ cadence }) => measured(cadence) ?? []));
  const cadence = cadenceOf(points) ?? cadenceOf(recording.laps);
  const stepsPerCount = (cadence ?? 0) < BOTH_LEGS_FROM ? 2 : 1;
  const avgCadenceSpm = cadence && round(cadence * stepsPerCount);
  const name = tidyName(recording.name);
  const stated = statedSport(tidyName(recording.type), creator);
  const sign = stated ? undefined : signOfRunning(points, { name, avgCadenceSpm });
  const sport = stated?.sport ?? (sign ? "running" : "other");
  const isOnFoot = ON_FOOT.includes(sport);
  const totals = totalsOf(laps, points);
  const facts = withoutUnknowns({
    sport,
    ...timingOf(span.startS, clock, timeZone),
    name: name ?? stated?.name,
    terrain: stated?.terrain,
    ...totals,
    elapsedS: round(Math.max(lengthOf(span), totals.durationS), 2),
    avgCadenceSpm: isOnFoot ? avgCadenceSpm : undefined,
  });
  const startS = Math.floor(span.startS);
  const samples = samplesOf(points).filter(({ timeS }) => timeS >= startS);
  const detail = withoutUnknowns({
    laps: kind === "TCX" ? laps : [],
    streams: streamsOf(samples, { startS, distanceM: 0, stepsPerCount: isOnFoot ? stepsPerCount : undefined }),
    pauses:
      pauses.length > 0
        ? pauses.map((pause) => ({ startS: Math.floor(pause.startS) - startS, durationS: round(lengthOf(pause)) }))
        : undefined,
  });
  const record: SourceRecord = {
    source: `${kind} file`,
    // An assumed zone may change, so it stays out of the key. A damaged copy never replaces a sound one.
    key: [
      facts.zoneAssumed ? facts.localStart : facts.start,
      createHash("sha256")
        .update(isWhole ? creator : "damaged")
        .digest("hex")
        .slice(0, 8),
    ].join("/"),
    origin: "device",
    ...(!isWhole && { damaged: true }),
    facts: sport === "running" ? withoutFaults(facts, detail) : facts,
    detail,
  };
  const sportNotice = sign ? NOTICES.run(sign) : NOTICES.other;
  return [{ record, notices: [...(stated ? [] : [sportNotice]), ...(facts.zoneAssumed ? [NOTICES.zone] : [])] }];
}

interface ParsedFile {
  kind: Kind;
  recordings: readonly Recording[];
  isWhole: boolean;
  /** What the file holds besides recordings, such as "a planned route". */
  holds?: string;
}

export function readingOf({ kind, recordings, isWhole, holds }: ParsedFile, timeZone: string): Reading {
  const read = recordings.flatMap((recording) => recordOf(kind, recording, timeZone));
  if (read.length === 0) {
    if (holds) {
      throw unreadable(
        `This ${kind} file holds ${holds}, not a recorded activity.`,
        "Import the file of a finished activity.",
      );
    }
    throw unreadable(
      isWhole
        ? `This ${kind} file holds no activity: it has no recorded time.`
        : `This ${kind} file is damaged or cut short, and no activity could be recovered from it.`,
      "Export it again, as FIT if it was indoors, or tell the coach about the activity.",
    );
  }
  const notices = new Set(read.flatMap((one) => one.notices));
  if (!isWhole) notices.add(NOTICES.cut);
  if (holds) notices.add(`It also holds ${holds}, which is no activity and was left out.`);
  const empty = recordings.length - read.length;
  if (empty > 0 && isWhole)
    notices.add(`${empty} of its ${recordings.length} recordings had no time and were left out.`);
  return { records: read.map(({ record }) => record), problems: [], notices: [...notices] };
}

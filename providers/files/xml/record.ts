import type { ActivityFacts, Lap, SourceRecord } from "../../../src/domain/activity/activity.ts";
import { MOST_W } from "../../../src/domain/activity/recording/power.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { looksLikePoolSwim } from "../../../src/domain/activity/swim-facts.ts";
import { highest, mean, median, round, sum } from "../../../src/domain/measures/numbers.ts";
import { lengthOf, spanOver } from "../../../src/domain/measures/spans.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { message } from "../../../src/text/message.ts";
import { detailWith, rideFacts, withDetail } from "../../recording.ts";
import { streamsOf } from "../fit/samples.ts";
import { keyedStartS } from "../fit/stale-clock.ts";
import { measured, NoActivity, type Reading, shortHash, unreadable, withoutUnknowns } from "../reading.ts";
import { lapsOf, type StatedLap, timeLaps } from "./laps.ts";
import { inTimeOrder, type Point, samplesOf, withDistances } from "./points.ts";
import { withoutRepeats, withTrueStart } from "./repairs.ts";
import { signOfRunning, statedSport } from "./sports.ts";
import { type Clock, clockTiming } from "./values.ts";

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

export type Kind = "TCX" | "GPX";

/** Nobody keeps up this many strides a minute, so a device that reports it counts both legs. */
const BOTH_LEGS_FROM = 125;

function totalsOf(
  laps: readonly Lap[],
  points: readonly Point[],
): Pick<ActivityFacts, "durationS"> & Partial<ActivityFacts> {
  const withPulse = laps.filter(({ avgHr }) => avgHr);
  const beats = sum(withPulse, ({ avgHr = 0, durationS }) => avgHr * durationS);
  const total = (figure: "durationS" | "distanceM"): number => sum(laps, (lap) => lap[figure] ?? 0);
  return {
    durationS: round(total("durationS"), 2),
    distanceM: measured(round(total("distanceM"), 2)),
    avgHr: measured(round(beats / sum(withPulse, ({ durationS }) => durationS))),
    maxHr: measured(highest(laps, ({ maxHr = 0 }) => maxHr)),
    avgPowerW: measured(round(mean(points.flatMap(({ powerW = Infinity }) => (powerW <= MOST_W ? powerW : []))) ?? 0)),
  };
}

/** The quickest tenth decides how it was counted, since a walk with both legs looks like a sprint with one. */
function cadenceOf(
  points: readonly Point[],
  laps: readonly StatedLap[],
): { avgCadenceSpm?: number; stepsPerCount: number } {
  const counted = points.some(({ cadence }) => cadence) ? points : laps;
  const counts = counted.flatMap(({ cadence }) => measured(cadence) ?? []).sort((a, b) => a - b);
  const stepsPerCount = (counts[Math.floor(counts.length * 0.9)] ?? 0) < BOTH_LEGS_FROM ? 2 : 1;
  return { avgCadenceSpm: measured(round((median(counts) ?? 0) * stepsPerCount)), stepsPerCount };
}

/** Empty when the recording has no time. */
function recordOf(
  kind: Kind,
  recording: Recording,
  timeZone: string,
): { record: SourceRecord; notices: Reading["notices"] }[] {
  const { creator, clock, isWhole } = recording;
  const { laps: statedLaps, shiftS } = withTrueStart(recording.laps);
  const points = withDistances(inTimeOrder(withoutRepeats(statedLaps.flatMap((lap) => lap.points))));
  const timed = timeLaps(statedLaps, points);
  const { laps, pauses } = lapsOf(timed, points);
  if (laps.length === 0) return [];

  const span = spanOver(timed.map((lap) => lap.span));
  const { avgCadenceSpm, stepsPerCount } = cadenceOf(points, recording.laps);
  const name = cleanName(recording.name);
  const stated = statedSport(cleanName(recording.type), creator);
  const sign = stated ? undefined : signOfRunning(points, { name, avgCadenceSpm });
  const isSwim = !sign && (stated?.sport ?? "other") === "other" && !stated?.name && looksLikePoolSwim(laps);
  const sport = isSwim ? "swimming" : (stated?.sport ?? (sign ? "running" : "other"));
  const totals = totalsOf(laps, points);
  const facts = withoutUnknowns({
    sport,
    sportGuessed: sign || isSwim ? true : undefined,
    totalsDerived: recording.laps.some(({ durationS }) => durationS) ? undefined : true,
    ...clockTiming(span.startS, clock, timeZone),
    name: name ?? stated?.name,
    terrain: stated?.terrain,
    assisted: stated?.assisted,
    ...rideFacts(sport, { cadence: median(points.flatMap(({ cadence }) => measured(cadence) ?? [])) }),
    ...totals,
    elapsedS: round(Math.max(lengthOf(span), totals.durationS), 2),
    avgCadenceSpm: isOnFoot(sport) ? avgCadenceSpm : undefined,
  });
  const startS = Math.floor(span.startS);
  const samples = samplesOf(points).filter(({ timeS }) => timeS >= startS);
  const streams = streamsOf(samples, startS, isOnFoot(sport) ? stepsPerCount : undefined);
  const stops = pauses.map((pause) => ({
    startS: Math.floor(pause.startS) - startS,
    durationS: round(lengthOf(pause)),
  }));
  const keyed = clockTiming(keyedStartS(span.startS, shiftS), clock, timeZone);
  const record: SourceRecord = {
    source: `${kind} file`,
    // An assumed zone may change, so it stays out of the key. A damaged copy never replaces a sound one.
    key: `${keyed.zoneAssumed ? keyed.localStart : keyed.start}/${shortHash(isWhole ? creator : "damaged")}`,
    origin: "device",
    ...(!isWhole && { damaged: true }),
    ...withDetail(facts, detailWith(kind === "TCX" ? laps : [], streams, stops)),
  };
  const notices = [
    !stated && !isSwim && message("import.no-sport", { sign }),
    facts.zoneAssumed && message("import.no-zone"),
    shiftS !== undefined && message("import.stale-clock"),
  ];
  return [{ record, notices }];
}

/** `holds` is what the file has besides recordings, as `import.content` names it. */
export function readingOf(
  kind: Kind,
  recordings: readonly Recording[],
  isWhole: boolean,
  holds: string | undefined,
  timeZone: string,
): Reading {
  const read = recordings.flatMap((recording) => recordOf(kind, recording, timeZone));
  const values = { kind, holds: message("import.content", { holds }) };
  if (read.length === 0) {
    if (holds) throw new NoActivity("import.holds", "import.fix.finished", values);
    if (isWhole) throw new NoActivity("import.no-time", "import.fix.export-as-fit", values);
    throw unreadable("import.unrecovered", "import.fix.export-as-fit", values);
  }
  const distinct = new Map(read.flatMap((one) => one.notices).map((notice) => [JSON.stringify(notice), notice]));
  const empty = recordings.length - read.length;
  const notices = [
    ...distinct.values(),
    !isWhole && message("import.read-to-break"),
    holds !== undefined && message("import.also-holds", values),
    empty > 0 && isWhole && message("import.untimed-recordings", { empty, all: recordings.length }),
  ];
  return { records: read.map(({ record }) => record), problems: [], notices };
}

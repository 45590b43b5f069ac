import type { ActivityFacts, Lap, SourceRecord } from "../../../src/domain/activity/activity.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { highest, mean, median, round } from "../../../src/domain/measures/numbers.ts";
import { lengthOf } from "../../../src/domain/measures/spans.ts";
import type { Span } from "../../../src/domain/ports/analysis.ts";
import { detailWith, withDetail } from "../../recording.ts";
import { oneASecond, type Sample, streamsOf } from "../fit/samples.ts";
import { measured, type Reading, withoutUnknowns } from "../reading.ts";
import { type Kind, otherSportNotices } from "../vendors/sports.ts";

/** One activity as a brand states it, in SI units. Samples, laps and pauses count seconds from its start. */
export interface Outing {
  key: string;
  kind: Kind;
  facts: Omit<ActivityFacts, "sport">;
  /** The mean, as the device counts it. */
  cadence?: number | undefined;
  /** In any order. Several may share a second. */
  samples?: Sample[];
  laps?: Lap[];
  pauses?: Span[];
}

/** Nobody keeps up this many strides a minute, so a device that reports it counts both legs. */
const BOTH_LEGS_FROM = 125;
/** Samples for less of an activity than this were cut short, and would misdescribe it. */
const LEAST_SAMPLED_SHARE = 0.5;
export const KM_PER_H = 1 / 3.6;

function usableSamples({ samples = [], facts }: Outing): Sample[] {
  const inOrder = samples
    .filter(({ timeS }) => timeS >= 0)
    .map((sample) => withoutUnknowns({ ...sample, timeS: Math.floor(sample.timeS), hr: measured(sample.hr) }))
    .sort((a, b) => a.timeS - b.timeS);
  return (inOrder.at(-1)?.timeS ?? 0) < facts.durationS * LEAST_SAMPLED_SHARE ? [] : oneASecond(inOrder);
}

/** Samples fill in the totals that the file does not state. */
function recordOf(source: string, outing: Outing): SourceRecord {
  const { key, kind, facts: stated, laps = [], pauses = [] } = outing;
  const samples = usableSamples(outing);
  const readings = (field: keyof Sample): number[] => samples.flatMap((sample) => measured(sample[field]) ?? []);
  const whole = (value: number | undefined): number | undefined => measured(round(value ?? 0));
  const cadence = outing.cadence ?? median(readings("cadence"));
  const steps = isOnFoot(kind.sport) ? ((cadence ?? 0) < BOTH_LEGS_FROM ? 2 : 1) : undefined;
  const facts = withoutUnknowns({
    ...stated,
    sport: kind.sport,
    terrain: stated.terrain ?? kind.terrain,
    name: stated.name ?? (kind.sport === "other" ? kind.type.toLowerCase().replaceAll("_", " ") : undefined),
    durationS: round(stated.durationS, 2),
    elapsedS: stated.elapsedS && round(Math.max(stated.elapsedS, stated.durationS), 2),
    distanceM: measured(round(stated.distanceM ?? readings("distanceM").at(-1) ?? 0, 2)),
    avgHr: whole(stated.avgHr ?? mean(readings("hr"))),
    maxHr: whole(stated.maxHr ?? highest(readings("hr"), (hr) => hr)),
    avgPowerW: whole(stated.avgPowerW ?? mean(readings("powerW"))),
    avgCadenceSpm: steps && whole((cadence ?? 0) * steps),
  });
  const streams = streamsOf(samples, 0, steps);
  if (!streams && laps.length === 0) return { source, key, origin: "summary", facts };
  const stops = pauses.map((pause) => ({ startS: round(pause.startS), durationS: round(lengthOf(pause)) }));
  const detail = detailWith(laps.map(withoutUnknowns), streams, stops);
  return { source, key, origin: streams ? "device" : "summary", ...withDetail(facts, detail) };
}

export function readingOf(
  source: string,
  outings: readonly Outing[],
  problems: Reading["problems"],
  ...notices: Reading["notices"]
): Reading {
  const records = outings.map((outing) => recordOf(source, outing));
  return { records, problems, notices: [...notices, ...otherSportNotices(outings)] };
}

/** From each stop of the timer to the next start. A last stop ends the activity and is no pause. */
export function pausesBetween(events: readonly { timeS: number; isStop: boolean }[]): Span[] {
  const pauses: Span[] = [];
  let stoppedAtS: number | undefined;
  for (const { timeS, isStop } of events.toSorted((a, b) => a.timeS - b.timeS)) {
    if (!isStop && stoppedAtS !== undefined && timeS > stoppedAtS) pauses.push({ startS: stoppedAtS, endS: timeS });
    stoppedAtS = isStop ? (stoppedAtS ?? timeS) : undefined;
  }
  return pauses;
}

/** Laps that state their own lengths, placed end to end around the pauses. */
export function endToEnd(laps: readonly Omit<Lap, "startS">[], pauses: readonly Span[] = []): Lap[] {
  let timerS = 0;
  return laps.map((lap) => {
    const startS = pauses.reduce((atS, pause) => (pause.startS <= atS ? atS + lengthOf(pause) : atS), timerS);
    timerS += lap.durationS;
    return { startS: round(startS), ...lap };
  });
}

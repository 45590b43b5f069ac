import { groupBy, highest, maxBy, round, sum } from "../../measures/numbers.ts";
import type { ActivityDetail, ActivityFacts, Lap, Performance, Streams } from "../activity.ts";
import { bestOfEachLength } from "../recording/power.ts";
import { joinedSwim } from "../swim-facts.ts";
import { isUntimed } from "../untimed.ts";
import { known } from "./merge-facts.ts";
import { lagS } from "./merge-match.ts";

// Joins an activity that was recorded in pieces, as when a watch restarts. Pieces always come earliest first.

export interface Piece {
  facts: ActivityFacts;
  detail?: ActivityDetail | undefined;
}

const CHANNELS = ["distanceM", "speedMPerS", "hr", "altitudeM", "cadenceSpm", "powerW"] as const;

/** From start to finish, with the pauses. */
export function spanS({ elapsedS, durationS }: ActivityFacts): number {
  return elapsedS ?? durationS;
}

/** When each piece starts, in seconds from the start of the first. One with no clock follows straight on. */
function offsetsS(pieces: readonly ActivityFacts[]): number[] {
  let endS = 0;
  return pieces.map((piece) => {
    const offsetS = Math.max(endS, lagS(pieces[0]?.start, piece.start) ?? 0);
    endS = offsetS + spanS(piece);
    return offsetS;
  });
}

/** Normalised power joins by its fourth power. A piece too short to have one counts at its average. */
function joinPower(pieces: readonly ActivityFacts[]): Partial<ActivityFacts> {
  const metered = pieces.filter((piece) => piece.normalizedPowerW ?? piece.avgPowerW);
  const meteredS = sum(metered, ({ durationS }) => durationS);
  const fourths = sum(metered, (piece) => (piece.normalizedPowerW ?? piece.avgPowerW ?? 0) ** 4 * piece.durationS);
  const isNormalized = meteredS > 0 && pieces.some(({ normalizedPowerW }) => normalizedPowerW);
  const bests = bestOfEachLength(pieces.flatMap(({ powerBests = [] }) => powerBests));
  const faults = pieces.flatMap(({ powerFaults = [] }) => powerFaults);
  return {
    normalizedPowerW: isNormalized ? round((fourths / meteredS) ** 0.25) : undefined,
    workKj: sum(pieces, ({ workKj = 0 }) => workKj) || undefined,
    powerBests: bests.length > 0 ? bests : undefined,
    powerFaults: faults.length > 0 ? faults : undefined,
  };
}

/** Totals are summed, and averages weighted by time. The time between the pieces counts as a pause. */
export function joinFacts(pieces: readonly ActivityFacts[]): ActivityFacts {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) throw new RangeError("A join needs at least one piece.");

  const having = (field: keyof ActivityFacts): ActivityFacts[] => pieces.filter((piece) => piece[field] !== undefined);
  const total = (field: "distanceM" | "ascentM" | "descentM" | "movingS" | "strokeCount"): number | undefined =>
    having(field).length > 0 ? sum(pieces, (piece) => piece[field] ?? 0) : undefined;
  const average = (field: "avgHr" | "avgCadenceSpm" | "avgCadenceRpm" | "avgPowerW"): number | undefined => {
    const timeS = sum(having(field), ({ durationS }) => durationS);
    return timeS > 0 ? round(sum(pieces, (piece) => (piece[field] ?? 0) * piece.durationS) / timeS) : undefined;
  };
  const fastest = (bests: readonly Performance[]): Performance[] | undefined =>
    bests.length === 0
      ? undefined
      : [...groupBy(bests, ({ distanceM }) => distanceM).values()]
          .flatMap((overOneLength) => maxBy(overOneLength, ({ durationS }) => -durationS) ?? [])
          .toSorted((a, b) => a.distanceM - b.distanceM);
  const joined: ActivityFacts = {
    ...pieces.reduce((earlier, later) => ({ ...later, ...known(earlier) })),
    start: first.start,
    localStart: first.localStart,
    zoneAssumed: first.zoneAssumed,
    // All of the distance in part of the time would be a false pace.
    ...(pieces.some(isUntimed)
      ? { durationS: 0, untimed: true }
      : { durationS: sum(pieces, ({ durationS }) => durationS) }),
    elapsedS: (offsetsS(pieces).at(-1) ?? 0) + spanS(last),
    movingS: having("movingS").length === pieces.length ? total("movingS") : undefined,
    // Part of the distance over all of the time would be a false pace.
    distanceM: having("distanceM").length === pieces.length ? total("distanceM") : undefined,
    ascentM: total("ascentM"),
    descentM: total("descentM"),
    avgHr: average("avgHr"),
    maxHr: highest(pieces, ({ maxHr = 0 }) => maxHr) || undefined,
    avgCadenceSpm: average("avgCadenceSpm"),
    avgCadenceRpm: average("avgCadenceRpm"),
    avgPowerW: average("avgPowerW"),
    ...joinPower(pieces),
    strokeCount: having("strokeCount").length === pieces.length ? total("strokeCount") : undefined,
    swim: joinedSwim(pieces, offsetsS(pieces)),
    sets: having("sets").length > 0 ? pieces.flatMap(({ sets = [] }) => sets) : undefined,
    bests: fastest(pieces.flatMap(({ bests = [] }) => bests)),
    otherBests: fastest(pieces.flatMap(({ otherBests = [] }) => otherBests)),
    flatBests:
      having("flatBests").length > 0 ? fastest(pieces.flatMap((one) => one.flatBests ?? one.bests ?? [])) : undefined,
    // A piece's grade adjustment does not apply to the whole, so the total climb is used instead.
    gradeMultiple: undefined,
    decouplingShare: undefined,
  };
  return { ...known(joined), sport: first.sport, date: first.date, durationS: joined.durationS };
}

interface Placed extends Piece {
  offsetS: number;
}

function joinStreams(pieces: readonly Placed[]): Streams | undefined {
  if (!pieces.some(({ detail }) => detail?.streams)) return undefined;
  const joined: Streams = { timeS: [] };
  const channels = CHANNELS.filter((channel) => pieces.some(({ detail }) => detail?.streams?.[channel]));
  for (const channel of channels) joined[channel] = [];
  let beforeM = 0;
  for (const { facts, detail, offsetS } of pieces) {
    const streams = detail?.streams;
    for (const [index, timeS] of streams?.timeS.entries() ?? []) {
      if (offsetS + timeS <= (joined.timeS.at(-1) ?? -1)) continue;
      joined.timeS.push(offsetS + timeS);
      for (const channel of channels) {
        const value = streams?.[channel]?.[index] ?? null;
        joined[channel]?.push(value !== null && channel === "distanceM" ? round(beforeM + value, 2) : value);
      }
    }
    beforeM += streams?.distanceM?.findLast((value) => value !== null) ?? facts.distanceM ?? 0;
  }
  return joined;
}

/** Laps and streams on one clock, which starts with the first piece. Undefined when no piece has any. */
export function joinDetails(pieces: readonly Piece[]): ActivityDetail | undefined {
  if (!pieces.some(({ detail }) => detail)) return undefined;
  const offsets = offsetsS(pieces.map(({ facts }) => facts));
  const placed = pieces.map((piece, index): Placed => ({ ...piece, offsetS: offsets[index] ?? 0 }));
  const laps = placed.flatMap(({ facts: { durationS, distanceM, avgHr, maxHr }, detail, offsetS }) => {
    const own: Lap[] = detail?.laps ?? [{ startS: 0, durationS, ...known({ distanceM, avgHr, maxHr }) }];
    return own.map((lap) => ({ ...lap, startS: offsetS + lap.startS }));
  });
  const pauses = placed.flatMap(({ facts, detail, offsetS }, index) => {
    const endS = offsetS + spanS(facts);
    const gapS = (offsets[index + 1] ?? endS) - endS;
    const own = (detail?.pauses ?? []).map((pause) => ({ ...pause, startS: offsetS + pause.startS }));
    return gapS > 0 ? [...own, { startS: endS, durationS: gapS }] : own;
  });
  // The lengths of some pieces would be taken for the whole swim.
  const lengths = placed.every(({ detail }) => detail?.lengths)
    ? placed.flatMap(({ detail, offsetS }) =>
        (detail?.lengths ?? []).map((one) => ({ ...one, startS: offsetS + one.startS })),
      )
    : undefined;
  return { laps, ...known({ lengths, streams: joinStreams(placed), pauses: pauses.length > 0 ? pauses : undefined }) };
}

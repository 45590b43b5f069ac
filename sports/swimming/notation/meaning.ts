import { legsOf, upcomingRaces } from "../../../src/domain/athlete/goal.ts";
import { POOL_UNIT_M, poolText } from "../../../src/domain/athlete/swim-speed.ts";
import { round, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MILE_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Source, Span } from "../../../src/domain/workout/notation/source.ts";
import { type Step, SWIM_AIDS, type Target } from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { SWIM_ZONES, type SwimZone } from "../fitness/zones.ts";
import { isWholeLengths, lengthsM, metresOf, nearestLengthsM } from "../workouts/lengths.ts";
import type { Swimmer } from "../workouts/swimmer.ts";
import { raceOffsetS, swimS } from "../workouts/timing.ts";
import { printTarget } from "./print.ts";
import type { Length, Token, TokenOf } from "./tokens.ts";
import type { Manner } from "./words.ts";

// What a token comes to for this swimmer and pool.

export interface Reader {
  source: Source;
  swimmer: Swimmer;
}

const DISTANCE_M = { least: 10, most: 350_000 };
/** Seconds for 100 m. Nobody repeats faster than `sendOff`, and a club swimmer's fastest send-off is near `club`. */
export const HUNDRED_S = { fastest: 40, sendOff: 55, club: 65, slowest: 600 };
/** A time in seconds that is under this share of their own cannot be meant as a send-off. */
const HOPELESS_SHARE = 0.7;
const LONGEST_PACE_S = 4 * MINUTE_S;

export function distancesM(token: Length & Span & { isLoose?: boolean }, { source, swimmer }: Reader): number[] {
  const { figures, unit } = token;
  const { pool, situation } = swimmer;
  if (token.isLoose) source.assumptions.add(`${source.quote(token)} is read as a distance. For seconds, write "sec".`);
  if (unit === "lengths" && !situation.athlete.pool) source.assumptions.add(`A length is read as ${poolText(pool)}.`);
  return figures.map((figure) => {
    if (!unit && figure < Math.min(20, pool.lengthM))
      throw source.ask(token, "no-unit", "Is it minutes, lengths or kilometres?");
    const distanceM = unit === "lengths" ? lengthsM(figure, pool) : metresOf(figure, unit ?? pool.unit);
    if (distanceM < DISTANCE_M.least || distanceM > DISTANCE_M.most)
      throw source.refuse(token, "length", "A swim is from 10m to 350km.");
    // "67" in a 33.3 m pool is two lengths.
    const isRounded = (unit ?? pool.unit) === pool.unit && Number.isInteger(figure) && isWholeLengths(distanceM, pool);
    const isOddPool = Math.abs(((pool.lengthM / POOL_UNIT_M[pool.unit]) % 1) - 0.5) < 0.49;
    return isRounded && isOddPool ? nearestLengthsM(distanceM, pool) : distanceM;
  });
}

function withTarget(old: Target, added: Target, token: Token, { source }: Reader): Target {
  const keys = Object.keys(added) as (keyof Target)[];
  const clash = keys.find((key) => old[key] !== undefined && JSON.stringify(old[key]) !== JSON.stringify(added[key]));
  if (!clash) return { ...old, ...added };
  const [was = 0, is = 0] = [old, added].map(({ zone }) => SWIM_ZONES.indexOf(zone as SwimZone));
  if (clash !== "zone" || Math.abs(was - is) > 1) throw source.ask(token, "contradicts", "Which is meant?");
  const zone = SWIM_ZONES[Math.min(was, is)];
  source.assumptions.add(`${source.quote(token)} follows another effort, and the easier of the two is taken.`);
  return { ...old, ...added, zone };
}

/** Two words for one step. */
export function combined(old: Manner, added: Manner, token: Token, reader: Reader): Manner {
  if (old.role && added.role && old.role !== added.role) throw reader.source.ask(token, "two-roles", "Which is meant?");
  const drills = [old.drill, added.drill].filter((one) => one && one !== "drill");
  if ((old.stroke && added.stroke && old.stroke !== added.stroke) || new Set(drills).size > 1) {
    throw reader.source.ask(token, "misfit", 'To divide a repetition, write "100 as 50 back/50 free".');
  }
  return {
    ...old,
    ...added,
    ...(drills[0] && { drill: drills[0] }),
    ...(added.aids && { aids: SWIM_AIDS.filter((aid) => old.aids?.includes(aid) || added.aids?.includes(aid)) }),
    ...(added.cues && { cues: [...new Set([...(old.cues ?? []), ...added.cues])] }),
    ...(added.target && { target: withTarget(old.target ?? {}, added.target, token, reader) }),
  };
}

/** What is said of a whole set fills in what its steps do not say. */
export function inheriting(step: Step, { role, aids, cues, ...manner }: Manner): Step {
  if (step.role === "stand") return step;
  return {
    ...manner,
    ...step,
    role: step.role === "work" ? (role ?? "work") : step.role,
    ...(aids && { aids: SWIM_AIDS.filter((aid) => aids.includes(aid) || step.aids?.includes(aid)) }),
    ...(cues && { cues: [...new Set([...(step.cues ?? []), ...cues])] }),
  };
}

function paceTarget(fastS: number, slowS: number, perM: number, token: Span, { source }: Reader): Target {
  const [fastSPerKm = 0, slowSPerKm = 0] = [fastS, slowS].map((seconds) => round((seconds * KM_M) / perM, 3));
  if (fastSPerKm > slowSPerKm || fastSPerKm < 10 * HUNDRED_S.fastest || slowSPerKm > 10 * HUNDRED_S.slowest) {
    throw source.refuse(token, "target", "A swim's pace is from 0:40 to 10:00 for each 100m, the faster first.");
  }
  return { pace: { fastSPerKm, slowSPerKm } };
}

function racePace({ source, swimmer }: Reader): Target {
  const { goals, today } = swimmer.situation;
  const leg = upcomingRaces(goals, today)
    .flatMap(legsOf)
    .find(({ sport }) => sport === "swimming");
  const target = { offThresholdS: leg ? raceOffsetS(leg.distanceM, swimmer) : 0 };
  const why = leg ? `for the ${Math.round(leg.distanceM)}m of their next race` : "since no race has a swim";
  source.assumptions.add(`Race pace is read as ${printTarget(target, swimmer)}, ${why}.`);
  return target;
}

/** Undefined for a token that does not say how a step is swum. */
export function mannerOf(token: Token, reader: Reader): Manner | undefined {
  const { source, swimmer } = reader;
  if (token.kind === "race-pace") return { target: racePace(reader) };
  if (token.kind === "pace-of") return { target: { racePaceM: distancesM(token, reader)[0] } };
  if (token.kind === "pace" && !token.isSendOff) {
    const {
      per = swimmer.pool.unit,
      seconds: [fastS = 0, slowS = 0],
    } = token;
    const perM = per === "km" ? KM_M : per === "mi" ? MILE_M : 100 * POOL_UNIT_M[per];
    return { target: paceTarget(fastS, slowS, perM, token, reader) };
  }
  if (token.kind !== "word") return undefined;
  const { effort = 1, hr } = token.manner.target ?? {};
  if (effort < 1 || effort > 10 || (hr && (hr.high > 230 || hr.high < (hr.low ?? 60)))) {
    throw source.refuse(token, "target", "RPE is from 1 to 10, and a heart rate from 60 to 230.");
  }
  if (token.isLoose) source.assumptions.add(`${source.quote(token)} is read as an effort, RPE${effort}.`);
  return token.manner;
}

export type Timing = TokenOf<"interval" | "pace" | "css-send-off">;

/** A send-off that is given for each hundred, and so suits a ladder. */
function scaledSendOffS(step: Step, token: Exclude<Timing, { kind: "interval" }>, { source, swimmer }: Reader): number {
  if (!step.distanceM) throw source.ask(token, "misfit", "Give the send-off as a time.");
  if (token.kind === "css-send-off" && !swimmer.hasCss)
    throw source.ask(token, "no-pace", "Give their CSS (update_athlete: css), or the send-off as a time.");
  const hundredS = token.kind === "pace" ? (token.seconds[1] ?? 0) : swimmer.thresholdS + token.seconds;
  source.assumptions.add(`${source.quote(token)} is read as a send-off for each hundred, rounded up to 5s.`);
  return Math.ceil(Math.round((hundredS * step.distanceM) / swimmer.hundredM) / 5) * 5;
}

/** A time beside a repetition is its send-off, its pace or the rest after it. */
export function timed(step: Step, token: Timing, hasRest: boolean, reader: Reader): { step: Step; restS?: number } {
  if (token.kind !== "interval") return { step: { ...step, sendOffS: scaledSendOffS(step, token, reader) } };
  const { source, swimmer } = reader;
  const { seconds, by, isSeconds } = token;
  const { distanceM = 0, durationS = 0 } = step;
  const say = (reading: string): unknown => source.assumptions.add(`${source.quote(token)} ${reading}.`);
  const paced = (perM: number): { step: Step } => ({
    step: {
      ...step,
      target: withTarget(step.target ?? {}, paceTarget(seconds, seconds, perM, token, reader), token, reader),
    },
  });
  if (seconds === 0) throw source.refuse(token, "length", "Leave it out for no rest.");
  const hundredS = distanceM ? (100 * seconds) / distanceM : Infinity;
  const mayBePace = by !== "on" && !isSeconds && seconds > MINUTE_S && seconds <= LONGEST_PACE_S;
  const isTooShort = distanceM
    ? hundredS < HUNDRED_S.sendOff ||
      (isSeconds && seconds <= MINUTE_S && swimmer.hasCss && seconds < HOPELESS_SHARE * swimS(step, swimmer))
    : seconds <= durationS;
  const isPace = distanceM ? hundredS < HUNDRED_S.club && distanceM > swimmer.hundredM : durationS > 0 && isTooShort;
  if (mayBePace && isPace) {
    say(`is read as a pace for each 100${swimmer.pool.unit}`);
    return paced(swimmer.hundredM);
  }
  if (distanceM && (by === "in" || (hasRest && by !== "on" && !isTooShort))) {
    if (by !== "in") say("comes with a rest, so it is read as the time to swim each in");
    return paced(distanceM);
  }
  if (hasRest || by === "in")
    throw source.ask(token, "misfit", "A repetition has a send-off or a rest. Which is meant?");
  if (isTooShort) {
    say("is too short to swim that in, and is read as a rest");
    return { step, restS: seconds };
  }
  if (by !== "on") say(`is read as a send-off: one starts every ${formatClock(seconds)}`);
  return { step: { ...step, sendOffS: seconds } };
}

/** The parts of a repetition, repeated until they fill it. */
export function filling(wholeM: number, parts: readonly Step[], span: Span, { source }: Reader): Step[] {
  const rounds = wholeM / sum(parts, ({ distanceM = 0 }) => distanceM);
  if (
    !Number.isFinite(rounds) ||
    rounds < 0.99 ||
    rounds * parts.length > 40 ||
    Math.abs(rounds - Math.round(rounds)) > 0.01
  ) {
    throw source.ask(span, { key: "swimming.fault.parts" }, "Which is right? Put a comma between separate swims.");
  }
  return Array.from({ length: Math.round(rounds) }, () => parts).flat();
}

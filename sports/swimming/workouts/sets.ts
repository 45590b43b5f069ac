import { clamp, roundTo } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Block, Step } from "../../../src/domain/workout/workout.ts";
import { lengthsM, usualM } from "./lengths.ts";
import type { Swimmer } from "./swimmer.ts";
import { restAfterS, sendOffFor, timeS } from "./timing.ts";

// The pieces that every pool workout is put together from. A figure is a distance as swimmers say it, in the pool's unit.

/** What one workout has to fit. */
export interface Room {
  swimmer: Swimmer;
  durationS: number;
  /** The longest single swim, and the longest that is repeated. */
  pieceM: number;
  repeatedM: number;
  /** Counts up, so that one workout differs from the last. */
  turn: number;
}

export type Manner = Partial<Omit<Step, "distanceM">>;

export const AEROBIC: Manner = { target: { zone: "aerobic" } };
export const EASY: Manner = { target: { zone: "recovery" } };
export const PULL: Manner = { ...AEROBIC, drill: "pull" };
export const KICK: Manner = { drill: "kick", aids: ["board"] };

const DRILLS = ["catch-up", "side kick", "fingertip drag", "6-1-6", "single-arm", "fist", "scull"];
const FIGURES = [1000, 800, 600, 500, 400, 300, 200, 150, 100, 50, 25];
const WARM_UP = { share: 0.15, leastFigure: 100, mostFigure: 400 };
const LONGEST_COOL_DOWN_FIGURE = 300;

/** The first few need least skill, so a weak swimmer gets only those. */
export function drillOf({ turn, repeatedM, swimmer }: Room, nth = 0): Manner {
  const known = repeatedM < 2 * swimmer.hundredM ? 4 : DRILLS.length;
  return { drill: "drill", cues: [DRILLS[(turn + nth) % known] ?? "catch-up"] };
}

/** The longest usual distance up to a figure that is within `mostM`. */
export function repetitionM(figure: number, { swimmer: { pool }, repeatedM }: Room, mostM = repeatedM): number {
  const fitting = FIGURES.find((one) => one <= figure && usualM(one, pool) <= mostM + 1);
  return fitting ? usualM(fitting, pool) : lengthsM(1, pool);
}

export function swim(distanceM: number, manner: Manner = {}): Step {
  return { role: "work", distanceM, ...manner };
}

export function rest(durationS: number): Step {
  return { role: "stand", durationS };
}

export function times(count: number, steps: Block[]): Block[] {
  return count > 1 ? [{ repeat: count, steps }] : count === 1 ? steps : [];
}

export function withRest(step: Step, { swimmer }: Room): Step[] {
  return [step, rest(restAfterS(step, swimmer))];
}

/** On the clock when their pace is known, and otherwise by effort with a fixed rest. */
export function onTheClock(step: Step, room: Room): Step[] {
  return room.swimmer.hasCss ? [{ ...step, sendOffS: sendOffFor(step, room.swimmer) }] : withRest(step, room);
}

export function countIn(availableS: number, steps: readonly Block[], { swimmer }: Room): number {
  return Math.max(0, Math.floor(availableS / timeS(steps, swimmer)));
}

/** As many repetitions as fit, up to `most`. A short one is no set by itself. */
export function setIn(availableS: number, step: Step, room: Room, most = Infinity): Block[] {
  const once = withRest(step, room);
  const count = Math.min(most, countIn(availableS, once, room));
  if (count === 1 && (step.distanceM ?? 0) < room.swimmer.hundredM) return [];
  return times(count > 4 ? count - (count % 2) : count, once);
}

/** In one piece when they can swim it so. */
function easyPiece(figure: number, role: Step["role"], room: Room): Block[] {
  const wholeM = usualM(figure, room.swimmer.pool);
  if (wholeM <= room.repeatedM + 1) return [swim(wholeM, { role })];
  const eachM = repetitionM(100, room);
  return times(Math.round(wholeM / eachM), withRest(swim(eachM, { role }), room));
}

export function warmUp(room: Room, mostFigure = WARM_UP.mostFigure): Block[] {
  const figure = roundTo((100 * WARM_UP.share * room.durationS) / room.swimmer.thresholdS, 100);
  return easyPiece(clamp(figure, WARM_UP.leastFigure, mostFigure), "warmup", room);
}

function coolDown(room: Room): Block[] {
  return easyPiece(
    room.durationS >= 45 * MINUTE_S && room.repeatedM >= 2 * room.swimmer.hundredM ? 200 : 100,
    "cooldown",
    room,
  );
}

/** The time that these steps and a cool-down leave. */
export function leftS(steps: readonly Block[], room: Room): number {
  return room.durationS - timeS([...steps, ...coolDown(room)], room.swimmer);
}

/** A set to fill time with: its repetition, how that is swum, and the most of them. */
export type Filler = [figure: number, manner: Manner, most: number];

export const MIXED: Filler[] = [
  [200, PULL, 4],
  [50, KICK, 4],
  [300, AEROBIC, 6],
];

/** The steps, then easy sets for the time that is left, then a cool-down. Undefined when the steps alone are too long. */
export function finished(steps: readonly Block[], fillers: readonly Filler[], room: Room): Block[] | undefined {
  const { swimmer } = room;
  if (leftS(steps, room) < 0) return undefined;
  const all = [...steps];
  const last: Filler[] = [
    [100, { ...AEROBIC, cues: ["breathe 3"] }, Infinity],
    [50, EASY, Infinity],
  ];
  for (const [at, [figure, manner, most]] of [...fillers, ...last].entries()) {
    const availableS = leftS(all, room);
    if (at >= fillers.length && availableS < 3 * MINUTE_S) break;
    all.push(...setIn(availableS, swim(repetitionM(figure, room), manner), room, most));
  }
  const spareS = room.durationS - timeS(all, swimmer);
  const spareM = spareS / timeS([swim(1, { role: "cooldown" })], swimmer);
  const longerM = repetitionM(LONGEST_COOL_DOWN_FIGURE, room, Math.min(spareM - 1, room.repeatedM));
  return [...all, ...(longerM >= usualM(100, swimmer.pool) ? [swim(longerM, { role: "cooldown" })] : coolDown(room))];
}

import { clamp, floorTo } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Block, Prescription, Step } from "../../../src/domain/workout/workout.ts";
import { zoneAt } from "../fitness/zones.ts";
import { TIME_TRIAL } from "../notation/words.ts";
import { TEST_FIGURE } from "./ability.ts";
import { usualM, withinM } from "./lengths.ts";
import {
  AEROBIC,
  countIn,
  drillOf,
  EASY,
  type Filler,
  finished,
  KICK,
  leftS,
  type Manner,
  MIXED,
  onTheClock,
  PULL,
  type Room,
  repetitionM,
  rest,
  setIn,
  swim,
  times,
  warmUp,
  withRest,
} from "./sets.ts";
import type { Swimmer } from "./swimmer.ts";
import { paceS, prescriptionOf, raceOffsetS, timeS } from "./timing.ts";

/** Each rung is a count and a figure. The repetitions lengthen and their number falls, at the same pace. */
export const LADDERS = {
  css: [
    [8, 50],
    [6, 100],
    [8, 100],
    [10, 100],
    [5, 200],
    [6, 200],
    [4, 300],
    [4, 400],
    [5, 400],
  ],
  speed: [
    [8, 25],
    [6, 50],
    [8, 50],
    [12, 50],
    [6, 100],
    [8, 100],
  ],
} as const;
export type Ladder = keyof typeof LADDERS;

const LEAST_REPETITIONS = 3;
const BETWEEN_SETS_S = 60;
const TEST_REST_S = 3 * MINUTE_S;

function named(
  template: string,
  kind: string | undefined,
  steps: Block[] | undefined,
  room: Room,
): Prescription | undefined {
  return steps && prescriptionOf(steps, room.swimmer, { template, kind });
}

/** A warm-up, then drills and a few builds as the time allows. */
function beforeHardWork(room: Room): Block[] {
  const fiftyM = repetitionM(50, room);
  const shareS = 0.12 * room.durationS;
  return [
    ...warmUp(room),
    ...(room.durationS >= 40 * MINUTE_S ? setIn(shareS, swim(fiftyM, drillOf(room)), room, 4) : []),
    ...setIn(Math.max(shareS, 3 * MINUTE_S), swim(fiftyM, { cues: ["build"] }), room, 4),
  ];
}

export function technique(room: Room): Prescription | undefined {
  const { pool, hundredM } = room.swimmer;
  const steps = warmUp(room);
  const lengthM = usualM(25, pool);
  // Each drill goes straight into full stroke, while the feel of it lasts.
  const drillAndSwim = (nth: number): Step =>
    2 * lengthM > Math.min(room.repeatedM, hundredM) + 1
      ? swim(lengthM, drillOf(room, nth))
      : swim(usualM((200 * lengthM) / hundredM, pool), {
          parts: [swim(lengthM, drillOf(room, nth)), swim(usualM((200 * lengthM) / hundredM, pool) - lengthM)],
        });
  const drills = clamp(Math.floor(room.durationS / (14 * MINUTE_S)), 1, 3);
  const eachS = (0.55 * leftS(steps, room)) / drills;
  for (let nth = 0; nth < drills; nth++) steps.push(...setIn(eachS, drillAndSwim(nth), room, 6));
  const fillers: Filler[] = [
    [100, { ...AEROBIC, cues: ["count strokes"] }, 6],
    [50, KICK, 4],
    [200, PULL, 4],
  ];
  return named("technique", "technique", finished(steps, fillers, room), room);
}

function pyramid(availableS: number, room: Room): Block[] {
  const shapes = [
    [100, 200, 300, 400, 300, 200, 100],
    [100, 200, 300, 200, 100],
    [50, 100, 150, 200, 150, 100, 50],
    [50, 100, 150, 100, 50],
  ];
  const fitting = shapes
    .map((figures) => figures.map((figure) => usualM(figure, room.swimmer.pool)))
    .filter((distancesM) => Math.max(...distancesM) <= room.pieceM)
    .map((distancesM) => distancesM.flatMap((distanceM) => [swim(distanceM, AEROBIC), rest(20)]))
    .find((steps) => timeS(steps, room.swimmer) <= availableS);
  return fitting ?? [];
}

export function endurance(room: Room): Prescription | undefined {
  const steps = warmUp(room);
  if (room.durationS >= 30 * MINUTE_S)
    steps.push(...setIn(0.15 * room.durationS, swim(repetitionM(50, room), drillOf(room)), room, 4));
  const availableS = leftS(steps, room);
  const ladder = room.turn % 2 === 1 ? pyramid(availableS, room) : [];
  const thirdM = ((availableS / 3.3) * room.swimmer.hundredM) / paceS(swim(1, AEROBIC), room.swimmer);
  const eachM = repetitionM(room.turn % 4 === 0 ? 200 : 400, room, Math.min(room.repeatedM, thirdM));
  steps.push(...(ladder.length > 0 ? ladder : setIn(availableS, swim(eachM, AEROBIC), room, 8)));
  return named("endurance", "easy", finished(steps, MIXED, room), room);
}

/** As far as the time allows: no drills or kicking, and the longest piece that they are ready for comes first. */
export function long(room: Room, goalM = Infinity): Prescription | undefined {
  const { swimmer } = room;
  const steps = warmUp(room, 200);
  const perM = timeS([swim(1, AEROBIC)], swimmer);
  const spareM = (): number => (leftS(steps, room) - swimmer.rules["swim-send-off"].most_rest_s) / perM;
  const wishM = Math.min(goalM, swimmer.rules["swim-repetitions"].longest_piece_m);
  // Once the whole piece is within reach, every other long swim is broken up, which is easier to swim well.
  if (room.pieceM < wishM || room.turn % 2 === 0) {
    const pairM = 2 * swimmer.pool.lengthM;
    const pieceM = withinM(Math.min(room.pieceM, Math.ceil(wishM / pairM - 0.01) * pairM, spareM()), swimmer.pool);
    if (pieceM > repetitionM(100, room)) steps.push(...withRest(swim(pieceM, AEROBIC), room));
  }
  const eachM = repetitionM(500, room, Math.min(room.repeatedM, spareM() / 2));
  const once = withRest(swim(eachM, AEROBIC), room);
  // A few spare lengths are no set, and go to the cool-down.
  const count = eachM < repetitionM(100, room) ? 0 : countIn(leftS(steps, room), once, room);
  // Thirty of the same are counted more easily, and swum better, in rounds.
  const round = [...times(4, once), ...withRest(swim(eachM, PULL), room)];
  steps.push(...(count > 12 ? times(Math.floor(count / 5), round) : times(count, once)));
  return named("long", "long", finished(steps, [[100, PULL, 8]], room), room);
}

function hardSet(count: number, step: Step, room: Room): Block[] | undefined {
  const steps = beforeHardWork(room);
  const once = onTheClock(step, room);
  const mostS = Math.min(
    room.swimmer.rules["swim-sets"].hard_share * room.durationS,
    leftS(steps, room) - BETWEEN_SETS_S,
  );
  const fitting = Math.min(count, countIn(mostS, once, room));
  if (fitting < Math.min(count, LEAST_REPETITIONS)) return undefined;
  return finished([...steps, ...times(fitting, once), rest(BETWEEN_SETS_S)], MIXED, room);
}

/** The highest rung up to `rung` that suits the swimmer and the time. A light one is no step on the ladder. */
export function onLadder(ladder: Ladder, rung: number, isLight: boolean, room: Room): Prescription | undefined {
  const { pool, hasCss, rules } = room.swimmer;
  const target = ladder === "speed" ? { zone: "vo2" } : hasCss ? { offThresholdS: 0 } : { zone: "threshold" };
  for (const [at, [count, figure]] of [...LADDERS[ladder].entries()].slice(0, rung + 1).reverse()) {
    const distanceM = usualM(figure, pool);
    if (at > 0 && distanceM > room.repeatedM + 1) continue;
    const inPool = Math.round((count * figure * room.swimmer.hundredM) / 100 / distanceM);
    const wanted = isLight ? Math.max(2, Math.round(inPool * rules["swim-sets"].light_share)) : inPool;
    const steps = hardSet(wanted, swim(distanceM, { target }), room);
    if (steps) return named(isLight ? ladder : `${ladder}-${at}`, undefined, steps, room);
  }
  return undefined;
}

function raceManner(goalM: number, swimmer: Swimmer): Manner {
  const offThresholdS = raceOffsetS(goalM, swimmer);
  return { target: swimmer.hasCss ? { offThresholdS } : { zone: zoneAt(offThresholdS, swimmer.situation) } };
}

/** Up to the race's distance at its pace, in a few long repetitions, after the fast start that a race has. */
export function raceEffort(goalM: number, isLight: boolean, room: Room): Prescription | undefined {
  const { swimmer } = room;
  const manner = raceManner(goalM, swimmer);
  const start =
    room.durationS >= 35 * MINUTE_S
      ? times(2, withRest(swim(repetitionM(50, room), { target: { zone: "vo2" } }), room))
      : [];
  const steps = [...warmUp(room, 300), ...start];
  const availableS = leftS(steps, room);
  const wantedM = Math.min(goalM, (0.9 * availableS) / timeS([swim(1, manner)], swimmer));
  const eachM = repetitionM(800, room, Math.min(room.repeatedM, wantedM / LEAST_REPETITIONS));
  const once = onTheClock(swim(eachM, manner), room);
  const most = Math.min(Math.round(goalM / eachM), countIn(availableS, once, room));
  const count = isLight ? Math.round(most * swimmer.rules["swim-sets"].light_share) : most;
  if (count < 2) return undefined;
  const fillers: Filler[] = [
    [200, PULL, 4],
    [400, AEROBIC, 6],
  ];
  return named("race-effort", "long", finished([...steps, ...times(count, once)], fillers, room), room);
}

/** Just enough short repetitions at threshold to count as hard. */
export function sharpener(room: Room): Prescription | undefined {
  const brisk = swim(repetitionM(50, room), { target: { zone: "threshold" } });
  const { rules } = room.swimmer;
  const count = Math.ceil((rules["swim-sets"].least_hard_min * MINUTE_S) / timeS([brisk], room.swimmer));
  const set = times(count, [brisk, rest(rules["swim-send-off"].fast_rest_s)]);
  return named("css", undefined, finished([...warmUp(room), ...set], [[100, EASY, Infinity]], room), room);
}

export function opener(room: Room): Prescription | undefined {
  const steps = warmUp(room);
  const brisk = swim(
    repetitionM(50, room),
    room.swimmer.standing === "able" ? { target: { zone: "threshold" } } : { cues: ["build"] },
  );
  const once = [brisk, rest(room.swimmer.rules["swim-send-off"].fast_rest_s)];
  const underHardS = room.swimmer.rules["swim-sets"].least_hard_min * MINUTE_S - 1;
  const count = Math.min(4, countIn(underHardS, [brisk], room), countIn(leftS(steps, room), once, room));
  const fillers: Filler[] = [
    [50, drillOf(room), 4],
    [100, EASY, Infinity],
  ];
  return named("opener", "easy", finished([...steps, ...times(count, once)], fillers, room), room);
}

/** An all-out 400 and 200, with recovery between. Undefined when the time is too short for it. */
export function cssTest(room: Room): Prescription | undefined {
  const { pool } = room.swimmer;
  const trial = (figure: number): Step => swim(usualM(figure, pool), { target: { effort: 10 }, cues: [TIME_TRIAL] });
  const between = [rest(BETWEEN_SETS_S), swim(repetitionM(100, room), EASY), rest(TEST_REST_S)];
  const test = [rest(BETWEEN_SETS_S), trial(TEST_FIGURE), ...between, trial(TEST_FIGURE / 2), rest(BETWEEN_SETS_S)];
  const fillers: Filler[] = [
    [50, drillOf(room), 4],
    [200, { ...EASY, drill: "pull" }, 6],
  ];
  const steps =
    finished([...beforeHardWork(room), ...test], fillers, room) ?? finished([...warmUp(room), ...test], fillers, room);
  return named("test", "test", steps, room);
}

/** By time, since nobody knows a lake's distances. Every other outing has some of it at the race's effort. */
export function openWater(goalM: number | undefined, pooled: Room): Prescription | undefined {
  const room = { ...pooled, swimmer: { ...pooled.swimmer, isOpenWater: true } };
  const { swimmer } = room;
  const totalS = floorTo(room.durationS, MINUTE_S);
  const mostS = Math.min(
    timeS([swim(room.repeatedM, AEROBIC)], swimmer),
    swimmer.rules["swim-open-water"].piece_min * MINUTE_S,
  );
  const endS = clamp(floorTo(Math.min(mostS, totalS / 6), MINUTE_S), 2 * MINUTE_S, 5 * MINUTE_S);
  const mainS = totalS - 2 * endS;
  const count = Math.max(2, Math.ceil(mainS / (Math.max(2 * MINUTE_S, floorTo(mostS, MINUTE_S)) + MINUTE_S)));
  const eachS = floorTo(mainS / count, MINUTE_S / 2) - MINUTE_S;
  if (eachS < MINUTE_S) return undefined;
  const piece = (manner: Manner): Step[] => [
    { role: "work", durationS: eachS, ...manner, cues: ["sighting"] },
    rest(MINUTE_S),
  ];
  const brisk = goalM && room.turn % 2 === 1 ? Math.floor(count / 2) : 0;
  const steps: Block[] = [
    { role: "warmup", durationS: endS },
    ...times(count - brisk, piece(AEROBIC)),
    ...times(brisk, piece(raceManner(goalM ?? 0, swimmer))),
    { role: "cooldown", durationS: Math.min(2 * endS, floorTo(totalS - endS - count * (eachS + MINUTE_S), MINUTE_S)) },
  ];
  return named("open-water", "open-water", steps, room);
}

/** The teacher chooses what is swum. */
export function lesson(durationS: number, swimmer: Swimmer): Prescription {
  const lessonS = Math.min(durationS, swimmer.rules["swim-lessons"].lesson_min * MINUTE_S);
  const steps: Step[] = [{ role: "work", durationS: Math.max(MINUTE_S, floorTo(lessonS, MINUTE_S)), cues: ["lesson"] }];
  return prescriptionOf(steps, { ...swimmer, isOpenWater: false }, { kind: "lesson", template: "lesson" });
}

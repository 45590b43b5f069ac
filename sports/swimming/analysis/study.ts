import type { Performance } from "../../../src/domain/activity/activity.ts";
import { mendedDistanceM } from "../../../src/domain/activity/swim-facts.ts";
import { hundredS, POOL_UNIT_M, type PoolUnit } from "../../../src/domain/athlete/swim-speed.ts";
import { maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import type { AnalysisRequest } from "../../../src/domain/ports/analysis.ts";
import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { swimUnitOf } from "../../../src/text/swim-text.ts";
import { looksLikeTest } from "../fitness/evidence.ts";
import { type SwimZone, zoneAt } from "../fitness/zones.ts";
import { addUpTo, type Bout, boutsOf, isFreestyle, setsOf, strokesPerLength } from "../recordings/bouts.ts";
import { type Minute, minutesOf } from "../recordings/jumps.ts";
import { isCalledTest, type RecordedTest, testWithin } from "../recordings/tests.ts";
import { type Swimmer, swimmerOf } from "../workouts/swimmer.ts";
import { type PlannedSet, plannedSets } from "./against-plan.ts";
import { SWIM_DEBRIEF_RULES } from "./rules.ts";

/** The first and last thirds of the main work. */
export interface Fade {
  early: Performance;
  late: Performance;
  share: number;
  strokes?: [early: number, late: number] | undefined;
}

/** Everything measured about one swim, before any of it is worded. */
export interface Study extends AnalysisRequest {
  situation: Situation;
  rule: RuleNumbers<typeof SWIM_DEBRIEF_RULES>["swim-debrief"];
  unit: PoolUnit;
  swimmer: Swimmer;
  /** Empty in open water, and where the recording does not show the rests. */
  bouts: Bout[];
  sets: Bout[][];
  minutes: Minute[];
  /** The repetitions that the swim is judged by. */
  main: Bout[];
  planned: PlannedSet[];
  fade: Fade | undefined;
  test: RecordedTest | undefined;
  /** Of the planned distance, or else time. */
  doneShare: number | undefined;
}

export function totalOf(parts: readonly Performance[]): Performance {
  return { distanceM: sum(parts, ({ distanceM }) => distanceM), durationS: sum(parts, ({ durationS }) => durationS) };
}

function speedOf(parts: readonly Performance[]): number {
  const { distanceM, durationS } = totalOf(parts);
  return distanceM / durationS;
}

/** Undefined for anything but freestyle, in a test, and with no CSS. A lower bound would make every set look hard. */
export function zoneSwum(
  bouts: readonly Bout[],
  { fitness: { score, basis }, test, unit, situation }: Study,
): SwimZone | undefined {
  if (!score || basis?.kind === "training" || test || bouts.length === 0 || !bouts.every(isFreestyle)) return undefined;
  return zoneAt((100 * POOL_UNIT_M[unit]) / speedOf(bouts) - hundredS(score, unit), situation);
}

/** Both far and fast. A long warm-up is far and slow, and a sprint set fast and short. */
function mainSetOf(sets: readonly Bout[][]): Bout[] {
  const free = sets.filter((set) => set.every(isFreestyle));
  return maxBy(free.length > 0 ? free : sets, (set) => totalOf(set).distanceM * speedOf(set) ** 2) ?? [];
}

function thirdsOf<Part>(parts: readonly Part[]): [Part[], Part[]] {
  const count = Math.max(1, Math.round(parts.length / 3));
  return [parts.slice(0, count), parts.slice(-count)];
}

function fadeOf(main: readonly Bout[], minutes: readonly Minute[], rule: Study["rule"]): Fade | undefined {
  const sound = main.filter(({ isSound }) => isSound);
  const isSet = sound.length >= rule.least_repetitions;
  // The push off the wall makes a first length fast.
  const lengths = main.flatMap((bout) =>
    bout.lengths
      .slice(1)
      .flatMap((length) =>
        length.isSound
          ? { distanceM: bout.distanceM / bout.lengths.length, durationS: length.durationS, lengths: [length] }
          : [],
      ),
  );
  const parts = isSet ? sound : main.length > 0 ? lengths : minutes.map((minute) => ({ ...minute, lengths: [] }));
  if (!isSet && totalOf(parts).distanceM < rule.least_unbroken_m) return undefined;
  const [early, late] = thirdsOf<Performance & Pick<Bout, "lengths">>(parts);
  const [from, to] = [early, late].map((third) => strokesPerLength(third.flatMap((part) => part.lengths)));
  const share = speedOf(early) / speedOf(late) - 1;
  return Number.isFinite(share)
    ? { early: totalOf(early), late: totalOf(late), share, strokes: from && to ? [from, to] : undefined }
    : undefined;
}

export function studyOf(request: AnalysisRequest, situation: Situation): Study {
  const { activity, detail, workout, fitness, distanceIsReported } = request;
  const rule = situation.rules.numbers(SWIM_DEBRIEF_RULES)["swim-debrief"];
  const swimmer = swimmerOf(fitness, situation, workout);
  const isOpenWater = activity.terrain === "open-water";
  const found = detail && !isOpenWater ? boutsOf(activity, detail) : [];
  const showsRests = found.some(({ lengths, restS = 0 }) => lengths.length > 0 || restS > 2);
  // Putting a miscount right leaves the lengths true. Any other new distance makes their paces wrong.
  const isTrue = addUpTo(found, activity.distanceM) || activity.swim?.lengths !== undefined;
  const bouts = showsRests && isTrue && !activity.paceIgnored ? found : [];
  const minutes = detail && isOpenWater && !distanceIsReported && !activity.paceIgnored ? minutesOf(detail) : [];
  const sets = setsOf(bouts);
  const planned = workout && bouts.length > 0 ? plannedSets(workout, bouts, swimmer) : [];
  const mainPlanned = maxBy(planned, (set) => totalOf(set.bouts).distanceM)?.bouts ?? [];
  const main = mainPlanned.length > 0 ? mainPlanned : mainSetOf(sets);
  const pair = testWithin(activity);
  const isTest =
    pair &&
    (isCalledTest(activity) || workout?.kind === "test" || looksLikeTest(pair, activity.swim?.sets ?? [], situation));
  const byDistance = workout?.distanceM && activity.distanceM && mendedDistanceM(activity) / workout.distanceM;
  return {
    ...request,
    situation,
    rule,
    unit: swimUnitOf([activity], situation.format.units),
    swimmer,
    bouts,
    sets,
    minutes,
    main: isTest
      ? bouts.filter(({ startS }) => [pair.long, pair.short].some((set) => Math.abs(set.startS - startS) < 1))
      : main,
    planned,
    fade: isTest ? undefined : fadeOf(main, minutes, rule),
    test: isTest ? pair : undefined,
    doneShare: workout && (byDistance || activity.durationS / workout.durationS),
  };
}

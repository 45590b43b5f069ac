import type { Activity, Performance, SwimSet } from "../../../src/domain/activity/activity.ts";
import { mendedDistanceM, swimmingTimeS } from "../../../src/domain/activity/swim-facts.ts";
import { statementsOf } from "../../../src/domain/athlete/athlete.ts";
import {
  cssOfSwim,
  cssOfTest,
  isPossibleCss,
  POOL_UNIT_M,
  type SwimTest,
  whyNoTest,
} from "../../../src/domain/athlete/swim-speed.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { everyActivityIn } from "../../../src/domain/situation.ts";
import { isCalledTest, type RecordedTest, testsInTwo, testWithin } from "../recordings/tests.ts";
import { fitnessRules } from "./rules.ts";

/** One sign of CSS, in metres a minute. */
export interface Sign {
  /** An `unmarked` test looks like one, though nothing says that it was. `training` is a lower bound. */
  kind: "test" | "unmarked" | "race" | "stated" | "training";
  date: Day;
  score: number;
  activityId?: string;
  /** The race, or a test's 400. */
  swum?: Performance;
  test?: SwimTest;
  /** From open water, which has currents and rough distances. It counts only when there is no test, race or word. */
  isRough?: boolean;
}

export function swimsOf(situation: Situation): Activity[] {
  return everyActivityIn("swimming", situation);
}

function signOfTest(kind: Sign["kind"], { longS, shortS, unit }: SwimTest, { id, date }: Activity): Sign[] {
  const test = { longS, shortS, unit };
  const swum = { distanceM: 400 * POOL_UNIT_M[unit], durationS: longS };
  return whyNoTest(test) ? [] : [{ kind, date, activityId: id, score: cssOfTest(test), swum, test }];
}

/** Two efforts with a full recovery between, which nothing else of their length or longer comes near. */
export function looksLikeTest({ long, short }: RecordedTest, sets: readonly SwimSet[], situation: Situation): boolean {
  const [first, second] = long.startS < short.startS ? [long, short] : [short, long];
  const recoveryS = second.startS - first.startS - first.durationS;
  const others = sets.filter((set) => set !== long && set !== short);
  const isAsHard = ({ count, distanceM, durationS }: SwimSet): boolean =>
    count * distanceM >= long.distanceM && distanceM / durationS >= long.distanceM / long.durationS;
  // A 400 that opens a longer swim is its warm-up.
  const isWarmUp = sets[0] === long && long.startS < MINUTE_S && others.some(({ count }) => count > 1);
  return (
    recoveryS >= fitnessRules(situation)["swim-css"].least_recovery_min * MINUTE_S &&
    !isWarmUp &&
    !others.some(isAsHard)
  );
}

function testSigns(swims: readonly Activity[], situation: Situation): Sign[] {
  const recorded = swims.flatMap((swim) => {
    const test = testWithin(swim);
    return test ? { swim, test } : [];
  });
  const isPlanned = situation.plan?.workouts.some(({ sport, kind }) => sport === "swimming" && kind === "test");
  const matching = isPlanned && recorded.length > 0 ? matchingOf(situation) : undefined;
  const inOne = recorded.flatMap(({ swim, test }) => {
    if (isCalledTest(swim) || matching?.workoutOf(swim)?.kind === "test") return signOfTest("test", test, swim);
    return looksLikeTest(test, swim.swim?.sets ?? [], situation) ? signOfTest("unmarked", test, swim) : [];
  });
  const inTwo = testsInTwo(swims).flatMap(({ swims: [long, short], ...test }) =>
    signOfTest("test", test, long.date > short.date ? long : short),
  );
  return [...inOne, ...inTwo];
}

/** A recorded race has its warm-up around it, so the race is its best single swim. */
function raceSign(swim: Activity, situation: Situation): Sign[] {
  const { id, date, distanceM = 0, durationS, race, terrain } = swim;
  if (!race || swim.leg?.isRace || terrain === "open-water" || !durationS) return [];
  const efforts = swim.swim?.swimS
    ? (swim.swim.sets ?? []).filter(({ count }) => count === 1)
    : [{ distanceM, durationS }];
  return efforts
    .filter((one) => one.distanceM >= fitnessRules(situation)["swim-css"].least_race_m)
    .map(
      (one): Sign => ({
        kind: "race",
        date,
        activityId: id,
        score: cssOfSwim(one),
        swum: { distanceM: one.distanceM, durationS: one.durationS },
      }),
    )
    .toSorted((a, b) => b.score - a.score)
    .slice(0, 1);
}

/** What its best set shows, with part of the rests counted as swimming. */
function trainingSign(swim: Activity, situation: Situation): Sign[] {
  const { least_set_m, counted_rest_share, most_rest_share } = fitnessRules(situation)["swim-css-from-training"];
  const { id, date, terrain, durationS, elapsedS = durationS } = swim;
  const shownBy = (swumM: number, swimS: number, restS: number): number =>
    swumM >= least_set_m && swimS > 0 && restS <= most_rest_share * swimS
      ? cssOfSwim({
          distanceM: Math.min(swumM, 1500),
          durationS: (Math.min(swumM, 1500) / swumM) * (swimS + counted_rest_share * restS),
        })
      : 0;
  const swimS = swimmingTimeS(swim) ?? 0;
  const score =
    swim.swim?.lengths || swim.swim?.sets
      ? highest(swim.swim.sets ?? [], (set) =>
          shownBy(set.count * set.distanceM, set.count * set.durationS, (set.count - 1) * set.restS),
        )
      : shownBy(mendedDistanceM(swim), swimS, Math.max(durationS, elapsedS) - swimS);
  return score > 0 ? [{ kind: "training", date, activityId: id, score, isRough: terrain === "open-water" }] : [];
}

/** Oldest first. Within a day a test comes last, and so stands. */
export function signsOf(situation: Situation): Sign[] {
  const swims = swimsOf(situation).filter(({ paceIgnored }) => !paceIgnored);
  const tests = testSigns(swims, situation);
  const isOfTest = ({ date, swum }: Sign): boolean =>
    tests.some((test) => test.date === date || (swum && test.swum?.durationS === swum.durationS));
  const stated = statementsOf(situation.athlete.statedFitness?.swimming);
  const said = stated.map(({ statedOn, score }): Sign => ({ kind: "stated", date: statedOn, score }));
  return [
    ...swims.flatMap((swim) => trainingSign(swim, situation)).filter((sign) => !isOfTest(sign)),
    ...swims.flatMap((swim) => raceSign(swim, situation)).filter((sign) => !isOfTest(sign)),
    ...said,
    ...tests,
  ]
    .filter(({ score }) => isPossibleCss(score))
    .toSorted((a, b) => a.date.localeCompare(b.date));
}

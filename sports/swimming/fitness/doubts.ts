import type { Activity, Doubt } from "../../../src/domain/activity/activity.ts";
import type { CorrectedActivity } from "../../../src/domain/activity/corrections.ts";
import type { DoubtNumbers } from "../../../src/domain/activity/doubt/rules.ts";
import { mendedDistanceM, swimmingTimeS } from "../../../src/domain/activity/swim-facts.ts";
import {
  cssOfSwim,
  cssText,
  poolAt,
  poolText,
  swimDistanceText,
  whyNoTest,
} from "../../../src/domain/athlete/swim-speed.ts";
import { daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest, median } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Stated } from "../../../src/domain/ports/doubts.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { swimUnitOf } from "../../../src/text/swim-text.ts";
import { isCalledTest, testsInTwo, testWithin } from "../recordings/tests.ts";

const YARD_POOL_M = 22.86;
/** Everyday swimming is about this much of CSS. */
const USUAL_OF_CSS = 0.93;
/** Slower than any swimming: 14 minutes for 100 m. */
const STILL = { mPerS: 0.12, leastS: 10 * MINUTE_S };

interface Usual {
  mPerS: number | undefined;
  strokeM: number | undefined;
  poolM: number | undefined;
  /** Those of their other swims whose lengths were recorded. */
  recorded: readonly Activity[];
}

function speedOf(swim: Activity): number | undefined {
  const timeS = swimmingTimeS(swim);
  return swim.swim?.freeMPerS ?? (timeS && swim.distanceM && swim.distanceM / timeS);
}

function usualOf(peers: readonly Activity[], { pool, statedFitness }: Stated, numbers: DoubtNumbers): Usual {
  const middle = (figure: (swim: Activity) => number | undefined): number | undefined => {
    const figures = peers.flatMap((swim) => figure(swim) || []);
    return figures.length >= numbers["doubt-pool"].least_swims ? median(figures) : undefined;
  };
  const css = statedFitness?.swimming?.score;
  return {
    mPerS: middle(speedOf) ?? (css && (USUAL_OF_CSS * css) / MINUTE_S),
    strokeM: middle(({ swim }) => swim?.strokeM),
    poolM: middle(({ poolLengthM }) => poolLengthM) ?? pool?.lengthM,
    recorded: peers.filter(({ swim }) => swim?.strokeM),
  };
}

/** The pool in which this swim would be ordinary. A wrong setting changes speed and stroke length alike; effort does not. */
function likelyPoolM(swim: Activity, poolM: number, usual: Usual, numbers: DoubtNumbers): number | undefined {
  const { double_times, longest_stroke_m, yards_within_share } = numbers["doubt-pool"];
  const [mPerS, strokeM] = [speedOf(swim), swim.swim?.strokeM];
  const bySpeed = mPerS && usual.mPerS && mPerS / usual.mPerS;
  const byStroke = strokeM && usual.strokeM && strokeM / usual.strokeM;
  const shorterM = usual.poolM && usual.poolM < poolM / double_times ? usual.poolM : poolM / 2;
  if (
    poolM > 40 &&
    (bySpeed ? bySpeed >= double_times && (byStroke ?? bySpeed) >= double_times : (strokeM ?? 0) > longest_stroke_m)
  )
    return shorterM;
  if (!bySpeed) return undefined;
  // A slow swim may be all kick, so it takes strokes, or lengths of freestyle, to doubt one.
  const isHalved =
    (byStroke ?? (swim.swim?.freeMPerS ? bySpeed : 1)) <= 1 / double_times && bySpeed <= 1 / double_times;
  if (poolM < 40 && isHalved) return poolM === YARD_POOL_M ? 50 : 2 * poolM;

  const otherM = poolM === 25 ? YARD_POOL_M : poolM === YARD_POOL_M ? 25 : undefined;
  if (!otherM || !byStroke || !mPerS) return undefined;
  const fits = [bySpeed, byStroke].every((multiple) => Math.abs((multiple * otherM) / poolM - 1) <= yards_within_share);
  // A tired swim is slower with shorter strokes too, so on their usual setting only a best-ever one is doubted.
  const isBestEver = usual.recorded.every(
    ({ swim: other }) => mPerS > (other?.freeMPerS ?? 0) / (1 - yards_within_share),
  );
  return fits && (usual.poolM === otherM || isBestEver) ? otherM : undefined;
}

function aboutPool(swim: CorrectedActivity, usual: Usual, numbers: DoubtNumbers): Doubt | undefined {
  // They have said what the pool or the distance was.
  if (swim.recorded?.poolLengthM ?? swim.recorded?.distanceM) return undefined;
  const pool = poolAt(swim.poolLengthM);
  const likely = pool && swim.origin !== "athlete" && poolAt(likelyPoolM(swim, pool.lengthM, usual, numbers));
  if (!pool || !likely) return undefined;
  const [mPerS, strokeM] = [speedOf(swim), swim.swim?.strokeM];
  const length = (speed: number | undefined, reachM: number | undefined): Message =>
    message("doubt.swim.length", {
      seconds: Math.round(pool.lengthM / (speed ?? 1)),
      strokes: reachM && Math.round(pool.lengthM / reachM),
    });
  const reason = message("doubt.swim.pool", {
    length: length(mPerS, strokeM),
    pool: poolText(pool),
    usual: usual.mPerS && length(usual.mPerS, usual.strokeM),
  });
  const distance = swimDistanceText(((swim.distanceM ?? 0) * likely.lengthM) / pool.lengthM, likely.unit);
  const slip = message("doubt.swim.wasPool", { pool: poolText(likely), distance });
  return { about: "swim", said: { reason, slip, fix: `pool: "${poolText(likely)}"` } };
}

function aboutCount(swim: Activity, numbers: DoubtNumbers): Doubt | undefined {
  const { wrong_share, least_lengths, least_jumped_m } = numbers["doubt-swim-count"];
  const { distanceM = 0, durationS } = swim;
  const { missedLengths: missed = 0, extraLengths: extra = 0, lengths = 0, jumpedM = 0 } = swim.swim ?? {};
  const unit = swimUnitOf([swim], "metric");
  if (distanceM > 0 && durationS >= STILL.leastS && distanceM / durationS < STILL.mPerS) {
    const slip = message(swim.origin === "athlete" ? "doubt.swim.wereLengths" : "doubt.watchOn");
    return { about: "swim", said: { reason: message("doubt.swim.still"), slip } };
  }
  const reason =
    missed + extra >= Math.max(least_lengths, wrong_share * lengths)
      ? message("doubt.swim.turns", { missed, extra })
      : jumpedM >= Math.max(least_jumped_m, wrong_share * distanceM) &&
        message("doubt.swim.jumps", { extra: swimDistanceText(jumpedM, unit) });
  const figure = swimDistanceText(mendedDistanceM(swim), unit);
  return reason ? { about: "swim", said: { reason, slip: message("doubt.wasIt", { figure }) } } : undefined;
}

function aboutTest(why: Message | undefined): Doubt | undefined {
  return (
    why && { about: "swim", said: { reason: message("doubt.swim.test"), why, slip: message("doubt.wrongFigure") } }
  );
}

/** A short time trial is below what the general rule for fast activities looks at, and would set their paces. */
function aboutTrial(
  swim: Activity,
  peers: readonly Activity[],
  said: Stated,
  numbers: DoubtNumbers,
): Doubt | undefined {
  const { distanceM = 0, durationS, terrain } = swim;
  if (distanceM < 180 || !durationS || terrain === "open-water" || !(swim.race || swim.origin === "athlete"))
    return undefined;
  const cssOf = ({ distanceM: swumM = 0, ...one }: Activity): number =>
    swumM >= 180 && one.durationS ? cssOfSwim({ distanceM: swumM, durationS: swimmingTimeS(one) ?? one.durationS }) : 0;
  // Times that hold rests show too little of what they can do.
  const earlier = peers.filter((one) => one.date < swim.date && (one.race || swimmingTimeS(one)));
  const shown = earlier.length >= numbers["doubt-pool"].least_swims || earlier.some(({ race }) => race);
  const stated = said.statedFitness?.swimming;
  const statedCss =
    stated && Math.abs(daysBetween(stated.statedOn, swim.date)) <= numbers.doubt.memory_days ? stated.score : 0;
  const best = Math.max(shown ? highest(earlier, cssOf) : 0, statedCss);
  if (best === 0 || cssOf(swim) <= best * numbers["doubt-swim-trial"].over_best_times) return undefined;
  const unit = swimUnitOf([swim], "metric");
  const reason = message("doubt.swim.trial", { css: cssText(cssOf(swim), unit), best: cssText(best, unit) });
  return { about: "swim", said: { reason, slip: message("doubt.wrongFigure") } };
}

/** Swims whose pool, count or test cannot be taken as it stands. `activities` are oldest first. */
export function swimDoubts(activities: readonly Activity[], said: Stated, numbers: DoubtNumbers): Map<Activity, Doubt> {
  const swims = activities.filter(({ sport }) => sport === "swimming");
  const doubts = new Map<Activity, Doubt>();
  const { usual_of, memory_days } = numbers.doubt;
  const believed: Activity[] = [];
  for (const [at, swim] of swims.entries()) {
    // The first swims on record are compared with those that follow.
    const following = swims.slice(at + 1, at + 1 + Math.max(0, usual_of - believed.length));
    const peers = [...believed.slice(-usual_of), ...following].filter(
      (one) => one.terrain !== "open-water" && Math.abs(daysBetween(one.date, swim.date)) <= memory_days,
    );
    const test = isCalledTest(swim) ? testWithin(swim) : undefined;
    const doubt = swim.confirmed
      ? undefined
      : (aboutPool(swim, usualOf(peers, said, numbers), numbers) ??
        aboutCount(swim, numbers) ??
        aboutTest(test && whyNoTest(test)) ??
        aboutTrial(swim, peers, said, numbers));
    if (doubt) doubts.set(swim, doubt);
    else believed.push(swim);
  }
  for (const test of testsInTwo(believed)) {
    const doubt = test.swims.some(({ confirmed }) => confirmed) ? undefined : aboutTest(whyNoTest(test));
    if (doubt) for (const swim of test.swims) doubts.set(swim, doubt);
  }
  return doubts;
}

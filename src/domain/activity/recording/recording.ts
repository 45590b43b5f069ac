import { type Message, message } from "../../../text/message.ts";
import { CLIMBING_SPORTS, stepsOnTheFlat } from "../../measures/grade.ts";
import { round, sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { SourceRecord } from "../activity.ts";
import { known } from "../merging/merge-facts.ts";
import { bestEfforts, otherBestEfforts } from "./best-efforts.ts";
import { summedClimb } from "./climb.ts";
import { type DistanceStep, distanceSteps } from "./distance-steps.ts";
import { isPedalled, rideMeasures } from "./ride-measures.ts";

/** Samples may run a little past the totals, while the athlete saves the activity. */
const OVERRUN = { leastS: 60, leastShare: 0.03 };

/** Heart rate takes this long to settle, and drift needs about an hour to show. */
const DECOUPLING = { settleS: 10 * MINUTE_S, leastS: 60 * MINUTE_S, mostHalvesApartShare: 0.1 };
/** Under this, the hills change a best effort by less than a satellite's error does. */
const LEAST_GRADE_EFFECT_SHARE = 0.01;

/** Aerobic decoupling: the drop in speed per heartbeat between the halves. Only for a long run at an even pace. */
function decouplingOf(steps: readonly DistanceStep[]): number | undefined {
  const endS = steps.at(-1)?.endS ?? 0;
  if (endS < DECOUPLING.leastS) return undefined;
  const counted = steps.filter(({ hr, broken, startS }) => hr && !broken && startS >= DECOUPLING.settleS);
  const [early, late] = [counted.slice(0, counted.length / 2), counted.slice(counted.length / 2)].map((half) => {
    const [distanceM, timerS] = [sum(half, (step) => step.distanceM), sum(half, (step) => step.timerS)];
    return {
      timerS,
      mPerS: distanceM / timerS,
      mPerBeat: distanceM / sum(half, (step) => (step.hr ?? 0) * step.timerS),
    };
  });
  if (!early || !late || early.timerS + late.timerS < endS / 2) return undefined;
  const isEven = Math.abs(late.mPerS / early.mPerS - 1) <= DECOUPLING.mostHalvesApartShare;
  return isEven ? round(1 - late.mPerBeat / early.mPerBeat, 3) : undefined;
}

function withSummedClimb<Item extends SourceRecord>(record: Item): Item {
  const { facts, detail } = record;
  const isWanted = facts.ascentM === undefined && facts.terrain !== "indoor" && CLIMBING_SPORTS.includes(facts.sport);
  const summed = isWanted && detail?.streams && summedClimb(detail.streams);
  return summed ? { ...record, facts: { ...facts, summedClimb: summed } } : record;
}

/** Adds what streams give: a ride's power, or an outdoor run's bests (not yet checked), grade adjustment and decoupling. */
export function withStreamMeasures<Item extends SourceRecord>(given: Item): Item {
  const record = withSummedClimb(given);
  const { facts, detail } = record;
  if (detail && isPedalled(facts.sport)) return { ...record, facts: { ...facts, ...rideMeasures(facts, detail) } };
  if (!detail || facts.sport !== "running" || facts.terrain === "indoor" || facts.paceIgnored) return record;
  const steps = distanceSteps(detail);
  const flat = stepsOnTheFlat(steps);
  const [bests, flatBests] = [bestEfforts(steps), flat ? bestEfforts(flat) : []];
  const isHilly = flatBests.some(
    ({ durationS }, at) => Math.abs(durationS / (bests[at]?.durationS ?? durationS) - 1) > LEAST_GRADE_EFFECT_SHARE,
  );
  const lengthM = (all: readonly DistanceStep[]): number => sum(all, ({ distanceM }) => distanceM);
  const otherBests = otherBestEfforts(steps, detail, facts);
  const measures = known({
    bests: bests.length > 0 ? bests : undefined,
    otherBests: otherBests.length > 0 ? otherBests : undefined,
    flatBests: isHilly ? flatBests : undefined,
    gradeMultiple: flat && round(lengthM(flat) / lengthM(steps), 3),
    decouplingShare: decouplingOf(flat ?? steps),
  });
  return { ...record, facts: { ...facts, ...measures } };
}

/**
 * Samples can run past the stated end, which makes the pace falsely fast. Elapsed time is then taken from the samples,
 * so that fitness and records do not treat the run as an unbroken effort.
 */
export function withSampledElapsed<Item extends SourceRecord>(record: Item): { record: Item; notice?: Message } {
  const { facts, detail } = record;
  const { timeS = [], distanceM = [] } = detail?.streams ?? {};
  const statedS = Math.max(facts.durationS, facts.elapsedS ?? 0);
  const sampledS = timeS.at(-1) ?? 0;
  if (sampledS - statedS < Math.max(OVERRUN.leastS, statedS * OVERRUN.leastShare)) return { record };
  const byStatedEndM = distanceM.findLast((atM, index) => atM !== null && (timeS[index] ?? 0) <= statedS) ?? 0;
  const pausedS = (detail?.pauses ?? []).reduce((total, { durationS }) => total + durationS, 0);
  const isExplained = facts.durationS + pausedS >= sampledS - OVERRUN.leastS;
  if (!distanceM.length || (facts.distanceM ?? 0) <= byStatedEndM * (1 + OVERRUN.leastShare)) return { record };
  return {
    record: { ...record, facts: { ...facts, elapsedS: sampledS } },
    ...(!isExplained && {
      notice: message("import.overrun", { stated: { durationS: statedS }, sampled: { durationS: sampledS } }),
    }),
  };
}

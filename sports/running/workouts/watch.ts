import type { Fitness } from "../../../src/domain/fitness.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { WatchForm } from "../../../src/domain/sport.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import {
  DELIVERY_RULES,
  paceWindow,
  plainWatchStep,
  watchBlocks,
  withOpenEnd,
} from "../../../src/domain/watch-steps.ts";
import type { WatchStep } from "../../../src/domain/watch-workout.ts";
import { type Block, isRepeat, type Session, type Step, unroll } from "../../../src/domain/workout.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { steadyAt } from "../notation/pace-table.ts";
import { runningWords } from "../words/index.ts";
import { type Leg, LONGEST_STRIDE_S, legOf } from "./profile.ts";

/** The first 1% on a treadmill only stands in for air resistance. */
const FLAT_PERCENT = 1;

function paceOf({ step, zone, distanceM, durationS }: Leg, pacing: Pacing): WatchStep["pace"] {
  const { pace, zone: word, racePaceM, speedMPerS, inclinePercent = 0 } = step.target ?? {};
  if (pace) return pace;
  const isByFeel =
    step.role !== "work" ||
    inclinePercent > FLAT_PERCENT ||
    (zone === "R" && durationS <= LONGEST_STRIDE_S && !step.distanceM);
  if (isByFeel || speedMPerS || !pacing.measured || (word === undefined && racePaceM === undefined)) return undefined;
  return word === "E" ? pacing.easyRange : steadyAt(distanceM / durationS);
}

/** The planner writes a warm-up as plain easy running. */
function withRoles({ steps, quality }: Session, pacing: Pacing, situation: Situation): Block[] {
  const longestS = situation.rules.numbers(DELIVERY_RULES)["watch-steps"].longest_warm_up_min * MINUTE_S;
  return steps.map((block, at) => {
    if (!quality || isRepeat(block) || block.role !== "work" || (at > 0 && at < steps.length - 1)) return block;
    const { zone, durationS } = legOf(block, pacing);
    return zone === "E" && durationS <= longestS ? { ...block, role: at === 0 ? "warmup" : "cooldown" } : block;
  });
}

export function watchFormOf(session: Session, fitness: Fitness, situation: Situation): WatchForm {
  const pacing = pacingFor(fitness, situation);
  const { cues } = runningWords(situation);
  // Sub-threshold repetitions borrow a race's pace too, and are no rehearsal of it.
  const isRaceRehearsal = ({ target }: Step): boolean =>
    situation.goals.some(({ distanceM }) => distanceM && distanceM === target?.racePaceM);
  function resolve(step: Step): WatchStep {
    const leg = legOf(step, pacing);
    const plain = plainWatchStep(step, situation);
    const pace = paceOf(leg, pacing);
    const needsEstimate = step.distanceM === undefined && step.durationS === undefined;
    return {
      ...plain,
      durationS: needsEstimate ? leg.durationS : step.durationS,
      pace: pace && paceWindow(pace, situation),
      cue: plain.cue ?? (isRaceRehearsal(step) ? cues.race : cues[leg.zone]),
    };
  }
  const hasBlock = unroll(session.steps).some(({ target }) => target?.pace ?? target?.racePaceM);
  return {
    steps: withOpenEnd(watchBlocks(withRoles(session, pacing, situation), resolve)),
    // A beginner needs the watch to call the walk breaks.
    isStructured: session.quality || hasBlock || session.kind === "run-walk",
    thresholdMPerS: pacing.measured ? pacing.mPerS.T : undefined,
  };
}

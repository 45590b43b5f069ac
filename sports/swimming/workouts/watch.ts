import { KM_M } from "../../../src/domain/measures/units.ts";
import type { WatchForm } from "../../../src/domain/ports/sport.ts";
import { plainWatchStep, watchBlocks, withOpenEnd } from "../../../src/domain/workout/watch/watch-steps.ts";
import type { WatchStep } from "../../../src/domain/workout/watch/watch-workout.ts";
import { type Block, isRepeat, type Prescription, type Step } from "../../../src/domain/workout/workout.ts";
import { wordsIn } from "../../../src/text/words.ts";
import { printParts } from "../notation/print.ts";
import { cueName, partsInWords } from "./names.ts";
import type { Swimmer } from "./swimmer.ts";
import { paceBandS } from "./targets.ts";
import { isRest, partsOf, zoneOf } from "./timing.ts";

/** Nobody holds a pace to the second. */
const HALF_WINDOW_S = 2;
const OTHER_STROKES = ["non-free", "best stroke", "IM order"];

/** A watch counts a drill's lengths only in a step of their own. A send-off needs the repetition whole. */
function withPartsApart(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block): Block | Block[] => {
    if (isRepeat(block)) return { ...block, steps: withPartsApart(block.steps) };
    return (block.sendOffS ? undefined : partsOf(block)) ?? block;
  });
}

export function watchFormOf({ steps }: Prescription, swimmer: Swimmer): WatchForm {
  const { situation, hundredM } = swimmer;
  const words = wordsIn(situation.language);
  // Open water goes to a watch in metres, whatever the pool.
  const shownM = swimmer.isOpenWater ? 100 : hundredM;
  const perKm = (hundredS: number): number => (Math.round((hundredS * shownM) / hundredM) * KM_M) / shownM;
  function resolve(step: Step): WatchStep {
    const plain = plainWatchStep(step, situation);
    if (isRest(step)) return { ...plain, cue: undefined };
    const band = paceBandS(step, swimmer);
    const middleS = band ? (band.low + band.high) / 2 : 0;
    const detail = [
      plain.detail,
      ...(step.cues ?? []).map((cue) => cueName(cue, swimmer)),
      step.parts && ((situation.language ?? "en") === "en" ? printParts : partsInWords)(step.parts, swimmer),
    ];
    return {
      ...plain,
      // With no stroke named, a watch asks for freestyle.
      stroke: step.stroke ?? (step.cues?.some((cue) => OTHER_STROKES.includes(cue)) ? "choice" : undefined),
      // The pool counts a warm-up's lengths, so it needs no button.
      untilLap: step.untilLap,
      pace: band && {
        fastSPerKm: perKm(Math.min(band.low, middleS - HALF_WINDOW_S)),
        slowSPerKm: perKm(Math.max(band.high, middleS + HALF_WINDOW_S)),
      },
      cue: step.target && !step.target.hr ? words(`swimming.cue.${zoneOf(step, swimmer)}`) : undefined,
      detail: detail.filter(Boolean).join(", ") || undefined,
    };
  }
  const blocks = watchBlocks(withPartsApart(steps), resolve);
  const last = blocks.at(-1);
  return {
    steps: last && "role" in last && last.role === "cooldown" && last.distanceM ? blocks : withOpenEnd(blocks),
    isStructured: steps.length > 1 || steps.some(isRepeat),
    thresholdMPerS: swimmer.hasCss ? hundredM / swimmer.thresholdS : undefined,
  };
}

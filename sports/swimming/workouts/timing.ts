import { maxHrByAge } from "../../../src/domain/athlete/heart-rate.ts";
import { clamp, interpolate, maxBy, round, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { ACROSS_SPORTS_RULES } from "../../../src/domain/plan/across-sports/rules.ts";
import { type Block, isRepeat, type Prescription, type Step } from "../../../src/domain/workout/workout.ts";
import { SWIM_ZONES, type SwimZone, ZONE_EFFORTS, zoneAt } from "../fitness/zones.ts";
import type { Swimmer } from "./swimmer.ts";

/** The race that is swum at about CSS. */
const CSS_RACE_M = 1500;
const CLOCK_STEP_S = 5;

export function isRest({ role }: Step): boolean {
  return role === "stand";
}

export function isHardZone(zone: SwimZone): boolean {
  return zone !== "recovery" && zone !== "aerobic";
}

/** Each step as it is written, without unrolling its repeats. */
export function stepsIn(blocks: readonly Block[]): Step[] {
  return blocks.flatMap((block) => (isRepeat(block) ? stepsIn(block.steps) : block));
}

export function mapSteps(blocks: readonly Block[], change: (step: Step) => Step): Block[] {
  return blocks.map((block) => (isRepeat(block) ? { ...block, steps: mapSteps(block.steps, change) } : change(block)));
}

export function totalOf(blocks: readonly Block[], value: (step: Step) => number): number {
  return sum(blocks, (block) => (isRepeat(block) ? block.repeat * totalOf(block.steps, value) : value(block)));
}

/** Seconds for a hundred, where the athlete gave a pace or a speed. */
function givenPaceS({ target }: Step, { hundredM }: Swimmer): number | undefined {
  if (target?.pace) return (target.pace.slowSPerKm * hundredM) / KM_M;
  return target?.speedMPerS && hundredM / target.speedMPerS;
}

/** Seconds off CSS, for a target that is a pace and not a zone or an effort. */
export function statedOffsetS(step: Step, swimmer: Swimmer): number | undefined {
  const { offThresholdS, racePaceM } = step.target ?? {};
  const { thresholdS, hasCss, rules } = swimmer;
  if (racePaceM) return thresholdS * ((racePaceM / CSS_RACE_M) ** rules["swim-timing"].fade_exponent - 1);
  const givenS = hasCss ? givenPaceS(step, swimmer) : undefined;
  return givenS ? givenS - thresholdS : offThresholdS;
}

function isHardHeartRate(bpm: number, { situation }: Swimmer): boolean {
  const { hard_of_max_share, unknown_max_bpm } = situation.rules.numbers(ACROSS_SPORTS_RULES)["other-sports"];
  const maxHr = situation.athlete.maxHr ?? maxHrByAge(situation, situation.today) ?? unknown_max_bpm;
  return bpm >= hard_of_max_share * maxHr;
}

export function zoneOf(step: Step, swimmer: Swimmer): SwimZone {
  const { zone, effort, hr } = step.target ?? {};
  const named = SWIM_ZONES.find((one) => one === zone);
  if (named) return named;
  const offsetS = statedOffsetS(step, swimmer);
  if (offsetS !== undefined) return zoneAt(offsetS, swimmer.situation);
  if (effort) return SWIM_ZONES.findLast((one) => ZONE_EFFORTS[one] <= effort) ?? "recovery";
  if (hr?.low && isHardHeartRate(hr.low, swimmer)) return "threshold";
  if (step.role !== "work") return "recovery";
  // A tight send-off sets the pace by itself.
  if (!swimmer.hasCss || !step.sendOffS || !step.distanceM || !isPlainFree(step)) return "aerobic";
  const swumS = step.sendOffS - swimmer.rules["swim-send-off"].least_spare_s;
  const needed = zoneAt((swumS * swimmer.hundredM) / step.distanceM - swimmer.thresholdS, swimmer.situation);
  return needed === "tempo" ? needed : isHardZone(needed) ? "threshold" : "aerobic";
}

/** One swim of 200 or more that is all-out, whatever it is called. */
export function isTrial(block: Block, swimmer: Swimmer): boolean {
  if (isRepeat(block)) return false;
  const isLong = swimS(block, swimmer) >= 2 * paceS(block, swimmer) - 1;
  return isLong && (block.target?.effort === 10 || block.target?.zone === "sprint");
}

/** Only plain freestyle can be held to paces that come from CSS. */
export function isPlainFree({ stroke = "free", drill, aids = [], parts }: Step): boolean {
  return stroke === "free" && (drill ?? "pull") === "pull" && !aids.includes("fins") && !parts;
}

function slowerShare({ stroke = "free", drill, aids }: Step, { rules, isOpenWater }: Swimmer): number {
  const { kick_share, drill_share, stroke_share, open_water_share } = rules["swim-timing"];
  const ofDrill = aids?.includes("fins") ? 0 : drill === "kick" ? kick_share : drill === "drill" ? drill_share : 0;
  const ofStroke = stroke === "free" || stroke === "choice" ? 0 : stroke_share;
  return Math.max(ofDrill, ofStroke) + (isOpenWater ? open_water_share : 0);
}

/** A part is swum as its repetition is, but for what it says itself. */
export function partsOf(step: Step): Step[] | undefined {
  if (!step.parts) return undefined;
  const { parts, sendOffS, ...whole } = step;
  return parts.map((part) => ({ ...whole, ...part, role: whole.role }));
}

/** Seconds for a hundred of this step. */
export function paceS(step: Step, swimmer: Swimmer): number {
  const givenS = givenPaceS(step, swimmer);
  if (givenS) return givenS;
  const { low, high } = swimmer.offsetsS[zoneOf(step, swimmer)];
  const offsetS = statedOffsetS(step, swimmer) ?? (low + high) / 2;
  return (swimmer.thresholdS + offsetS) * (1 + slowerShare(step, swimmer));
}

/** The time spent swimming it, without what its send-off leaves over. */
export function swimS(step: Step, swimmer: Swimmer): number {
  if (isRest(step)) return 0;
  const parts = partsOf(step);
  if (parts) return sum(parts, (part) => swimS(part, swimmer));
  if (step.distanceM) return (step.distanceM / swimmer.hundredM) * paceS(step, swimmer);
  return (
    step.durationS ?? swimmer.situation.rules.numbers(ACROSS_SPORTS_RULES)["other-sports"].open_step_min * MINUTE_S
  );
}

function stepS(step: Step, swimmer: Swimmer): number {
  if (isRest(step)) return step.durationS ?? swimmer.rules["swim-send-off"].most_rest_s;
  // With no CSS their speed is a guess, and the send-off that they wrote is the better evidence.
  if (step.sendOffS && !swimmer.hasCss) return step.sendOffS;
  return Math.max(step.sendOffS ?? 0, swimS(step, swimmer));
}

export function timeS(blocks: readonly Block[], swimmer: Swimmer): number {
  return totalOf(blocks, (step) => stepS(step, swimmer));
}

/** Time at tempo or harder, in all or in one zone. */
export function hardS(blocks: readonly Block[], swimmer: Swimmer, only?: SwimZone): number {
  return totalOf(blocks, (step) =>
    sum(partsOf(step) ?? [step], (part) => {
      const zone = zoneOf(part, swimmer);
      return isHardZone(zone) && zone === (only ?? zone) ? swimS(part, swimmer) : 0;
    }),
  );
}

/** The rest that a generated repetition gets (rule swim-send-off). */
export function restAfterS(step: Step, swimmer: Swimmer): number {
  const { rest_s_per_100, most_rest_s, easy_rest_s, fast_rest_s } = swimmer.rules["swim-send-off"];
  const zone = zoneOf(step, swimmer);
  if (zone === "vo2" || zone === "sprint") return fast_rest_s;
  const leastS = swimmer.hasCss && isHardZone(zone) ? rest_s_per_100 : easy_rest_s;
  return clamp(Math.round((step.distanceM ?? 0) / swimmer.hundredM) * rest_s_per_100, leastS, most_rest_s);
}

/** The target time and its rest, rounded up to a mark on the pace clock. */
export function sendOffFor(step: Step, swimmer: Swimmer): number {
  const bare = { ...step, sendOffS: undefined };
  return Math.ceil(Math.round(swimS(bare, swimmer) + restAfterS(bare, swimmer)) / CLOCK_STEP_S) * CLOCK_STEP_S;
}

/** Seconds off CSS at which a race of this length is swum (rule swim-race-effort). */
export function raceOffsetS(distanceM: number, { rules }: Swimmer): number {
  const { short_m, short_s, middle_m, middle_s, long_m, long_s } = rules["swim-race-effort"];
  const curve = [
    [short_m, short_s],
    [middle_m, middle_s],
    [long_m, long_s],
  ] as const;
  return Math.round(interpolate(curve, distanceM));
}

function hardKindOf(steps: readonly Block[], swimmer: Swimmer): string {
  const zone = maxBy(SWIM_ZONES, (one) => hardS(steps, swimmer, one));
  return zone === "vo2" || zone === "sprint" ? "speed" : (zone ?? "threshold");
}

/** The steps with their totals. A swim that is set wholly by time has no distance, since that would be a guess. */
export function prescriptionOf(
  steps: Block[],
  swimmer: Swimmer,
  { kind, template }: Partial<Pick<Prescription, "kind" | "template">> = {},
): Prescription {
  const quality = kind === "test" || hardS(steps, swimmer) >= swimmer.rules["swim-sets"].least_hard_min * MINUTE_S;
  const swumM = (step: Step): number =>
    step.distanceM ?? Math.round((swimS(step, swimmer) / paceS(step, swimmer)) * swimmer.hundredM);
  return {
    sport: "swimming",
    kind: kind ?? (quality ? hardKindOf(steps, swimmer) : "easy"),
    ...(template && { template }),
    steps,
    quality,
    durationS: Math.round(timeS(steps, swimmer)),
    ...(stepsIn(steps).some(({ distanceM }) => distanceM) && { distanceM: round(totalOf(steps, swumM), 2) }),
    ...(swimmer.isOpenWater ? { setting: "open-water" } : { pool: swimmer.pool }),
  };
}

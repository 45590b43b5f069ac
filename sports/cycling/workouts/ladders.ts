import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Block, Step, Target } from "../../../src/domain/workout/workout.ts";
import { middleOf, type Rider, steady } from "./intensity.ts";

// The hard workouts, each as rungs that add time. All are conventions (rule ride-progression).

/** So many efforts, of so many minutes each. */
export type Rung = readonly [count: number, minutes: number];

export interface Ladder {
  kind: string;
  rungs: readonly Rung[];
  /** Where a regular rider starts. The rungs below are for newcomers, light weeks and short slots. */
  first: number;
  /** The zone of a steady effort, whose power can rise once time no longer can. */
  zone?: string;
  restMin(minutes: number): number;
  effort(minutes: number, target: Target, rider: Rider): Block;
}

export function timed(minutes: number, target?: Target, role: Step["role"] = "work"): Step {
  return { role, durationS: Math.round(minutes * MINUTE_S), ...(target && { target }) };
}

function atPercent(percent: number): Target {
  return { powerShare: steady(percent / 100) };
}

export function overUnder({ rules: { "ride-targets": rule } }: Rider): Step[] {
  return [timed(2, atPercent(rule.under_percent)), timed(1, atPercent(rule.over_percent))];
}

function rungs(text: string): Rung[] {
  return text.split(" ").map((rung) => [Number.parseInt(rung, 10), Number(rung.split("x")[1])]);
}

const plain: Ladder["effort"] = (minutes, target) => timed(minutes, target);
export const CLIMBING_RPM = { low: 65, high: 80 };

export const LADDERS = {
  tempo: {
    kind: "tempo",
    zone: "tempo",
    rungs: rungs("2x6 2x10 2x12 2x15 2x20 3x16 3x20"),
    first: 3,
    restMin: () => 5,
    effort: plain,
  },
  "steady-tempo": {
    kind: "tempo",
    zone: "tempo",
    rungs: rungs("1x10 1x15 1x20 1x25 1x30 1x40 1x50 1x60"),
    first: 2,
    restMin: () => 0,
    effort: plain,
  },
  "sweet-spot": {
    kind: "sweet-spot",
    zone: "sweet spot",
    rungs: rungs("2x6 2x8 3x8 3x10 3x12 2x20 3x16 3x20"),
    first: 2,
    restMin: (minutes) => (minutes > 12 ? 5 : 4),
    effort: plain,
  },
  climbs: {
    kind: "sweet-spot",
    zone: "sweet spot",
    rungs: rungs("2x6 3x6 4x6 4x8 3x12 3x15 2x25 2x30"),
    first: 2,
    restMin: (minutes) => (minutes > 8 ? 6 : 4),
    effort: (minutes, target) => timed(minutes, { ...target, cadenceRpm: CLIMBING_RPM }),
  },
  threshold: {
    kind: "threshold",
    zone: "threshold",
    rungs: rungs("2x5 3x5 4x5 4x6 3x10 3x12 2x20 3x15"),
    first: 3,
    restMin: (minutes) => (minutes > 5 ? 5 : 3),
    effort: plain,
  },
  "over-unders": {
    kind: "threshold",
    rungs: rungs("2x6 3x6 3x9 3x12 3x15"),
    first: 1,
    restMin: () => 5,
    effort: (minutes, _target, rider) => ({ repeat: minutes / 3, steps: overUnder(rider) }),
  },
  vo2max: {
    kind: "vo2max",
    zone: "VO2max",
    rungs: rungs("3x2 4x2 5x2 4x3 5x3 6x3 5x4"),
    first: 2,
    restMin: (minutes) => minutes,
    effort: plain,
  },
  "thirty-fifteens": {
    kind: "vo2max",
    rungs: rungs("2x3 2x4 2x5 3x4 3x5 3x6"),
    first: 1,
    restMin: () => 5,
    effort: (minutes, _target, { rules }) => ({
      repeat: minutes * 2,
      steps: [timed(0.5, atPercent(rules["ride-targets"].burst_percent)), timed(0.25, undefined, "spin")],
    }),
  },
} satisfies Record<string, Ladder>;

export type LadderName = keyof typeof LADDERS;

export function isLadder(template: string | undefined): template is LadderName {
  return template !== undefined && Object.hasOwn(LADDERS, template);
}

/** The highest rung that asks for no more hard work than this. */
export function rungAt(name: LadderName, hardS: number): number {
  return Math.max(
    0,
    LADDERS[name].rungs.findLastIndex(([count, minutes]) => count * minutes * MINUTE_S <= hardS + 1),
  );
}

/** The zone, or with `isRaised` the upper half of it. */
export function targetOf({ zone }: Ladder, isRaised: boolean, { bands }: Rider): Target {
  const band = isRaised && zone ? bands.get(zone) : undefined;
  return band ? { zone, powerShare: { low: Math.round(middleOf(band) * 100) / 100, high: band.high } } : { zone };
}

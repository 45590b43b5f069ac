import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { hundredS, type PoolUnit, poolOf, swimPaceText } from "../../../src/domain/athlete/swim-speed.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Band } from "../../../src/domain/workout/workout.ts";
import { wordsIn } from "../../../src/text/words.ts";

export const SWIM_ZONE_RULES = {
  "swim-zones": [
    "recovery_from_s",
    "recovery_to_s",
    "aerobic_from_s",
    "aerobic_to_s",
    "tempo_from_s",
    "tempo_to_s",
    "vo2_under_from_s",
    "vo2_under_to_s",
    "sprint_under_from_s",
    "sprint_under_to_s",
  ],
} as const;

/** Easiest first. */
export const SWIM_ZONES = ["recovery", "aerobic", "tempo", "threshold", "vo2", "sprint"] as const;
export type SwimZone = (typeof SWIM_ZONES)[number];

/** Perceived effort, 1 to 10. */
export const ZONE_EFFORTS: Record<SwimZone, number> = {
  recovery: 2,
  aerobic: 4,
  tempo: 6,
  threshold: 7,
  vo2: 9,
  sprint: 10,
};

/** Seconds slower than CSS for each 100 of the pool's unit. `low` is the fast end. */
export function zoneOffsetsS({ rules }: Pick<Situation, "rules">): Record<SwimZone, Band> {
  const rule = rules.numbers(SWIM_ZONE_RULES)["swim-zones"];
  return {
    recovery: { low: rule.recovery_from_s, high: rule.recovery_to_s },
    aerobic: { low: rule.aerobic_from_s, high: rule.aerobic_to_s },
    tempo: { low: rule.tempo_from_s, high: rule.tempo_to_s },
    threshold: { low: 0, high: 0 },
    vo2: { low: -rule.vo2_under_to_s, high: -rule.vo2_under_from_s },
    sprint: { low: -rule.sprint_under_to_s, high: -rule.sprint_under_from_s },
  };
}

/** The zone nearest to a pace that is this much slower than CSS. */
export function zoneAt(offsetS: number, situation: Pick<Situation, "rules">): SwimZone {
  const offsets = zoneOffsetsS(situation);
  const found = SWIM_ZONES.find((zone, at) => {
    const harder = SWIM_ZONES[at + 1];
    return harder && offsetS >= (offsets[zone].low + offsets[harder].high) / 2;
  });
  return found ?? "sprint";
}

export function unitOf({ athlete, format }: Pick<Situation, "athlete" | "format">): PoolUnit {
  return poolOf(athlete, format.units).unit;
}

/** Seconds for 100 of the unit. Undefined with no CSS: they then swim by effort. */
function zonePaceS(
  zone: SwimZone,
  { score }: Fitness,
  situation: Situation,
  unit = unitOf(situation),
): Band | undefined {
  if (score === undefined) return undefined;
  const { low, high } = zoneOffsetsS(situation)[zone];
  return { low: hundredS(score, unit) + low, high: hundredS(score, unit) + high };
}

export function zonePaceText(
  zone: SwimZone,
  fitness: Fitness,
  situation: Situation,
  unit = unitOf(situation),
): string | undefined {
  const pace = zonePaceS(zone, fitness, situation, unit);
  return pace && swimPaceText(unit, pace.low, pace.high);
}

export function zoneName(zone: SwimZone, { language }: Pick<Situation, "language">): string {
  return wordsIn(language)(`swimming.zone.${zone}`);
}

export function zoneEffortText(zone: SwimZone, { language }: Pick<Situation, "language">): string {
  return wordsIn(language)(`swimming.effort.${zone}`);
}

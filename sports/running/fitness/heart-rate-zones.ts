import { type Anchor, heartRateAnchors } from "../../../src/domain/heart-rate.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { runningRules } from "../rules.ts";

/** Each figure is the first beat of the next zone, so that no reading falls between two. */
export interface HeartRateZones {
  anchor: string;
  easyBelowBpm: number;
  marathonBelowBpm: number;
  thresholdBelowBpm: number;
}

const MAXIMUM_BASES: Record<Anchor["basis"], string> = {
  stated: "as stated",
  observed: "the highest seen on two days, so the true one may be higher",
  age: "from an age formula, often 10 bpm out",
  estimated: "estimated",
};

function zonesFromAnchors(situation: Situation): HeartRateZones | undefined {
  const rule = runningRules(situation)["heart-rate-zones"];
  const { maxHr, restingHr, thresholdHr } = heartRateAnchors(situation);

  if (thresholdHr?.basis === "stated") {
    return {
      anchor: `threshold heart rate ${thresholdHr.bpm} bpm, as stated`,
      easyBelowBpm: Math.round(thresholdHr.bpm * rule.easy_of_threshold_share),
      marathonBelowBpm: Math.round(thresholdHr.bpm * rule.marathon_of_threshold_share),
      thresholdBelowBpm: thresholdHr.bpm + 1,
    };
  }
  if (!maxHr) return undefined;

  const maximum = `maximum ${maxHr.bpm} bpm (${MAXIMUM_BASES[maxHr.basis]})`;
  const floorBpm = restingHr?.bpm ?? 0;
  const at = (ofReserve: number, ofMax: number): number =>
    Math.round(floorBpm + (restingHr ? ofReserve : ofMax) * (maxHr.bpm - floorBpm));
  return {
    anchor: restingHr ? `heart-rate reserve, from resting ${restingHr.bpm} bpm and ${maximum}` : maximum,
    easyBelowBpm: at(rule.easy_of_reserve_share, rule.easy_of_max_share),
    marathonBelowBpm: at(rule.marathon_of_reserve_share, rule.marathon_of_max_share),
    thresholdBelowBpm: at(rule.threshold_of_reserve_share, rule.threshold_of_max_share),
  };
}

/** A tested LT1 marks the end of easy running better than any share does. */
export function heartRateZones(situation: Situation): HeartRateZones | undefined {
  const zones = zonesFromAnchors(situation);
  const lt1Bpm = situation.athlete.aerobicThresholdHr;
  if (!zones || lt1Bpm === undefined || lt1Bpm >= zones.thresholdBelowBpm - 2) return zones;
  return {
    ...zones,
    anchor: `${zones.anchor}; LT1 ${lt1Bpm} bpm, as stated`,
    easyBelowBpm: lt1Bpm,
    marathonBelowBpm: Math.round((lt1Bpm + zones.thresholdBelowBpm) / 2),
  };
}

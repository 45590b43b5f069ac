import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";

/** The values, reasons and evidence are in .agents/skills/coaching-rules-running/references/progress.md. */
export const PROGRESS_RULES = {
  "intensity-count": ["hard_effort", "least_days", "least_known_share"],
  "like-runs": ["least_min", "most_min", "most_climb_m_per_km", "most_paused_share", "least_runs"],
  "efficiency-trend": ["band_bpm", "climb_multiple", "change_share"],
  "effort-trend": ["change_points", "pace_share"],
  "treadmill-trend": ["look_back_days", "length_share", "change_bpm", "change_mmol"],
  "result-trend": ["gain_share", "loss_share", "distance_multiple", "marathon_from_km"],
  "personal-records": ["over_distance_share", "under_distance_share"],
} as const;

export function progressRules({ rules }: Situation): RuleNumbers<typeof PROGRESS_RULES> {
  return rules.numbers(PROGRESS_RULES);
}

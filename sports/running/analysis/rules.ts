import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";

/** The values, reasons and evidence are in measures.md and debrief.md of the running rules. */
export const ANALYSIS_RULES = {
  "run-type": ["long_min", "recovery_min", "recovery_of_easy_share", "progression_share", "incline_percent"],
  "finding-repetitions": ["faster_share", "irregular_faster_share", "alike_share", "stride_s", "block_min"],
  "repetition-pattern": ["change_share", "least_s"],
  "on-target": ["pace_share", "length_share", "heart_rate_from_min"],
  "climb-off-plan": ["times", "least_m", "unplanned_m"],
  "pace-variation": ["excellent_share", "good_share", "least_splits"],
  "even-halves": ["within_s_per_km"],
  "late-fade": ["last_share", "good_s_per_km", "ask_s_per_km"],
  "cardiac-drift": ["settle_min", "least_min", "good_share", "ask_share", "hilly_m_per_km"],
  "threshold-minutes": ["full_from_min", "full_to_min", "above_share", "jump_share", "jump_least_min", "compare_days"],
  "sensor-faults": [],
  "ask-first": ["most", "treadmill_most", "off_pace_s_per_km", "stop_s", "off_plan_share"],
  "easy-too-hard": ["above_share", "faster_share", "guessed_anchor_bpm"],
  "hard-days-in-a-row": [],
  "closing-spike": ["last_min", "faster_share", "rise_bpm", "last_repetition_share"],
  "steady-belt": ["of_drop_share"],
  "long-run-fuel": ["from_g_per_h", "to_g_per_h", "gel_g"],
} as const;

export type AnalysisRules = RuleNumbers<typeof ANALYSIS_RULES>;

export function analysisRules({ rules }: Situation): AnalysisRules {
  return rules.numbers(ANALYSIS_RULES);
}

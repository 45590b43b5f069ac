import type { RuleNumbers } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";

export const SWIM_FITNESS_RULES = {
  "swim-css": [
    "fresh_days",
    "kept_days",
    "noticeable_share",
    "least_race_m",
    "least_recovery_min",
    "unmarked_within_share",
    "unshown_share",
  ],
  "swim-css-from-training": [
    "days",
    "least_swims",
    "least_set_m",
    "counted_rest_share",
    "most_rest_share",
    "margin_share",
  ],
  "swim-time-off": ["free_days", "weekly_share", "most_share"],
  "swim-load": ["most_intensity"],
} as const;

export function fitnessRules({ rules }: Pick<Situation, "rules">): RuleNumbers<typeof SWIM_FITNESS_RULES> {
  return rules.numbers(SWIM_FITNESS_RULES);
}

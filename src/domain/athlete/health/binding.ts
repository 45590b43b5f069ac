import { SPORT_NAMES, type SportName } from "../../activity/activity.ts";
import type { Situation } from "../../situation.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS } from "../trained-sports.ts";
import { isBoneInjury } from "./bone-return.ts";
import type { HealthIssue } from "./health.ts";
import { type Injury, strainOn } from "./injury-sites.ts";
import type { Restriction, SportLimits } from "./restriction.ts";

// Which sports a restriction binds, and how.

export type Binding = SportLimits & Pick<Restriction, "bySport">;

export function inEach(sports: readonly SportName[], limitsOf: (sport: SportName) => SportLimits | undefined): Binding {
  const entries = sports.flatMap((sport) => {
    const limits = limitsOf(sport);
    return limits ? [[sport, limits] as const] : [];
  });
  const bySport: Restriction["bySport"] = Object.fromEntries(entries);
  return { ...bySport[DEFAULT_SPORT], bySport };
}

export const KEPT_EASY = { easyOnly: true, noGrowth: true } as const;

/** `limits` bind the sports that load an injury. While they stop those, the sports near it stay easy. */
export function byStrain(injury: Injury | readonly Injury[], limits: SportLimits, situation: Situation): Binding {
  const ofStrain = { loaded: limits, near: limits.maxTimeS === 0 ? KEPT_EASY : undefined, spared: undefined };
  return inEach(SPORT_NAMES, (sport) => {
    const own = ENDURANCE_SPORTS.find((name) => name === sport);
    const strains = [injury]
      .flat()
      .map((one) => (own ? strainOn(own, one, situation) : one.sports?.includes(sport) && "loaded"));
    return ofStrain[strains.includes("loaded") ? "loaded" : strains.includes("near") ? "near" : "spared"];
  });
}

/** The stand-in for running, where running is stopped and that sport is not. */
export function withStandIn(
  binding: Binding,
  sport: SportName | undefined,
): Binding & Pick<Restriction, "crossTraining"> {
  const isPossible = sport && binding.maxTimeS === 0 && binding.bySport?.[sport]?.maxTimeS !== 0;
  return isPossible ? { ...binding, crossTraining: sport } : binding;
}

export function injuryOf(issue: HealthIssue, { athlete, health }: Situation): Injury {
  const { area, sports } = issue;
  return { area, sports, crossTraining: athlete.crossTraining, isBone: isBoneInjury(issue, health) };
}

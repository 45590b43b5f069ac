import { maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import { CLUB_KIND } from "../../../src/domain/plan/commitments.ts";
import type { Block, Prescription } from "../../../src/domain/workout/workout.ts";
import { type Pacing, ZONES } from "../fitness/pacing.ts";
import { ZONE_NAMES } from "../fitness/zone-sheet.ts";
import { type Leg, type Profile, profileOf } from "./profile.ts";

export const LONG_RUN_FROM_S = 90 * MINUTE_S;

function kindOf({ work, legs, durationS, runningS, unbrokenS }: Profile): string {
  const timeIn = (zone: string): number => sum(work, (leg) => (leg.zone === zone ? leg.durationS : 0));
  const mainZone = work.length > 0 ? maxBy(ZONES, timeIn) : undefined;
  if (durationS >= LONG_RUN_FROM_S && (mainZone === undefined || mainZone === "M")) return "long";
  const isClimb = ({ step: { target, ascentM } }: Leg): boolean =>
    target?.effort !== undefined && ((target.inclinePercent ?? 0) > 1 || Boolean(ascentM));
  if ((mainZone === "I" || mainZone === "R") && work.every(isClimb)) return "hills";
  if (mainZone) return ZONE_NAMES[mainZone];
  return unbrokenS < runningS && legs.some(({ step }) => step.role === "walk" && !step.ascentM) ? "run-walk" : "easy";
}

/** Steps with their totals. Without a `kind`, it is read from the steps. */
export function prescriptionOf(
  steps: Block[],
  pacing: Pacing,
  as: { kind?: string; template?: string } = {},
): Prescription {
  const profile = profileOf(steps, pacing);
  return {
    sport: "running",
    kind: as.kind ?? kindOf(profile),
    template: as.template,
    steps,
    quality: as.kind === "race" || as.kind === CLUB_KIND || profile.work.length > 0,
    distanceM: Math.round(profile.distanceM),
    durationS: Math.round(profile.durationS),
    ascentM: Math.round(sum(profile.legs, ({ step }) => step.ascentM ?? 0)) || undefined,
  };
}

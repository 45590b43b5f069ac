import type { Ambition, Athlete } from "../../../src/domain/athlete/athlete.ts";
import { HOUR_S, KM_M } from "../../../src/domain/measures/units.ts";
import type { Focus } from "../../../src/domain/plan/plan.ts";
import type { Slot } from "../../../src/domain/ports/slots.ts";
import type { LadderName } from "./ladders.ts";
import type { RideRules } from "./rules.ts";

// Which hard rides a phase takes turns with. A convention: from general to what the goal asks for.

const BASE: readonly LadderName[] = ["tempo", "sweet-spot"];
const MENUS: Record<Focus, Record<"build" | "peak", readonly LadderName[]>> = {
  speed: { build: ["threshold", "vo2max"], peak: ["over-unders", "thirty-fifteens", "threshold"] },
  threshold: { build: ["sweet-spot", "threshold"], peak: ["threshold", "over-unders", "sweet-spot"] },
  endurance: { build: ["sweet-spot", "threshold"], peak: ["sweet-spot", "tempo"] },
};
const GENTLER: Partial<Record<LadderName, LadderName>> = {
  vo2max: "sweet-spot",
  "thirty-fifteens": "sweet-spot",
  "over-unders": "tempo",
};

function focusOf({ goal }: Slot, ofCycle: Focus = "threshold"): Focus {
  if (!goal) return ofCycle;
  return goal.durationS <= 1.75 * HOUR_S ? "speed" : goal.durationS <= 4.5 * HOUR_S ? "threshold" : "endurance";
}

export interface Tastes {
  athlete: Athlete;
  ambition: Ambition;
  focus?: Focus;
  wantsSpeed: boolean;
  hasFtp: boolean;
}

export function menuFor(slot: Slot, tastes: Tastes, rules: RideRules): LadderName[] {
  const { athlete, ambition, focus, wantsSpeed, hasFtp } = tastes;
  const { avoid = [] } = athlete;
  if (avoid.includes("intervals")) return ["steady-tempo"];
  const { phase, goal } = slot;
  const isBase = phase === "base" && (goal !== undefined || focus === undefined || focus === "endurance");
  const menu = isBase
    ? [...BASE]
    : [...MENUS[focusOf(slot, focus)][phase === "base" || phase === "build" ? "build" : "peak"]];
  if (wantsSpeed || (ambition === "ambitious" && phase === "build")) menu.push("vo2max");

  const mPerKm = goal ? ((goal.race.ascentM ?? 0) * KM_M) / goal.distanceM : 0;
  const climbs = !isBase && mPerKm >= rules["ride-progression"].hilly_m_per_km && !avoid.includes("hills");
  const specific: LadderName[] = climbs ? ["climbs", ...menu.filter((name) => name !== "sweet-spot")] : menu;
  const suited = ambition === "gentle" && !wantsSpeed ? specific.map((name) => GENTLER[name] ?? name) : specific;
  // Heart rate and effort cannot tell a little over threshold from a little under.
  return [...new Set(suited.map((name) => (name === "over-unders" && !hasFtp ? "threshold" : name)))];
}

import type { StaleDeliveries } from "../../coach/delivery/stale.ts";

export function staleRows(stale: readonly StaleDeliveries[]): string[] {
  return stale.map(({ label, workoutIds }) => `${label}: ${workoutIds.join(", ")}`);
}

export function staleSteps(stale: readonly StaleDeliveries[]): string[] {
  return stale.length > 0 ? ["The calendar no longer matches the plan. Offer propose_delivery."] : [];
}

import type { Situation } from "../../domain/situation.ts";
import { healthRows } from "./health.ts";

/** The whole of a racing result while a red flag or a fever is open. */
export function warningOnly(situation: Situation): object {
  return {
    health: healthRows(situation),
    next_steps: [
      "Give the athlete this warning and nothing about the race: no forecast, pace or fuelling until log_health resolves it.",
    ],
  };
}

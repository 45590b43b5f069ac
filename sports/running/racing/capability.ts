import type { RacingCapability } from "../../../src/domain/racing.ts";
import { forecastOf } from "./forecast.ts";
import { planRace } from "./race-plan.ts";

export const runningRacing: RacingCapability = { forecast: forecastOf, planRace };

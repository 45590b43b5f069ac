import { z } from "zod";
import { known } from "../../../src/domain/activity/merging/merge-facts.ts";
import { possibleReadings } from "../../../src/domain/athlete/wellness/wellness.ts";
import { byDate } from "../../../src/domain/measures/calendar.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import { canonicalTimeZone } from "../../../src/domain/measures/time-zone.ts";
import { forgiving } from "../../../src/domain/ports/provider-failure.ts";
import type { ServiceProfile } from "../../../src/domain/ports/service.ts";
import { garminHeartRates, garminZones } from "../../accounts.ts";
import { listOf, reading, text } from "../../fields.ts";
import { lastDays } from "../../service.ts";
import type { Line } from "../endpoint.ts";
import { weight } from "./wellness.ts";

/** Garmin's threshold speed appears to be in tens of metres a second. It is dropped unless that gives a runner's pace. */
const THRESHOLD = { factor: 10, slowestMPerS: 1.5, fastestMPerS: 6.5 };
const WEIGHED_WITHIN_DAYS = 28;

const userSchema = z.object({
  userData: z.object({ weight: reading, lactateThresholdSpeed: reading, lactateThresholdHeartRate: reading }),
});

export function settingsOf(line: Line): Promise<{ timeZone?: string; displayName?: string }> {
  return line.get(z.object({ timeZone: text, displayName: text }), "/userprofile-service/userprofile/settings");
}

async function userSettings(line: Line): Promise<ServiceProfile> {
  const { userData } = await line.get(userSchema, "/userprofile-service/userprofile/user-settings");
  const mPerS = round((userData.lactateThresholdSpeed ?? 0) * THRESHOLD.factor, 3);
  return {
    weightKg: userData.weight && round(userData.weight / 1000, 2),
    thresholdHr: userData.lactateThresholdHeartRate,
    thresholdMPerS: mPerS >= THRESHOLD.slowestMPerS && mPerS <= THRESHOLD.fastestMPerS ? mPerS : undefined,
  };
}

async function lastWeighing(line: Line): Promise<ServiceProfile> {
  const weighings = await weight.range(line, lastDays(WEIGHED_WITHIN_DAYS, line));
  return { weightKg: weighings.toSorted(byDate).at(-1)?.weightKg };
}

/** Not tried on a live account. An account with no FTP may refuse the request. */
async function cyclingFtp(line: Line): Promise<ServiceProfile> {
  const path = "/biometric-service/biometric/latestFunctionalThresholdPower/CYCLING";
  const latest = await line
    .get(z.object({ functionalThresholdPower: reading }).catch({}), path)
    .catch(forgiving("rejected", "permission"));
  return known({ ftpW: latest?.functionalThresholdPower });
}

export async function profileOf(line: Line): Promise<ServiceProfile> {
  const { timeZone = "" } = await settingsOf(line);
  const path = `/biometric-service/heartRateZones${line.name === "personal" ? "/v2" : ""}`;
  const zones = garminHeartRates(await line.get(listOf(garminZones(reading)), path));
  const { weightKg, ...threshold } = await (line.name === "connect" ? userSettings(line) : lastWeighing(line));
  return {
    ...known({ timezone: canonicalTimeZone(timeZone) }),
    ...zones,
    ...known(threshold),
    ...(line.name === "connect" && (await cyclingFtp(line))),
    ...possibleReadings({ weightKg }),
  };
}

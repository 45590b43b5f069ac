import { z } from "zod";
import { SPORT_NAMES } from "../../src/domain/activity/activity.ts";
import { known } from "../../src/domain/activity/merging/merge-facts.ts";
import { round } from "../../src/domain/measures/numbers.ts";
import { canonicalTimeZone } from "../../src/domain/measures/time-zone.ts";
import type { TargetSettings } from "../../src/domain/ports/calendar-target.ts";
import { forgiving } from "../../src/domain/ports/provider-failure.ts";
import type { ServiceProfile } from "../../src/domain/ports/service.ts";
import { message } from "../../src/text/message.ts";
import { series } from "../../src/text/phrases.ts";
import { flag, identifier, maybe, reading, text } from "../fields.ts";
import { rejected } from "./access.ts";
import type { Api } from "./api.ts";

const sportGroups = z.array(
  z.object({
    types: maybe(z.array(z.string())),
    /** Metres a second, despite its name. */
    threshold_pace: reading,
    indoor_ftp: reading,
    lthr: reading,
    ftp: reading,
    max_hr: reading,
    /** Upper bounds. */
    hr_zones: maybe(z.array(z.number())),
  }),
);
type RunSettings = z.infer<typeof sportGroups>[number];

/** The body also holds the key and an email address, so only named fields are copied out. */
const athleteFields = z.object({
  id: identifier,
  timezone: text,
  icu_resting_hr: reading,
  icu_weight: reading,
  sportSettings: maybe(sportGroups),
  icu_garmin_upload_workouts: flag,
  coros_upload_workouts: flag,
  suunto_upload_workouts: flag,
  huawei_upload_workouts: flag,
  zepp_upload_workouts: flag,
  wahoo_upload_workouts: flag,
  zwift_upload_workouts: flag,
});

const ADVICE_WITHIN_MS = 2000;

export function readAthlete(api: Api, withinMs?: number): Promise<z.infer<typeof athleteFields>> {
  return api.json({ path: "/athlete/0", scope: "SETTINGS:READ", withinMs }, athleteFields);
}

function runGroup(groups: readonly RunSettings[] = []): RunSettings {
  return groups.find(({ types }) => types?.includes("Run")) ?? sportGroups.element.parse({});
}

async function readGroups(api: Api): Promise<RunSettings[]> {
  const call = { path: "/athlete/0/sport-settings", scope: "SETTINGS:READ" } as const;
  return (await api.jsonIfThere(call, sportGroups)) ?? (await readAthlete(api)).sportSettings ?? [];
}

async function readRunSettings(api: Api): Promise<RunSettings> {
  return runGroup(await readGroups(api));
}

/** Each type of workout has the thresholds of the group that lists it. */
function rideAndSwimSettings(groups: readonly RunSettings[]): Pick<TargetSettings, "byType" | "lacksOwnPace"> {
  const byType = Object.fromEntries(
    ["Ride", "Swim", "OpenWaterSwim"].map((type) => {
      const { lthr, ftp, indoor_ftp, threshold_pace } = groups.find(({ types }) => types?.includes(type)) ?? {};
      return [
        type,
        known({ thresholdHr: lthr, thresholdW: ftp, indoorThresholdW: indoor_ftp, thresholdMPerS: threshold_pace }),
      ];
    }),
  );
  return { byType, lacksOwnPace: { cycling: false, swimming: !byType.Swim?.thresholdMPerS } };
}

export async function profile(api: Api): Promise<ServiceProfile> {
  const { timezone, icu_resting_hr, icu_weight, sportSettings } = await readAthlete(api);
  const run = sportSettings ? runGroup(sportSettings) : await readRunSettings(api);
  return known({
    timezone: timezone && canonicalTimeZone(timezone),
    maxHr: run.max_hr,
    restingHr: icu_resting_hr,
    thresholdHr: run.lthr,
    thresholdMPerS: run.threshold_pace,
    hrZoneFloors: run.hr_zones?.length ? [0, ...run.hr_zones.slice(0, -1).map((top) => top + 1)] : undefined,
    ftpW: sportSettings?.find(({ types }) => types?.includes("Ride"))?.ftp,
    weightKg: icu_weight,
  });
}

/** A bike computer and an indoor app: they take rides, and put nothing on a wrist. */
const FOR_RIDES: Partial<Record<string, string>> = { wahoo_upload_workouts: "Wahoo", zwift_upload_workouts: "Zwift" };

/** Advice only, so no failure of it holds up a delivery. */
async function uploadCautions(api: Api): Promise<Pick<TargetSettings, "cautions" | "sportCautions" | "sharesGoTo">> {
  const athlete = await readAthlete(api, ADVICE_WITHIN_MS).catch(() => ({}));
  const uploads = Object.entries(athlete).filter(
    ([name, isOn]) => name.endsWith("_upload_workouts") && isOn !== undefined,
  );
  const on = uploads.flatMap(([name, isOn]) => (isOn ? name : []));
  const shares = on.includes("zwift_upload_workouts") && { sharesGoTo: "Zwift" };
  if (uploads.length === 0 || on.some((name) => !FOR_RIDES[name])) return { cautions: [], ...shares };
  const apps = on.map((name) => FOR_RIDES[name]);
  const text = message("intervals.no-upload", { apps: series("and", apps) });
  if (on.length === 0) return { cautions: [text] };
  return {
    cautions: [],
    ...shares,
    sportCautions: [{ sports: SPORT_NAMES.filter((sport) => sport !== "cycling"), text }],
  };
}

export async function targetSettings(api: Api): Promise<TargetSettings> {
  const denied = api.denial("CALENDAR:WRITE");
  if (denied) throw denied;
  const groups = await readGroups(api).catch(forgiving("permission", "rejected"));
  if (!groups) return { cautions: [message("intervals.settings-unread")] };
  const run = runGroup(groups);
  const isUnset = run.threshold_pace === undefined;
  const cannotSet = isUnset && api.denial("SETTINGS:WRITE") !== undefined;
  const upload = await uploadCautions(api);
  return {
    ...upload,
    ...rideAndSwimSettings(groups),
    ...known({ needsThresholdPace: (isUnset && !cannotSet) || undefined, thresholdHr: run.lthr }),
    cautions: cannotSet ? [message("intervals.cannot-set-pace"), ...upload.cautions] : upload.cautions,
  };
}

export async function setThresholdPace(api: Api, mPerS: number): Promise<void> {
  if ((await readRunSettings(api)).threshold_pace !== undefined) return;
  const change = { query: { recalcHrZones: "false" }, body: { threshold_pace: round(mPerS, 4) } };
  const path = "/athlete/0/sport-settings/Run";
  await api.bytes({ method: "PUT", path, ...change, scope: "SETTINGS:WRITE" });
  const { threshold_pace: held = 0 } = await readRunSettings(api);
  if (Math.abs(held - mPerS) > 0.01) throw rejected("did not keep the threshold pace");
}

import type { SportName } from "../../../src/domain/activity/activity.ts";
import type { TargetSettings } from "../../../src/domain/ports/calendar-target.ts";
import type { WatchStep, WatchWorkout } from "../../../src/domain/workout/watch/watch-workout.ts";
import { LABEL } from "../access.ts";

// An event's type, and the thresholds that the service keeps for it.

const TYPES: Record<SportName, string> = {
  running: "Run",
  strength: "WeightTraining",
  cycling: "Ride",
  swimming: "Swim",
  walking: "Walk",
  hiking: "Hike",
  other: "Other",
};

/** The sports whose settings we read, and what their page is called. */
export const SETTINGS_NAMES: Partial<Record<SportName, string>> = { running: "run", cycling: "ride", swimming: "swim" };

/** Two FTPs this close give the same workout, within the width of a target. */
const SAME_FTP_SHARE = 0.03;

export function eventType({ sport, hills, setting }: WatchWorkout): string {
  if (hills === "trail") return "TrailRun";
  return setting === "open-water" ? "OpenWaterSwim" : TYPES[sport];
}

export function hasOwnSettings({ sport }: WatchWorkout): boolean {
  return sport === "cycling" || sport === "swimming";
}

export function thresholdHrFor(type: string | undefined, { byType, thresholdHr }: TargetSettings): number | undefined {
  return type && /Ride|Swim/.test(type) ? byType?.[type]?.thresholdHr : thresholdHr;
}

/** Where the service's own thresholds change what the athlete would be asked to do. `sent` are the steps as written. */
export function thresholdLosses(workout: WatchWorkout, sent: readonly WatchStep[], settings: TargetSettings): string[] {
  const own = settings.byType?.[eventType(workout)];
  const theirW = (workout.setting === "indoor" ? own?.indoorThresholdW : undefined) ?? own?.thresholdW;
  const ourW = Math.round(workout.thresholdW ?? 0);
  const { sharesGoTo: app } = settings;
  const losses: string[] = [];
  if (sent.some(({ powerShare }) => powerShare))
    losses.push(
      theirW
        ? `With no FTP known here, power goes as shares of the ${theirW} W that ${LABEL} has. Check that figure.`
        : `With no FTP known here, power goes as shares, which need an FTP in the ride settings of ${LABEL}.`,
    );
  if (app && theirW && ourW && Math.abs(theirW / ourW - 1) > SAME_FTP_SHARE && sent.some(({ powerW }) => powerW))
    losses.push(
      `${LABEL} has an FTP of ${theirW} W, and the plan ${ourW} W. A bike computer gets the plan's watts, but ${app} gets shares of FTP. Set the same FTP in ${LABEL} and ${app}.`,
    );
  if (workout.sport === "swimming" && own && !own.thresholdMPerS && sent.some(({ pace }) => pace))
    losses.push(
      `${LABEL} has no swim threshold pace, so its paces may not reach the watch. Enter the critical swim speed in its swim settings, and deliver again.`,
    );
  return losses;
}

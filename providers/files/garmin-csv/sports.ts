import type { ActivityFacts, SportName } from "../../../src/domain/activity.ts";

/** Garmin has over a hundred types, named by variations on a few words. The first match counts. */
const SPORTS: readonly [RegExp, SportName][] = [
  [/motor|wheelchair|push/i, "other"],
  [/\brun(ning)?\b|treadmill/i, "running"],
  [/strength/i, "strength"],
  [/cycl|bik(e|ing)|\bbmx\b|\bride\b/i, "cycling"],
  [/swim/i, "swimming"],
  [/walk/i, "walking"],
  [/hik(e|ing)|rucking/i, "hiking"],
];

export function sportOf(type: string): SportName {
  return SPORTS.find(([pattern]) => pattern.test(type.replaceAll("_", " ")))?.[1] ?? "other";
}

export function terrainOf(type: string): ActivityFacts["terrain"] {
  if (/treadmill|indoor|virtual/i.test(type)) return "indoor";
  if (/trail/i.test(type)) return "trail";
  return /track/i.test(type) ? "track" : undefined;
}

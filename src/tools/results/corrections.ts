import type { CorrectedActivity } from "../../domain/activity/corrections.ts";
import { figuresText, recordedText } from "../../text/facts-text.ts";
import { type Format, formatDay } from "../../text/format.ts";
import { clipped } from "../result.ts";
import { activityRow } from "./history/rows.ts";

function factsOf(activity: Partial<CorrectedActivity>, format: Format): Record<string, string | undefined> {
  const { date, localStart, sport, race, heat, terrain, name, note, shoes } = activity;
  const quoted = (text: string | undefined): string | undefined => text && clipped(text, 80);
  return {
    date: date && formatDay(date),
    start_time: localStart?.slice(11, 16),
    sport,
    ...figuresText(activity, format),
    avg_power: activity.avgPowerW ? `${Math.round(activity.avgPowerW)}W` : undefined,
    race: race ? "yes" : undefined,
    confirmed: activity.confirmed ? "yes" : undefined,
    heat: heat ? "yes" : undefined,
    indoor: terrain === "indoor" ? "yes" : undefined,
    open_water: terrain === "open-water" ? "yes" : undefined,
    name: quoted(name),
    note: quoted(note),
    shoes: quoted(shoes),
  };
}

/** Each fact that differs, as `10km, was 9.2km`. */
export function changesBetween(before: CorrectedActivity, after: CorrectedActivity, format: Format): object {
  const [was, now] = [factsOf(before, format), factsOf(after, format)];
  const changed = Object.keys({ ...now, ...was }).filter((name) => was[name] !== now[name]);
  const unset = (name: string): string => (was[name] === "yes" ? "no" : "none");
  return Object.fromEntries(
    changed.map((name) => [name, `${now[name] ?? unset(name)}${was[name] ? `, was ${was[name]}` : ""}`]),
  );
}

/** The activity as it now counts, beside whatever its sources say otherwise. */
export function correctedRow(activity: CorrectedActivity, format: Format): object {
  const { left_out } = figuresText(activity, format);
  const recorded = { ...factsOf(activity.recorded ?? {}, format), ...recordedText(activity, format), pace: undefined };
  return { ...activityRow(activity, format), left_out, as_recorded: recorded };
}

import { addDays, type Day } from "./calendar.ts";
import { formatDuration } from "./format.ts";
import { hrvCounts, hrvTrend, leadingHrv } from "./hrv.ts";
import { clamp, mean, median } from "./numbers.ts";
import { READINESS_RULES } from "./readiness-rules.ts";
import type { Situation } from "./situation.ts";
import { HOUR_S } from "./units.ts";
import { type Feeling, TOLD, type Wellness, wellnessByDay } from "./wellness.ts";

/** A sentence, and the rule behind it. */
export interface Reason {
  rule: string;
  text: string;
}

/** What one measured signal says this morning. */
export interface Signal extends Reason {
  name: "hrv" | "resting_hr" | "sleep";
  state: "flag" | "weak_flag" | "clear" | "unknown";
  /** How far it is on the way to a flag: 0 at the baseline, 1 at the line. */
  strain?: number;
}

export interface Readiness {
  flags: Reason[];
  signals: Signal[];
  /** Only where measured signals support one. */
  figure?: { points: number; parts: Record<string, number> };
}

type Known = Pick<Situation, "today" | "wellness" | "rules">;

function hrvSignal(known: Known): Signal {
  const about = { name: "hrv", rule: "hrv-trend" } as const;
  const series = leadingHrv(known.today, known);
  if (!series) return { ...about, state: "unknown", text: "HRV: no readings" };
  const trend = hrvTrend(series, known.today, known);
  if (!trend) {
    const rule = known.rules.numbers(READINESS_RULES)["hrv-trend"];
    const { week, baseline } = hrvCounts(series, known.today, known);
    const text = `HRV: not enough data (${week} ${series.measure} readings this week and ${baseline} before it; ${rule.least_week_readings} and ${rule.least_baseline_readings} are needed)`;
    return { ...about, state: "unknown", text };
  }
  const [week, low, high] = [trend.weekMs, trend.lowMs, trend.highMs].map(Math.round);
  const isLow = trend.bands < -1;
  const place = isLow ? "below" : trend.bands > 1 ? "above" : "within";
  const doubts = [trend.isProvisional && "provisional", series.measure === "SDNN" && "SDNN carries less weight"];
  return {
    ...about,
    state: isLow ? (series.measure === "SDNN" ? "weak_flag" : "flag") : "clear",
    strain: -trend.bands,
    text: [`HRV (${series.measure}) averages ${week}ms this week, ${place} the usual ${low}-${high}ms`, ...doubts]
      .filter(Boolean)
      .join("; "),
  };
}

/** Devices differ by several beats, so one of them is followed: the latest to report. What the athlete told us goes on top. */
function readingsOf(field: "restingHr" | "sleepS", wellness: readonly Wellness[]): Map<Day, number> {
  const device = wellness.findLast((record) => record.source !== TOLD && record[field] !== undefined)?.source;
  const days = wellnessByDay(wellness.filter(({ source }) => source === device || source === TOLD));
  return new Map(days.flatMap((day) => (day[field] === undefined ? [] : [[day.date, day[field]]])));
}

function usualBefore(
  day: Day,
  readings: ReadonlyMap<Day, number>,
  rule: { baseline_days: number; least_baseline_readings: number },
): number | undefined {
  const from = addDays(day, -rule.baseline_days);
  const values = [...readings].filter(([date]) => date >= from && date < day).map(([, value]) => value);
  return values.length >= rule.least_baseline_readings ? median(values) : undefined;
}

function restingHrSignal({ today, wellness, rules }: Known): Signal {
  const about = { name: "resting_hr", rule: "resting-heart-rate" } as const;
  const rule = rules.numbers(READINESS_RULES)["resting-heart-rate"];
  const readings = readingsOf("restingHr", wellness);
  const yesterday = addDays(today, -1);
  const [now, usual] = [readings.get(today), usualBefore(yesterday, readings, rule)];
  if (now === undefined) return { ...about, state: "unknown", text: "Resting heart rate: no reading today" };
  if (usual === undefined)
    return { ...about, state: "unknown", text: `Resting heart rate: ${now}, with no baseline yet` };
  const isHigh = (bpm: number | undefined): boolean => bpm !== undefined && bpm - usual >= rule.over_bpm;
  const isFlag = isHigh(now) && isHigh(readings.get(yesterday));
  const remark = isFlag ? ", high for a second day" : isHigh(now) ? "; one high morning is no flag" : "";
  return {
    ...about,
    state: isFlag ? "flag" : "clear",
    strain: (now - usual) / rule.over_bpm,
    text: `Resting heart rate is ${now} against the usual ${Math.round(usual)}${remark}`,
  };
}

function sleepSignal({ today, wellness, rules }: Known): Signal {
  const about = { name: "sleep", rule: "short-sleep" } as const;
  const rule = rules.numbers(READINESS_RULES)["short-sleep"];
  const readings = readingsOf("sleepS", wellness);
  const [sleepS, usualS] = [readings.get(today), usualBefore(today, readings, rule)];
  if (sleepS === undefined) return { ...about, state: "unknown", text: "Sleep: nothing for last night" };
  const lineS = Math.min(rule.under_h * HOUR_S, (usualS ?? Infinity) - rule.under_own_h * HOUR_S);
  const marginS = Math.max(rule.full_h - rule.under_h, rule.under_own_h) * HOUR_S;
  return {
    ...about,
    state: sleepS < lineS ? "flag" : "clear",
    strain: 1 + (lineS - sleepS) / marginS,
    text: `Slept ${formatDuration(sleepS)}${usualS === undefined ? "" : ` against the usual ${formatDuration(usualS)}`}`,
  };
}

const COMPLAINTS: readonly Feeling[] = ["tired", "sore", "stressed"];

export function complaintsToday({ today, wellness }: Pick<Known, "today" | "wellness">): Feeling[] {
  const feel = wellness.find(({ date, source }) => date === today && source === TOLD)?.feel ?? [];
  return COMPLAINTS.filter((complaint) => feel.includes(complaint));
}

function figureOf(signals: readonly Signal[], { rules }: Known): Readiness["figure"] {
  const { at_flag_points, least_parts } = rules.numbers(READINESS_RULES)["readiness-figure"];
  const parts = signals.flatMap(({ name, strain }): [string, number][] =>
    strain === undefined ? [] : [[name, Math.round(clamp(100 - strain * (100 - at_flag_points), 0, 100))]],
  );
  const points = mean(parts.map(([, part]) => part));
  if (points === undefined || parts.length < least_parts) return undefined;
  return { points: Math.round(points), parts: Object.fromEntries(parts) };
}

export function readinessOf(known: Known): Readiness {
  const signals = [hrvSignal(known), restingHrSignal(known), sleepSignal(known)];
  const firm: Reason[] = [
    ...signals.filter(({ state }) => state === "flag"),
    ...complaintsToday(known).map((complaint) => ({
      rule: "how-they-feel",
      text: `The athlete feels markedly ${complaint}`,
    })),
  ];
  const weak = firm.length > 0 ? signals.filter(({ state }) => state === "weak_flag") : [];
  return { flags: [...firm, ...weak], signals, figure: figureOf(signals, known) };
}

import { decimalsApart } from "../../../text/apart.ts";
import { message } from "../../../text/message.ts";
import type { Reason } from "../../../text/reasons.ts";
import { addDays, type Day, isWithin, later } from "../../measures/calendar.ts";
import { clamp, groupBy, maxBy, mean, median, round } from "../../measures/numbers.ts";
import { HOUR_S } from "../../measures/units.ts";
import type { Situation } from "../../situation.ts";
import { hrvCounts, hrvTrend, leadingHrv } from "./hrv.ts";
import { READINESS_RULES } from "./rules.ts";
import { type Feeling, SELF_REPORTED } from "./wellness.ts";

/** What one measured signal says this morning. */
export interface Signal extends Reason {
  name: "hrv" | "resting_hr" | "sleep";
  state: "flag" | "weak_flag" | "clear" | "unknown";
  /** 0 at the baseline, 1 at the threshold for a flag. */
  strain?: number;
}

export interface Readiness {
  flags: Reason[];
  signals: Signal[];
  /** Only where measured signals support one. */
  figure?: { points: number; parts: Record<string, number> };
}

type Known = Pick<Situation, "today" | "wellness" | "rules">;

export function hrvSignal(known: Known): Signal {
  const about = { name: "hrv", rule: "hrv-trend" } as const;
  const series = leadingHrv(known.today, known);
  if (!series) return { ...about, state: "unknown", text: message("advice.noHrv") };
  const trend = hrvTrend(series, known.today, known);
  if (!trend) {
    const rule = known.rules.numbers(READINESS_RULES)["hrv-trend"];
    const { week, baseline } = hrvCounts(series, known.today, known);
    const text = message("advice.tooLittleHrv", {
      week,
      measure: series.measure,
      baseline,
      leastWeek: rule.least_week_readings,
      leastBaseline: rule.least_baseline_readings,
    });
    return { ...about, state: "unknown", text };
  }
  const isLow = trend.bands < -1;
  const place = isLow ? "below" : trend.bands > 1 ? "above" : "within";
  const decimals = place === "within" ? 0 : decimalsApart(trend.weekMs, isLow ? trend.lowMs : trend.highMs);
  const [week, low, high] = [trend.weekMs, trend.lowMs, trend.highMs].map((ms) => round(ms, decimals));
  return {
    ...about,
    state: isLow ? (series.measure === "SDNN" ? "weak_flag" : "flag") : "clear",
    strain: -trend.bands,
    text: message("advice.hrv", {
      measure: series.measure,
      week,
      place,
      low,
      high,
      isProvisional: trend.isProvisional,
    }),
  };
}

type BaselineRule = { baseline_days: number; least_baseline_readings: number };

/**
 * One device's readings, since devices differ by several beats: one that reported today, with a baseline if any has.
 * What the athlete tells corrects that device's days. It carries on after the last of them only when there is one device
 * that it can have been read from, and otherwise has a baseline of its own.
 */
function readingsOf(field: "restingHr" | "sleepS", { today, wellness }: Known, rule: BaselineRule): Map<Day, number> {
  const from = addDays(today, -1 - rule.baseline_days);
  const recent = wellness.filter((record) => record[field] !== undefined && isWithin(record.date, { from, to: today }));
  const sources = new Map(
    [...groupBy(recent, ({ source }) => source)].map(([source, days]) => [
      source,
      new Map(days.map((day) => [day.date, day[field] ?? 0])),
    ]),
  );
  const told = sources.get(SELF_REPORTED) ?? new Map<Day, number>();
  sources.delete(SELF_REPORTED);
  const hasBaseline = (readings: ReadonlyMap<Day, number>): boolean => usualBefore(today, readings, rule) !== undefined;
  const devices = [...sources.values()].map((own) => {
    const last = [...own.keys()].reduce(later);
    const carriesOn = sources.size === 1 && !hasBaseline(told);
    return new Map([...own, ...[...told].filter(([date]) => own.has(date) || (carriesOn && date > last))]);
  });
  const reporting = [...devices, told].filter((readings) => readings.has(today));
  return maxBy(reporting.filter(hasBaseline), ({ size }) => size) ?? reporting[0] ?? told;
}

function usualBefore(day: Day, readings: ReadonlyMap<Day, number>, rule: BaselineRule): number | undefined {
  const from = addDays(day, -rule.baseline_days);
  const values = [...readings].filter(([date]) => date >= from && date < day).map(([, value]) => value);
  return values.length >= rule.least_baseline_readings ? median(values) : undefined;
}

function restingHrSignal(known: Known): Signal {
  const { today, rules } = known;
  const about = { name: "resting_hr", rule: "resting-heart-rate" } as const;
  const rule = rules.numbers(READINESS_RULES)["resting-heart-rate"];
  const readings = readingsOf("restingHr", known, rule);
  const yesterday = addDays(today, -1);
  const [now, usual] = [readings.get(today), usualBefore(yesterday, readings, rule)];
  if (now === undefined) return { ...about, state: "unknown", text: message("advice.noRestingHr") };
  if (usual === undefined) return { ...about, state: "unknown", text: message("advice.restingHrAlone", { now }) };
  const isHigh = (bpm: number | undefined): boolean => bpm !== undefined && bpm - usual >= rule.over_bpm;
  const isFlag = isHigh(now) && isHigh(readings.get(yesterday));
  const highDays = isFlag ? 2 : Number(isHigh(now));
  return {
    ...about,
    state: isFlag ? "flag" : "clear",
    strain: (now - usual) / rule.over_bpm,
    text: message("advice.restingHr", { now, usual: Math.round(usual), highDays }),
  };
}

function sleepSignal(known: Known): Signal {
  const { today, rules } = known;
  const about = { name: "sleep", rule: "short-sleep" } as const;
  const rule = rules.numbers(READINESS_RULES)["short-sleep"];
  const readings = readingsOf("sleepS", known, rule);
  const [sleepS, usualS] = [readings.get(today), usualBefore(today, readings, rule)];
  if (sleepS === undefined) return { ...about, state: "unknown", text: message("advice.noSleep") };
  const lineS = Math.min(rule.under_h * HOUR_S, (usualS ?? Infinity) - rule.under_own_h * HOUR_S);
  const marginS = Math.max(rule.full_h - rule.under_h, rule.under_own_h) * HOUR_S;
  return {
    ...about,
    state: sleepS < lineS ? "flag" : "clear",
    strain: 1 + (lineS - sleepS) / marginS,
    text:
      usualS === undefined
        ? message("advice.slept", { time: { durationS: sleepS } })
        : message("advice.sleptAgainst", { time: { durationS: sleepS }, usual: { durationS: usualS } }),
  };
}

const COMPLAINTS: readonly Feeling[] = ["tired", "sore", "stressed"];

export function complaintsToday({ today, wellness }: Pick<Known, "today" | "wellness">): Feeling[] {
  const feel = wellness.find(({ date, source }) => date === today && source === SELF_REPORTED)?.feel ?? [];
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
      text: message("advice.feels", { complaint }),
    })),
  ];
  const weak = firm.length > 0 ? signals.filter(({ state }) => state === "weak_flag") : [];
  return { flags: [...firm, ...weak], signals, figure: figureOf(signals, known) };
}

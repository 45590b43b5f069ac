import { mean } from "../../../src/domain/measures/numbers.ts";
import { grouped } from "../../../src/domain/measures/spans.ts";
import type { SensorFault } from "../../../src/domain/ports/analysis.ts";
import { type Message, type MessageValue, message } from "../../../src/text/message.ts";
import { series } from "../../../src/text/phrases.ts";
import { lengthS } from "./efforts.ts";
import type { Interval } from "./intervals.ts";
import { wattsText } from "./measures.ts";
import type { Reading } from "./reading.ts";
import type { Study } from "./study.ts";

export function bpmText(bpm: number): Message {
  return message("analysis.bpm", { bpm: Math.round(bpm) });
}

export function heartFaultText({ kind, bpm = 0, startS, endS }: SensorFault): Message {
  const at = { clockS: startS };
  const span = message("analysis.span", { fromStart: startS === 0, start: at, end: { clockS: endS } });
  return message(kind === "spike" ? "analysis.fault.spike" : "analysis.fault.dropout", {
    bpm: Math.round(bpm),
    span,
    at,
  });
}

/** How far an interval was outside its target, in what it was judged by. */
export function offText({ off = 0, watts, asked }: Interval): Message {
  return watts !== undefined && asked?.watts ? wattsText(Math.abs(off)) : bpmText(Math.abs(off));
}

export function amountLines({ activity, workout }: Study, { asked, found, canTell }: Reading): Message[] {
  if (!workout) return [];
  const { distanceM, durationS } = activity;
  const whole =
    workout.distanceM && distanceM && activity.terrain !== "indoor"
      ? { done: { distanceM }, planned: { distanceM: workout.distanceM } }
      : { done: { durationS }, planned: { durationS: workout.durationS } };
  const short = found.filter(({ isShort }) => isShort).length;
  const efforts = message("cycling.debrief.efforts", { count: found.length, of: asked.length, short });
  return [message("analysis.part-of", whole), ...(canTell && asked.length > 0 ? [efforts] : [])];
}

/** `3 x 12:00 at 228 W`, for each run of intervals of about one length. */
export function workText(found: readonly Interval[]): MessageValue {
  const sets = grouped(found, (before, one) => Math.abs(lengthS(one) / lengthS(before) - 1) <= 0.25).map((set) => {
    const [watts, bpm] = [mean(set.flatMap((one) => one.watts ?? [])), mean(set.flatMap((one) => one.lateHr ?? []))];
    return message("cycling.debrief.set", {
      count: set.length,
      time: { clockS: Math.round(mean(set.map(lengthS)) ?? 0) },
      level: watts ? wattsText(watts) : bpmText(bpm ?? 0),
    });
  });
  return series("comma", sets);
}

import type { Analysis, SensorFault } from "../../../src/domain/analysis.ts";
import { type Format, formatClock } from "../../../src/domain/format.ts";
import { maxBy, sum } from "../../../src/domain/numbers.ts";
import { lengthOf, overlapS } from "../../../src/domain/spans.ts";
import { MINUTE_S } from "../../../src/domain/units.ts";
import { type Asker, question } from "./choices.ts";
import type { Study } from "./study.ts";
import { fromTo } from "./words.ts";

/** A shorter misreading changes too little to be worth the athlete's time. */
const WORTH_ASKING = { heartRateS: 2 * MINUTE_S, distanceShare: 0.02 };

function describe(fault: SensorFault, format: Format): string {
  const { kind, bpm = 0, extraM = 0 } = fault;
  const reading = `Heart rate read ${Math.round(bpm)} ${fromTo(fault)}`;
  return {
    cadence_lock: `${reading}, locked to cadence`,
    false_start: `${reading}, far above the same pace later`,
    spike: `Heart rate spiked to ${Math.round(bpm)} at ${formatClock(fault.startS)}`,
    dropout: `Heart rate dropped out ${fromTo(fault)}`,
    position_jump: `GPS jumped ${format.height(extraM)} at ${formatClock(fault.startS)}`,
  }[kind];
}

export function faultsOf({ faults, situation }: Study): Analysis["faults"] {
  return faults.map((fault) => ({
    ...fault,
    rule: "sensor-faults",
    text: `${describe(fault, situation.format)}: left out.`,
  }));
}

export const aboutHeartRate: Asker = ({ faults, confirmed, situation }) => {
  const unsettled = faults.filter(
    (fault) => fault.bpm && !confirmed.badHeartRate.some((span) => overlapS(span, fault) > 0),
  );
  const fault = maxBy(unsettled, lengthOf);
  if (!fault || lengthOf(fault) < WORTH_ASKING.heartRateS) return undefined;
  const advice = "Wear the watch snug and above the wrist bone, or wet a chest strap before the start (sensor-faults).";
  return question("heart-rate", `${describe(fault, situation.format)}. Did it feel that hard?`, [
    {
      text: "No, that was the sensor",
      effect: { kind: "bad_heart_rate", span: { startS: fault.startS, endS: fault.endS } },
      advice,
    },
    {
      text: "Yes, my heart was racing",
      advice:
        "A racing heart at an ordinary pace is for a clinician to judge. Ask about dizziness and chest symptoms, and record it with log_health (sensor-faults).",
    },
    { text: "The sensor was wrong all run", effect: { kind: "bad_heart_rate" }, advice },
  ]);
};

export const aboutJumps: Asker = ({ faults, whole, distanceIsReported, situation: { format } }) => {
  const extraM = sum(faults, (fault) => fault.extraM ?? 0);
  if (distanceIsReported || !whole.distanceM || extraM < whole.distanceM * WORTH_ASKING.distanceShare) return undefined;
  return question(
    "jumps",
    `GPS jumps added ${format.distance(extraM)}; without them the run is ${format.distance(whole.distanceM)}. Do you know its true length?`,
    [{ text: "Yes (what is it?)", effect: { kind: "needs_figure", figure: "distance" } }, { text: "No, keep that" }],
  );
};

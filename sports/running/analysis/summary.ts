import { capitalise, formatClock, formatCount } from "../../../src/domain/format.ts";
import { mean, median, sum } from "../../../src/domain/numbers.ts";
import { grouped } from "../../../src/domain/spans.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { COVERED_SHARE } from "./reading.ts";
import { metresOf } from "./stretches.ts";
import type { Study } from "./study.ts";

/** `4 x 1:25 at 3:33/km, then 2 x 3:02 at 3:48/km`. */
function workWords({ repetitions, isPaceTrue, situation: { format } }: Study): string {
  const sets = grouped(repetitions, (a, b) => Math.abs(Math.log(a.durationS / b.durationS)) < 0.25);
  if (sets.length > 3) return `${repetitions.length} efforts of mixed length`;
  const words = sets.map((set) => {
    const workM = sum(set, ({ distanceM = 0 }) => distanceM);
    const pace =
      workM && isPaceTrue ? ` at ${format.pace((sum(set, ({ durationS }) => durationS) / workM) * KM_M)}` : "";
    return `${set.length > 1 ? `${set.length} x ` : ""}${formatClock(mean(set.map(({ durationS }) => durationS)) ?? 0)}${pace}`;
  });
  const restS = median(repetitions.flatMap(({ recoveryS }) => recoveryS || []));
  return `${words.join(", then ")}${restS && sets.length === 1 ? `, with ${formatClock(restS)} between` : ""}`;
}

export function summaryOf(study: Study): string {
  const {
    type,
    whole,
    repetitions,
    strides,
    isPaceTrue,
    distanceIsReported,
    confirmed,
    activity,
    situation: { format },
  } = study;
  const { distanceM, durationS, paceSPerKm, avgHr } = whole;
  // The average of work and rest is nobody's pace.
  const pace = paceSPerKm && !repetitions.some(({ recoveryS }) => recoveryS) ? format.pace(paceSPerKm) : undefined;
  const totals = [
    `${distanceM ? `${format.distance(distanceM)}${isPaceTrue || distanceIsReported ? "" : " by the watch"} in ` : ""}${formatClock(durationS)}`,
    pace && `${pace}${confirmed.leftOut.length > 0 ? " without what was set aside" : ""}`,
    avgHr && `${Math.round(avgHr)} bpm`,
    strides > 0 && `with ${formatCount(strides, "stride")}`,
  ].filter(Boolean);
  const name = ["easy", "recovery", "steady", "long", "progression", "progression long"].includes(type)
    ? `${type} run`
    : type;
  const work = repetitions.length > 0 ? ` ${type === "run/walk" ? "Running" : "The work"}: ${workWords(study)}.` : "";
  return `${capitalise(name)}${activity.terrain === "indoor" ? " on a treadmill" : ""}: ${totals.join(", ")}.${work}`;
}

function missingSamples({ trace, hasStreams, detail, activity, whole, plan }: Study): string | undefined {
  const sampledS = detail?.streams?.timeS.at(-1);
  if (whole.durationS * COVERED_SHARE > activity.durationS) {
    return `The file's total time (${formatClock(activity.durationS)}) is shorter than its samples, so the samples are used here.`;
  }
  if (hasStreams) return metresOf(trace) === 0 ? "No distance in the samples: no splits or paces." : undefined;
  if (trace.length > 0) return "Only laps are on record: no stops, sensor faults or pattern within a lap.";
  const cause = sampledS ? `The samples cover only ${formatClock(sampledS)} of the run` : "Only totals are on record";
  const type = plan?.plannedCount ? " The type is the plan's." : "";
  return `${cause}: no splits, repetitions, drift or time in zones.${type}`;
}

/** What could not be judged, and what would mend it. */
export function missingFrom(study: Study): string[] {
  const { whole, zones, pacing, activity } = study;
  const isUnjudged = !pacing.measured && !(zones && whole.avgHr) && study.type !== "race";
  return [
    missingSamples(study),
    !whole.avgHr && activity.origin !== "athlete" && "No usable heart rate.",
    whole.avgHr && !zones && "No heart-rate zones: give update_athlete a threshold_hr or max_hr.",
    isUnjudged && "No paces on record, so how hard it was is unknown: ask how it felt.",
  ].filter((line) => typeof line === "string");
}

import type { Activity, Performance } from "../../../src/domain/activity/activity.ts";
import { heartRateAnchors } from "../../../src/domain/athlete/heart-rate.ts";
import { addDays, type Day, type DayRange, dayCount, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { median, sum } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Intensity, TrainingRecord } from "../../../src/domain/ports/review.ts";
import { formatCount, formatDuration, formatPercent } from "../../../src/text/format.ts";
import { runsOf, usualPaceSPerKm } from "../fitness/evidence.ts";
import type { HeartRateZones } from "../fitness/heart-rate-zones.ts";
import { fitnessModel, pointAt } from "../fitness/model.ts";
import { type Pacing, pacingFor } from "../fitness/pacing.ts";
import { isNorwegian } from "../method.ts";
import { runningRules } from "../rules.ts";
import { profileOf } from "../workouts/profile.ts";
import { progressRules } from "./rules.ts";
import { runsIn } from "./runs.ts";

/** Fitness moves little within a season, and working it out for each day of ten years would be slow. */
const SEASON_DAYS = 120;

interface Yardstick {
  pacing: Pacing;
  zones: HeartRateZones | undefined;
  /** Set while the paces rest on no race. They are then a cautious estimate, and an ordinary run can beat them. */
  usualBpm: number | undefined;
}

/** The paces and heart-rate zones of a run's own season, counted back from the end of the range. */
function yardsticks(end: Day, record: TrainingRecord): (day: Day) => Yardstick {
  const seasons = new Map<number, Yardstick>();
  return (day) => {
    const season = Math.floor(daysBetween(day, end) / SEASON_DAYS);
    const cached = seasons.get(season);
    if (cached) return cached;
    const then = record.asOf(addDays(end, -season * SEASON_DAYS));
    const model = fitnessModel(record.situation);
    const score = pointAt(model, then.today, then)?.score;
    const pacing = pacingFor({ score, usualPaceSPerKm: usualPaceSPerKm(runsOf(then)) }, then);
    const hasRaced = model.races.some(({ date }) => date <= then.today);
    const usualBpm = hasRaced ? undefined : median(runsOf(then).flatMap(({ avgHr }) => avgHr ?? []));
    const yardstick = { pacing, zones: pacing.heartRate(), usualBpm };
    seasons.set(season, yardstick);
    return yardstick;
  };
}

interface Graded {
  run: Activity;
  grade: "easy" | "hard" | "race" | "unknown";
  /** What the grade was read from. */
  by?: "plan" | "heart rate" | "pace" | "effort";
  /** Known when the plan gives the steps. Otherwise a hard run's easy minutes cannot be told from its hard ones. */
  hardS?: number;
  /** An easy run that was run too hard. */
  isOvercooked?: boolean;
}

const SHORTEST_HARD_RUN_S = 15 * MINUTE_S;

/** The cut-off is halfway to threshold, because many athletes' ordinary runs reach a volume-corrected marathon pace. */
function ranHard({ distanceM = 0, durationS }: Activity, { mPerS }: Pacing): boolean {
  return durationS >= SHORTEST_HARD_RUN_S && distanceM / durationS >= (mPerS.M + mPerS.T) / 2;
}

function byItsFigures(run: Activity, { pacing, zones, usualBpm }: Yardstick, hardEffort: number): Omit<Graded, "run"> {
  const hasPace = pacing.measured && run.distanceM !== undefined && run.terrain !== "indoor" && !run.paceIgnored;
  // An average hides repetitions, but a mile at threshold pace does not happen on an easy run.
  const isFast = ({ distanceM, durationS }: Performance): boolean => distanceM / durationS >= pacing.mPerS.T;
  const isCalm = usualBpm !== undefined && run.avgHr !== undefined && run.avgHr <= usualBpm;
  if (hasPace && !isCalm && (ranHard(run, pacing) || run.bests?.some(isFast))) return { grade: "hard", by: "pace" };
  if (pacing.measured && (run.beltMPerS ?? 0) >= (pacing.mPerS.M + pacing.mPerS.T) / 2)
    return { grade: "hard", by: "pace" };
  // A treadmill has no best mile to show its repetitions, and no hill to explain a peak.
  if (zones && run.terrain === "indoor" && !run.heat && (run.maxHr ?? 0) >= zones.thresholdBelowBpm)
    return { grade: "hard", by: "heart rate" };
  if (run.effort !== undefined && run.effort >= hardEffort) return { grade: "hard", by: "effort" };
  if (zones && run.avgHr && !run.heat)
    return { grade: run.avgHr < zones.easyBelowBpm ? "easy" : "hard", by: "heart rate" };
  if (hasPace) return { grade: "easy", by: "pace" };
  return run.effort === undefined ? { grade: "unknown" } : { grade: "easy", by: "effort" };
}

export function graded(runs: readonly Activity[], end: Day, record: TrainingRecord): Graded[] {
  const yardstickOn = yardsticks(end, record);
  const { hard_effort } = progressRules(record.situation)["intensity-count"];
  return runs.map((run): Graded => {
    const workout = record.workoutOf(run);
    if (run.race || workout?.kind === "race") return { run, grade: "race" };
    const yardstick = yardstickOn(run.date);
    if (workout?.quality) {
      // A workout saved as several files has its hard minutes once, and one cut short has its share of them.
      const wholeS = sum(record.outcomeOf(workout).activities, ({ durationS }) => durationS);
      const plannedS = profileOf(workout.steps, yardstick.pacing).hardS;
      const hardS = run.durationS * Math.min(1, plannedS / Math.max(wholeS, workout.durationS));
      return { run, grade: "hard", by: "plan", hardS };
    }
    const found = byItsFigures(run, yardstick, hard_effort);
    if (workout && found.grade === "unknown") return { run, grade: "easy", by: "plan" };
    return { run, ...found, isOvercooked: workout !== undefined && found.grade === "hard" };
  });
}

export function intensityOf(days: DayRange, record: TrainingRecord): Intensity | undefined {
  const { situation } = record;
  const all = graded(runsIn(days, record), days.to, record).filter(({ grade }) => grade !== "race");
  const known = all.filter(({ grade }) => grade !== "unknown");
  if (all.length === 0) return undefined;
  if (known.length === 0) return { text: "Unknown: no run has a plan, a heart-rate zone, a known pace or an effort." };

  const hard = known.filter(({ grade }) => grade === "hard");
  const hardS = sum(hard, ({ run, hardS = run.durationS }) => hardS);
  const easyShare = 1 - hardS / sum(known, ({ run }) => run.durationS);
  const isExact = hard.every(({ hardS }) => hardS !== undefined);
  const overcooked = known.filter(({ isOvercooked }) => isOvercooked).length;
  const { maxHr, thresholdHr } = heartRateAnchors(situation);
  const isGuessed =
    maxHr?.basis !== "stated" && thresholdHr?.basis !== "stated" && hard.some(({ by }) => by === "heart rate");
  const sources = [...new Set(known.map(({ by }) => by))].join(", ");
  const text = [
    `By time, ${isExact ? "" : "at least "}${formatPercent(easyShare)} easy`,
    isExact && hardS > 0 && ` (${formatDuration(hardS)} hard, from the planned steps)`,
    !isExact && " (a hard run with no planned steps counts whole)",
    `; by whole runs, ${known.length - hard.length} of ${known.length}. Graded by ${sources}; races left out`,
    all.length > known.length && `, as well as ${formatCount(all.length - known.length, "run")} with nothing to go by`,
    " (intensity-count).",
    overcooked > 0 && ` ${formatCount(overcooked, "run")} planned as easy ran harder.`,
    isGuessed && " The zones rest on a guessed maximum, so easy runs may read as hard: ask for max_hr or threshold_hr.",
  ]
    .filter(Boolean)
    .join("");

  const rule = progressRules(situation)["intensity-count"];
  const rules = runningRules(situation);
  const limit = isNorwegian(situation) ? rules["sub-threshold"].easy_limit_share : rules["easy-share"].limit_share;
  // Without steps the share is only a floor, and an unplanned workout's warm-up is no fault.
  const isSure = !isGuessed && hard.every(({ hardS, isOvercooked }) => hardS !== undefined || isOvercooked);
  const isEnough = dayCount(days) >= rule.least_days && known.length >= rule.least_known_share * all.length;
  if (!isSure || !isEnough || easyShare >= limit) return { text };
  const name = `only ${formatPercent(easyShare)} of the time easy`;
  return { text, warning: { name, kind: "recovery", trend: "worse", text: name, rule: "easy-share" } };
}

import { climbPercent } from "../measures/grade.ts";
import { highest, round, sum } from "../measures/numbers.ts";
import { isInAny, overlapS, pauseSpans } from "../measures/spans.ts";
import type { Span } from "../ports/analysis.ts";
import type { Sport } from "../ports/sport.ts";
import type { RuleBook } from "../rules.ts";
import type { Activity, ActivityDetail, ActivityFacts, Performance } from "./activity.ts";
import { confirmedBy, type Debrief } from "./debrief/debrief.ts";
import { DOUBT_RULES } from "./doubt/rules.ts";
import { heartRateFaults } from "./recording/heart-rate-faults.ts";
import { isPedalled, lateRideMeasures, saysAssisted, settledPower } from "./recording/ride-measures.ts";
import { isSameSwimDistance, mendedDistanceM } from "./swim-facts.ts";

export const CORRECTION_RULES = {
  joining: ["max_gap_min"],
  "bad-heart-rate": ["least_sound_share"],
  "heat-and-incline": [],
} as const;

const MEASURED = [
  "date",
  "sport",
  "distanceM",
  "durationS",
  "ascentM",
  "avgHr",
  "maxHr",
  "avgPowerW",
  "poolLengthM",
] as const;

/** The athlete's corrections, which override the sources' figures. */
export interface Corrections extends Partial<ActivityFacts> {
  /** It was recorded as indoors, and was not. */
  outdoors?: boolean;
  /** The athlete confirmed that its records are the same activity, however their figures differ. */
  isOneOuting?: true;
  standsAlone?: true;
  /** The figures at the time that the athlete confirmed them. */
  confirmedAs?: Pick<ActivityFacts, "date" | "sport" | "distanceM" | "durationS">;
}

/** An activity, with the original values that its corrections replaced. */
export interface CorrectedActivity extends Activity {
  /** The sources' values for the fields that the athlete corrected. */
  recorded?: Partial<Pick<ActivityFacts, (typeof MEASURED)[number]>>;
  /** Stops that count in the totals and not in the pace. */
  leftOut?: Performance;
  /** The athlete confirmed that it is not a duplicate of another activity that day. */
  standsAlone?: true;
}

type Unsaved = Omit<CorrectedActivity, "id">;

/** The distance and time that a pace is worked out from. Undefined with no distance or no time. */
export function pacedPart({
  distanceM,
  durationS,
  leftOut,
}: Pick<Unsaved, "distanceM" | "durationS" | "leftOut">): Performance | undefined {
  if (!distanceM || !durationS) return undefined;
  const paced = { distanceM: distanceM - (leftOut?.distanceM ?? 0), durationS: durationS - (leftOut?.durationS ?? 0) };
  return paced.distanceM > 0 && paced.durationS > 0 ? paced : { distanceM, durationS };
}

/** True when heat or incline slowed the run, so that its pace understates fitness (heat-and-incline). */
export function isHampered(facts: ActivityFacts): boolean {
  return facts.heat === true || climbPercent(facts) > 0;
}

interface Step extends Performance {
  middleS: number;
  hr: number | undefined;
}

/** From each sample to the next, in timer time. */
function stepsOf(detail: ActivityDetail): Step[] {
  const { streams } = detail;
  const pauses = pauseSpans(detail);
  let reachedM = 0;
  return (streams?.timeS ?? []).map((endS, index, times) => {
    const startS = times[index - 1] ?? endS;
    const pausedS = sum(pauses, (pause) => overlapS(pause, { startS, endS }));
    const distanceM = Math.max(0, (streams?.distanceM?.[index] ?? 0) - reachedM);
    reachedM += distanceM;
    const hr = streams?.hr?.[index] ?? undefined;
    return { middleS: (startS + endS) / 2, durationS: endS - startS - pausedS, distanceM, hr };
  });
}

/** What the device measured within these spans. */
export function measuredWithin(detail: ActivityDetail, spans: readonly Span[]): Performance {
  const inside = stepsOf(detail).filter((step) => isInAny(spans, step.middleS));
  const total = (field: keyof Performance): number => Math.round(sum(inside, (step) => step[field]));
  return { distanceM: total("distanceM"), durationS: total("durationS") };
}

function soundHeartRate(
  detail: ActivityDetail | undefined,
  bad: readonly Span[],
  rules: RuleBook,
): Pick<ActivityFacts, "avgHr" | "maxHr"> {
  const steps = detail ? stepsOf(detail) : [];
  // The import already removed sensor faults from the totals, so they must stay excluded here.
  const faulty = [...bad, ...(detail ? heartRateFaults(detail) : [])];
  const sound = steps.filter((step) => step.hr !== undefined && !isInAny(faulty, step.middleS));
  const soundS = sum(sound, ({ durationS }) => durationS);
  const { least_sound_share } = rules.numbers(CORRECTION_RULES)["bad-heart-rate"];
  if (soundS === 0 || soundS < least_sound_share * sum(steps, ({ durationS }) => durationS)) {
    return { avgHr: undefined, maxHr: undefined };
  }
  return {
    avgHr: round(sum(sound, ({ hr = 0, durationS }) => hr * durationS) / soundS),
    maxHr: highest(sound, ({ hr = 0 }) => hr),
  };
}

function effectsOf(debrief: Debrief, readDetail: () => ActivityDetail | undefined, rules: RuleBook): Partial<Unsaved> {
  const { leftOut, badHeartRate } = confirmedBy(debrief);
  const detail = leftOut.length + badHeartRate.length > 0 ? readDetail() : undefined;
  const stopped = detail && measuredWithin(detail, leftOut);
  return {
    ...(stopped?.durationS ? { leftOut: stopped } : {}),
    ...(badHeartRate.length > 0 ? soundHeartRate(detail, badHeartRate, rules) : {}),
    ...(debrief.answers.some(({ effect }) => effect?.kind === "heat") ? { heat: true } : {}),
  };
}

function hasFigures(facts: ActivityFacts, figures: NonNullable<Corrections["confirmedAs"]>, rules: RuleBook): boolean {
  const { same_figures_share } = rules.numbers(DOUBT_RULES).doubt;
  const isSame = (now = 0, then = 0): boolean => Math.abs(now - then) <= same_figures_share * then;
  return (
    facts.date === figures.date &&
    facts.sport === figures.sport &&
    isSame(facts.distanceM, figures.distanceM) &&
    isSame(facts.durationS, figures.durationS)
  );
}

interface AthletesWord {
  corrections: Corrections;
  debrief: Debrief | undefined;
  /** Called only when an answer names a part of the recording, or a ride's power has not been measured. */
  readDetail(): ActivityDetail | undefined;
}

/** A distance that only puts the miscount right leaves the sound lengths standing. Any other leaves just their time. */
function swimAfter(
  counted: ActivityFacts,
  { sport, distanceM = 0, durationS, paceIgnored }: ActivityFacts,
): ActivityFacts["swim"] {
  const { swim } = counted;
  if (!swim || sport !== counted.sport || (swim.swimS ?? 0) > durationS + 1) return undefined;
  if (isSameSwimDistance(distanceM, counted.distanceM ?? 0) && !paceIgnored) return swim;
  const { missedLengths, extraLengths, jumpedM, ...sound } = swim;
  return isSameSwimDistance(distanceM, mendedDistanceM(counted)) && !paceIgnored ? sound : { swimS: swim.swimS };
}

/** The sources' figures, overridden first by debrief answers and then by the athlete's corrections. */
export function withCorrections(
  merged: Omit<Activity, "id">,
  word: AthletesWord,
  rules: RuleBook,
  sports: readonly Sport[],
): Unsaved {
  const { debrief, readDetail } = word;
  const measured = { ...merged, ...lateRideMeasures(merged, word.corrections.sport ?? merged.sport, readDetail) };
  const { outdoors, isOneOuting, confirmedAs, ...corrections } = word.corrections;
  const onBelt = (corrections.beltMPerS ?? corrections.inclinePercent) !== undefined;
  const recordings = sports.find(({ name }) => name === (corrections.sport ?? measured.sport))?.recordings;
  const counted = { ...measured, ...recordings?.remeasure(measured, corrections, readDetail) };
  const corrected: Unsaved = {
    ...counted,
    ...(debrief && effectsOf(debrief, readDetail, rules)),
    ...(onBelt && { terrain: "indoor" }),
    ...corrections,
    ...(outdoors && { terrain: undefined }),
  };
  Object.assign(corrected, settledPower(measured, corrected));
  if (isPedalled(corrected.sport) && saysAssisted(corrected.name)) corrected.assisted ??= true;
  if (corrected.swim) corrected.swim = swimAfter(counted, corrected);
  if (corrected.poolLengthM && (corrected.sport !== "swimming" || corrections.terrain === "open-water"))
    corrected.poolLengthM = undefined;
  const replaced = MEASURED.filter((field) => measured[field] !== undefined && corrected[field] !== measured[field]);
  if (replaced.length > 0) corrected.recorded = Object.fromEntries(replaced.map((field) => [field, measured[field]]));
  if (replaced.includes("durationS")) {
    corrected.movingS = undefined;
    corrected.untimed = undefined;
    // Timer and elapsed time are corrected together, as for a watch that was left running.
    corrected.elapsedS = measured.elapsedS && corrected.durationS + measured.elapsedS - measured.durationS;
  }
  // Best efforts came from a recording that the corrections show to be wrong.
  const isDiscredited = replaced.some((field) => ["sport", "distanceM", "durationS"].includes(field));
  if (confirmedAs && hasFigures(corrected, confirmedAs, rules)) corrected.confirmed = true;
  if (replaced.includes("distanceM")) corrected.paceIgnored = undefined;
  // The recording's heights are as wrong as the climb that came from them.
  if (replaced.includes("ascentM")) corrected.descentM = corrected.gradeMultiple = corrected.flatBests = undefined;
  // The bests may have come from another source's copy of the same recording.
  if (corrected.paceIgnored) corrected.bests = corrected.flatBests = corrected.decouplingShare = undefined;
  if (isDiscredited || corrected.terrain === "indoor") corrected.bests = corrected.flatBests = undefined;
  if (isDiscredited || corrected.terrain === "indoor" || corrected.paceIgnored) corrected.otherBests = undefined;
  if (isDiscredited || replaced.includes("avgHr")) corrected.decouplingShare = undefined;
  return corrected;
}

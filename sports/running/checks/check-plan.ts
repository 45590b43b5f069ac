import { byDate } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import type { Plan } from "../../../src/domain/plan.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { type RecentRunning, recentRunning } from "../history/recent-running.ts";
import {
  checkBeginner,
  checkFrequency,
  checkRaceRecovery,
  checkReturn,
  checkReturnRuns,
  checkWeekAfterReturn,
} from "./adaptation.ts";
import { checkAvailability, checkRaceDates } from "./calendar.ts";
import { checkEasyShare, checkQualityBans, checkQualityCount, checkSpacing } from "./intensity.ts";
import { checkLongRunCap, checkLongRunShare, checkSpikes } from "./long-runs.ts";
import { checkLastBigRun, checkPreparation, checkRaceLeaps, checkTuneUps } from "./race-approach.ts";
import { checkNoGrowth, checkRestrictedDays, checkStrides } from "./restrictions.ts";
import { type Review, reviewOf } from "./review.ts";
import { checkPaceSource, checkRepetitions, checkWarmUps, checkWorkPerWorkout } from "./sessions.ts";
import { checkLastDays, checkTaperEdge, checkTaperVolume } from "./taper.ts";
import { checkBlockGrowth, checkCutbacks, checkStart, checkWeeklyCeiling, checkWeeklyGrowth } from "./volume.ts";

const CHECKS: readonly ((review: Review) => Finding[])[] = [
  checkRestrictedDays,
  checkStrides,
  checkNoGrowth,
  checkAvailability,
  checkRaceDates,
  checkWeeklyCeiling,
  checkStart,
  checkWeeklyGrowth,
  checkBlockGrowth,
  checkCutbacks,
  checkSpikes,
  checkLongRunCap,
  checkLongRunShare,
  checkQualityCount,
  checkSpacing,
  checkQualityBans,
  checkEasyShare,
  checkPaceSource,
  checkWorkPerWorkout,
  checkRepetitions,
  checkWarmUps,
  checkPreparation,
  checkLastBigRun,
  checkTaperVolume,
  checkLastDays,
  checkTaperEdge,
  checkTuneUps,
  checkRaceLeaps,
  checkRaceRecovery,
  checkFrequency,
  checkBeginner,
  checkReturnRuns,
  checkWeekAfterReturn,
  checkReturn,
];

/** A beginner who is offered a longer walk needs no second verdict on that run, in distances that are only guesses. */
function isToldInMinutes({ rule, subject }: Finding, findings: readonly Finding[]): boolean {
  return (
    rule === "single-run-spike" &&
    findings.some((one) => one.rule === "beginner" && one.subject === subject && one.remedies?.[0]?.op === "replace")
  );
}

/** The one checker, for generated, edited and pasted plans alike. */
export function checkPlan(
  plan: Plan,
  situation: Situation,
  recent: RecentRunning = recentRunning(situation),
): Finding[] {
  const review = reviewOf(plan, recent, situation);
  const findings = CHECKS.flatMap((check) => check(review));
  return findings.filter((finding) => !isToldInMinutes(finding, findings)).toSorted(byDate);
}

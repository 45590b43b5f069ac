import type { Performance } from "../../../src/domain/activity.ts";
import { dayCount, daysBetween, isWithin } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import { formatClock } from "../../../src/domain/format.ts";
import { round } from "../../../src/domain/numbers.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Gap } from "../history/gaps.ts";
import { recentRunning } from "../history/recent-running.ts";
import { runningRules } from "../rules.ts";
import { allEvidence, bestEvidence, EVIDENCE_RANGE_M, runsOf, usualPaceSPerKm } from "./evidence.ts";
import { whyImpossible } from "./plausibility.ts";
import { VDOT_RANGE, vdotOf } from "./vdot.ts";

const AEROBIC_SPORTS = ["cycling", "swimming", "hiking"];
const CROSS_TRAINING_SESSIONS_PER_WEEK = 2;

/** Daniels' loss for time off. It is lifted once the athlete has been back for twice as long as they were away. */
function shareLostTo(gap: Gap, situation: Situation): number {
  const rule = runningRules(situation)["time-off-fitness"];
  const daysOff = dayCount(gap);
  if (daysBetween(gap.to, situation.today) > 2 * daysOff) return 0;
  const sessions = situation.activities.filter(
    ({ sport, date }) => AEROBIC_SPORTS.includes(sport) && isWithin(date, gap),
  );
  const crossTrained = sessions.length >= (daysOff / 7) * CROSS_TRAINING_SESSIONS_PER_WEEK;
  const lost = Math.min(rule.most_loss_share, rule.daily_loss_share * Math.max(0, daysOff - rule.free_days));
  return crossTrained ? lost * (1 - rule.cross_training_relief_share) : lost;
}

export function assessFitness(situation: Situation): Fitness {
  const recent = recentRunning(situation);
  const weeklyM = recent.basis === "assumed" ? undefined : Math.round(recent.usualWeeklyM);
  // A beginner's logged pace has the walking in it, and says nothing about their running.
  if (recent.beginner) return {};
  const usual = usualPaceSPerKm(runsOf(situation));
  const all = allEvidence(situation);
  const found = bestEvidence(all, situation.today, situation);
  if (!found) return { weeklyM, usualPaceSPerKm: usual && Math.round(usual) };

  const { vdot, hampered, ...evidence } = found;
  const breaks = recent.gaps.filter((gap) => gap.was === "time_off" && gap.from > evidence.date);
  const lost = Math.max(0, ...breaks.map((gap) => shareLostTo(gap, situation)));
  const since = all.filter(({ date }) => breaks.every((gap) => date > gap.to));
  const newer = lost > 0 ? bestEvidence(since, situation.today, situation) : undefined;
  // The deduction is an estimate, which gives way to what the athlete has run since.
  if (newer && newer.vdot > vdot * (1 - lost)) {
    const { vdot: shown, hampered: _, ...newerEvidence } = newer;
    return { score: round(Math.min(shown, vdot), 2), evidence: newerEvidence, weeklyM };
  }
  return {
    score: round(vdot * (1 - lost), 2),
    scoreBeforeBreak: lost > 0 ? round(vdot, 2) : undefined,
    evidence,
    weeklyM,
  };
}

export function fitnessFromResult(result: Performance, { format, today }: Situation): Fitness {
  const said = `${format.raceDistance(result.distanceM)} in ${formatClock(result.durationS)}`;
  const refuse = (why: string, fix: string): Refusal =>
    new Refusal("invalid_argument", `result: ${said}: ${why}.`, fix);
  const checkTime = 'Check the time: "19:45" is minutes and seconds, and "1:38:00" has hours.';

  const impossible = whyImpossible(result);
  if (impossible) throw refuse(impossible, checkTime);
  if (result.distanceM < EVIDENCE_RANGE_M.low || result.distanceM > EVIDENCE_RANGE_M.high) {
    throw refuse("only results from 1500 m to the marathon predict training paces", "Give a result in that range.");
  }
  const vdot = vdotOf(result);
  // Half a point of grace keeps the published table's own end rows inside.
  if (vdot < VDOT_RANGE.low - 0.5 || vdot > VDOT_RANGE.high + 0.5) {
    const why = `that is VDOT ${round(vdot, 1)}, and paces exist from ${VDOT_RANGE.low} to ${VDOT_RANGE.high}`;
    throw refuse(why, `${checkTime} If it is right, train by effort.`);
  }
  return { score: vdot, evidence: { kind: "race", date: today, ...result } };
}

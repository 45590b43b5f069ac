import type { Activity, Performance } from "../../../src/domain/activity.ts";
import { type Day, daysBetween } from "../../../src/domain/calendar.ts";
import { isHampered, pacedPart } from "../../../src/domain/corrections.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import { heartRateAnchors } from "../../../src/domain/heart-rate.ts";
import { maxBy, median } from "../../../src/domain/numbers.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { KM_M, MARATHON_M } from "../../../src/domain/units.ts";
import { isUntimed } from "../../../src/domain/untimed.ts";
import { runningRules } from "../rules.ts";
import { VDOT_RANGE, vdotOf } from "./vdot.ts";

export type Evidence = NonNullable<Fitness["evidence"]> & {
  vdot: number;
  /** Run in the heat or up an incline, so the athlete is at least this fit. */
  hampered?: boolean;
};

/** A watch reads a marathon a little long. */
export const EVIDENCE_RANGE_M = { low: 1500, high: MARATHON_M * 1.03 };
const USUAL_PACE_RUNS = 30;
const LEAST_RUNS_TO_COMPARE = 3;

export function runsOf(situation: Situation): Activity[] {
  return situation.activities.filter(({ sport }) => sport === "running");
}

/** The median pace of the latest training runs. Hot and inclined ones count only when there are no others. */
export function usualPaceSPerKm(runs: readonly Activity[]): number | undefined {
  const training = runs.filter(({ distanceM = 0, durationS, race }) => distanceM >= KM_M && !race && durationS > 0);
  const fair = training.filter((run) => !isHampered(run));
  const paces = (fair.length > 0 ? fair : training)
    .flatMap((run) => pacedPart(run) ?? [])
    .map(({ distanceM, durationS }) => (durationS / distanceM) * KM_M);
  return median(paces.slice(-USUAL_PACE_RUNS));
}

function toEvidence(run: Activity, { distanceM, durationS }: Performance): Evidence[] {
  const vdot = vdotOf({ distanceM, durationS });
  const inRange = distanceM >= EVIDENCE_RANGE_M.low && distanceM <= EVIDENCE_RANGE_M.high;
  if (!inRange || vdot < VDOT_RANGE.low || vdot > VDOT_RANGE.high) return [];
  const kind = run.race ? "race" : "training";
  return [
    {
      kind,
      date: run.date,
      activityId: run.id,
      distanceM,
      durationS,
      vdot,
      ...(isHampered(run) && { hampered: true }),
    },
  ];
}

/** Every race, and every effort in training that was clearly more than a jog, oldest first. */
export function allEvidence(situation: Situation): Evidence[] {
  const rule = runningRules(situation)["fitness-evidence"];
  const runs = runsOf(situation);
  const usual = runs.length >= LEAST_RUNS_TO_COMPARE ? usualPaceSPerKm(runs) : undefined;
  const { maxHr } = heartRateAnchors(situation);
  // A maximum seen only in jogs would make every jog look hard.
  const hardBpm = maxHr && maxHr.basis !== "observed" ? maxHr.bpm * rule.effort_of_max_hr_share : Infinity;
  const isFast = ({ distanceM, durationS }: Performance): boolean =>
    usual !== undefined && (durationS / distanceM) * KM_M <= usual * (1 - rule.effort_faster_than_usual_share);

  return runs.flatMap((run) => {
    if (run.distanceM === undefined || isUntimed(run)) return [];
    const whole = { distanceM: run.distanceM, durationS: run.durationS };
    if (run.race) return toEvidence(run, whole);
    // A wrist's treadmill distance is a guess, and a watch stopped for the rests makes repetitions look like one effort.
    if (run.terrain === "indoor") return [];
    const unbroken = (run.elapsedS ?? 0) <= run.durationS * (1 + rule.effort_max_paused_share);
    const wholeCounts = unbroken && (isFast(whole) || (run.avgHr ?? 0) >= hardBpm);
    return [...(wholeCounts ? [whole] : []), ...(run.bests ?? []).filter(isFast)]
      .filter(({ distanceM }) => distanceM >= rule.effort_min_km * KM_M)
      .flatMap((effort) => toEvidence(run, effort));
  });
}

function takenAtFaceValue(all: readonly Evidence[], day: Day, situation: Situation): Evidence | undefined {
  const rule = runningRules(situation)["fitness-evidence"];
  const within = (kind: Evidence["kind"], days: number): Evidence[] =>
    all.filter((item) => item.kind === kind && item.date <= day && daysBetween(item.date, day) <= days);

  const races = within("race", rule.race_max_age_days);
  const latestRaceDay = races.at(-1)?.date ?? day;
  // One bad day among recent races does not lower fitness.
  const race = maxBy(
    races.filter(({ date }) => daysBetween(date, latestRaceDay) <= rule.race_window_days),
    ({ vdot }) => vdot,
  );
  const efforts = within("training", rule.effort_max_age_days).filter(({ date }) => !race || date > race.date);
  const effort = maxBy(efforts, ({ vdot }) => vdot);
  if (!race || !effort) return race ?? effort;

  const ceiling = race.vdot + rule.rise_per_4_weeks * Math.floor(daysBetween(race.date, day) / 28);
  const raised = Math.min(effort.vdot, ceiling);
  return raised > race.vdot ? { ...effort, vdot: raised } : race;
}

/**
 * What fitness rests on as of a day: a recent race first, and training efforts as a lower bound. A hampered race
 * counts only where it shows no less than was known without it (heat-and-incline).
 */
export function bestEvidence(all: readonly Evidence[], day: Day, situation: Situation): Evidence | undefined {
  const doubtful = all.filter(({ kind, hampered }) => kind === "race" && hampered);
  let counted = all.filter((item) => !doubtful.includes(item));
  let best = takenAtFaceValue(counted, day, situation);
  for (const race of doubtful) {
    const withRace = all.filter((item) => item === race || counted.includes(item));
    const found = takenAtFaceValue(withRace, day, situation);
    if ((found?.vdot ?? 0) >= (best?.vdot ?? 0)) [counted, best] = [withRace, found];
  }
  return best;
}

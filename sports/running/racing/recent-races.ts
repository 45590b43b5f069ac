import { daysBetween } from "../../../src/domain/calendar.ts";
import type { Fitness } from "../../../src/domain/fitness.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { allEvidence, bestEvidence, type Evidence } from "../fitness/evidence.ts";
import { runningRules } from "../rules.ts";
import { raceDayRules } from "./rules.ts";

/** A result as the forecast uses it. */
export interface Result extends Evidence {
  /** 1 for today's, and halving with age. */
  freshness: number;
}

/** Within this, two races are over the same distance. */
const SAME_DISTANCE_SHARE = 0.1;
/** Fitness is kept to two decimals. */
const ROUNDING = 0.01;

/** A race that says more about the day than about the runner. */
function isOffDay(race: Evidence, races: readonly Evidence[], situation: Situation): boolean {
  const { off_day_share } = raceDayRules(situation)["race-forecast"];
  const activity = situation.activities.find(({ id }) => id === race.activityId);
  const wasHardGoing = race.hampered || activity?.terrain === "trail";
  return races.some(
    (other) =>
      (wasHardGoing && other.vdot > race.vdot) ||
      (other.distanceM > race.distanceM && other.date <= race.date && race.vdot < other.vdot * (1 - off_day_share)),
  );
}

/** The race that counts at each distance, moved as fitness has moved since. With no race, the effort that fitness rests on. */
export function recentResults({ score, evidence }: Fitness, situation: Situation): Result[] {
  if (score === undefined || !evidence) return [];
  const { today } = situation;
  const { race_max_age_days } = runningRules(situation)["fitness-evidence"];
  const races = allEvidence(situation).filter(
    ({ kind, date }) => kind === "race" && daysBetween(date, today) <= race_max_age_days,
  );
  const best = bestEvidence(races, today, situation);
  if (!best) return [{ ...evidence, vdot: score, freshness: 1 }];

  const fair = races.filter((race) => !isOffDay(race, races, situation));
  const atItsDistance = (race: Evidence): Evidence[] =>
    fair.filter(({ distanceM }) => Math.abs(Math.log(distanceM / race.distanceM)) <= SAME_DISTANCE_SHARE);
  const counted = fair.filter(
    (race) => bestEvidence(atItsDistance(race), today, situation)?.activityId === race.activityId,
  );
  const moved = Math.abs(score - best.vdot) < ROUNDING ? 1 : score / best.vdot;
  const { half_life_days } = raceDayRules(situation)["race-forecast"];
  return counted.map((race) => ({
    ...race,
    // A race since the time off already shows what the time off cost.
    vdot: race.activityId === evidence.activityId && moved !== 1 ? score : race.vdot * moved,
    freshness: 0.5 ** (daysBetween(race.date, today) / Math.max(1, half_life_days)),
  }));
}

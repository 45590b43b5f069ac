import { addDays, daysBetween } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatCount, formatDay } from "../../../src/domain/format.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { highest } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { isHalfOrLonger, isMarathonLength } from "../allowances.ts";
import { leastDaysBeforeGoal } from "../race-calendar.ts";
import type { Kit } from "../workouts/kit.ts";
import { aboutRace, daysOut, toDoIn } from "./race-days.ts";
import type { Review } from "./review.ts";
import { aboutRun, BROKEN, grade, shortenTo, WORTH_A_NOTE } from "./verdicts.ts";

export function preparationNeeded(
  distanceM: number,
  { rules }: Pick<Kit, "rules">,
): { weekM: number; runM: number } | undefined {
  const rule = rules["enough-preparation"];
  if (isMarathonLength(distanceM)) return { weekM: rule.marathon_week_km * KM_M, runM: rule.marathon_run_km * KM_M };
  return isHalfOrLonger(distanceM) ? { weekM: rule.half_week_km * KM_M, runM: rule.half_run_km * KM_M } : undefined;
}

export function checkPreparation({ buildUps, log, format, rules }: Review): Finding[] {
  return buildUps.flatMap(({ race, from, peakWeekM }) => {
    const needed = preparationNeeded(race.distanceM, { rules });
    const longestM = log.longestM({ from: addDays(from, -1), to: addDays(race.date, -1) });
    const verdict = needed && grade(Math.max(needed.weekM / peakWeekM, needed.runM / longestM), { aim: 1 });
    if (!verdict) return [];
    const short = [
      { what: "a week", reachedM: peakWeekM, wantedM: needed.weekM },
      { what: "a run", reachedM: longestM, wantedM: needed.runM },
    ].filter(({ reachedM, wantedM }) => reachedM < wantedM);
    const reached = short.map(({ what, reachedM }) => `${what} of ${format.distance(reachedM)}`).join(" and ");
    const wanted = short.map(({ wantedM }) => format.distance(wantedM)).join(" and ");
    return aboutRace(
      "enough-preparation",
      race,
      { ...verdict, excess: Math.min(100, verdict.excess) },
      {
        message: `${race.name} is under-prepared: the plan reaches ${reached}, where a ${format.raceDistance(race.distanceM)} wants ${wanted}.`,
        repair:
          "Choose a later date or a shorter race, find more time to run, or aim only to finish, with walk breaks.",
      },
    );
  });
}

export function checkLastBigRun(review: Review): Finding[] {
  const { buildUps, log, rules, format } = review;
  const rule = rules["last-big-run"];
  return buildUps
    .filter(({ race }) => isHalfOrLonger(race.distanceM))
    .flatMap(({ race, from }) => {
      const isMarathon = isMarathonLength(race.distanceM);
      const leastDays = isMarathon ? rule.marathon_days : rule.half_days;
      const training = log.between({ from, to: addDays(race.date, -leastDays) }).filter((run) => !run.race);
      const earlierLongestM = Math.max(
        highest(training, (run) => run.distanceM),
        log.recent.unrecordedLongest?.distanceM ?? 0,
      );
      const bigM = Math.max(rule.big_share * earlierLongestM, rule.least_km * KM_M);
      const late = toDoIn(daysOut(race, (isMarathon ? rule.marathon_aim_days : leastDays) - 1, 1), review);
      return late
        .filter((run) => run.distanceM >= bigM && run.date >= from)
        .map((run) => {
          const days = daysBetween(run.date, race.date);
          return aboutRun("last-big-run", run, days < leastDays ? BROKEN : WORTH_A_NOTE, {
            message: `${format.distance(run.distanceM)}, among the plan's longest runs, only ${formatCount(days, "day")} before ${race.name}.`,
            repair: `Keep it under ${format.distance(bigM)}.`,
            remedies: shortenTo(run, { distanceM: bigM - 2 }),
          });
        });
    });
}

export function checkTuneUps({ buildUps, plan, rules, format, situation }: Review): Finding[] {
  const raceWorkouts = plan.workouts.filter(({ kind, date }) => kind === "race" && date >= situation.today);
  return buildUps.flatMap(({ race }) =>
    raceWorkouts.flatMap(({ id, date, distanceM = 0, raceId }): Finding[] => {
      const [days, leastDays] = [daysBetween(date, race.date), leastDaysBeforeGoal(distanceM, rules)];
      if (raceId === race.id || days < 0 || days >= leastDays) return [];
      return [
        {
          rule: "tune-up-race",
          severity: "limit",
          date,
          subject: id,
          excess: leastDays - days,
          message: `${formatDay(date)} (${id}): a ${format.raceDistance(distanceM)} race ${formatCount(days, "day")} before ${race.name}; it needs ${leastDays}.`,
          repair: "Drop it, choose an earlier one, or run it at easy pace as training.",
          remedies: [{ op: "skip", id }],
        },
      ];
    }),
  );
}

/** A race need not have been run in training, but one that is over twice the longest run is a leap. */
const LEAP_OF_LONGEST_MULTIPLE = 2;

export function checkRaceLeaps({ plan, buildUps, log, format, rules, situation }: Review): Finding[] {
  const hasOwnFinding = (race: Race): boolean =>
    buildUps.some((buildUp) => buildUp.race === race) && preparationNeeded(race.distanceM, { rules }) !== undefined;
  return plan.races
    .filter((race) => race.date >= situation.today && !hasOwnFinding(race))
    .flatMap((race) => {
      const longestM = log.longestM({ from: addDays(race.date, -42), to: addDays(race.date, -1) });
      if (race.distanceM <= LEAP_OF_LONGEST_MULTIPLE * longestM) return [];
      return aboutRace("enough-preparation", race, WORTH_A_NOTE, {
        message: `${race.name} is under-prepared: it is ${format.distance(race.distanceM)}, and the longest run before it is ${format.distance(longestM)}.`,
        repair: "Choose a later date or a shorter race, or aim only to finish, with walk breaks.",
      });
    });
}

import type { Race } from "../../../src/domain/athlete/goal.ts";
import { racesOnlyIn } from "../../../src/domain/athlete/goal.ts";
import { addDays, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { highest } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import { type Finding, onWorkout } from "../../../src/domain/plan/finding.ts";
import { joined, message } from "../../../src/text/message.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { isMarathonLength } from "../fitness/pacing.ts";
import { leastDaysBeforeGoal } from "../race-calendar.ts";
import { isByEffort } from "../trail/races.ts";
import type { WorkoutSettings } from "../workouts/settings.ts";
import type { CheckContext } from "./context.ts";
import { aboutRun, BROKEN, crossingOf, shortenTo, WORTH_A_NOTE } from "./findings.ts";
import { aboutRace, daysOut, toDoIn } from "./race-days.ts";

export function preparationNeeded(
  distanceM: number,
  { rules }: Pick<WorkoutSettings, "rules">,
): { weekM: number; runM: number } | undefined {
  const rule = rules["enough-preparation"];
  if (isMarathonLength(distanceM)) return { weekM: rule.marathon_week_km * KM_M, runM: rule.marathon_run_km * KM_M };
  return isHalfOrLonger(distanceM) ? { weekM: rule.half_week_km * KM_M, runM: rule.half_run_km * KM_M } : undefined;
}

export function checkPreparation({ buildUps, log, rules, situation: { format } }: CheckContext): Finding[] {
  return buildUps.flatMap(({ race, from, peakWeekM }) => {
    const needed = isByEffort(race) ? undefined : preparationNeeded(race.distanceM, { rules });
    const longestM = log.longestM({ from: addDays(from, -1), to: addDays(race.date, -1) });
    const crossing = needed && crossingOf(Math.max(needed.weekM / peakWeekM, needed.runM / longestM), { aim: 1 });
    if (!crossing) return [];
    const short = [
      { what: "week", reachedM: peakWeekM, wantedM: needed.weekM },
      { what: "run", reachedM: longestM, wantedM: needed.runM },
    ].filter(({ reachedM, wantedM }) => reachedM < wantedM && format.distance(reachedM) !== format.distance(wantedM));
    if (short.length === 0) return [];
    const reached = joined(
      "and",
      short.map(({ what, reachedM }) => message("finding.reached", { what, distance: { distanceM: reachedM } })),
    );
    const wanted = joined(
      "and",
      short.map(({ wantedM }) => message("list.item", { item: { distanceM: wantedM } })),
    );
    return aboutRace(
      "enough-preparation",
      race,
      { ...crossing, excess: Math.min(100, crossing.excess) },
      {
        message: message("finding.underPrepared", {
          race: race.name,
          reached,
          distance: { raceM: race.distanceM },
          wanted,
        }),
        repair: message("repair.prepareMore"),
      },
    );
  });
}

export function checkLastBigRun(context: CheckContext): Finding[] {
  const { buildUps, log, rules } = context;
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
      const late = toDoIn(daysOut(race, (isMarathon ? rule.marathon_aim_days : leastDays) - 1, 1), context);
      return late
        .filter((run) => run.distanceM >= bigM && run.date >= from)
        .map((run) => {
          const days = daysBetween(run.date, race.date);
          return aboutRun("last-big-run", run, days < leastDays ? BROKEN : WORTH_A_NOTE, {
            message: message("finding.lateBigRun", { distance: { distanceM: run.distanceM }, days, race: race.name }),
            repair: message("repair.keepUnder", { most: { distanceM: bigM } }),
            remedies: shortenTo(run, { distanceM: bigM - 2 }),
          });
        });
    });
}

export function checkTuneUps({ buildUps, plan, rules, situation }: CheckContext): Finding[] {
  const raceWorkouts = plan.workouts.filter(
    ({ kind, sport, date }) => kind === "race" && sport === "running" && date >= situation.today,
  );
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
          message: onWorkout(
            { id, date },
            message("finding.lateTuneUp", { distance: { raceM: distanceM }, days, race: race.name, least: leastDays }),
          ),
          repair: message("repair.dropTuneUp"),
          remedies: [{ op: "skip", id }],
        },
      ];
    }),
  );
}

/** A race more than twice as long as the longest training run is too big a jump. */
const LEAP_OF_LONGEST_MULTIPLE = 2;

export function checkRaceLeaps({ plan, buildUps, log, rules, situation }: CheckContext): Finding[] {
  const hasOwnFinding = (race: Race): boolean =>
    buildUps.some((buildUp) => buildUp.race === race) &&
    (isByEffort(race) || preparationNeeded(race.distanceM, { rules }) !== undefined);
  const isRun = ({ date }: Race): boolean => log.recent.runs.some((run) => run.date === date && run.race);
  return racesOnlyIn("running", plan.races)
    .filter((race) => race.date >= situation.today && !hasOwnFinding(race) && !isRun(race))
    .flatMap((race) => {
      const longestM = log.longestM({ from: addDays(race.date, -42), to: addDays(race.date, -1) });
      if (race.distanceM <= LEAP_OF_LONGEST_MULTIPLE * longestM) return [];
      return aboutRace("enough-preparation", race, WORTH_A_NOTE, {
        message: message("finding.raceLeap", {
          race: race.name,
          distance: { distanceM: race.distanceM },
          longest: { distanceM: longestM },
        }),
        repair: message("repair.finishOnly"),
      });
    });
}

import { addDays, type DayRange, daysBetween, earlier, isWithin, weekFrom } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatCount, formatDay, formatPercent } from "../../../src/domain/format.ts";
import type { Race } from "../../../src/domain/goal.ts";
import { highest, median, sum } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { isHalfOrLonger, isMarathonLength } from "../allowances.ts";
import type { PlannedRun } from "../history/run.ts";
import { qualityBanOn } from "../quality-ban.ts";
import { leastDaysBeforeGoal, taperDays } from "../race-calendar.ts";
import { fits, type Kit } from "../workouts/kit.ts";
import { smallestSharpener } from "../workouts/sharpener.ts";
import type { BuildUp, Review } from "./review.ts";
import {
  aboutRun,
  aboutWeek,
  BROKEN,
  type Grade,
  grade,
  lineIs,
  shortenTo,
  trimVolume,
  WORTH_A_NOTE,
} from "./verdicts.ts";

function daysOut(race: Race, farthest: number, nearest: number): DayRange {
  return { from: addDays(race.date, -farthest), to: addDays(race.date, -nearest) };
}

function toDoIn(days: DayRange, { toDo }: Review): PlannedRun[] {
  return toDo.filter(({ date }) => isWithin(date, days));
}

function aboutRace(
  rule: string,
  race: Race,
  verdict: Grade,
  words: Pick<Finding, "message" | "repair" | "remedies">,
  part = "",
): Finding {
  return {
    rule,
    severity: verdict.severity,
    excess: verdict.excess,
    date: race.date,
    subject: race.id + part,
    ...words,
  };
}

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
    return aboutRace(
      "enough-preparation",
      race,
      { ...verdict, excess: Math.min(100, verdict.excess) },
      {
        message: `${race.name} is under-prepared: the plan reaches ${format.distance(peakWeekM)} a week and a run of ${format.distance(longestM)}, where a ${format.raceDistance(race.distanceM)} wants ${format.distance(needed.weekM)} and ${format.distance(needed.runM)}.`,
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

/** Runs come in round lengths and have a least length, so a taper only comes near its aims. */
const TAPER_AIM_ROOM_SHARE = 0.08;

function taperShares({ race, peakWeekM }: BuildUp, review: Review): Finding[] {
  const rule = review.rules["taper-volume"];
  const stretches = [
    {
      name: "the last 6 days",
      days: daysOut(race, 6, 1),
      aim: rule.last_days_aim_share,
      limit: rule.last_days_limit_share,
    },
  ];
  if (isMarathonLength(race.distanceM)) {
    stretches.push({
      name: "days 7 to 13",
      days: daysOut(race, 13, 7),
      aim: rule.marathon_second_week_share,
      limit: rule.marathon_second_week_limit_share,
    });
  }
  return stretches.flatMap(({ name, days, aim, limit }) => {
    const runs = toDoIn(days, review);
    const volumeM = review.log.volumeM(days);
    const lines = { aim: (aim + TAPER_AIM_ROOM_SHARE) * peakWeekM, limit: limit * peakWeekM };
    const verdict = runs.length > 0 && grade(volumeM, lines);
    if (!verdict) return [];
    const share = verdict.severity === "note" ? aim : limit;
    const message = `${review.format.distance(volumeM)} in ${name} before ${race.name}; ${lineIs(verdict)} ${review.format.distance(share * peakWeekM)}, ${formatPercent(share)} of the peak week.`;
    const finding = aboutRace(
      "taper-volume",
      race,
      verdict,
      { message, repair: "Shorten the easy runs.", remedies: trimVolume(runs, volumeM - share * peakWeekM) },
      name,
    );
    return { ...finding, date: days.from };
  });
}

function risingTaperWeeks({ race, from }: BuildUp, { weeks, log, format, plan }: Review): Finding[] {
  const taper = daysOut(race, taperDays(race.distanceM), 0);
  return weeks
    .filter((week) => isWithin(week.from, taper))
    .flatMap((week) => {
      const previous = addDays(week.from, -7);
      // A week that was cut short by another race, a break or the plan's own start is no measure.
      const wasCutShort =
        previous < from ||
        previous < plan.startDate ||
        week.back ||
        weeks.some((other) => other.from === previous && other.back) ||
        log.between({ from: addDays(previous, -7), to: week.from }).some((run) => run.race && run.date !== race.date);
      const before = { from: week.from, to: earlier(week.to, race.date) };
      const runs = week.toDo.filter(({ date }) => date < race.date);
      // Nor is one with missed runs: each miss would shrink every week after it.
      const planned = plan.workouts.filter(
        ({ sport, date }) => sport === "running" && isWithin(date, weekFrom(previous)),
      );
      const limit = Math.max(
        log.weekM(previous),
        sum(planned, ({ distanceM = 0 }) => distanceM),
      );
      const verdict = !wasCutShort && runs.length > 0 && grade(log.volumeM(before), { limit });
      if (!verdict) return [];
      return aboutWeek("taper-volume", week.from, verdict, {
        message: `the taper rises, from ${format.distance(verdict.line)} to ${format.distance(verdict.line + verdict.excess)}.`,
        repair: "Shorten the easy runs.",
        remedies: trimVolume(runs, verdict.excess),
      });
    });
}

export function checkTaperVolume(review: Review): Finding[] {
  return review.buildUps.flatMap((buildUp) => [
    ...(isHalfOrLonger(buildUp.race.distanceM) ? taperShares(buildUp, review) : []),
    ...risingTaperWeeks(buildUp, review),
  ]);
}

export function checkLastDays(review: Review): Finding[] {
  const { buildUps, rules, format } = review;
  const rule = rules["last-days"];
  return buildUps.flatMap(({ race, peakWeekM }) =>
    toDoIn(daysOut(race, 6, 1), review).flatMap((run) => {
      const days = daysBetween(run.date, race.date);
      const limitM = rule.limit_km * KM_M;
      const lines =
        days <= rule.quiet_days
          ? { aim: rule.quiet_aim_km * KM_M, limit: limitM }
          : { limit: Math.max(limitM, rule.of_peak_share * peakWeekM) };
      const verdict = grade(run.distanceM, lines);
      if (!verdict) return [];
      return aboutRun("last-days", run, verdict, {
        message: `${format.distance(run.distanceM)}, ${formatCount(days, "day")} before ${race.name}; ${lineIs(verdict)} ${format.distance(verdict.line)}.`,
        repair: `Shorten it to ${format.distance(verdict.line)}.`,
        remedies: shortenTo(run, { distanceM: verdict.line }),
      });
    }),
  );
}

function missingSharpener({ race, from }: BuildUp, review: Review): Finding[] {
  const { log, rules, kit } = review;
  const window = daysOut(race, rules["taper-edge"].to_days, rules["taper-edge"].from_days);
  const hasQuality = review.toDo.some((run) => run.quality && run.date >= from && run.date < window.from);
  if (!hasQuality || log.between(window).some(({ quality }) => quality)) return [];
  const session = smallestSharpener(race.distanceM, kit);
  const isClear = (run: PlannedRun): boolean =>
    !qualityBanOn(run.date, review) &&
    !log.between({ from: addDays(run.date, -1), to: addDays(run.date, 1) }).some(({ quality }) => quality);
  const host = toDoIn(window, review).findLast(
    (run) => run.workout.kind === "easy" && fits(session, run) && isClear(run),
  );
  // Where no day can hold one safely, safety wins.
  return [
    aboutRace("taper-edge", race, host ? BROKEN : WORTH_A_NOTE, {
      message: `No short hard run between ${window.from} and ${window.to}, so the legs may go flat before ${race.name}.`,
      repair: host
        ? `Make ${formatDay(host.date)} a few minutes at race pace.`
        : "Add a few strides to an easy run, if the legs are healthy.",
      remedies: host && [{ op: "replace", id: host.workout.id, session }],
    }),
  ];
}

function tooFewRuns({ race, from }: BuildUp, { weeks, log, rules, situation }: Review): Finding[] {
  const raceWeek = daysOut(race, 6, 0);
  const usual = median(
    weeks
      .filter((week) => week.from >= from && week.to < raceWeek.from)
      .map(({ runs }) => new Set(runs.map(({ date }) => date)).size),
  );
  const count = log.between(raceWeek).length;
  if (usual === undefined || raceWeek.from < situation.today || count >= usual - rules["taper-edge"].fewer_runs)
    return [];
  const words = {
    message: `Only ${formatCount(count, "run")} in the week of ${race.name}, the race included, against a usual ${Math.round(usual)}.`,
    repair: "Keep the days, and make the runs short.",
  };
  return [aboutRace("taper-edge", race, WORTH_A_NOTE, words, "runs")];
}

export function checkTaperEdge(review: Review): Finding[] {
  return review.buildUps.flatMap((buildUp) => [...missingSharpener(buildUp, review), ...tooFewRuns(buildUp, review)]);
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

import { addDays, daysBetween, earlier, isWithin, weekFrom } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatCount, formatDay, formatPercent } from "../../../src/domain/format.ts";
import { median, sum } from "../../../src/domain/numbers.ts";
import { KM_M } from "../../../src/domain/units.ts";
import { isHalfOrLonger, isMarathonLength } from "../allowances.ts";
import type { PlannedRun } from "../history/run.ts";
import { qualityBanOn } from "../quality-ban.ts";
import { taperDays } from "../race-calendar.ts";
import { fits } from "../workouts/kit.ts";
import { smallestSharpener } from "../workouts/sharpener.ts";
import { aboutRace, daysOut, toDoIn } from "./race-days.ts";
import type { BuildUp, Review } from "./review.ts";
import { aboutRun, aboutWeek, BROKEN, grade, lineIs, shortenTo, trimVolume, WORTH_A_NOTE } from "./verdicts.ts";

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

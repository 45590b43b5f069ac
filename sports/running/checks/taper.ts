import { addDays, daysBetween, earlier, isWithin, weekFrom } from "../../../src/domain/measures/calendar.ts";
import { median, sum } from "../../../src/domain/measures/numbers.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { aboutWeek } from "../../../src/domain/plan/finding.ts";
import { message } from "../../../src/text/message.ts";
import { isHalfOrLonger } from "../allowances.ts";
import { isMarathonLength } from "../fitness/pacing.ts";
import type { PlannedRun } from "../history/run.ts";
import { qualityBanOn } from "../quality-ban.ts";
import { taperDays } from "../race-calendar.ts";
import { fits } from "../workouts/settings.ts";
import { smallestSharpener } from "../workouts/sharpener.ts";
import type { BuildUp, CheckContext } from "./context.ts";
import { aboutRun, BROKEN, crossingOf, shortenTo, trimVolume, WORTH_A_NOTE } from "./findings.ts";
import { aboutRace, daysOut, toDoIn } from "./race-days.ts";

/** Runs come in round lengths and have a least length, so a taper only comes near its aims. */
const TAPER_AIM_ROOM_SHARE = 0.08;

function taperShares({ race, peakWeekM }: BuildUp, context: CheckContext): Finding[] {
  const rule = context.rules["taper-volume"];
  // A name is part of the finding's subject, under which an acceptance is stored.
  const stretches = [
    {
      name: "the last 6 days",
      stretch: message("finding.lastSixDays"),
      days: daysOut(race, 6, 1),
      aim: rule.last_days_aim_share,
      limit: rule.last_days_limit_share,
    },
  ];
  if (isMarathonLength(race.distanceM)) {
    stretches.push({
      name: "days 7 to 13",
      stretch: message("finding.secondLastWeek"),
      days: daysOut(race, 13, 7),
      aim: rule.marathon_second_week_share,
      limit: rule.marathon_second_week_limit_share,
    });
  }
  return stretches.flatMap(({ name, stretch, days, aim, limit }) => {
    const runs = toDoIn(days, context);
    const volumeM = context.log.volumeM(days);
    const lines = { aim: (aim + TAPER_AIM_ROOM_SHARE) * peakWeekM, limit: limit * peakWeekM };
    const crossing = runs.length > 0 && crossingOf(volumeM, lines);
    if (!crossing) return [];
    const share = crossing.severity === "note" ? aim : limit;
    const fault = message("finding.taperVolume", {
      volume: { distanceM: volumeM },
      stretch,
      race: race.name,
      severity: crossing.severity,
      line: { distanceM: share * peakWeekM },
      share: { share },
    });
    const finding = aboutRace(
      "taper-volume",
      race,
      crossing,
      {
        message: fault,
        repair: message("repair.shortenEasyRuns"),
        remedies: trimVolume(runs, volumeM - share * peakWeekM),
      },
      name,
    );
    return { ...finding, date: days.from };
  });
}

function risingTaperWeeks({ race, from }: BuildUp, { weeks, log, plan, rules }: CheckContext): Finding[] {
  const taper = daysOut(race, taperDays(race.distanceM, rules), 0);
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
      // Nor is a week with missed runs, or each miss would shrink every week after it.
      const planned = plan.workouts.filter(
        ({ sport, date }) => sport === "running" && isWithin(date, weekFrom(previous)),
      );
      const limit = Math.max(
        log.weekM(previous),
        sum(planned, ({ distanceM = 0 }) => distanceM),
      );
      const crossing = !wasCutShort && runs.length > 0 && crossingOf(log.volumeM(before), { limit });
      if (!crossing) return [];
      return aboutWeek("taper-volume", week.from, crossing, {
        message: message("finding.taperRises", {
          from: { distanceM: crossing.line },
          to: { distanceM: crossing.line + crossing.excess },
        }),
        repair: message("repair.shortenEasyRuns"),
        remedies: trimVolume(runs, crossing.excess),
      });
    });
}

export function checkTaperVolume(context: CheckContext): Finding[] {
  return context.buildUps.flatMap((buildUp) => [
    ...(isHalfOrLonger(buildUp.race.distanceM) ? taperShares(buildUp, context) : []),
    ...risingTaperWeeks(buildUp, context),
  ]);
}

export function checkLastDays(context: CheckContext): Finding[] {
  const { buildUps, rules } = context;
  const rule = rules["last-days"];
  return buildUps.flatMap(({ race, peakWeekM }) =>
    toDoIn(daysOut(race, 6, 1), context).flatMap((run) => {
      const days = daysBetween(run.date, race.date);
      const limitM = rule.limit_km * KM_M;
      const lines =
        days <= rule.quiet_days
          ? { aim: rule.quiet_aim_km * KM_M, limit: limitM }
          : { limit: Math.max(limitM, rule.of_peak_share * peakWeekM) };
      const crossing = crossingOf(run.distanceM, lines);
      if (!crossing) return [];
      return aboutRun("last-days", run, crossing, {
        message: message("finding.lastDays", {
          distance: { distanceM: run.distanceM },
          days,
          race: race.name,
          severity: crossing.severity,
          line: { distanceM: crossing.line },
        }),
        repair: message("repair.shortenTo", { most: { distanceM: crossing.line } }),
        remedies: shortenTo(run, { distanceM: crossing.line }),
      });
    }),
  );
}

function missingSharpener({ race, from }: BuildUp, context: CheckContext): Finding[] {
  const { log, rules, settings } = context;
  const window = daysOut(race, rules["taper-edge"].to_days, rules["taper-edge"].from_days);
  const hasQuality = context.toDo.some((run) => run.quality && run.date >= from && run.date < window.from);
  if (!hasQuality || log.between(window).some(({ quality }) => quality)) return [];
  const prescription = smallestSharpener(race.distanceM, settings);
  const isClear = (run: PlannedRun): boolean =>
    !qualityBanOn(run.date, context) &&
    !log.between({ from: addDays(run.date, -1), to: addDays(run.date, 1) }).some(({ quality }) => quality);
  const host = toDoIn(window, context).findLast(
    (run) => run.workout.kind === "easy" && fits(prescription, run) && isClear(run),
  );
  // Where no day can hold one safely, safety wins.
  return [
    aboutRace("taper-edge", race, host ? BROKEN : WORTH_A_NOTE, {
      message: message("finding.noSharpener", { from: window.from, to: window.to, race: race.name }),
      repair: host ? message("repair.sharpen", { day: { day: host.date } }) : message("repair.addStrides"),
      remedies: host && [{ op: "replace", id: host.workout.id, prescription }],
    }),
  ];
}

function tooFewRuns({ race, from }: BuildUp, { weeks, log, rules, situation }: CheckContext): Finding[] {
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
    message: message("finding.fewRunsInRaceWeek", { runs: count, race: race.name, usual: Math.round(usual) }),
    repair: message("repair.keepDays"),
  };
  return [aboutRace("taper-edge", race, WORTH_A_NOTE, words, "runs")];
}

export function checkTaperEdge(context: CheckContext): Finding[] {
  return context.buildUps.flatMap((buildUp) => [
    ...missingSharpener(buildUp, context),
    ...tooFewRuns(buildUp, context),
  ]);
}

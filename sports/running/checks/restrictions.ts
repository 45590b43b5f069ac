import { standInFor } from "../../../src/domain/athlete/health/cross-training.ts";
import {
  allowedS,
  type Restriction,
  restrictionsOn,
  weekCapIn,
} from "../../../src/domain/athlete/health/restriction.ts";
import { HEALTH_RULES } from "../../../src/domain/athlete/health/rules.ts";
import { addDays, type Day, isWithin } from "../../../src/domain/measures/calendar.ts";
import { maxBy, sum } from "../../../src/domain/measures/numbers.ts";
import { CLUB_KIND } from "../../../src/domain/plan/commitments.ts";
import type { Finding } from "../../../src/domain/plan/finding.ts";
import { aboutWeek } from "../../../src/domain/plan/finding.ts";
import { message } from "../../../src/text/message.ts";
import { isPlanned, type PlannedRun, runningM } from "../history/run.ts";
import { minutes } from "../workouts/settings.ts";
import type { CheckContext } from "./context.ts";
import {
  aboutRun,
  BROKEN,
  crossingOf,
  easeIt,
  shortenTo,
  skipLeastImportant,
  trimVolume,
  WORTH_A_NOTE,
} from "./findings.ts";

// What absences and health issues forbid. That they forbid hard running is in `qualityBanOn`.

function judgeRun(run: PlannedRun, { restrictions, log, situation }: CheckContext): Finding[] {
  const today = restrictionsOn(run.date, restrictions).filter(({ sparesRaces }) => !(run.race && sparesRaces));
  const tightest = maxBy(today, (one) => (one.severity === "stop" ? 1 : 0) - Math.min(allowedS(run.date, one), 1e6));
  const capS = tightest ? allowedS(run.date, tightest) : Infinity;
  if (!tightest) return [];

  const { rule, why, severity, crossTraining, isOpenEnded } = tightest;
  const decidedOn = addDays(run.date, -situation.rules.numbers(HEALTH_RULES).pain.race_decided_days);
  if (run.race && isOpenEnded && severity === "limit" && situation.today < decidedOn) {
    const words = {
      message: message("finding.raceInDoubt", { why }),
      repair: message("repair.decideOn", { day: decidedOn }),
    };
    return [aboutRun(rule, run, WORTH_A_NOTE, words)];
  }
  if (capS === 0 || run.race) {
    const role = run.workout.kind === "long" ? "long" : run.quality ? "quality" : "easy";
    const instead =
      crossTraining &&
      !run.race &&
      !run.workout.brick &&
      standInFor(crossTraining, { date: run.date, durationS: run.durationS, role }, restrictions);
    return [
      aboutRun(
        rule,
        run,
        { ...BROKEN, severity },
        {
          message: run.race ? message("finding.raceBarred", { why }) : message("finding.runBarred", { why }),
          repair: instead
            ? message(instead.standsFor === "quality" ? "repair.crossTrainHard" : "repair.crossTrain", {
                time: { durationS: instead.durationS },
                sport: { sport: instead.sport },
              })
            : message("repair.dropForGood"),
          remedies: instead
            ? [{ op: "replace", id: run.workout.id, prescription: instead }]
            : skipLeastImportant([run]),
        },
      ),
    ];
  }
  const dayS = sum(log.on(run.date).filter(isPlanned), ({ durationS }) => durationS);
  const crossing = !run.race && crossingOf(dayS, { limit: capS });
  if (!crossing) return [];
  return [
    aboutRun(rule, run, crossing, {
      message: message("finding.timeBarred", { time: { durationS: dayS }, why, line: { durationS: capS } }),
      repair: message("repair.shortenTo", { most: { durationS: capS } }),
      remedies: shortenTo(run, { durationS: run.durationS - crossing.excess }),
    }),
  ];
}

export function checkRestrictedDays(context: CheckContext): Finding[] {
  if (context.restrictions.length === 0) return [];
  return context.weeks.flatMap(({ runs }) => runs.filter(isPlanned)).flatMap((run) => judgeRun(run, context));
}

/** Strides do not make a run hard, but they are speed all the same. */
export function checkStrides({ toDo, restrictions }: CheckContext): Finding[] {
  return toDo.flatMap((run) => {
    const restriction = restrictionsOn(run.date, restrictions).find(({ easyOnly }) => easyOnly);
    if (!restriction || run.quality || !run.profile.legs.some(({ zone }) => zone === "R")) return [];
    const words = {
      message: message("finding.stridesBarred", { why: restriction.why }),
      repair: message("repair.leaveOut"),
      remedies: easeIt(run),
    };
    return aboutRun(restriction.rule, run, BROKEN, words);
  });
}

export function checkIntervals({ toDo, restrictions }: CheckContext): Finding[] {
  return toDo.flatMap((run) => {
    const restriction = restrictionsOn(run.date, restrictions).find(({ noIntervals }) => noIntervals);
    const isFast =
      ["test", CLUB_KIND].includes(run.workout.kind) ||
      run.profile.work.some(({ zone }) => zone === "I" || zone === "R");
    if (!restriction || !isFast) return [];
    return aboutRun(restriction.rule, run, BROKEN, {
      message: message("finding.intervalsBarred", { why: restriction.why }),
      repair: message("repair.ease"),
      remedies: easeIt(run),
    });
  });
}

export function checkWeekCaps({ weeks, restrictions, settings }: CheckContext): Finding[] {
  return weeks.flatMap((week) => {
    const cap = week.toDo.length > 0 ? weekCapIn(week, restrictions) : undefined;
    const volumeM = week.volumeM - sum(week.runs, (run) => run.distanceM - runningM(run, settings.pacing));
    const crossing = cap && crossingOf(volumeM, { limit: cap.mostWeekM });
    if (!crossing) return [];
    return aboutWeek(cap.rule, week.from, crossing, {
      message: message("finding.weekBarred", {
        volume: { distanceM: volumeM },
        why: cap.why,
        line: { distanceM: crossing.line },
      }),
      repair: message("repair.shortenEasyRuns"),
      remedies: trimVolume(week.toDo, crossing.excess),
    });
  });
}

/** Measured from before the pain began, so that lasting pain does not shrink the run week after week. */
function longestInPainM({ from }: Restriction, { log, rules, settings, situation }: CheckContext): number {
  const longestBefore = (day: Day): number =>
    log.longestM({ from: addDays(day, -30), to: addDays(day, -1) }, ({ race }) => !race);
  const usualM = longestBefore(from);
  if (usualM === 0) return longestBefore(situation.today);
  const shortM = minutes(rules["return-to-running"].first_run_min) * settings.pacing.mPerS.E;
  return Math.max(Math.min(usualM, shortM), usualM * situation.rules.numbers(HEALTH_RULES).pain.longest_run_share);
}

export function checkNoGrowth(context: CheckContext): Finding[] {
  const { restrictions, weeks, log } = context;
  const { recent } = log;
  return restrictions
    .filter(({ noGrowth }) => noGrowth && !recent.beginner)
    .flatMap((restriction) =>
      weeks.flatMap((week) => {
        const { rule, why } = restriction;
        const longestM = longestInPainM(restriction, context);
        const held = week.toDo.filter(({ date }) => isWithin(date, restriction));
        const longer = held.flatMap((run) => {
          const crossing = longestM > 0 && crossingOf(run.distanceM, { limit: longestM });
          const words = {
            message: message("finding.distanceBarred", {
              distance: { distanceM: run.distanceM },
              why,
              line: { distanceM: longestM },
            }),
            repair: message("repair.keepTo", { most: { distanceM: longestM } }),
            remedies: shortenTo(run, { distanceM: longestM }),
          };
          return crossing ? aboutRun(rule, run, crossing, words) : [];
        });
        const crossing = held.length > 0 && crossingOf(week.volumeM, { limit: recent.usualWeeklyM });
        if (!crossing) return longer;
        const fault = message("finding.growthBarred", {
          volume: { distanceM: week.volumeM },
          usual: { distanceM: crossing.line },
          why,
        });
        return [
          ...longer,
          aboutWeek(rule, week.from, crossing, {
            message: fault,
            repair: message("repair.holdVolume"),
            remedies: trimVolume(week.toDo, crossing.excess),
          }),
        ];
      }),
    );
}

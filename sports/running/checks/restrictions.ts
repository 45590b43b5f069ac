import { addDays, type Day, isWithin } from "../../../src/domain/calendar.ts";
import type { Finding } from "../../../src/domain/finding.ts";
import { formatDuration } from "../../../src/domain/format.ts";
import { maxBy, sum } from "../../../src/domain/numbers.ts";
import {
  allowedS,
  crossTrainingSession,
  HEALTH_RULES,
  type Restriction,
  restrictionsOn,
} from "../../../src/domain/restriction.ts";
import { isPlanned, type PlannedRun } from "../history/run.ts";
import { minutes } from "../workouts/kit.ts";
import type { Review } from "./review.ts";
import {
  aboutRun,
  aboutWeek,
  BROKEN,
  easeIt,
  grade,
  shortenTo,
  skipLeastImportant,
  trimVolume,
  WORTH_A_NOTE,
} from "./verdicts.ts";

// What absences and health issues forbid. That they forbid hard running is in `qualityBanOn`.

function judgeRun(run: PlannedRun, { restrictions, log, situation }: Review): Finding[] {
  const today = restrictionsOn(run.date, restrictions);
  const tightest = maxBy(today, (one) => (one.severity === "stop" ? 1 : 0) - Math.min(allowedS(run.date, one), 1e6));
  const capS = tightest ? allowedS(run.date, tightest) : Infinity;
  if (!tightest || (run.race && tightest.sparesRaces)) return [];

  const { rule, why, severity, crossTraining, isOpenEnded } = tightest;
  const decidedOn = addDays(run.date, -situation.rules.numbers(HEALTH_RULES).pain.race_decided_days);
  if (run.race && isOpenEnded && severity === "limit" && situation.today < decidedOn) {
    const words = { message: `a race, and ${why}.`, repair: `It stays in the plan for now. Decide on ${decidedOn}.` };
    return [aboutRun(rule, run, WORTH_A_NOTE, words)];
  }
  if (capS === 0 || run.race) {
    const instead = crossTraining && !run.race && crossTrainingSession(crossTraining, run.durationS);
    return [
      aboutRun(
        rule,
        run,
        { ...BROKEN, severity },
        {
          message: `${run.race ? "a race" : "a run"}, but ${why}.`,
          repair: instead
            ? `Do ${formatDuration(instead.durationS)} of easy, pain-free ${crossTraining} instead.`
            : "Drop it, and do not make it up.",
          remedies: instead ? [{ op: "replace", id: run.workout.id, session: instead }] : skipLeastImportant([run]),
        },
      ),
    ];
  }
  const dayS = sum(log.on(run.date).filter(isPlanned), ({ durationS }) => durationS);
  const verdict = !run.race && grade(dayS, { limit: capS });
  if (!verdict) return [];
  return [
    aboutRun(rule, run, verdict, {
      message: `${formatDuration(dayS)} of running, but ${why}; the limit is ${formatDuration(capS)}.`,
      repair: `Shorten it to ${formatDuration(capS)}.`,
      remedies: shortenTo(run, { durationS: run.durationS - verdict.excess }),
    }),
  ];
}

export function checkRestrictedDays(review: Review): Finding[] {
  if (review.restrictions.length === 0) return [];
  return review.weeks.flatMap(({ runs }) => runs.filter(isPlanned)).flatMap((run) => judgeRun(run, review));
}

/** Strides do not make a run hard, but they are speed all the same. */
export function checkStrides({ toDo, restrictions }: Review): Finding[] {
  return toDo.flatMap((run) => {
    const restriction = restrictionsOn(run.date, restrictions).find(({ easyOnly }) => easyOnly);
    if (!restriction || run.quality || !run.profile.legs.some(({ zone }) => zone === "R")) return [];
    const words = { message: `strides, but ${restriction.why}.`, repair: "Leave them out.", remedies: easeIt(run) };
    return aboutRun(restriction.rule, run, BROKEN, words);
  });
}

/** Measured from before the pain, so that a long one does not shrink the run again and again. */
function longestInPainM({ from }: Restriction, { log, rules, kit, situation }: Review): number {
  const longestBefore = (day: Day): number =>
    log.longestM({ from: addDays(day, -30), to: addDays(day, -1) }, ({ race }) => !race);
  const usualM = longestBefore(from);
  if (usualM === 0) return longestBefore(situation.today);
  const shortM = minutes(rules["return-to-running"].first_run_min) * kit.pacing.mPerS.E;
  return Math.max(Math.min(usualM, shortM), usualM * situation.rules.numbers(HEALTH_RULES).pain.longest_run_share);
}

export function checkNoGrowth(review: Review): Finding[] {
  const { restrictions, weeks, log, format } = review;
  const { recent } = log;
  return restrictions
    .filter(({ noGrowth }) => noGrowth && !recent.beginner)
    .flatMap((restriction) =>
      weeks.flatMap((week) => {
        const { rule, why } = restriction;
        const longestM = longestInPainM(restriction, review);
        const held = week.toDo.filter(({ date }) => isWithin(date, restriction));
        const longer = held.flatMap((run) => {
          const verdict = longestM > 0 && grade(run.distanceM, { limit: longestM });
          const words = {
            message: `${format.distance(run.distanceM)}, but ${why}; the limit is ${format.distance(longestM)}.`,
            repair: `Keep it to ${format.distance(longestM)}.`,
            remedies: shortenTo(run, { distanceM: longestM }),
          };
          return verdict ? aboutRun(rule, run, verdict, words) : [];
        });
        const verdict = held.length > 0 && grade(week.volumeM, { limit: recent.usualWeeklyM });
        if (!verdict) return longer;
        const message = `${format.distance(week.volumeM)}, more than the usual ${format.distance(verdict.line)}, but ${why}.`;
        return [
          ...longer,
          aboutWeek(rule, week.from, verdict, {
            message,
            repair: "Hold the volume until it has settled.",
            remedies: trimVolume(week.toDo, verdict.excess),
          }),
        ];
      }),
    );
}

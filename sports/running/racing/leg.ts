import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { KM_M } from "../../../src/domain/measures/units.ts";
import type { LegContest, LegPacer, PacedLeg } from "../../../src/domain/ports/leg.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { formatClock, formatPercent } from "../../../src/text/format.ts";
import { message } from "../../../src/text/message.ts";
import { assessFitness } from "../fitness/assess.ts";
import { altitudeLossShare, heatOf } from "../fitness/conditions.ts";
import { pacingFor } from "../fitness/pacing.ts";
import { raceDayRules } from "./rules.ts";

const NO_RESTRAINT = { effort: 7, slowerShare: { low: 0, high: 0 } };

/** Rule run-leg: the same distance raced alone, slowed for the other legs. */
function paceRun(contest: LegContest, fitness: Fitness, situation: Situation): PacedLeg {
  const { distanceM, conditions = {}, follows, timeMultiple = 1 } = contest;
  const { effort, slowerShare = NO_RESTRAINT.slowerShare } = contest.restraint ?? NO_RESTRAINT;
  const rule = raceDayRules(situation)["run-leg"];
  const heat = heatOf(conditions, situation);
  const common = {
    tactics: [message(follows ? "stage.runOffBike" : "stage.runFirst")],
    warnings: heat?.tooHotForHardRunning ? [{ rule: "heat-pace", text: message("stage.tooHot") }] : [],
    heeds: ["temperatureC", "dewPointC", "humidityShare", "altitudeM"],
  } satisfies Partial<PacedLeg>;
  if (fitness.score === undefined) {
    return {
      ...common,
      time: undefined,
      target: { effort },
      aim: message("stage.effort", { effort }),
      restsOn: "run-leg: neither a recent race nor a few weeks of timed runs.",
      missing: ["For the run, ask for their runs (import_files) or a recent race (log_activity with race: true)."],
    };
  }
  const freshS = distanceM / pacingFor(fitness, situation).raceMPerS(distanceM);
  const todayS =
    (freshS * timeMultiple * (1 + (heat?.slowShare ?? 0))) / (1 - altitudeLossShare(conditions, situation));
  const [fastS, slowS] = [todayS * (1 + slowerShare.low), todayS * (1 + slowerShare.high)];
  const [fastSPerKm, slowSPerKm] = [Math.round((fastS / distanceM) * KM_M), Math.round((slowS / distanceM) * KM_M)];
  const slower = `${formatPercent(slowerShare.low)} to ${formatPercent(slowerShare.high)}`;
  return {
    ...common,
    time: { timeS: (fastS + slowS) / 2, lowS: fastS * (1 - rule.faster_share), highS: slowS * (1 + rule.slower_share) },
    target: { pace: { fastSPerKm, slowSPerKm } },
    aim: message("stage.runPace", { pace: { sPerKm: fastSPerKm, slowSPerKm }, effort }),
    restsOn: `run-leg: ${slower} slower than their forecast of ${formatClock(freshS)} for ${situation.format.distance(distanceM)} alone.`,
    missing: [],
  };
}

export const runPacer: LegPacer = { assess: assessFitness, pace: paceRun };

import { message } from "../../text/message.ts";
import type { Reason } from "../../text/reasons.ts";
import { type FitnessBySport, fitnessIn } from "../athlete/fitness.ts";
import { roundTo, sum } from "../measures/numbers.ts";
import type { LegContest, PacedLeg, Stage, TimeRange } from "../ports/leg.ts";
import type { Situation } from "../situation.ts";
import type { DesignedLeg, RaceDesign } from "./design.ts";
import { roughTimeS, roughTotalS } from "./legs.ts";
import { STAGE_RULES } from "./rules.ts";

export interface TimedLeg {
  leg: DesignedLeg;
  paced: PacedLeg;
  /** A middle finisher's, where `paced` has none. */
  time: TimeRange;
  pause: TimeRange;
}

export interface Timetable {
  legs: TimedLeg[];
  /** Absent while more than a small part of the race is guessed, or they must not start. */
  finish: TimeRange | undefined;
  /** Why they must not start, and what to enter instead. Empty when they may. */
  bars: Reason[];
}

export type Ground = Pick<LegContest, "ascentM" | "slopes" | "conditions" | "timeMultiple">;

/** Seconds would claim more than is known. */
const STEP_S = 10;

function stepped({ timeS, lowS, highS }: TimeRange): TimeRange {
  return { timeS: roundTo(timeS, STEP_S), lowS: roundTo(lowS, STEP_S), highS: roundTo(highS, STEP_S) };
}

export function around(timeS: number, fasterShare: number, slowerShare = fasterShare): TimeRange {
  return { timeS, lowS: timeS * (1 - fasterShare), highS: timeS * (1 + slowerShare) };
}

/** The ends add up too, since a bad day is bad in every leg. */
export function totalOf(times: readonly TimeRange[]): TimeRange {
  return {
    timeS: sum(times, ({ timeS }) => timeS),
    lowS: sum(times, ({ lowS }) => lowS),
    highS: sum(times, ({ highS }) => highS),
  };
}

export function timetableOf(
  design: RaceDesign,
  ground: Ground,
  fitness: FitnessBySport,
  situation: Situation,
): Timetable {
  const rule = situation.rules.numbers(STAGE_RULES)["finish-range"];
  const { conditions, timeMultiple } = ground;
  const legs = design.legs.map((leg, at): TimedLeg => {
    const { distanceM, restraint, hasCourse, sport } = leg;
    const contest = { ...(hasCourse ? ground : { conditions, timeMultiple }), distanceM, restraint, follows: at > 0 };
    const paced = leg.pacer.pace(contest, fitnessIn({ fitness }, sport), situation);
    const time = stepped(paced.time ?? around(roughTimeS(leg, situation.rules), rule.guess_spread_share));
    return { leg, paced, time, pause: stepped(around(leg.pause?.timeS(time.timeS) ?? 0, rule.pause_spread_share)) };
  });
  const guessedS = sum(legs, ({ leg, paced }) => (paced.time ? 0 : roughTimeS(leg, situation.rules)));
  const isKnown = guessedS <= rule.most_guessed_share * roughTotalS(design.legs, situation.rules);
  const bars = legs.flatMap(({ paced }) => paced.bar ?? []);
  if (bars.length > 0)
    return { legs, finish: undefined, bars: design.instead ? [...bars, { text: design.instead }] : bars };
  return { legs, finish: isKnown ? totalOf(legs.flatMap(({ time, pause }) => [time, pause])) : undefined, bars };
}

/** Each leg, and then its transition or its stops. A guessed time shows only where the finish time holds it. */
export function stagesOf({ legs, finish }: Timetable, fuelOf?: (timed: TimedLeg) => Stage["fuel"]): Stage[] {
  return legs.flatMap((timed): Stage[] => {
    const { leg, paced, time, pause } = timed;
    if (paced.bar)
      return [{ name: leg.name, leg: { sport: leg.sport, distanceM: leg.distanceM }, aim: paced.bar.text, notes: [] }];
    const isGuess = finish !== undefined && !paced.time;
    const own = {
      name: leg.name,
      leg: { sport: leg.sport, distanceM: leg.distanceM },
      time: paced.time || isGuess ? time : undefined,
      aim: paced.aim,
      fuel: fuelOf?.(timed),
      notes: [...(isGuess ? [message("stage.guessed")] : []), ...paced.tactics],
    };
    return leg.pause && pause.timeS > 0
      ? [own, { name: leg.pause.name, time: pause, notes: [leg.pause.advice] }]
      : [own];
  });
}

import { type Message, message } from "../../text/message.ts";
import { say } from "../../text/say.ts";
import type { Day } from "../measures/calendar.ts";
import { HOUR_S } from "../measures/units.ts";
import type { Sport } from "../ports/sport.ts";
import type { Situation } from "../situation.ts";
import type { ActivityFacts, SportName } from "./activity.ts";
import { isUntimed } from "./untimed.ts";

export const AVERAGE_HR_BPM = { low: 30, high: 230 };

/** Longer than a mountain hundred-miler. */
const LONGEST_S = 72 * HOUR_S;

/** Beyond any record, for sports that have no plug-in to judge them. */
const TOP_SPEED_M_PER_S: Partial<Record<SportName, number>> = { walking: 5, hiking: 5 };

/** With no speed to judge by, these catch a lost decimal point or a month's total. */
const FARTHEST_ON_FOOT_M = 170_000;
const FARTHEST_UNTIMED_M: Partial<Record<SportName, number>> = { cycling: 650_000, swimming: 40_000, other: 650_000 };

type Figures = Pick<
  ActivityFacts,
  "sport" | "date" | "durationS" | "untimed" | "distanceM" | "avgHr" | "terrain" | "swim"
>;

/** Why these figures cannot be true, as a sentence, or undefined when they can. */
export function implausibility(facts: Figures, sports: readonly Sport[], today: Day): Message | undefined {
  const { sport, date, durationS, distanceM, avgHr } = facts;
  if (date > today) return message("implausible.future", { date: { day: date }, today: { day: today } });
  if (!(durationS > 0 || (isUntimed(facts) && distanceM))) return message("implausible.no-duration");
  if (durationS > LONGEST_S)
    return message("implausible.long", { time: { durationS }, most: { durationS: LONGEST_S } });
  if (avgHr !== undefined && (avgHr < AVERAGE_HR_BPM.low || avgHr > AVERAGE_HR_BPM.high))
    return message("implausible.heart-rate", { bpm: avgHr, ...AVERAGE_HR_BPM });
  if (!distanceM) return undefined;
  if (distanceM < 0) return message("implausible.negative");
  if (isUntimed(facts)) {
    const isTooFar = distanceM > (FARTHEST_UNTIMED_M[sport] ?? FARTHEST_ON_FOOT_M);
    return isTooFar ? message("implausible.far", { distance: { distanceM } }) : undefined;
  }
  const why = sports
    .find(({ name }) => name === sport)
    ?.whyImpossible?.({ distanceM, durationS, terrain: facts.terrain, swim: facts.swim });
  if (why) return message("implausible.for-sport", { why });
  if (distanceM / durationS > (TOP_SPEED_M_PER_S[sport] ?? Number.POSITIVE_INFINITY))
    return message("implausible.fast", { speed: { mPerS: distanceM / durationS }, sport: { sport } });
  return undefined;
}

/** The same in English, as it is stored and as a model reads it. */
export function whyImplausible(
  facts: Figures,
  sports: readonly Sport[],
  { today, format }: Pick<Situation, "today" | "format">,
): string | undefined {
  const why = implausibility(facts, sports, today);
  return why && say(why, { format });
}

import { byDate, type Day } from "../measures/calendar.ts";
import { groupBy, maxBy, sum } from "../measures/numbers.ts";
import { MINUTE_S } from "../measures/units.ts";
import { MATCHING_RULES } from "../plan/matching/matching-rules.ts";
import type { RuleBook } from "../rules.ts";
import type { Activity, SportName } from "./activity.ts";
import { byStart } from "./merging/pieces.ts";
import { traitsOf } from "./sport-traits.ts";
import { isUntimed, presumedMPerS } from "./untimed.ts";

/** One or more activities done in one go, such as a warm-up, a workout and a cool-down. It is never stored. */
export interface Session {
  date: Day;
  sport: SportName;
  activities: Activity[];
  /** Includes an estimate for an untimed activity, at the athlete's usual speed. */
  durationS: number;
  race: boolean;
}

export function asOneSession(parts: readonly [Session, ...Session[]]): Session {
  return {
    date: parts[0].date,
    sport: parts[0].sport,
    activities: parts.flatMap(({ activities }) => activities),
    durationS: sum(parts, ({ durationS }) => durationS),
    race: parts.some(({ race }) => race),
  };
}

export function hasClock({ activities }: Session): boolean {
  return activities.every(({ start }) => start !== undefined);
}

const COMMUTE = /commut|\b(to|from) work\b|v[ée]lotaf|通勤|출퇴근|[出退]勤|[上下]班/i;

/** An outing that its name says was a way to get somewhere. */
export function isCommute({ sport, activities }: Session, rules: RuleBook): boolean {
  return traitsOf(sport, rules).isTransport && activities.every(({ name = "" }) => COMMUTE.test(name));
}

/** Whether these, in order, could be one outing with a long stop in it. */
export function isSplitOuting(parts: readonly Session[], rules: RuleBook): boolean {
  return parts.every((part, at) => {
    const [before, first] = [parts[at - 1]?.activities.at(-1), part.activities[0]];
    const { isTransport, mostStopS } = traitsOf(part.sport, rules);
    return isTransport && !isCommute(part, rules) && (!before || !first || gapS(before, first) <= mostStopS);
  });
}

function gapS(before: Activity | undefined, after: Activity): number {
  if (!before?.start || !after.start) return Infinity;
  return (Date.parse(after.start) - Date.parse(before.start)) / 1000 - (before.elapsedS ?? before.durationS);
}

/** One day's activities in one sport. */
function sessionsOfDay(day: readonly Activity[], lengthS: (piece: Activity) => number, rules: RuleBook): Session[] {
  const rule = rules.numbers(MATCHING_RULES).sessions;
  const sessions: Session[] = [];
  for (const piece of day.toSorted(byStart)) {
    const { date, sport, race = false } = piece;
    const own = { date, sport, race, activities: [piece], durationS: lengthS(piece) };
    const last = sessions.at(-1);
    if (last && gapS(last.activities.at(-1), piece) < rule.gap_min * MINUTE_S)
      sessions.splice(-1, 1, asOneSession([last, own]));
    else sessions.push(own);
  }
  const main = sessions.find(({ race }) => race) ?? maxBy(sessions, ({ durationS }) => durationS);
  if (!main || sessions.length === 1) return sessions;
  // Without start times, only its length separates a warm-up from a second run.
  const short = sessions.filter(
    (one) => one !== main && one.durationS <= rule.piece_most_min * MINUTE_S && !(hasClock(one) && hasClock(main)),
  );
  return sessions.flatMap((one) => (one === main ? asOneSession([main, ...short]) : short.includes(one) ? [] : one));
}

/** Oldest first. */
export function sessionsOf(activities: readonly Activity[], rules: RuleBook): Session[] {
  const speeds = new Map<SportName, number>();
  function lengthS(piece: Activity): number {
    if (!isUntimed(piece)) return piece.durationS;
    const mPerS = speeds.get(piece.sport) ?? presumedMPerS(piece.sport, activities, rules);
    speeds.set(piece.sport, mPerS);
    return (piece.distanceM ?? 0) / mPerS;
  }
  // A leg of a race stands alone, so that a duathlon has two runs.
  const days = groupBy(activities, ({ id, date, sport, leg }) => (leg?.isRace ? id : date + sport));
  return [...days.values()].flatMap((day) => sessionsOfDay(day, lengthS, rules)).toSorted(byDate);
}

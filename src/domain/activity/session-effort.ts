import { isByTime } from "../athlete/trained-sports.ts";
import { comparableM, isRunOn } from "../measures/grade.ts";
import { highest, maxBy, median, sum } from "../measures/numbers.ts";
import { MINUTE_S } from "../measures/units.ts";
import { MATCHING_RULES } from "../plan/matching/matching-rules.ts";
import type { RuleBook } from "../rules.ts";
import type { Performance, SportName } from "./activity.ts";
import type { Session } from "./sessions.ts";
import { traitsOf } from "./sport-traits.ts";

// Whether a session was hard or long for this athlete, by their own habits and never by the fitness model.

interface Figures {
  mPerS?: number | undefined;
  powerW?: number | undefined;
  avgHr?: number | undefined;
  maxHr?: number | undefined;
  durationS?: number | undefined;
}

export interface ReadSession extends Session {
  /** Absent when no piece has both a distance and a time. */
  mPerS: number | undefined;
  usual: Figures;
  isHard: boolean;
  /** About how much of it was hard: half, where only an average shows it. */
  hardS: number;
  /** Harder than usual: enough to match a planned hard workout, but not to count as hard by itself. */
  isRaised: boolean;
  /** The athlete's own rating says that it was easy. */
  feltEasy: boolean;
  isLong: boolean;
}

/** Wind, hills and rests decide the speed of a ride or a swim. */
function pacedPieces({ activities, sport }: Session): Performance[] {
  if (isByTime(sport)) return [];
  return activities.flatMap((piece) =>
    piece.distanceM && piece.durationS ? { distanceM: comparableM(piece), durationS: piece.durationS } : [],
  );
}

function figuresOf(session: Session): Figures {
  const paced = pacedPieces(session);
  const pulsed = session.activities.filter(({ avgHr }) => avgHr);
  const timeS = ({ durationS }: { durationS: number }): number => durationS;
  return {
    mPerS: sum(paced, ({ distanceM }) => distanceM) / sum(paced, timeS) || undefined,
    powerW: maxBy(session.activities, timeS)?.normalizedPowerW,
    avgHr: sum(pulsed, ({ avgHr = 0, durationS }) => avgHr * durationS) / sum(pulsed, timeS) || undefined,
    maxHr: highest(session.activities, ({ maxHr = 0 }) => maxHr) || undefined,
    durationS: session.durationS,
  };
}

/** How far above the usual, as a share. Zero when either is unknown. */
function above(value: number | undefined, usual: number | undefined): number {
  return value && usual ? value / usual - 1 : 0;
}

function timeAboveS(stretches: readonly Performance[], usual: Figures, share: number): number[] {
  return stretches
    .filter(({ distanceM, durationS }) => above(distanceM / durationS, usual.mPerS) >= share)
    .map(({ durationS }) => durationS);
}

/** What one of the rule's minutes of a long session comes to. */
export function longMinuteS(sport: SportName, rules: RuleBook): number {
  return MINUTE_S * traitsOf(sport, rules).longMultiple;
}

export function readEffort(session: Session, usual: Figures, rules: RuleBook, own = figuresOf(session)): ReadSession {
  const rule = rules.numbers(MATCHING_RULES)["hard-or-long"];
  const { activities, durationS, race } = session;
  const [pieces, bests] = [
    pacedPieces(session),
    activities.flatMap((one) => (isRunOn("hilly", one) && one.flatBests) || (one.bests ?? [])),
  ];
  const fastS = sum(timeAboveS(pieces, usual, rule.fast_share), Number);
  const veryFastS = Math.max(
    sum(timeAboveS(pieces, usual, rule.very_fast_share), Number),
    ...timeAboveS(bests, usual, rule.very_fast_share),
  );
  const isHot = activities.some(({ heat }) => heat);
  const [faster, pulse] = [above(own.mPerS, usual.mPerS), isHot ? 0 : above(own.avgHr, usual.avgHr)];
  const effort = highest(activities, ({ effort = 0 }) => effort);
  const feltEasy = effort > 0 && effort <= rule.easy_effort;

  const wasFast = fastS >= rule.fast_min * MINUTE_S || veryFastS >= rule.very_fast_min * MINUTE_S;
  // A high heart rate at a slow pace is more often heat or a sensor fault than a hard effort.
  const wasStrained =
    durationS >= rule.fast_min * MINUTE_S &&
    ((pulse >= rule.high_hr_share && faster >= 0) || Math.min(pulse, faster) >= rule.raised_share);
  const stronger = durationS >= rule.fast_min * MINUTE_S ? above(own.powerW, usual.powerW) : 0;
  const isHard =
    race || effort >= rule.hard_effort || (!feltEasy && (wasFast || wasStrained || stronger >= rule.very_fast_share));
  const peak = isHot ? 0 : above(own.maxHr, usual.maxHr);
  const showsWork =
    veryFastS > 0 || stronger >= rule.fast_share || pulse >= rule.raised_share || peak >= rule.high_hr_share;
  const raceS = sum(activities, (piece) => (piece.race ? piece.durationS : 0));
  const isBeyondUsual = above(durationS, usual.durationS) >= rule.long_multiple - 1;
  // On Node 20, fields that follow a spread are several times slower to add than with `assign`.
  return Object.assign({}, session, {
    mPerS: own.mPerS,
    usual,
    isHard,
    hardS: isHard ? raceS || Math.max(fastS / 2, veryFastS) || durationS / 2 : 0,
    isRaised: isHard || (!feltEasy && (showsWork || effort >= rule.hard_effort - 1)),
    feltEasy,
    isLong: durationS >= (isBeyondUsual ? rule.long_least_min : rule.long_min) * longMinuteS(session.sport, rules),
  });
}

/** Once there are this many, medians hardly move from one session to the next, and they are most of the cost of matching. */
const SETTLED_SESSIONS = 20;
const SESSIONS_PER_UPDATE = 5;

/** Reads one sport's sessions, oldest first, each against those before it. `easyMPerS` stands in until there are enough. */
export function readSessions(
  sessions: readonly Session[],
  easyMPerS: number | undefined,
  rules: RuleBook,
): ReadSession[] {
  const rule = rules.numbers(MATCHING_RULES)["hard-or-long"];
  const before: Figures[] = [];
  function usualOf(figure: keyof Figures, count = before.length): number | undefined {
    const values = before
      .slice(-count)
      .map((one) => one[figure])
      .filter((value) => value !== undefined);
    return values.length >= rule.least_sessions ? median(values) : undefined;
  }
  let usual: Figures = {};
  return sessions.map((session, at) => {
    if (at < SETTLED_SESSIONS || at % SESSIONS_PER_UPDATE === 0) {
      const mPerS = usualOf("mPerS");
      usual = {
        // For someone who has slowed of late, their old everyday pace is a hard run.
        mPerS: mPerS ? Math.min(mPerS, usualOf("mPerS", rule.recent_sessions) ?? mPerS) : easyMPerS,
        powerW: usualOf("powerW"),
        avgHr: usualOf("avgHr"),
        maxHr: usualOf("maxHr"),
        durationS: usualOf("durationS"),
      };
    }
    const own = figuresOf(session);
    if (!session.race && !session.activities.some(({ doubt }) => doubt)) before.push(own);
    if (before.length > rule.usual_sessions) before.shift();
    return readEffort(session, usual, rules, own);
  });
}

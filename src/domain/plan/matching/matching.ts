import type { Activity, SportName } from "../../activity/activity.ts";
import { legsDone } from "../../activity/multisport.ts";
import { type ReadSession, readEffort, readSessions } from "../../activity/session-effort.ts";
import { asOneSession, hasClock, isSplitOuting, sessionsOf } from "../../activity/sessions.ts";
import { isSetByTime } from "../../athlete/fitness.ts";
import { isByTime } from "../../athlete/trained-sports.ts";
import { addDays, byDate, daysBetween, isWithin } from "../../measures/calendar.ts";
import { groupBy, range } from "../../measures/numbers.ts";
import type { Situation } from "../../situation.ts";
import type { Step, Workout } from "../../workout/workout.ts";
import { unroll } from "../../workout/workout.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import type { Plan } from "../plan.ts";
import type { Match, Outcome, WorkoutState } from "./match.ts";
import { easySpeedIn, type Fit, fitOf, holdsTimedPart, shareDone, type Yardstick } from "./match-fit.ts";
import { MATCHING_RULES } from "./matching-rules.ts";

/** A session that fits two workouts about as well, of which one is today's. */
export interface CloseCall {
  activities: Activity[];
  taken: Workout;
  rival: Workout;
}

export interface Matching {
  outcomeOf(workout: Workout): Outcome;
  workoutOf(activity: Pick<Activity, "id">): Workout | undefined;
  /** Everything that was done, doubted activities included, oldest first. */
  sessions: ReadSession[];
  closeCalls: CloseCall[];
  /** Activities that belong to no workout. */
  orphans: Activity[];
}

type Known = Pick<Situation, "today" | "activities" | "doubtedActivities" | "matches" | "gapAnswers" | "rules"> & {
  plan?: Pick<Plan, "workouts"> & Partial<Pick<Plan, "startDate" | "fitness">>;
};

interface Pair extends Fit {
  workout: Workout;
  session: ReadSession;
}

/** On the scale of `fitOf`. */
const WHOLE_DAY_COST = 0.1;
const CLOSE_CALL_COST = 0.1;

/** The workouts and activities not yet matched. Each matching step removes what it matched. */
class Ledger {
  readonly outcomes = new Map<string, Outcome>();
  readonly workoutByActivity = new Map<string, Workout>();
  readonly workouts: Set<Workout>;
  readonly activities: Set<Activity>;
  readonly #completeShare: number;

  constructor({ plan, activities, doubtedActivities, rules }: Known) {
    this.workouts = new Set(plan?.workouts);
    this.activities = new Set([...activities, ...doubtedActivities]);
    this.#completeShare = rules.numbers(MATCHING_RULES).matching.complete_share;
  }

  settle(workout: Workout, activities: Activity[], by: Outcome["by"], word: Partial<Match> = {}, isJog = false): void {
    const { said, note } = word;
    // A gym visit's length says little about the sets that were lifted.
    const isWhole =
      workout.lifts !== undefined ||
      holdsTimedPart(workout, activities) ||
      shareDone(workout, activities) >= this.#completeShare;
    const withEvidence = said === "partial" || (said !== "done" && (!isWhole || isJog)) ? "partial" : "done";
    const byWord = said === "partial" || said === "skipped" ? said : "reported";
    this.outcomes.set(workout.id, {
      state: activities.length > 0 ? withEvidence : byWord,
      activities,
      by,
      note,
      daysLate: daysBetween(workout.date, activities[0]?.date ?? workout.date),
      wasTooEasy: isJog && said === undefined,
    });
    this.workouts.delete(workout);
    for (const activity of activities) {
      this.activities.delete(activity);
      this.workoutByActivity.set(activity.id, workout);
    }
  }

  isOpen({ workout, session }: Pair): boolean {
    return this.workouts.has(workout) && session.activities.every((activity) => this.activities.has(activity));
  }
}

/** Applies self-reported matches. Returns those that name no activity, which a recorded one may still match. */
function applyReportedMatches(
  ledger: Ledger,
  matches: readonly Match[],
): { extras: Activity[]; bare: Map<string, Match> } {
  const extras: Activity[] = [];
  const bare = new Map<string, Match>();
  for (const match of matches) {
    const named = [...ledger.activities].filter(({ id }) => match.activityIds.includes(id));
    const workout = [...ledger.workouts].find(({ id }) => id === match.workoutId);
    if (match.workoutId === undefined) extras.push(...named.filter((activity) => ledger.activities.delete(activity)));
    else if (workout && named.length > 0) ledger.settle(workout, named, "athlete", match);
    // A skipped workout that was then moved can be matched again.
    else if (workout?.date !== match.date || match.activityIds.length > 0) continue;
    else if (match.said === "skipped") ledger.settle(workout, [], "athlete", match);
    else bare.set(workout.id, match);
  }
  return { extras, bare };
}

/** Each leg of a multisport race completes its own workout. The whole in one row stands for them all. */
function takeRaceLegs(ledger: Ledger): void {
  const raced = [...ledger.activities].filter(({ leg, part }) => leg?.isRace || part === "whole");
  for (const [date, day] of groupBy(raced, (activity) => activity.date)) {
    const workouts = [...ledger.workouts].filter((workout) => workout.date === date && workout.raceId !== undefined);
    const done = legsDone({ legs: workouts.map(({ sport, distanceM = 0 }) => ({ sport, distanceM })) }, day);
    const whole = day.find(({ part }) => part === "whole");
    for (const [at, workout] of workouts.entries()) {
      const leg = done[at];
      if (leg || whole) ledger.settle(workout, leg ? [leg] : [], "reading");
    }
    if (!whole || !workouts[0]) continue;
    ledger.activities.delete(whole);
    ledger.workoutByActivity.set(whole.id, workouts[0]);
  }
}

function takePairings(ledger: Ledger, sessions: readonly ReadSession[], nearbyDays: number): void {
  const paired = [...ledger.activities].filter(({ workoutId }) => workoutId !== undefined);
  for (const workout of ledger.workouts) {
    // A watch keeps a workout in its library, and it can be run again weeks later.
    const own = paired.filter(
      ({ workoutId, date }) => workoutId === workout.id && Math.abs(daysBetween(workout.date, date)) <= nearbyDays,
    );
    if (own.length === 0) continue;
    // A warm-up saved as a separate activity has no workout id of its own.
    const pieces = sessions
      .flatMap(({ activities }) => (activities.some((piece) => own.includes(piece)) ? activities : []))
      .filter((piece) => ledger.activities.has(piece) && (own.includes(piece) || piece.workoutId === undefined));
    ledger.settle(workout, pieces, "pairing");
  }
}

/** The ways to group one day's unmatched sessions in a sport. Without start times, two runs may have been one session. */
function readingsOf(day: readonly ReadSession[], ledger: Ledger, { rules }: Known): ReadSession[] {
  const open = day.flatMap((session) => {
    const left = session.activities.filter((piece) => ledger.activities.has(piece));
    if (left.length === session.activities.length) return session;
    return sessionsOf(left, rules).map((rest) => readEffort(rest, session.usual, rules));
  });
  const [first, ...others] = open;
  if (!first || others.length === 0 || (open.every(hasClock) && !isSplitOuting(open, rules))) return open;
  return [...open, readEffort(asOneSession([first, ...others]), first.usual, rules)];
}

/** A watch records hiking practice as a hike, though it was planned among the runs. */
function canBeDoneAs({ sport, quality, steps }: Workout, done: SportName | undefined): boolean {
  if (sport === done) return true;
  const isHiked = ({ role, ascentM }: Step): boolean => role === "walk" && Boolean(ascentM);
  return done === "hiking" && sport === "running" && !quality && unroll(steps).some(isHiked);
}

/** All candidate pairs of workout and session in one sport, the best first. */
function pairsOf(
  sessions: readonly ReadSession[],
  ledger: Ledger,
  known: Known,
  yardstick: Yardstick,
  bare: ReadonlyMap<string, Match>,
): Pair[] {
  const { nearby_days, long_nearby_days } = yardstick.rule;
  const reachOf = ({ kind }: Workout): number =>
    Math.floor(kind === "long" ? Math.max(nearby_days, long_nearby_days) : nearby_days);
  const began = known.plan?.startDate ?? "";
  const sessionsOn = groupBy(sessions, ({ date }) => date);

  function pair(workout: Workout, session: ReadSession): Pair[] {
    const said = bare.get(workout.id)?.said;
    const isSameDay = session.date === workout.date;
    if (session.date < began && workout.date >= began) return [];
    // A partial match can be of any size, but only on the workout's own day.
    if (said === "partial" && !isSameDay) return [];
    const fit = fitOf(workout, session, yardstick) ?? (said === "partial" ? { cost: 1, isJog: false } : undefined);
    if (!fit) return [];
    const isWholeDay = sessionsOn.get(session.date)?.every((one) => one.durationS < session.durationS);
    return [
      {
        workout,
        session,
        isJog: fit.isJog,
        cost: fit.cost + (isWholeDay ? WHOLE_DAY_COST : 0) - Number(isSameDay && said !== undefined),
      },
    ];
  }

  return [...ledger.workouts]
    .filter(
      (workout) => canBeDoneAs(workout, sessions[0]?.sport) && workout.date <= addDays(known.today, reachOf(workout)),
    )
    .flatMap((workout) =>
      range(2 * reachOf(workout) + 1)
        .flatMap((at) => readingsOf(sessionsOn.get(addDays(workout.date, at - reachOf(workout))) ?? [], ledger, known))
        .flatMap((session) => pair(workout, session)),
    )
    .toSorted((a, b) => a.cost - b.cost);
}

/** Matches the best pairs first, and returns the close calls that involve today's workouts. */
function takeBestReading(
  pairs: readonly Pair[],
  ledger: Ledger,
  { today }: Known,
  bare: ReadonlyMap<string, Match>,
): CloseCall[] {
  const taken: Pair[] = [];
  for (const pair of pairs) {
    if (!ledger.isOpen(pair)) continue;
    ledger.settle(pair.workout, pair.session.activities, "reading", bare.get(pair.workout.id), pair.isJog);
    if (pair.session.date !== pair.workout.date && !bare.has(pair.workout.id)) taken.push(pair);
  }
  return taken.flatMap(({ workout, session, cost }) => {
    const rival = pairs.find(
      (other) =>
        other.session === session &&
        ledger.workouts.has(other.workout) &&
        (other.workout.date === today) !== (workout.date === today) &&
        other.cost - cost <= CLOSE_CALL_COST,
    );
    return rival ? { activities: session.activities, taken: workout, rival: rival.workout } : [];
  });
}

/** Time off covers running. It covers a ride or a swim only when none is on record in it, since those may have continued. */
function silentState({ date, sport, template }: Workout, { today, gapAnswers, activities }: Known): WorkoutState {
  if (date >= today) return "planned";
  const gap = gapAnswers.findLast((one) => isWithin(date, one));
  if (gap?.was !== "time_off") return "no_evidence";
  const wentOn = (): boolean => activities.some((one) => one.sport === sport && isWithin(one.date, gap));
  const wasOff = sport === "running" || (isByTime(sport) && template !== CLUB_TEMPLATE && !wentOn());
  return wasOff ? "skipped" : "no_evidence";
}

function workOut(known: Known): Matching {
  const { plan, rules, today } = known;
  const rule = rules.numbers(MATCHING_RULES).matching;
  const ledger = new Ledger(known);
  const paced = (plan?.workouts ?? []).filter(({ sport, fitness }) => !isSetByTime(fitness ?? plan?.fitness?.[sport]));
  const sports = [...groupBy(sessionsOf([...ledger.activities], rules), ({ sport }) => sport)].map(([sport, own]) => {
    const easyMPerS = easySpeedIn(paced.filter((workout) => workout.sport === sport));
    return { sessions: readSessions(own, easyMPerS, rules), yardstick: { rule, rules, today, easyMPerS } };
  });
  const sessions = sports.flatMap((sport) => sport.sessions).toSorted(byDate);

  const { extras, bare } = applyReportedMatches(ledger, known.matches);
  takeRaceLegs(ledger);
  takePairings(ledger, sessions, rule.nearby_days);
  // A run has the first claim to a running workout.
  const isHiking = (sport: (typeof sports)[number]): number => Number(sport.sessions[0]?.sport === "hiking");
  const closeCalls = sports
    .toSorted((a, b) => isHiking(a) - isHiking(b))
    .flatMap((sport) =>
      takeBestReading(pairsOf(sport.sessions, ledger, known, sport.yardstick, bare), ledger, known, bare),
    );
  for (const workout of ledger.workouts) {
    const word = bare.get(workout.id);
    if (word) ledger.settle(workout, [], "athlete", word);
  }
  return {
    outcomeOf: (workout) => ledger.outcomes.get(workout.id) ?? { state: silentState(workout, known), activities: [] },
    workoutOf: ({ id }) => ledger.workoutByActivity.get(id),
    sessions,
    closeCalls,
    orphans: known.activities.filter((activity) => ledger.activities.has(activity) || extras.includes(activity)),
  };
}

/** Cached per situation, which is immutable, because the checker asks again for every candidate plan. */
const workedOut = new WeakMap<Known, Matching>();

/** Matches workouts to sessions. Only self-reported matches are stored. The rest is recomputed, so it never goes stale. */
export function matchingOf(known: Known): Matching {
  const matching = workedOut.get(known) ?? workOut(known);
  workedOut.set(known, matching);
  return matching;
}

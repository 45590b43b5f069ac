import type { Message } from "../../../text/message.ts";
import { joined, message } from "../../../text/message.ts";
import type { SportName } from "../../activity/activity.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { standingS } from "../../athlete/availability.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import type { Day, DayRange } from "../../measures/calendar.ts";
import { addDays, daysBefore, daysBetween, eachDay, eachWeekStart, later, weekFrom } from "../../measures/calendar.ts";
import { floorTo, groupBy, highest, maxBy, median, round, sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import { datedIn } from "../../review/record.ts";
import { usualMPerS } from "../across-sports/usual-speed.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import type { Finding } from "../finding.ts";
import { blockStartOf } from "../plan.ts";
import { buildUpTo, peakWeekS } from "./allowances.ts";
import type { RaceGoal, TimeContext } from "./context.ts";
import type { TimedSport } from "./needs.ts";

// The floors: what a plan must reach to prepare for its race. A miss is a note that says what would mend it.

interface Miss {
  said: Message;
  /** The share of the floor that was not reached. */
  byShare: number;
}

const ROUNDING_SHARE = 0.0003;
/** Nearer the race than this, it is too late to mend the sports' shares. */
const LEAST_BALANCED_DAYS = 28;

function lastWeeks({ race }: RaceGoal, weeks: number): DayRange {
  return daysBefore(race.date, 7 * weeks);
}

function longMiss({ sport, longFloor }: TimedSport, goal: RaceGoal, { log, rules, situation }: TimeContext): Miss[] {
  if (!longFloor) return [];
  const days = lastWeeks(goal, rules["goal-needs"].last_weeks);
  // Lessons have no distance, and their own finding says what the race needs.
  if (log.between(days, sport).findLast(({ isRace }) => !isRace)?.workout?.kind === "lesson") return [];
  const mPerS = usualMPerS(sport, situation);
  const farthestM = highest(
    log.between(days, sport),
    (one) => one.distanceM ?? (one.habitLongestS === undefined ? one.durationS * mPerS : 0),
  );
  const longestS = log.longestS(days, sport);
  if ("durationS" in longFloor) {
    const said = message("time.missLong", { sport: { sport }, reached: { durationS: longestS }, floor: longFloor });
    return [{ said, byShare: 1 - longestS / longFloor.durationS }];
  }
  const said = message("time.missFar", {
    sport: { sport },
    reached: floorTo(farthestM, 25),
    floor: longFloor.distanceM,
  });
  return [{ said, byShare: 1 - farthestM / longFloor.distanceM }];
}

function frequencyMiss({ sport, leastPerWeek }: TimedSport, starts: readonly Day[], { log }: TimeContext): Miss[] {
  const counts = starts.map((start) =>
    sum(eachDay(weekFrom(start)), (day) => Number(log.on(day).some((one) => one.sport === sport))),
  );
  const count = Math.floor(median(counts) ?? leastPerWeek);
  const said = message("time.missCount", { sport: { sport }, count, floor: leastPerWeek });
  return [{ said, byShare: 1 - count / leastPerWeek }];
}

function gapMiss({ sport }: TimedSport, { race }: RaceGoal, { plan, log, rules, situation }: TimeContext): Miss[] {
  const from = later(situation.today, blockStartOf(plan, race.date));
  const dates = [
    from,
    ...log.between({ from, to: race.date }, sport).flatMap(({ date, workout }) => (workout ? date : [])),
  ];
  const days = Math.max(...dates.map((date, at) => daysBetween(dates[at - 1] ?? date, date) - 1));
  return [
    {
      said: message("time.missGap", { sport: { sport }, days }),
      byShare: 1 - rules["goal-needs"].absent_days / Math.max(1, days),
    },
  ];
}

function brickMiss(goal: RaceGoal, { plan, rules }: TimeContext): Miss[] {
  if (!goal.brick) return [];
  const legs = datedIn(plan.workouts, lastWeeks(goal, rules.bricks.last_weeks)).filter(({ brick }) => brick);
  const count = [...groupBy(legs, ({ brick }) => brick).values()].filter(({ length }) => length > 1).length;
  return [
    { said: message("time.missBricks", { count, floor: goal.brick.floor }), byShare: 1 - count / goal.brick.floor },
  ];
}

/** What stands in the way, where the athlete's own calendar does. */
function causeOf(goal: RaceGoal, weekCount: number, { plan, situation }: TimeContext): Message {
  const { athlete, today } = situation;
  const { weeklyTimeS = Infinity } = athlete;
  const days = eachDay(weekFrom(today));
  const dayS = (day: Day): number => Math.max(...goal.sports.map(({ sport }) => standingS(day, athlete, sport)));
  const mostS = Math.min(weeklyTimeS, sum(days, dayS));
  if (mostS < goal.peakFloorS)
    return message("time.fewHours", { time: { durationS: mostS }, floor: { durationS: goal.peakFloorS } });
  for (const { sport, longFloor, leastPerWeek } of goal.sports) {
    const capsS = days.map((day) => standingS(day, athlete, sport)).filter((capS) => capS > 0);
    if (capsS.length < leastPerWeek) return message("time.fewDays", { sport: { sport }, floor: leastPerWeek });
    if (longFloor && "durationS" in longFloor && Math.max(...capsS) < longFloor.durationS)
      return message("time.shortDays", { sport: { sport }, floor: longFloor });
  }
  const isHeld = restrictionsOf(plan.absences, situation).some(({ from, to }) => from < goal.race.date && to >= today);
  if (isHeld && weekCount >= goal.leastWeeks) return message("time.heldBack");
  return message(weekCount < goal.leastWeeks ? "time.fewWeeks" : "time.lowBase", {
    weeks: weekCount,
    least: goal.leastWeeks,
  });
}

/** The planner cannot add to every commitment, and one that stays the long workout keeps it under the floor. */
function heldByCommitment(goal: RaceGoal, { log, rules }: TimeContext): Message | undefined {
  const days = lastWeeks(goal, rules["goal-needs"].last_weeks);
  for (const { sport, longFloor } of goal.sports) {
    const longest = maxBy(log.between(days, sport), ({ durationS, isRace }) => (isRace ? 0 : durationS))?.workout;
    if (longest?.template !== CLUB_TEMPLATE || !longFloor || !("durationS" in longFloor)) continue;
    if (longest.durationS < longFloor.durationS)
      return message("time.lengthenFixed", { sport: { sport }, floor: longFloor });
  }
  return undefined;
}

function shortfall(goal: RaceGoal, context: TimeContext): Finding[] {
  const { plan, log, rules, situation } = context;
  const { race, peakFloorS } = goal;
  const days = buildUpTo(race, plan);
  const peakFrom = later(days.from, lastWeeks(goal, rules["goal-needs"].peak_weeks).from);
  const peakS = peakWeekS({ ...days, from: peakFrom }, log, situation.athlete);
  const planned = eachWeekStart(
    { from: later(days.from, plan.startDate), to: race.date },
    weekStartOf(situation.athlete),
  );
  const coming = planned.filter((start) => start >= situation.today && addDays(start, 6) < race.date);
  const peak = message("time.missPeak", { reached: { durationS: peakS }, floor: { durationS: peakFloorS } });
  const misses = [
    { said: peak, byShare: 1 - (peakS + rules["goal-needs"].near_min * MINUTE_S) / peakFloorS },
    ...goal.sports.flatMap((sport) => [
      ...longMiss(sport, goal, context),
      ...frequencyMiss(sport, coming, context),
      ...gapMiss(sport, goal, context),
    ]),
    ...brickMiss(goal, context),
  ].filter(({ byShare }) => byShare > ROUNDING_SHARE);
  if (misses.length === 0) return [];
  const shorter =
    goal.shorter.find((one) => one.peakFloorS <= Math.min(peakS, situation.athlete.weeklyTimeS ?? Infinity)) ??
    goal.shorter.at(-1);
  const cause = causeOf(goal, planned.length, context);
  const isFar = [
    misses.find(({ said }) => said === peak) ?? [],
    ...goal.sports.map((one) => longMiss(one, goal, context)),
  ]
    .flat()
    .some(({ byShare }) => byShare > rules["goal-needs"].far_share);
  const isNear = misses.every(({ byShare }) => byShare <= rules["goal-needs"].far_share / 2);
  const offer = shorter
    ? message(isFar ? "time.onlyShorter" : "time.offerShorter", {
        cause,
        race: shorter.name,
        floor: { durationS: shorter.peakFloorS },
      })
    : message(isFar ? "time.onlyLater" : "time.offerLater", { cause });
  return [
    {
      rule: "goal-needs",
      severity: "note",
      date: race.date,
      subject: race.id,
      excess: highest(misses, ({ byShare }) => byShare),
      message: message("time.underPrepared", {
        race: race.name,
        misses: joined(
          "semicolon",
          misses.map(({ said }) => said),
        ),
      }),
      repair: (isNear && heldByCommitment(goal, context)) || offer,
    },
  ];
}

/** Over the whole build-up, no sport crowds out another. */
function balance(goal: RaceGoal, { plan, situation }: TimeContext): Finding[] {
  const { race, sports } = goal;
  const days = { from: blockStartOf(plan, race.date), to: addDays(race.date, -1) };
  const training = datedIn(plan.workouts, days).filter(({ kind }) => kind !== "race");
  const timeS = (sport: SportName): number => sum(training, (one) => (one.sport === sport ? one.durationS : 0));
  const totalS = sum(sports, ({ sport }) => timeS(sport));
  if (daysBetween(situation.today, race.date) < LEAST_BALANCED_DAYS || totalS === 0) return [];
  return sports.flatMap(({ sport, shares: { low, high } }) => {
    const share = round(timeS(sport) / totalS, 2);
    if (share >= low && share <= high) return [];
    return {
      rule: "sport-shares",
      severity: "note",
      date: race.date,
      subject: `${race.id} ${sport}`,
      excess: Math.max(low - share, share - high),
      message: message("time.balance", {
        sport: { sport },
        share: { share },
        low: { share: low },
        high: { share: high },
      }),
      repair: message("time.rebalance"),
    };
  });
}

export function checkNeeds(context: TimeContext): Finding[] {
  return context.goals.flatMap((goal) => [...shortfall(goal, context), ...balance(goal, context)]);
}

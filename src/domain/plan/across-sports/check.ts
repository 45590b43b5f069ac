import { type Message, message } from "../../../text/message.ts";
import type { SportName } from "../../activity/activity.ts";
import { weekStartOf } from "../../athlete/athlete.ts";
import { calendarS } from "../../athlete/availability.ts";
import { goalRaces, legsOf } from "../../athlete/goal.ts";
import { LONGEST_CROSS_TRAINING_S } from "../../athlete/health/cross-training.ts";
import { restrictionsOn } from "../../athlete/health/restriction.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import { addDays, type Day, daysBetween, startOfWeek, weekFrom } from "../../measures/calendar.ts";
import { floorTo, groupBy, highest, maxBy, range, sum } from "../../measures/numbers.ts";
import { MINUTE_S } from "../../measures/units.ts";
import type { RaceDemands } from "../../ports/event.ts";
import type { Sport } from "../../ports/sport.ts";
import { datedIn } from "../../review/record.ts";
import type { RuleNumbers } from "../../rules.ts";
import { mainSport } from "../../sports.ts";
import type { Workout } from "../../workout/workout.ts";
import { timedGoalOf, timedGoals } from "../by-time/needs.ts";
import type { Judge } from "../edits/change.ts";
import { committedTo } from "../edits/timed-workouts.ts";
import { demandsOf } from "../events.ts";
import { type Finding, onWorkout } from "../finding.ts";
import type { Plan } from "../plan.ts";
import { isPast } from "../plan-history.ts";
import { RACE_WEEK_DAYS } from "../season-rules.ts";
import { ACROSS_SPORTS_RULES } from "./rules.ts";
import { usualMPerS } from "./usual-speed.ts";

// Each sport's checker sees only its own workouts. These checks see what the sports add up to.

interface Training extends Judge {
  plan: Plan;
  main: SportName;
  /** Cross-training that takes the place of a run during an injury, and is sized to it. One a day at most. */
  standIns: Workout[];
  rules: RuleNumbers<typeof ACROSS_SPORTS_RULES>;
  /** The endurance workouts that are still to do, in date order. */
  coming: Workout[];
  /** Those of them that come on top of the main sport's. Repairs fall on these. */
  extra: Workout[];
}

type Crossing = Pick<Finding, "severity" | "excess">;

function about(rule: string, workout: Workout, crossing: Crossing, said: Message, keepS: number): Finding {
  const { id, date } = workout;
  const durationS = floorTo(keepS, 5 * MINUTE_S);
  const repair = durationS > 0 ? message("across.shorten", { time: { durationS } }) : message("across.drop");
  return {
    rule,
    ...crossing,
    date,
    subject: id,
    message: onWorkout(workout, said),
    repair,
    remedies: [durationS > 0 ? { op: "shorten", id, durationS } : { op: "skip", id }],
  };
}

function timeS(all: readonly { durationS: number }[]): number {
  return sum(all, ({ durationS }) => durationS);
}

function longestOf(workouts: readonly Workout[]): Workout | undefined {
  return maxBy(workouts, ({ durationS }) => durationS);
}

function checkDayTime(training: Training): Finding[] {
  const { plan, situation, coming, extra } = training;
  const restrictions = restrictionsOf(plan.absences, situation);
  return [...groupBy(extra, ({ date }) => date)].flatMap(([date, added]) => {
    // A day with no time for running says nothing of the time for other sports.
    const capS = calendarS(date, situation.athlete, restrictions) || Infinity;
    const totalS = timeS(coming.filter((workout) => workout.date === date && workout.kind !== "race"));
    const longest = longestOf(added);
    if (!longest || totalS <= capS) return [];
    const said = message("across.dayTime", { total: { durationS: totalS }, cap: { durationS: capS } });
    return about(
      "day-time",
      longest,
      { severity: "limit", excess: totalS - capS },
      said,
      longest.durationS - totalS + capS,
    );
  });
}

function checkHardDays(training: Training): Finding[] {
  const { coming, extra, rules, sports } = training;
  const isLong = ({ kind, durationS }: Workout): boolean =>
    kind === "long" || durationS >= rules["other-sports"].long_min * MINUTE_S;
  const demanding = coming.filter((workout) => workout.kind !== "race" && (workout.quality || isLong(workout)));
  return extra.flatMap((workout) => {
    const beside = demanding.filter(
      (other) =>
        other !== workout &&
        Math.abs(daysBetween(other.date, workout.date)) <= 1 &&
        (other.sport !== workout.sport || (other.date <= workout.date && !hasChecker(other.sport, sports))),
    );
    const other = beside.find(({ quality }) => quality) ?? beside[0];
    if (!other || !demanding.includes(workout)) return [];
    const severity = workout.quality && other.quality ? "limit" : "note";
    const said = message("across.hardDays", { other: other.id, day: { day: other.date } });
    return about("hard-days", workout, { severity, excess: 1 }, said, 0);
  });
}

const WEEKS_LOOKED_BACK = 4;

function checkTotalGrowth(training: Training): Finding[] {
  const { situation, coming, extra, sports, main } = training;
  const rule = training.rules["total-growth"];
  const weekOf = ({ date }: { date: Day }): Day => startOfWeek(date, weekStartOf(situation.athlete));
  const lately = { from: addDays(situation.today, -7 * (WEEKS_LOOKED_BACK + 1)), to: situation.today };
  const done = datedIn(situation.activities, lately).filter(({ sport }) => !isSupport(sport, sports));
  const weeks = groupBy([...done, ...coming.filter(({ kind }) => kind !== "race")], weekOf);
  const weekS = (start: Day): number => timeS(weeks.get(start) ?? []);
  const otherWeeks = groupBy(
    done.filter(({ sport }) => sport !== main),
    weekOf,
  );
  const fixed = (situation.athlete.clubWorkouts ?? []).flatMap((club) =>
    club.sport ? committedTo(club.sport, club, situation) : [],
  );
  const habitS = highest([...otherWeeks.values(), fixed], timeS);
  const statedS = (situation.athlete.statedRunning?.weeklyM ?? 0) / usualMPerS("running", situation);
  return [...groupBy(extra, weekOf)].flatMap(([start, added]) => {
    const earlierS = range(WEEKS_LOOKED_BACK).map((back) => weekS(addDays(start, -7 * (back + 1))));
    // The main sport's own checker has judged its part. Habits count too, though a plan seldom lists every commute.
    const mainS = Math.max(statedS, weekS(start) - timeS(added) - timeS(otherWeeks.get(start) ?? []));
    const fromS = Math.max(...earlierS, mainS + habitS);
    const lineS = (share: number, leastMin: number): number => fromS + Math.max(share * fromS, leastMin * MINUTE_S);
    const [aimS, limitS] = [lineS(rule.aim_share, rule.aim_min), lineS(rule.limit_share, rule.limit_min)];
    const longest = longestOf(added);
    if (!longest || weekS(start) <= aimS) return [];
    const isOver = weekS(start) > limitS;
    const excess = weekS(start) - (isOver ? limitS : aimS);
    const said = message("across.growth", { total: { durationS: weekS(start) }, before: { durationS: fromS } });
    return about(
      "total-growth",
      longest,
      { severity: isOver ? "limit" : "note", excess },
      said,
      longest.durationS - excess,
    );
  });
}

/** The most minutes that another sport may take this many days before a race, or after it when negative. */
function roomAround(
  daysOut: number,
  demands: RaceDemands,
  isGoal: boolean,
  { rules }: Training,
): { mostMin: number; allowsHard: boolean } {
  const rule = rules["around-a-race"];
  if (daysOut <= demands.quietDays && -daysOut <= demands.restDaysAfter)
    return { mostMin: rule.quiet_min, allowsHard: false };
  if (daysOut < 0) return { mostMin: Infinity, allowsHard: -daysOut > demands.easyDaysAfter };
  if (!isGoal || daysOut > demands.taperDays) return { mostMin: Infinity, allowsHard: true };
  return { mostMin: daysOut <= RACE_WEEK_DAYS ? rule.race_week_min : rule.taper_min, allowsHard: true };
}

function checkAroundRaces(training: Training): Finding[] {
  const { plan, coming, standIns, sports, situation } = training;
  return plan.races.flatMap((race) => {
    const demands = demandsOf(race, sports, situation);
    const isJudged = ({ sport }: Workout): boolean =>
      hasChecker(sport, sports) && legsOf(race).some((leg) => leg.sport === sport);
    const others = coming.filter(
      (workout) => workout.kind !== "race" && !isJudged(workout) && !standIns.includes(workout),
    );
    return [...groupBy(others, ({ date }) => date)].flatMap(([date, day]) => {
      const daysOut = daysBetween(date, race.date);
      const { mostMin, allowsHard } = roomAround(daysOut, demands, goalRaces(plan.races).includes(race), training);
      const tooHard = allowsHard ? undefined : day.find(({ quality }) => quality);
      const workout = tooHard ?? longestOf(day);
      const excess = tooHard ? tooHard.durationS : timeS(day) - mostMin * MINUTE_S;
      if (!workout || excess <= 0) return [];
      const when = daysOut === 0 ? "on" : daysOut > 0 ? "before" : "after";
      const values = {
        hard: tooHard !== undefined,
        time: { durationS: timeS(day) },
        when,
        days: Math.abs(daysOut),
        race: race.name,
      };
      return about(
        "around-a-race",
        workout,
        { severity: "limit", excess },
        message("across.race", values),
        workout.durationS - excess,
      );
    });
  });
}

function checkRestDay(training: Training): Finding[] {
  const { coming, extra, plan } = training;
  return plan.weeks.flatMap(({ start }) => {
    const days = groupBy(datedIn(coming, weekFrom(start)), ({ date }) => date);
    const alone = [...days.values()]
      .flatMap((day) => (day.length === 1 ? day : []))
      .filter((one) => extra.includes(one));
    const shortest = maxBy(alone, ({ durationS }) => -durationS);
    if (days.size < 7 || !shortest) return [];
    return about("rest-day", shortest, { severity: "note", excess: 1 }, message("across.restDay"), 0);
  });
}

/** A sport that plans its own weeks also checks their spacing and taper. */
function hasChecker(sport: SportName, sports: readonly Sport[]): boolean {
  return sports.some(({ name, check, planning }) => check && planning && name === sport);
}

/** A supporting sport's own checker already weighs it against the endurance workouts. */
function isSupport(sport: SportName, sports: readonly Sport[]): boolean {
  return sports.some(({ name, planning }) => name === sport && planning?.role === "support");
}

export function checkAcrossSports(plan: Plan, judge: Judge): Finding[] {
  const { sports, situation } = judge;
  const goal = goalRaces(plan.races).find((race) => !timedGoalOf(race, judge));
  const main = (goal && legsOf(goal)[0]?.sport) ?? mainSport(sports, situation).name;
  const isEndurance = ({ sport }: Workout): boolean => !isSupport(sport, sports);
  if (!plan.workouts.some((workout) => workout.sport !== main && isEndurance(workout))) return [];

  const restrictions = restrictionsOf(plan.absences, situation);
  const standsIn = ({ date, sport, durationS, quality, kind }: Workout): boolean =>
    (!quality || kind === "cross-training") &&
    durationS <= LONGEST_CROSS_TRAINING_S &&
    restrictionsOn(date, restrictions).some(({ crossTraining }) => crossTraining === sport);
  // A week that is sized by time has checks of its own.
  const timedGoalOn = timedGoals(plan.races, judge);
  const coming = plan.workouts.filter((one) => isEndurance(one) && !isPast(one, situation) && !timedGoalOn(one.date));
  const standIns = [...groupBy(coming.filter(standsIn), ({ date }) => date).values()].flatMap((day) => day.slice(0, 1));
  const extra = coming.filter(
    (workout) => workout.sport !== main && workout.kind !== "race" && !standIns.includes(workout),
  );
  const training = {
    ...judge,
    plan,
    main,
    standIns,
    coming,
    extra,
    rules: situation.rules.numbers(ACROSS_SPORTS_RULES),
  };
  return [checkDayTime, checkHardDays, checkTotalGrowth, checkAroundRaces, checkRestDay].flatMap((check) =>
    check(training),
  );
}

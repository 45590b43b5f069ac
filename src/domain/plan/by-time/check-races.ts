import { message } from "../../../text/message.ts";
import type { Race } from "../../athlete/goal.ts";
import { upcomingRaces } from "../../athlete/goal.ts";
import { addDays, daysBefore, daysBetween } from "../../measures/calendar.ts";
import { MINUTE_S } from "../../measures/units.ts";
import { datedIn } from "../../review/record.ts";
import type { Situation } from "../../situation.ts";
import { demandsOf } from "../events.ts";
import type { Finding } from "../finding.ts";
import { aboutWorkout } from "../finding.ts";
import { LONGEST_RECOVERY_DAYS, RACE_WEEK_DAYS } from "../season-rules.ts";
import type { TimeRules } from "./allowances.ts";
import { buildUpTo, peakWeekS } from "./allowances.ts";
import type { RaceGoal, TimeContext } from "./context.ts";
import { dropped, eased, PAST_AIM, PAST_LIMIT, pastLine, shortened, trimmed } from "./findings.ts";
import type { TimedSport } from "./needs.ts";

// The days before and after a race.

const LAST_DAYS = 2;
/** What the athlete has written for a race's day is a warm-up, up to this length. */
const WARM_UP_S = 30 * MINUTE_S;

/** In a plan that someone wrote, a shallow taper is a matter of style. */
function softened<Verdict extends Pick<Finding, "severity">>(verdict: Verdict, { plan }: TimeContext): Verdict {
  return plan.isWritten ? { ...verdict, severity: "note" } : verdict;
}

function taperTotals({ race }: RaceGoal, context: TimeContext): Finding[] {
  const { plan, log, rules, toDo, situation } = context;
  const { second_week_limit_share, last_days_limit_share } = rules["time-taper"];
  const peakS = peakWeekS(buildUpTo(race, plan), log, situation.athlete);
  const stretches = [
    { days: daysBefore(race.date, 13, 7), share: second_week_limit_share, name: message("finding.secondLastWeek") },
    { days: daysBefore(race.date, RACE_WEEK_DAYS), share: last_days_limit_share, name: message("finding.lastSixDays") },
  ];
  return stretches.flatMap(({ days, share, name }) => {
    const open = datedIn(toDo, days);
    // Someone who has only just begun has no peak to come down from.
    const hasPeak = log.usualS(days.from) > 0;
    const verdict = open.length > 0 && hasPeak && pastLine(log.timeS(days), { limitS: share * peakS });
    if (!verdict) return [];
    const values = { time: { durationS: log.timeS(days) }, stretch: name, race: race.name };
    return {
      rule: "time-taper",
      ...softened({ severity: verdict.severity, excess: verdict.excess }, context),
      date: days.from,
      subject: `${race.id} ${days.from}`,
      message: message("time.taper", { ...values, line: { durationS: verdict.lineS }, share: { share } }),
      ...trimmed(open, verdict.excess, context),
    };
  });
}

/** The most for one workout so near the race. */
export function nearRaceS(
  daysOut: number,
  sport: Pick<TimedSport, "sizes" | "lastBigDays">,
  longestS: number,
  rules: TimeRules,
): number {
  const { sizes, lastBigDays } = sport;
  const lateS = daysOut <= LAST_DAYS ? sizes.lastDaysS : daysOut <= RACE_WEEK_DAYS ? sizes.raceWeekS : Infinity;
  // A workout of a first one's length is never a big one.
  const bigS = Math.max(rules["time-taper"].big_share * longestS - MINUTE_S, sizes.firstS + 5 * MINUTE_S);
  return Math.min(lateS, daysOut < lastBigDays ? bigS : Infinity);
}

function lateWorkouts({ race, sports }: RaceGoal, { plan, log, rules, toDo, sizes }: TimeContext): Finding[] {
  return [...sizes].flatMap(([name, own]) => {
    const sport = sports.find((one) => one.sport === name) ?? { sport: name, sizes: own, lastBigDays: 0 };
    const early = { from: buildUpTo(race, plan).from, to: addDays(race.date, -sport.lastBigDays) };
    const longestS = log.longestS(early, sport.sport);
    return datedIn(toDo, daysBefore(race.date, Math.max(RACE_WEEK_DAYS, sport.lastBigDays))).flatMap((workout) => {
      const days = daysBetween(workout.date, race.date);
      const limitS = workout.sport === sport.sport ? nearRaceS(days, sport, longestS, rules) : Infinity;
      const verdict = pastLine(workout.durationS, { limitS });
      if (!verdict) return [];
      const values = { time: { durationS: workout.durationS }, days, race: race.name, line: { durationS: limitS } };
      return aboutWorkout("time-taper", workout, verdict, {
        message: message("time.late", values),
        ...shortened(workout, limitS),
      });
    });
  });
}

function missingEdge({ race }: RaceGoal, { log, rules, toDo, situation }: TimeContext): Finding[] {
  const days = daysBefore(race.date, rules["time-taper"].edge_to_days, rules["time-taper"].edge_from_days);
  const hasQuality = toDo.some(({ quality, date }) => quality && date < days.from);
  if (!hasQuality || days.from < situation.today || log.between(days).some(({ quality }) => quality)) return [];
  const said = message("time.noEdge", { from: { day: days.from }, to: { day: days.to }, race: race.name });
  const subject = `${race.id} edge`;
  return [
    { rule: "time-taper", ...PAST_AIM, date: days.from, subject, message: said, repair: message("time.sharpen") },
  ];
}

export function checkTapers(context: TimeContext): Finding[] {
  return context.goals.flatMap((goal) =>
    [taperTotals, lateWorkouts, missingEdge].flatMap((check) => check(goal, context)),
  );
}

/** The races that the athlete is or will be recovering from: those to come, and recent ones with something done that day. */
export function racesToRecoverFrom(races: readonly Race[], { goals, activities, today }: Situation): Race[] {
  const done = upcomingRaces(goals, addDays(today, -LONGEST_RECOVERY_DAYS)).filter(
    ({ date }) => date < today && activities.some((activity) => activity.date === date),
  );
  return [...done, ...races.filter(({ date }) => date >= today)];
}

/** Nothing else is done on a race's day, and nothing is hard in its quiet days or until it has been recovered from. */
export function checkAroundRaces({ plan, toDo, sports, situation }: TimeContext): Finding[] {
  return racesToRecoverFrom(plan.races, situation).flatMap((race) => {
    const { easyDaysAfter, quietDays } = demandsOf(race, sports, situation);
    return datedIn(toDo, daysBefore(race.date, quietDays, -easyDaysAfter)).flatMap((workout) => {
      const days = daysBetween(race.date, workout.date);
      const isExtra = days === 0 && (workout.template !== undefined || workout.durationS > WARM_UP_S);
      if (!workout.quality && !isExtra) return [];
      const when = days === 0 ? "on" : days < 0 ? "before" : "after";
      const said = message("across.race", {
        hard: workout.quality,
        time: { durationS: workout.durationS },
        when,
        days: Math.abs(days),
        race: race.name,
      });
      return aboutWorkout("race-days", workout, PAST_LIMIT, {
        message: said,
        ...(days === 0 ? dropped : eased)(workout),
      });
    });
  });
}

/** Every leg of a race is on the race's day. */
export function checkRaceLegs({ plan, coming }: TimeContext): Finding[] {
  return coming.flatMap((workout): Finding[] => {
    const { id, raceId, date } = workout;
    const race = plan.races.find((one) => one.id === raceId);
    // The first leg is the running checker's to judge.
    if (!race || race.date === date || coming.find((one) => one.raceId === raceId) === workout) return [];
    const words = {
      message: message("finding.raceDate", { race: race.name, day: { day: race.date }, planned: { day: date } }),
      repair: message("repair.raceMoved"),
      remedies: [{ op: "move", id, date: race.date } as const],
    };
    return [{ rule: "calendar", severity: "stop", date: race.date, subject: id, excess: 1, ...words }];
  });
}

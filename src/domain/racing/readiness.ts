import { type Message, message } from "../../text/message.ts";
import type { Activity } from "../activity/activity.ts";
import { isHeldBack } from "../athlete/health/health-guidance.ts";
import { POOL_UNIT_M, poolOf, swimDistanceText } from "../athlete/swim-speed.ts";
import { addDays, type Day, daysBetween } from "../measures/calendar.ts";
import { groupBy, highest, range, roundTo, sum } from "../measures/numbers.ts";
import type { SportNeeds, TrainingNeeds } from "../ports/needs.ts";
import type { Readiness } from "../ports/racing.ts";
import type { Situation } from "../situation.ts";
import { STAGE_RULES } from "./rules.ts";
import type { Timetable } from "./timetable.ts";

export interface RaceAhead {
  /** Absent for a what-if. */
  date: Day | undefined;
  needs: TrainingNeeds;
  taperDays: number;
}

/** One thing that the race asks for, and the share of it that was done. Unknown has no share. */
interface Measure {
  line: Message;
  share: number | undefined;
  /** Lacking it costs time and calm, but not the finish. */
  isPractice?: boolean;
}

const ADVICE: Record<Readiness["verdict"], Message> = {
  ready: message("race.ready"),
  "mostly ready": message("race.mostlyReady"),
  underprepared: message("stage.underprepared"),
  "still building": message("race.stillBuilding"),
  unknown: message("race.tooLittleKnown"),
  "not fit to race today": message("stage.notFit"),
};

function longestIn(
  { sport, longFloor }: SportNeeds,
  done: readonly Activity[],
  { athlete, format }: Situation,
): Measure[] {
  if (!longFloor) return [];
  const own = done.filter((one) => one.sport === sport);
  const stated = own.length === 0 ? athlete.statedTraining?.[sport] : undefined;
  const isTimed = "durationS" in longFloor;
  const recorded = highest(own, (one) => (isTimed ? one.durationS : (one.distanceM ?? 0)));
  const longest = recorded || (isTimed ? stated?.longestS : stated?.unbrokenM);
  const { unit } = poolOf(athlete, format.units);
  const shown = (amount: number): { durationS: number } | string =>
    isTimed ? { durationS: amount } : swimDistanceText(amount, unit);
  const asked = isTimed ? longFloor.durationS : roundTo(longFloor.distanceM, 25 * POOL_UNIT_M[unit]);
  const values = { sport: message(`sport.${sport}`), count: own.length, asked: shown(asked) };
  return [
    longest
      ? {
          line: message("stage.longest", { ...values, longest: shown(longest), isStated: !recorded }),
          share: longest / asked,
        }
      : { line: message("stage.nothingDone", values), share: undefined },
  ];
}

function practiceIn({ sports, brick }: TrainingNeeds, done: readonly Activity[]): Measure[] {
  const measure = (key: "stage.outings" | "stage.bricks", count: number, asked: number): Measure => ({
    line: message(key, { count, asked }),
    share: count / asked,
    isPractice: true,
  });
  const outings = done.filter(({ terrain }) => terrain === "open-water").length;
  // With no clock, both on one day is all that the record can show.
  const isBrick = (day: readonly Activity[]): boolean =>
    day.some(
      (one) =>
        one.sport === brick?.second &&
        (one.leg?.follows || (!one.start && day.some(({ sport }) => sport === brick.first))),
    );
  const bricks = [...groupBy(done, ({ date }) => date).values()].filter(isBrick).length;
  return [
    ...sports.flatMap(({ venueOutings }) => (venueOutings ? measure("stage.outings", outings, venueOutings) : [])),
    ...(brick ? [measure("stage.bricks", bricks, brick.floor)] : []),
  ];
}

/** Rule readiness-by-sport: from the work really done. Fitness in one sport makes up for nothing in another. */
export function readinessFor(
  { date, needs, taperDays }: RaceAhead,
  { legs, bars }: Timetable,
  situation: Situation,
): Readiness {
  const { today, activities, rules } = situation;
  const rule = rules.numbers(STAGE_RULES)["readiness-by-sport"];
  const since = addDays(today, -7 * rule.weeks);
  const done = activities.filter(
    (one) => one.date > since && !one.assisted && legs.some(({ leg }) => leg.sport === one.sport),
  );
  const peakS = highest(range(7 * rule.weeks), (back) => {
    const isInWeek = (one: Activity): boolean => Math.floor((daysBetween(one.date, today) - back) / 7) === 0;
    return sum(done.filter(isInWeek), ({ durationS }) => durationS);
  });
  const asked = { durationS: needs.peakFloorS };
  const measures: Measure[] = [
    ...needs.sports.flatMap((ofSport) => longestIn(ofSport, done, situation)),
    {
      line:
        peakS > 0 ? message("stage.peak", { peak: { durationS: peakS }, asked }) : message("stage.noWeek", { asked }),
      share: peakS / needs.peakFloorS,
    },
    ...practiceIn(needs, done),
  ];
  const daysToGo = date === undefined ? undefined : daysBetween(today, date);

  function judge(): Readiness["verdict"] {
    const isFar = (daysToGo ?? 0) > taperDays + rule.building_days;
    if (!isFar && isHeldBack(situation)) return "not fit to race today";
    if (bars.length > 0) return "underprepared";
    if (done.length < rule.least_workouts) return "unknown";
    if (isFar) return "still building";
    if (measures.some(({ share = 0, isPractice }) => !isPractice && share < rule.mostly_share)) return "underprepared";
    return measures.every(({ share = 0 }) => share >= 1) ? "ready" : "mostly ready";
  }

  const verdict = judge();
  return {
    verdict,
    evidence: [message("stage.since", { day: { day: addDays(since, 1) } }), ...measures.map(({ line }) => line)],
    advice: [
      ...bars,
      ...legs.flatMap(({ paced }) => paced.proviso ?? []),
      // The usual advice to the underprepared is to aim for the finish.
      ...(bars.length > 0 && verdict === "underprepared"
        ? []
        : [{ rule: "readiness-by-sport", text: ADVICE[verdict] }]),
      ...(bars.length === 0 && daysToGo !== undefined && daysToGo <= taperDays
        ? [{ text: message("race.addNothing") }]
        : []),
    ],
  };
}

import { racesIn } from "../../src/domain/athlete/goal.ts";
import { addDays, WEEKDAYS } from "../../src/domain/measures/calendar.ts";
import type { EventKind } from "../../src/domain/ports/event.ts";
import type { Sport } from "../../src/domain/ports/sport.ts";

// The least that an endurance sport and an event must offer. Nothing under src/ knows of either.

const timeTrial: EventKind = {
  name: "time-trial",
  distances: { leastM: 10_000, mostM: 100_000, text: "from 10km to 100km" },
  legsOf: (distanceM) => [{ sport: "cycling", distanceM }],
  demands: () => ({
    isLong: false,
    taperDays: 13,
    taperShare: (daysOut) => (daysOut <= 13 ? 0.7 : 1),
    quietDays: 2,
    easeOff: { days: 4, share: 0.7 },
    leastDaysBeforeGoal: 7,
    restDaysAfter: 1,
    easyDaysAfter: 3,
    daysBeforeLongWorkout: 4,
    recoveryShare: () => 0.6,
  }),
};

const MINUTES = { long: 80, quality: 50, easy: 40 };
const LONGEST_RIDE_S = 3 * 3600;

function ride(kind: string, minutes: number) {
  const [durationS, quality] = [Math.round(minutes) * 60, kind === "quality" || kind === "race"];
  const steps = [{ role: "work", durationS, target: { effort: quality ? 8 : 3 } }];
  return { sport: "cycling", kind, steps, quality, durationS, priority: "normal" };
}

function join({ races, request, start, end, situation }) {
  const own = racesIn("cycling", races);
  const fill = (week, slots) =>
    slots.flatMap(({ date, role, timeS, limits }) => {
      const isBarred = (role === "long" && !limits.allowsLong) || (role === "quality" && !limits.allowsQuality);
      const kind = isBarred ? "easy" : role;
      const share = limits.share * (week.cutback || limits.raceWeekOf ? 0.7 : 1);
      const minutes = Math.min(MINUTES[kind] * share, timeS / 60);
      return date < start || date > end || minutes < 15 ? [] : { ...ride(kind, minutes), id: request.nextId(), date };
    });
  return {
    races: own.map(({ id, name, date }) => ({ ...ride("race", 70), id: request.nextId(), date, name, raceId: id })),
    planner: {
      cyclePhase: "base",
      racesIn: ({ from, to }) =>
        own.flatMap(({ date, distanceM }) =>
          date >= from && date <= to ? { date, demands: timeTrial.demands(distanceM, situation) } : [],
        ),
      longDayIn: (weekStart) => addDays(weekStart, 5),
      holdIn: () => undefined,
      week: ({ week }) => ({
        needs: { capsS: WEEKDAYS.map(() => Infinity), longDay: "sat", days: 2, qualityDays: 1, leastQualityS: 0 },
        fill: (slots) => fill(week, slots),
      }),
      finish: (draft) => draft,
    },
  };
}

export const toyCycling: Sport = {
  name: "cycling",
  ruleShape: {},
  events: [timeTrial],
  planning: { role: "endurance", begin: () => ({ hasTrainedToday: false, join }) },
  check: ({ workouts }) =>
    workouts
      .filter(({ sport, durationS }) => sport === "cycling" && durationS > LONGEST_RIDE_S)
      .map(({ id, date }) => ({
        rule: "longest-ride",
        severity: "limit",
        date,
        subject: id,
        excess: 1,
        message: { pattern: "Too long." },
        repair: { pattern: "Shorten it." },
      })),
};

import fc from "fast-check";
import { addDays } from "../../src/domain/measures/calendar.ts";

/** Seasons start in the weeks before the northern clocks change. */
const FIRST_MONDAY = "2027-02-15";
const ZONES = ["Europe/Paris", "America/Chicago", "Australia/Sydney", "Asia/Seoul"];
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** A seeded stream of numbers from 0 to 1. */
function diceOf(seed: number) {
  const rolls = fc.sample(between(0, 999_999), { seed, numRuns: 4000 }).map((roll) => roll / 1e6);
  let at = 0;
  const roll = () => rolls[at++ % rolls.length];
  return {
    roll,
    chance: (share) => roll() < share,
    pick: (items) => items[Math.floor(roll() * items.length)],
    between: (low, high) => low + Math.floor(roll() * (high - low + 1)),
  };
}

/** By the last digit of the seed. */
const KINDS = ["road", "triathlon", "ride", "road", "triathlon", "road", "trail", "triathlon", "road", "swim"];
const GOALS = {
  triathlon: [{ distance: "sprint" }, { distance: "olympic" }, { distance: "half" }],
  ride: [{ distance: "100km" }, { distance: "100mi", climb: "1500m" }],
  swim: [{ distance: "1500m" }, { distance: "3km" }],
  trail: [
    { distance: "25km", climb: "900m" },
    { distance: "50km", climb: "1800m" },
  ],
};
const COMMITMENTS = [
  { day: "sat", name: "parkrun", text: "5km", hard: true },
  { day: "wed", name: "Club ride", sport: "cycling", duration: "1h" },
  { day: "thu", name: "Masters", sport: "swimming", duration: "45min" },
];

/** Who they are, and the days on which life happens to them. */
export function athleteOf(seed: number, weeks: number) {
  const runner = runnerOf(seed, weeks);
  const { dice, race, days } = runner;
  const kind = KINDS[seed % 10];
  const rides = kind === "triathlon" || kind === "ride";
  const swims = kind === "triathlon" || kind === "swim";
  return {
    ...runner,
    ...(kind === "triathlon" && { weeklyKm: dice.pick([15, 25, 35]), runsPerWeek: 3 }),
    race: race && (kind === "road" ? race : { date: race.date, event: kind, ...dice.pick(GOALS[kind]) }),
    rideMin: rides ? dice.pick([45, 75, 110]) : 0,
    swimMin: swims ? dice.pick([25, 40]) : 0,
    profile: {
      ...(rides && dice.chance(0.6) && { ftp: "220W" }),
      ...(swims && { pool: dice.pick(["25m", "25yd", "50m"]), ...(dice.chance(0.6) && { css: "1:55/100m" }) }),
      ...(rides && dice.chance(0.5) && { weekly_time: "9h" }),
      ...(dice.chance(0.3) && { club_workouts: [dice.pick(COMMITMENTS)] }),
    },
    mistypesOn: dice.chance(0.4) ? dice.between(2, days - 10) : undefined,
  };
}

function runnerOf(seed: number, weeks: number) {
  const dice = diceOf(seed);
  const start = addDays(FIRST_MONDAY, dice.between(0, 20));
  const days = weeks * 7;
  const weeklyKm = dice.pick([22, 30, 40, 50, 65]);
  const someDay = (share) => (dice.chance(share) ? dice.between(4, days - 10) : undefined);
  return {
    dice,
    start,
    days,
    weeklyKm,
    runsPerWeek: Math.min(6, Math.round(weeklyKm / 12) + 1),
    tenKmS: dice.between(40, 58) * 60,
    timezone: dice.pick(ZONES),
    units: dice.pick(["metric", "metric", "imperial"]),
    weekStart: dice.pick(["mon", "mon", "sun"]),
    lifts: dice.chance(0.25),
    race: dice.chance(0.85)
      ? {
          distance: dice.pick(weeklyKm >= 50 ? ["half", "marathon"] : ["5km", "10km", "half"]),
          date: addDays(start, days - 6),
        }
      : undefined,
    /** How their runs reach the coach. */
    records: dice.pick(["watch", "watch", "tells", "ticks"]),
    runsEasyTooFast: dice.chance(0.4),
    fallsIllOn: someDay(0.5),
    getsHurtOn: someDay(0.4),
    travelsOn: someDay(0.5),
    changesGoalOn: someDay(0.3),
  };
}

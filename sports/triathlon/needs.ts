import type { Leg } from "../../src/domain/athlete/goal.ts";
import { roundTo, sum } from "../../src/domain/measures/numbers.ts";
import { HOUR_S, KM_M, MINUTE_S } from "../../src/domain/measures/units.ts";
import { PEAK_NUMBERS, peaksFrom } from "../../src/domain/plan/by-time/sizes.ts";
import type { SportNeeds, TrainingNeeds } from "../../src/domain/ports/needs.ts";
import type { RuleNumbers } from "../../src/domain/rules.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { message } from "../../src/text/message.ts";
import type { RaceFormat } from "./formats.ts";
import { FORMATS, formatOf } from "./formats.ts";

const NUMBERS = [
  ...PEAK_NUMBERS,
  "swim_floor_m",
  "swim_aim_min",
  "ride_floor_h",
  "ride_aim_h",
  "ride_cap_h",
  "run_floor_min",
  "run_aim_min",
  "run_cap_min",
  "brick_min",
  "last_ride_days",
  "last_run_days",
  "last_run_aim_days",
  "swim_share",
  "ride_share",
] as const;

/** The values, reasons and evidence are in .agents/skills/coaching-rules-triathlon/references/triathlon-planning.md. */
export const TRIATHLON_NEEDS_RULES = {
  "triathlon-needs": [
    "least_per_week",
    "workout_share",
    "bricks",
    "open_water_outings",
    "swim_cap_min",
    "swim_low_share",
    "swim_high_share",
    "ride_low_share",
    "ride_high_share",
    "run_low_share",
    "run_high_share",
    "middling_swim_s_per_100m",
    "middling_ride_km_per_h",
    "middling_run_km_per_h",
  ],
  "sprint-needs": NUMBERS,
  "olympic-needs": NUMBERS,
  "half-needs": NUMBERS,
  "full-needs": NUMBERS,
} as const;

type Rules = RuleNumbers<typeof TRIATHLON_NEEDS_RULES>;

/** The middling speeds are an Olympic race's. A shorter one is faster, and a longer one slower, most of all on foot. */
const OF_OLYMPIC_SPEED: Record<RaceFormat, [swim: number, ride: number, run: number]> = {
  sprint: [1, 1, 1.03],
  olympic: [1, 1, 1],
  half: [0.97, 0.97, 0.9],
  full: [0.95, 0.92, 0.77],
};

function threeSports(format: RaceFormat, rules: Rules): SportNeeds[] {
  const [all, rule] = [rules["triathlon-needs"], rules[`${format}-needs`]];
  const [swimSpeed, rideSpeed, runSpeed] = OF_OLYMPIC_SPEED[format];
  const leastPerWeek = all.least_per_week;
  return [
    {
      sport: "swimming",
      share: rule.swim_share,
      shares: { low: all.swim_low_share, high: all.swim_high_share },
      leastPerWeek,
      longFloor: { distanceM: rule.swim_floor_m },
      longAimS: rule.swim_aim_min * MINUTE_S,
      longCapS: all.swim_cap_min * MINUTE_S,
      lastBigDays: 0,
      lastBigAimDays: 0,
      middlingMPerS: (swimSpeed * 100) / all.middling_swim_s_per_100m,
      venueOutings: all.open_water_outings,
    },
    {
      sport: "cycling",
      share: rule.ride_share,
      shares: { low: all.ride_low_share, high: all.ride_high_share },
      leastPerWeek,
      longFloor: { durationS: rule.ride_floor_h * HOUR_S },
      longAimS: rule.ride_aim_h * HOUR_S,
      longCapS: rule.ride_cap_h * HOUR_S,
      lastBigDays: rule.last_ride_days,
      lastBigAimDays: rule.last_ride_days,
      middlingMPerS: (rideSpeed * all.middling_ride_km_per_h * KM_M) / HOUR_S,
    },
    {
      sport: "running",
      share: 1 - rule.swim_share - rule.ride_share,
      shares: { low: all.run_low_share, high: all.run_high_share },
      leastPerWeek,
      longFloor: { durationS: rule.run_floor_min * MINUTE_S },
      longAimS: rule.run_aim_min * MINUTE_S,
      longCapS: rule.run_cap_min * MINUTE_S,
      lastBigDays: rule.last_run_days,
      lastBigAimDays: rule.last_run_aim_days,
      middlingMPerS: (runSpeed * all.middling_run_km_per_h * KM_M) / HOUR_S,
    },
  ];
}

/** A duathlon trains as the triathlon of its length does, without the swimming and its time. */
export function multisportNeeds(legs: readonly Leg[], situation: Situation): TrainingNeeds {
  const rules = situation.rules.numbers(TRIATHLON_NEEDS_RULES);
  const format = formatOf(legs, situation.rules);
  const raced = threeSports(format, rules).filter(({ sport }) => legs.some((leg) => leg.sport === sport));
  const whole = sum(raced, ({ share }) => share);
  const peaksOf = (one: RaceFormat): ReturnType<typeof peaksFrom> => {
    const rule = rules[`${one}-needs`];
    const hours = (figure: number): number => roundTo(figure * (whole < 0.99 ? (1 + whole) / 2 : 1), 0.25);
    const { floor_h, standard_h, ambitious_h, top_h } = rule;
    return peaksFrom({
      ...rule,
      floor_h: hours(floor_h),
      standard_h: hours(standard_h),
      ambitious_h: hours(ambitious_h),
      top_h: hours(top_h),
    });
  };
  const isTriathlon = raced.length === 3;
  return {
    ...peaksOf(format),
    workoutShare: rules["triathlon-needs"].workout_share,
    sports: raced.map((one) => ({
      ...one,
      share: one.share / whole,
      shares: { low: one.shares.low / whole, high: Math.min(1, one.shares.high / whole) },
    })),
    brick: {
      first: "cycling",
      second: "running",
      mostS: rules[`${format}-needs`].brick_min * MINUTE_S,
      floor: rules["triathlon-needs"].bricks,
      followsLong: format === "half" || format === "full",
    },
    shorter: FORMATS.slice(0, FORMATS.indexOf(format))
      .toReversed()
      .map((one) => ({
        name: message("needs.multisport", { format: one, isTriathlon }),
        peakFloorS: peaksOf(one).peakFloorS,
      })),
  };
}

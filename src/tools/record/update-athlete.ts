import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { type AthleteChange, type AthleteField, changeAthlete } from "../../coach/planning/update-athlete.ts";
import { situationOf } from "../../coach/situation.ts";
import { currentFitness, isPlanBehind } from "../../coach/sports.ts";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { DOUBT_RULES } from "../../domain/activity/doubt/rules.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { AMBITIONS, AVOIDABLE } from "../../domain/athlete/athlete.ts";
import { ENDURANCE_SPORTS } from "../../domain/athlete/trained-sports.ts";
import { WEEKDAYS } from "../../domain/measures/calendar.ts";
import { canonicalTimeZone } from "../../domain/measures/time-zone.ts";
import { HOUR_S, KM_M, MINUTE_S } from "../../domain/measures/units.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { EQUIPMENT } from "../../domain/workout/lift.ts";
import { formatDay } from "../../text/format.ts";
import { LANGUAGES } from "../../text/language.ts";
import { day, distanceM, durationS, parsed, poolField, watts, whole, words } from "../arguments/fields.ts";
import { parseArguments } from "../arguments/parse.ts";
import { pairChanges, shoesField } from "../arguments/shoes-field.ts";
import { strengthField } from "../arguments/strength-field.ts";
import { trainingNow, weeklyTime } from "../arguments/training-field.ts";
import { athleteView } from "../results/athlete.ts";
import { shoeList } from "../results/shoes.ts";
import { defineTool } from "../tool.ts";

/** The arguments that `clear` can name, and where each is kept. */
const FIELDS = new Map<string, AthleteField>([
  ["name", "name"],
  ["timezone", "timezone"],
  ["units", "units"],
  ["language", "language"],
  ["week_start", "weekStart"],
  ["birth_year", "birthYear"],
  ["sex", "sex"],
  ["max_hr", "maxHr"],
  ["resting_hr", "restingHr"],
  ["threshold_hr", "thresholdHr"],
  ["availability", "availability"],
  ["weekly_time", "weeklyTimeS"],
  ["training_now", "statedTraining"],
  ["long_run_day", "longRunDay"],
  ["max_weekly_distance", "maxWeeklyM"],
  ["aerobic_threshold_hr", "aerobicThresholdHr"],
  ["method", "method"],
  ["max_hard_runs", "maxHardRuns"],
  ["wanted_runs_per_week", "wantedRunsPerWeek"],
  ["ambition", "ambition"],
  ["club_workouts", "clubWorkouts"],
  ["equipment", "equipment"],
  ["avoid", "avoid"],
  ["has_hills", "hasHills"],
  ["cross_training", "crossTraining"],
  ["strength", "strength"],
  ["shoes", "shoes"],
  ["pool", "pool"],
  ["css", "css"],
  ["ftp", "ftp"],
  ["ride_threshold_hr", "sportThresholdHr"],
  ["weekly_distance", "weeklyM"],
  ["longest_run", "longestM"],
  ["runs_per_week", "runsPerWeek"],
  ["can_run_unbroken", "unbrokenS"],
]);

/** The lower bound catches "30m" written for miles. */
function distanceWithin(lowKm: number, highKm: number, orZero = false): typeof distanceM {
  return distanceM.refine(
    (metres) => (orZero && metres === 0) || (metres >= lowKm * KM_M && metres <= highKm * KM_M),
    `must be ${orZero ? "0km, or " : ""}from ${lowKm}km to ${highKm}km ("m" is metres, "mi" miles)`,
  );
}

const maxTime = durationS.refine(
  (seconds) => seconds >= 10 * MINUTE_S && seconds <= 24 * HOUR_S,
  'must be from 10min to 24h ("1:30" is minutes and seconds; write "1h30")',
);

const input = z.strictObject({
  name: words(60).optional(),
  timezone: parsed(canonicalTimeZone, 'an IANA time zone, such as "Europe/Paris"').optional(),
  units: z.enum(["metric", "imperial"]).optional(),
  language: z.enum(LANGUAGES).optional(),
  week_start: z.enum(["mon", "sun"]).optional(),
  birth_year: whole(1900, 2200).optional(),
  sex: z.enum(["female", "male"]).optional(),
  max_hr: whole(100, 230).optional(),
  resting_hr: whole(25, 120).optional(),
  threshold_hr: whole(80, 220).optional(),
  aerobic_threshold_hr: whole(70, 210).optional(),
  availability: z
    .array(
      z.strictObject({
        day: z.enum(WEEKDAYS),
        max_time: maxTime.optional(),
        sports: z
          .array(z.enum(ENDURANCE_SPORTS))
          .refine((sports) => sports.length > 0, "must name a sport; leave it out for all")
          .optional(),
      }),
    )
    .refine((days) => days.length > 0, "must list at least one day; to allow every day, name it in clear")
    .optional()
    .describe("All days they can train; replaces the list"),
  weekly_time: weeklyTime.optional().describe("The most they have"),
  training_now: z.array(trainingNow).optional(),
  long_run_day: z.enum(WEEKDAYS).optional(),
  max_weekly_distance: distanceWithin(3, 350).optional(),
  max_hard_runs: whole(0, 3).optional().describe("A week"),
  method: words(30).optional().describe("norwegian: sub-threshold"),
  wanted_runs_per_week: whole(1, 14).optional(),
  ambition: z.enum(AMBITIONS).optional(),
  club_workouts: z
    .array(
      z.strictObject({
        day: z.enum(WEEKDAYS),
        text: words(500).optional(),
        name: words(60).optional(),
        sport: z.enum(SPORT_NAMES).optional(),
        duration: maxTime.optional(),
        hard: z.boolean().optional(),
      }),
    )
    .max(21)
    .optional()
    .describe("Fixed every week; text or duration"),
  equipment: z.array(z.enum(EQUIPMENT)).optional(),
  avoid: z.array(z.enum(AVOIDABLE)).optional(),
  has_hills: z.boolean().optional(),
  cross_training: z.enum(["cycling", "swimming", "walking", "hiking", "other"]).optional().describe("When hurt"),
  strength: strengthField.optional(),
  ftp: watts.optional(),
  ride_threshold_hr: whole(80, 220).optional(),
  css: words(80).optional().describe("1:50/100m, or 400m 6:40, 200m 3:00"),
  pool: poolField.optional(),
  shoes: shoesField.optional(),
  weekly_distance: distanceWithin(0.5, 350, true).optional().describe("Run now"),
  longest_run: distanceWithin(0.1, 350, true).optional().describe("In the last 4 weeks"),
  runs_per_week: whole(0, 14).optional(),
  can_run_unbroken: durationS.refine((seconds) => seconds <= 24 * HOUR_S, "must be at most 24h").optional(),
  gap: z
    .strictObject({ from: day, to: day, was: z.enum(["time_off", "missing_data"]) })
    .optional()
    .describe("Dates with no runs on record"),
  rule_override: z
    .strictObject({ rule: words(60), number: words(60), value: z.number().optional() })
    .optional()
    .describe("No value removes it"),
  clear: z
    .array(parsed((name) => (FIELDS.has(name) ? name : undefined), `one of ${[...FIELDS.keys()].join(", ")}`))
    .optional(),
});

function changeFrom(args: z.output<typeof input>): AthleteChange {
  const { clear = [] } = args;
  const both = clear.find((name) => name in args);
  if (both)
    throw new Refusal("invalid_argument", `${both} is both given and named in clear.`, "Send one or the other.");
  return {
    profile: known({
      name: args.name,
      timezone: args.timezone,
      units: args.units,
      language: args.language,
      weekStart: args.week_start,
      birthYear: args.birth_year,
      sex: args.sex,
      maxHr: args.max_hr,
      restingHr: args.resting_hr,
      thresholdHr: args.threshold_hr,
      availability: args.availability
        ?.map(({ day, max_time, sports }) => ({
          day,
          ...known({ maxTimeS: max_time, sports: sports && [...new Set(sports)] }),
        }))
        .toSorted((a, b) => WEEKDAYS.indexOf(a.day) - WEEKDAYS.indexOf(b.day)),
      weeklyTimeS: args.weekly_time,
      longRunDay: args.long_run_day,
      maxWeeklyM: args.max_weekly_distance,
      aerobicThresholdHr: args.aerobic_threshold_hr,
      method: args.method?.toLowerCase(),
      maxHardRuns: args.max_hard_runs,
      wantedRunsPerWeek: args.wanted_runs_per_week,
      ambition: args.ambition,
      equipment: args.equipment && [...new Set(args.equipment)],
      avoid: args.avoid && [...new Set(args.avoid)],
      hasHills: args.has_hills,
      crossTraining: args.cross_training,
      pool: args.pool,
      sportThresholdHr: args.ride_threshold_hr ? { cycling: args.ride_threshold_hr } : undefined,
    }),
    clubWorkouts: args.club_workouts?.map(({ duration, hard, ...rest }) => ({
      ...rest,
      durationS: duration,
      isHard: hard,
    })),
    training: args.training_now,
    strength: args.strength,
    ftpW: clear.includes("ftp") ? null : args.ftp,
    css: clear.includes("css") ? null : args.css,
    shoes: args.shoes && pairChanges(args.shoes),
    stated: known({
      weeklyM: args.weekly_distance,
      longestM: args.longest_run,
      runsPerWeek: args.runs_per_week,
      unbrokenS: args.can_run_unbroken,
    }),
    clear: clear.flatMap((name) => FIELDS.get(name) ?? []),
    gap: args.gap,
    ruleOverride: args.rule_override,
  };
}

const THRESHOLDS = [
  { field: "ftp", sport: "cycling", targets: "watts" },
  { field: "css", sport: "swimming", targets: "swim paces" },
] as const;

/** Their word stands, but a slip of one digit would set every target (doubt-power). */
function afterStating(
  { field, sport, targets, was }: (typeof THRESHOLDS)[number] & { was: number | undefined },
  coach: Coach,
  situation: Situation,
): string[] {
  const { test_over_best_times, elite_w } = situation.rules.numbers(DOUBT_RULES)["doubt-power"];
  const { score = 0 } = currentFitness(coach, situation, sport);
  const isFar = was ? score > was * test_over_best_times : field === "ftp" && score > elite_w;
  return [
    isFar &&
      `That ${field} is ${was ? `${Math.round((score / was - 1) * 100)}% better than what was known` : "world class"}. Check the figure with them before it sets any target.`,
    isPlanBehind(coach, situation, sport) &&
      `The plan keeps its old ${targets}. Call propose_change with fitness to preview the new ones.`,
  ].filter((step) => typeof step === "string");
}

export const updateAthleteTool = defineTool({
  name: "update_athlete",
  title: "Update the athlete",
  description:
    "Save only what they say of themselves; other fields stay. Units: 30km, 45min, 9h, ftp 250W, pool 25m or 25yd.",
  effect: "record",
  overwrites: true,
  idempotent: true,
  input,
  run(args, { coach, ask }) {
    const stated = THRESHOLDS.filter(({ field }) => args[field] !== undefined).map((threshold) => ({
      ...threshold,
      was: currentFitness(coach, situationOf(coach), threshold.sport).score,
    }));
    const { situation, planIsStale } = changeAthlete(coach, changeFrom(args), ask);
    const given = Object.keys(args).filter((name) => name !== "clear");
    const done = [
      given.length > 0 && `Saved: ${given.join(", ")}.`,
      args.clear?.length && `Cleared: ${args.clear.join(", ")}.`,
    ];
    return {
      summary: done.filter(Boolean).join(" ") || "No field was given, so nothing changed.",
      today: formatDay(situation.today),
      athlete: athleteView(situation),
      shoes: args.shoes && shoeList(coach, situation),
      gap: args.gap,
      next_steps: [
        ...(planIsStale
          ? ["This bears on the plan, which has not changed. Call propose_plan to preview one that fits."]
          : []),
        ...stated.flatMap((threshold) => afterStating(threshold, coach, situation)),
      ],
    };
  },
});

/** For the athlete sheet, whose edits pass the same checks as a call. */
export function readAthleteChange(args: Record<string, unknown>): AthleteChange {
  return changeFrom(parseArguments(updateAthleteTool, args) as z.output<typeof input>);
}

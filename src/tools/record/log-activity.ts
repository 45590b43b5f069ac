import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { type Corrected, correctActivity } from "../../coach/records/correct-activity.ts";
import { activityQuestion, ask } from "../../coach/records/doubts.ts";
import { logActivity } from "../../coach/records/log-activity.ts";
import { settlePair } from "../../coach/records/settle-pair.ts";
import { fullName, shoesOf } from "../../coach/shoes/shoes.ts";
import { situationOf } from "../../coach/situation.ts";
import { currentFitness } from "../../coach/sports.ts";
import type { Activity } from "../../domain/activity/activity.ts";
import { type ActivityFacts, type Outcome, SPORT_NAMES } from "../../domain/activity/activity.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { AVERAGE_HR_BPM } from "../../domain/activity/plausibility.ts";
import { isPedalled } from "../../domain/activity/recording/ride-measures.ts";
import { hasMoved } from "../../domain/athlete/fitness.ts";
import { parseWatts } from "../../domain/athlete/ftp.ts";
import { parsePool } from "../../domain/athlete/swim-speed.ts";
import { round } from "../../domain/measures/numbers.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { offersFitness } from "../../domain/sports.ts";
import { climbM, day, distanceM, durationS, parsed, whole, words } from "../arguments/fields.ts";
import { changesBetween, correctedRow } from "../results/corrections.ts";
import { pairQuestions } from "../results/doubtful-pairs.ts";
import { activityRow } from "../results/history/rows.ts";
import { wornView } from "../results/shoes.ts";
import { defineTool } from "../tool.ts";

const SUMMARIES: Record<Outcome, string> = {
  added: "Logged.",
  merged:
    "This matches an activity already recorded, so it counts once, with the measured figures. If it was another session, send it again with its start_time.",
  updated: "This was logged already; the new details were added to it.",
  unchanged: "This was logged already, so nothing was added. For a second, identical session, give each a start_time.",
};

const startTime = parsed(
  (text) => (/^([01]?\d|2[0-3]):[0-5]\d$/.test(text) ? text.padStart(5, "0") : undefined),
  'a time of day on the 24-hour clock, such as "18:30"',
);

const doneDistanceM = z
  .string({ error: "must be a distance with its unit" })
  .refine(
    (text) => !/\d\s*(laps?|lengths?)\b/i.test(text),
    'that is a count, and a lap is one length to some and two to others. Ask which, and how long the pool or track is: 40 lengths of 25m are "1000m"',
  )
  .pipe(distanceM);

const swumIn = parsed((text): Partial<ActivityFacts> | undefined => {
  const pool = parsePool(text);
  return pool
    ? { poolLengthM: round(pool.lengthM, 2) }
    : /^open[ -]?water$/i.test(text.trim())
      ? { terrain: "open-water" }
      : undefined;
}, 'a pool length from 10m to 140m, such as "25m" or "25yd", or "open water"');

const power = parsed(
  (text) => (text.toLowerCase() === "none" ? "none" : parseWatts(text) || undefined),
  'a power in watts, such as "210W", or "none" when the meter was wrong',
);

function powerFacts(given: number | "none" | undefined, isCorrection: boolean): Partial<ActivityFacts> {
  if (given === "none") return { powerIgnored: true };
  return given === undefined ? {} : { avgPowerW: given, ...(isCorrection && { powerIgnored: false }) };
}

function complete(reported: Partial<ActivityFacts>): ActivityFacts {
  const { date, sport, durationS: duration } = reported;
  if (date !== undefined && sport !== undefined && duration !== undefined)
    return { ...reported, date, sport, durationS: duration };
  // A race needs a duration, while other activities may be logged by distance alone.
  if (date !== undefined && sport !== undefined && reported.distanceM && !reported.race)
    return { ...reported, date, sport, durationS: 0, untimed: true };
  const missing = Object.entries({ date, sport, duration }).flatMap(([name, value]) =>
    value === undefined ? name : [],
  );
  throw new Refusal(
    "invalid_argument",
    missing.map((name) => `${name} is missing.`).join(" "),
    `Add ${missing.join(" and ")}, or the id of an activity to correct. Then call log_activity again; nothing was changed.`,
  );
}

/** `before` is from before the ride was logged. */
function afterRide({ sport, doubt, avgPowerW }: Activity, before: Situation, coach: Coach): string[] {
  if (doubt || !avgPowerW) return [];
  const now = currentFitness(coach, situationOf(coach), sport);
  if (!hasMoved(currentFitness(coach, before, sport), now)) return [];
  const isPlanned = before.plan?.workouts.some((workout) => workout.sport === sport);
  const next = isPlanned
    ? "The plan has not changed: propose_change with fitness previews the new watts."
    : `Call get_zones with sport ${sport}.`;
  return [`This puts FTP at ${now.score}W${now.power?.isLowerBound ? " or more" : ""}. ${next}`];
}

function correctedView({ before, activity, situation }: Corrected, coach: Coach): object {
  const corrected = changesBetween(before, activity, situation.format);
  const isChanged = Object.keys(corrected).length > 0;
  const merged =
    activity.id === before.id ? "" : ` It now fits ${activity.id}, so the two count once, as ${activity.id}.`;
  const [doubt] = ask(coach, activityQuestion(activity, situation), situation);
  const movesFitness =
    !doubt &&
    isChanged &&
    (before.race || activity.race || before.doubt?.about === "fast" || before.doubt?.about === "power");
  const done = activity.confirmed && !before.confirmed ? "Confirmed, so it counts." : "Corrected.";
  return {
    summary: `${isChanged ? done : "It said so already, so nothing changed."}${merged}`,
    outcome: isChanged ? "updated" : "unchanged",
    doubt,
    corrected,
    activity: correctedRow({ ...activity, doubt: undefined }, situation.format),
    next_steps: movesFitness
      ? [`Call get_zones: fitness may have moved with this ${before.race || activity.race ? "race" : "activity"}.`]
      : [],
  };
}

/** A race in several sports is logged leg by leg, and no leg is an all-out test. Undefined on any other day. */
function afterLeg(activity: Activity, sameDay: readonly Activity[], { goals }: Situation): string[] | undefined {
  const race = goals.find(({ date, legs = [] }) => date === activity.date && legs.length > 1);
  if (!race?.legs || !activity.race) return undefined;
  const sports = [...new Set(race.legs.map(({ sport }) => sport))];
  if (!sports.includes(activity.sport))
    return [
      `${race.name} counts leg by leg (${sports.join(", ")}). Ask for the splits, log each with race: true, and retract_record ${activity.id}.`,
    ];
  const left = sports.filter((sport) => ![activity, ...sameDay].some((one) => one.sport === sport));
  return left.length > 0 ? [`Log the rest of ${race.name} too: ${left.join(", ")}.`] : [];
}

export const logActivityTool = defineTool({
  name: "log_activity",
  title: "Log an activity",
  description:
    "Record a reported activity or race: date, sport, and duration or distance. Merges with its recording. With id, corrects one. Units: 45min, 1:38:00, 10km, 420m, 210W.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    date: day.optional(),
    sport: z.enum(SPORT_NAMES).optional(),
    duration: durationS.optional(),
    distance: doneDistanceM.optional(),
    climb: climbM.optional(),
    avg_hr: whole(AVERAGE_HR_BPM.low, AVERAGE_HR_BPM.high).optional(),
    avg_power: power.optional(),
    race: z.boolean().optional().describe("Or all-out time trial"),
    name: words(100).optional(),
    start_time: startTime.optional().describe("Local HH:MM"),
    effort: whole(1, 10).optional().describe("1-10, if they gave one"),
    note: words(1000).optional(),
    pool: swumIn.optional().describe("50m rescales a swim; or open water"),
    indoor: z.boolean().optional(),
    shoes: words(100).optional(),
    id: words(20).optional(),
    confirmed: z.boolean().optional().describe("They stand by a doubted one"),
    same_as: words(20).optional().describe("Its copy's id, or none"),
  }),
  run(
    {
      id,
      same_as,
      duration,
      distance,
      climb,
      avg_hr,
      avg_power,
      start_time,
      indoor,
      pool,
      confirmed,
      shoes: pair,
      ...said
    },
    { coach },
  ) {
    const named = pair === undefined ? undefined : { said: pair, before: shoesOf(coach, situationOf(coach)) };
    const shoes = named && fullName(named.said, named.before);
    const reported = known({
      durationS: duration,
      distanceM: distance,
      ascentM: climb,
      avgHr: avg_hr,
      ...powerFacts(avg_power, id !== undefined),
      shoes,
      ...pool,
      ...said,
    });
    if (same_as !== undefined) {
      if (id === undefined || Object.keys(reported).length > 0 || (start_time ?? indoor ?? confirmed) !== undefined)
        throw new Refusal(
          "invalid_argument",
          "same_as goes with id alone.",
          "Send id and same_as, and any correction afterwards.",
        );
      const { activity, situation } = settlePair(coach, id, same_as === "none" ? undefined : same_as);
      return {
        summary: same_as === "none" ? `${id} stays a session of its own.` : `They count once, as ${activity.id}.`,
        activity: correctedRow(activity, situation.format),
      };
    }
    if (id !== undefined) {
      const corrected = correctActivity(coach, id, { reported, startTime: start_time, indoor, confirmed });
      const worn = named && wornView(coach, corrected.situation, corrected.activity, named);
      return { ...correctedView(corrected, coach), shoes: worn?.shoes, questions: [worn?.question] };
    }

    const facts = { ...complete(reported), ...(indoor && { terrain: "indoor" as const }) };
    const { outcome, activity, sameDay, situation } = logActivity(coach, facts, start_time, confirmed);
    const [doubt] = ask(coach, activityQuestion(activity, situation), situation);
    const ofSport = [activity, ...sameDay].filter(({ sport }) => sport === activity.sport);
    const isTest = coach.sports.find(({ name }) => name === activity.sport)?.recordings?.makeTest(ofSport);
    const isNewRace =
      !doubt && (said.race || isTest) && outcome !== "unchanged" && offersFitness(facts.sport, coach.sports);
    const forPaces = situation.plan
      ? "Call propose_change with fitness: it previews the fitness and paces that follow from this race."
      : "Call get_zones for the paces that follow from this race.";
    const afterRace = activity.distanceM
      ? forPaces
      : "A race shows fitness only with its distance: ask for it and send this again.";
    const worn = wornView(coach, situation, activity, named);
    return {
      summary: SUMMARIES[outcome],
      outcome,
      doubt,
      activity: activityRow({ ...activity, doubt: undefined }, situation.format),
      also_that_day: sameDay.map((other) => activityRow(other, situation.format)),
      shoes: worn.shoes,
      questions: [...pairQuestions([activity, ...sameDay], situation), worn.question],
      next_steps:
        afterLeg(activity, sameDay, situation) ??
        (isPedalled(activity.sport) ? afterRide(activity, situation, coach) : isNewRace ? [afterRace] : []),
    };
  },
});

import { z } from "zod";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { legsOf, type Race } from "../../domain/athlete/goal.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { StagePlan } from "../../domain/ports/leg.ts";
import { type RacePlan, type RaceRequest, READINESS_VERDICTS, SURFACES } from "../../domain/ports/racing.ts";
import { storedMessage } from "../../store/message-format.ts";
import { storedRace } from "../../store/plan-format.ts";
import type { Store } from "../../store/store.ts";
import { storedReason as reason, storedHeights, storedLegPlan, storedStation } from "./leg-plan-format.ts";
import { racePlanOfFormat1 } from "./upgrade-race-plan.ts";

/** The facts about a race that are kept between calls. Weather is not among them. */
export type RaceFacts = Pick<
  RaceRequest,
  "course" | "carbsGPerH" | "gelG" | "surface" | "stations" | "startS" | "dark"
> & { altitudeM?: number };

export interface KeptRacePlan {
  /** The race as it stood then. */
  race: Race;
  madeOn: Day;
  facts: RaceFacts;
  plan: RacePlan;
}

const amount = z.number().optional();
const split = z.object({
  toM: z.number(),
  sPerKm: z.number(),
  elapsedS: z.number(),
  isEasyStart: z.boolean(),
  upM: amount,
  downM: amount,
});
const hill = z.object({ atM: z.number(), lengthM: z.number(), climbM: z.number() });
const course = z.union([
  z.object({ hills: z.array(hill) }),
  z.object({
    lengthM: z.number(),
    heights: storedHeights,
    waypoints: z.array(z.object({ name: z.string(), atM: z.number() })).optional(),
    isUnitConfirmed: z.boolean().optional(),
  }),
]);

const timeRange = z.object({ timeS: z.number(), lowS: z.number(), highS: z.number() });
const stagePlan: z.ZodType<StagePlan> = z.object({
  stages: z.array(
    z.object({
      name: storedMessage,
      leg: z.object({ sport: z.enum(SPORT_NAMES), distanceM: z.number() }).optional(),
      time: timeRange.optional(),
      aim: storedMessage.optional(),
      fuel: storedMessage.optional(),
      notes: z.array(storedMessage),
    }),
  ),
  finish: timeRange.extend({ basis: reason }).optional(),
  startS: amount,
  cutoffs: z.array(storedMessage),
  warnings: z.array(reason),
  isBarred: z.boolean().optional(),
});

const racePlan: z.ZodType<RacePlan> = z.object({
  readiness: z.object({
    verdict: z.enum(READINESS_VERDICTS),
    evidence: z.array(storedMessage),
    advice: z.array(reason),
  }),
  forecast: storedMessage.optional(),
  pacing: z
    .object({
      finishS: z.number(),
      basis: reason,
      unadjustedS: amount,
      adjustments: z.array(reason.extend({ addedS: z.number() })),
      splits: z.array(split),
    })
    .optional(),
  byLegs: storedLegPlan.optional(),
  byStages: stagePlan.optional(),
  fuelling: z.object({
    advice: reason,
    gels: z.array(z.object({ atS: z.number(), atM: z.number() })),
    isUnrehearsed: z.boolean().optional(),
  }),
  goals: z.array(z.object({ label: z.enum(["A", "B", "C"]), timeS: amount, text: storedMessage })).optional(),
  warmUp: storedMessage.optional(),
  decision: storedMessage.optional(),
  runWalk: storedMessage.optional(),
  eating: z.array(storedMessage).optional(),
  cautions: z.array(reason),
  questions: z.array(z.string()),
});

const keptRacePlanShape: z.ZodType<KeptRacePlan> = z.object({
  race: storedRace,
  madeOn: z.iso.date(),
  facts: z.object({
    course: course.optional(),
    carbsGPerH: amount,
    gelG: amount,
    altitudeM: amount,
    surface: z.enum(SURFACES).optional(),
    stations: z.array(storedStation).optional(),
    startS: amount,
    dark: z.object({ fromS: z.number(), toS: z.number() }).optional(),
  }),
  plan: z.union([racePlan, racePlanOfFormat1]),
});

function keyOf({ id }: Race): string {
  return `race-plan:${id}`;
}

/** JSON drops a value that is undefined, and a message cannot be worded without it. */
function withNones(values: object): object {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? "none"]));
}

export function keepRacePlan({ meta }: Pick<Store, "meta">, kept: KeptRacePlan): void {
  meta.set(
    keyOf(kept.race),
    JSON.stringify(kept, (key, value) => (key === "values" ? withNones(value) : value)),
  );
}

/** The latest plan for a race. Undefined when there is none, or the goal has since moved to another day, distance or sport. */
export function keptRacePlan({ meta }: Pick<Store, "meta">, race: Race): KeptRacePlan | undefined {
  const json = meta.get(keyOf(race));
  const kept = json === undefined ? undefined : keptRacePlanShape.safeParse(JSON.parse(json)).data;
  const sportsOf = (one: Race): string =>
    legsOf(one)
      .map(({ sport }) => sport)
      .join();
  const isSame =
    kept?.race.date === race.date && kept.race.distanceM === race.distanceM && sportsOf(kept.race) === sportsOf(race);
  return isSame ? kept : undefined;
}

import { z } from "zod";
import { SPORT_NAMES } from "../domain/activity/activity.ts";
import { AMBITIONS } from "../domain/athlete/athlete.ts";
import type { Fitness } from "../domain/athlete/fitness.ts";
import type { Race } from "../domain/athlete/goal.ts";
import { PHASES, type PlanVersion, type VersionSummary } from "../domain/plan/plan.ts";
import type { Proposal } from "../domain/plan/proposal.ts";
import { Refusal } from "../domain/refusal.ts";
import { type Block, STEP_ROLES, type Workout } from "../domain/workout/workout.ts";
import { type Message, message } from "../text/message.ts";
import { DAMAGE_FIX } from "./database.ts";
import { storedMessage } from "./message-format.ts";

// The stored form of plans and proposals. Objects are loose, so a new optional field needs no new format.

const day = z.iso.date();
const text = z.string().optional();
const amount = z.number().optional();
const flag = z.boolean().optional();
const sport = z.enum(SPORT_NAMES);
const performance = { distanceM: z.number(), durationS: z.number() };

const fitness: z.ZodType<Fitness> = z.looseObject({
  score: amount,
  evidence: z.looseObject({ ...performance, kind: z.enum(["race", "training"]), date: day }).optional(),
  raceTimes: z.array(z.looseObject({ distanceM: z.number(), multiple: z.number() })).optional(),
  weeklyM: amount,
  usualPaceSPerKm: amount,
});

export const storedBlock: z.ZodType<Block> = z.union([
  z.looseObject({
    role: z.enum(STEP_ROLES),
    distanceM: amount,
    durationS: amount,
    target: z.looseObject({ zone: text, racePaceM: amount }).optional(),
  }),
  z.looseObject({ repeat: z.number(), steps: z.lazy(() => z.array(storedBlock)) }),
]);

const workout: z.ZodType<Workout> = z.looseObject({
  id: z.string(),
  date: day,
  sport,
  kind: z.string(),
  steps: z.array(storedBlock),
  lifts: z
    .array(z.looseObject({ exercise: z.string(), sets: z.number(), reps: z.number(), loadKg: amount }))
    .optional(),
  quality: z.boolean(),
  distanceM: amount,
  durationS: z.number(),
  priority: z.enum(["key", "normal", "optional"]),
  name: text,
  note: text,
  setsPercent: amount,
  fitness: fitness.optional(),
});

export const storedRace: z.ZodType<Race> = z.looseObject({
  id: z.string(),
  name: z.string(),
  date: day,
  distanceM: z.number(),
  priority: z.enum(["A", "B", "C"]),
  event: z.string().optional(),
  size: z.string().optional(),
  legs: z.array(z.object({ sport: z.enum(SPORT_NAMES), distanceM: z.number() })).optional(),
  targetTimeS: amount,
  ascentM: amount,
});

const plan = z.looseObject({
  name: z.string(),
  namedAfter: z
    .union([z.object({ races: z.array(z.string()) }), z.object({ kind: z.enum(["cycleFrom", "ownPlanFrom"]), day })])
    .optional(),
  isWritten: flag,
  startDate: day,
  endDate: day,
  fitness: z.partialRecord(sport, fitness),
  races: z.array(storedRace),
  racesLeftOut: z.array(storedRace).optional(),
  absences: z.array(z.looseObject({ from: day, to: day, kind: z.enum(["away", "ill", "hurt"]) })).optional(),
  wishes: z
    .looseObject({
      ambition: z.enum(AMBITIONS).optional(),
      profileAmbition: z.enum(AMBITIONS).optional(),
      moreSpeed: flag,
    })
    .optional(),
  footing: z.looseObject({ on: day, trainedS: z.number(), setbacks: z.number(), testedOn: day.optional() }).optional(),
  advisedOn: day.optional(),
  weeks: z.array(
    z.looseObject({ start: day, phase: z.enum(PHASES), cutback: z.boolean(), isEdited: flag, easedTo: day.optional() }),
  ),
  directions: z.array(z.looseObject({ from: day, improve: z.string(), maintain: z.string(), measure: z.string() })),
  workouts: z.array(workout),
  archived: z.looseObject({ on: day, result: z.string() }).optional(),
});

const applied = { version: z.int(), reason: z.string(), appliedAt: z.string(), isEdit: flag };
const acceptedFinding = z.looseObject({
  rule: z.string(),
  subject: z.string(),
  severity: z.enum(["note", "limit", "stop"]),
  // JSON writes an infinite excess as null.
  excess: z.number().catch(0),
});
const version: z.ZodType<PlanVersion> = plan.extend({ ...applied, accepted: z.array(acceptedFinding).optional() });

const summary: z.ZodType<VersionSummary> = z.looseObject({
  ...applied,
  archived: z.object({ name: z.string(), on: day, result: z.string() }).optional(),
});

const proposal: z.ZodType<Omit<Proposal, "id">> = z.looseObject({
  createdAt: z.string(),
  baseVersion: z.int(),
  racesKey: z.string(),
  reason: z.string(),
  kind: z.enum(["edit", "what-if"]).optional(),
  plan,
  cautions: z.array(storedMessage).optional(),
});

const anyObject = z.looseObject({});

const withSentences = z.looseObject({
  name: z.string(),
  races: z.array(z.looseObject({ name: z.string() })),
  workouts: z.array(z.looseObject({ note: text })),
});

/** Formats 1 and 2 hold Stridebook's own plan names and notes only as these English sentences. */
function withKeysForSentences(stored: unknown): object {
  const old = withSentences.parse(stored);
  const [, start, day] = /^(28-day cycle|Own plan) from (\d{4}-\d\d-\d\d)$/.exec(old.name) ?? [];
  const races = old.races.map(({ name }) => name).filter((name) => old.name.includes(name));
  const afterRaces = races.join(" and ") === old.name ? { races } : undefined;
  return {
    ...old,
    namedAfter: day ? { kind: start === "Own plan" ? "ownPlanFrom" : "cycleFrom", day } : afterRaces,
    workouts: old.workouts.map((one) => {
      const [, percent] = /^Keep your loads, and do about (\d+)% of the sets this week\.$/.exec(one.note ?? "") ?? [];
      return percent ? { ...one, setsPercent: Number(percent) } : one;
    }),
  };
}

/**
 * Entry n takes a plan from format n + 1 to n + 2. Only ever append, together with an entry in `MIGRATIONS`, so that
 * an older program refuses the store.
 */
const UPGRADES: readonly ((plan: unknown) => object)[] = [
  // Format 1 has one fitness, which is running's, and pins it to the past workouts of every sport.
  (stored) => {
    const old = z.looseObject({ fitness: anyObject, workouts: z.array(anyObject) }).parse(stored);
    return {
      ...old,
      fitness: { running: old.fitness },
      workouts: old.workouts.map(({ fitness, ...one }) =>
        fitness && one.sport === "running" ? { ...one, fitness } : one,
      ),
    };
  },
  withKeysForSentences,
];

const PLAN_FORMAT = UPGRADES.length + 1;

const stamped = z.looseObject({ format: z.int().positive().default(1) });

function upgraded(stored: unknown, format: number): unknown {
  return UPGRADES.slice(format - 1).reduce((soFar, upgrade) => upgrade(soFar), stored);
}

function read<Value>(
  what: Message,
  json: string,
  parse: (stored: Record<string, unknown>, format: number) => Value,
): Value {
  try {
    const { format, ...stored } = stamped.parse(JSON.parse(json));
    if (format <= PLAN_FORMAT) return parse(stored, format);
    throw new Refusal(
      "store_unavailable",
      message("store.newer-plan", { what, found: format, known: PLAN_FORMAT }),
      message("store.newer-fix"),
    );
  } catch (error) {
    if (!(error instanceof z.ZodError || error instanceof SyntaxError)) throw error;
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue ? `${z.core.toDotPath(issue.path)}: ${issue.message}` : message("damage.plan-json");
    throw new Refusal("store_unavailable", message("store.bad-plan", { what, cause }), DAMAGE_FIX);
  }
}

export function readVersion(number: number, json: string): PlanVersion {
  return read(message("store.plan-version", { number }), json, (stored, format) =>
    version.parse(upgraded(stored, format)),
  );
}

export function readSummary(number: number, json: string): VersionSummary {
  return read(message("store.plan-version", { number }), json, (stored) => summary.parse(stored));
}

export function readProposal(id: string, json: string): Proposal {
  return read(message("store.proposal", { id }), json, (stored, format) => ({
    ...proposal.parse({ ...stored, plan: upgraded(stored.plan, format) }),
    id,
  }));
}

/** Parsed first, so that a defect cannot store what could never be read. */
export function versionJson(value: PlanVersion): string {
  return JSON.stringify({ format: PLAN_FORMAT, ...version.parse(value) });
}

export function proposalJson(value: Omit<Proposal, "id">): string {
  return JSON.stringify({ format: PLAN_FORMAT, ...proposal.parse(value) });
}

import { z } from "zod";
import { type Activity, type ActivityDetail, SPORT_NAMES } from "../domain/activity/activity.ts";
import type { Corrections } from "../domain/activity/corrections.ts";
import type { Listing, SyncState } from "../domain/activity/sync.ts";
import type { Athlete } from "../domain/athlete/athlete.ts";
import { AMBITIONS } from "../domain/athlete/athlete.ts";
import type { Goal } from "../domain/athlete/goal.ts";
import { HEALTH_FLAGS, type HealthIssue, ISSUE_KINDS } from "../domain/athlete/health/health.ts";
import { JOURNAL_TAGS, type JournalEntry } from "../domain/athlete/journal.ts";
import type { Wellness } from "../domain/athlete/wellness/wellness.ts";
import { WEEKDAYS } from "../domain/measures/calendar.ts";
import type { Match } from "../domain/plan/matching/match.ts";
import type { GapAnswer } from "../domain/situation.ts";
import type { Delivery, DeliveryProposal } from "../domain/workout/watch/delivery.ts";
import { storedMessage } from "./message-format.ts";
import { storedBlock } from "./plan-format.ts";
import type { Unsaved } from "./rows.ts";

// What a stored record must have to be used. Optional figures are not checked: JSON writes one that is not finite as
// null, and that must not make a home unreadable.

/** Checks without copying, so other fields stay and all keep their order: some records are compared as JSON text. */
function checked<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.custom<Value>((value) => schema.safeParse(value).success);
}

const text = z.string();
const texts = z.array(text);
const sport = z.enum(SPORT_NAMES);
const origin = z.enum(["device", "summary", "athlete"]);
const facts = z.object({ sport, date: text, durationS: z.number() });

export const storedActivity = checked<Omit<Activity, "id">>(facts.extend({ origin, sources: texts }));
export const storedCorrections = checked<Corrections>(facts.partial());
export const storedRecord = checked(z.object({ source: text, key: text, origin, facts }));
export const storedListing = checked<Listing>(z.object({ source: text, key: text, facts }));

/** Samples are not checked one by one, since ten years hold some fifty million. */
export const storedDetail = checked<ActivityDetail>(
  z.object({
    laps: z.array(z.object({ startS: z.number(), durationS: z.number() })),
    streams: z.object({ timeS: z.custom<number[]>(Array.isArray) }).optional(),
  }),
);

const race = z.object({ name: text, date: text, distanceM: z.number(), priority: z.enum(["A", "B", "C"]) });
export const storedGoal = checked<Unsaved<Goal>>(
  z.union([race, z.object({ name: text, date: z.undefined().optional() })]),
);

export const storedIssue = checked<Omit<HealthIssue, "id">>(
  z.object({
    kind: z.enum(ISSUE_KINDS),
    note: text,
    flags: z.array(z.enum(HEALTH_FLAGS)),
    since: text,
    updatedOn: text,
  }),
);

export const storedWellness = checked<Wellness>(z.object({ date: text, source: text }));
export const storedMatch = checked<Omit<Match, "id">>(z.object({ date: text, activityIds: texts }));
export const storedGap = checked<GapAnswer>(
  z.object({ from: text, to: text, was: z.enum(["time_off", "missing_data"]) }),
);
export const storedEntry = checked<Omit<JournalEntry, "id">>(
  z.object({ date: text, writtenAt: text, tag: z.enum(JOURNAL_TAGS), text }),
);

const holes = z.array(z.object({ from: text, to: text }));
const cursor = z.object({ syncedAt: text, holes, historyFrom: text, foundFrom: text, recheckedAt: text }).optional();
export const storedWithheld = z.object({ source: text, key: text, date: text, advice: z.union([text, storedMessage]) });
export const storedSyncState = checked<SyncState>(z.object({ activities: cursor, wellness: cursor }));

const delivered = z.object({ key: text, workoutId: text, sport, date: text });
const shows = z.object({ steps: z.custom<Delivery["ourForms"][number]["shows"]["steps"]>(Array.isArray), name: text });
export const storedDelivery = checked<Delivery>(
  delivered.extend({
    target: text,
    state: z.enum(["accepted", "mismatch", "failed", "pending", "withdrawn"]),
    entryIds: texts,
    ourForms: z.array(z.object({ shows })),
  }),
);

const action = delivered.extend({ act: z.enum(["create", "replace", "keep", "withdraw"]), title: text, losses: texts });
const target = z.object({ target: text, include: z.enum(["all", "structured"]), actions: z.array(action) });
export const storedDeliveryProposal = checked<Omit<DeliveryProposal, "id">>(
  z.object({ createdAt: text, planVersion: z.number(), targets: z.array(target) }),
);

const onWeekday = z.object({ day: z.enum(WEEKDAYS) });

export const storedAthlete = checked<Athlete>(
  z.object({
    units: z.enum(["metric", "imperial"]).optional(),
    weekStart: z.enum(["mon", "sun"]).optional(),
    ambition: z.enum(AMBITIONS).optional(),
    availability: z.array(onWeekday.extend({ sports: z.array(sport).optional() })).optional(),
    statedTraining: z.partialRecord(sport, z.object({ statedOn: text })).optional(),
    clubWorkouts: z.array(onWeekday.extend({ sport: sport.optional(), steps: z.array(storedBlock) })).optional(),
    statedRunning: z.object({ statedOn: text }).optional(),
    ruleOverrides: z.array(z.object({ rule: text, number: text, value: z.number() })).optional(),
  }),
);

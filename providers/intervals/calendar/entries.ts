import { z } from "zod";
import { addDays, type Day, type DayRange } from "../../../src/domain/measures/calendar.ts";
import type {
  CalendarEntry,
  TargetSettings,
  WantedEntry,
  WriteOrder,
} from "../../../src/domain/ports/calendar-target.ts";
import { forgiving } from "../../../src/domain/ports/provider-failure.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { flag, identifier, maybe, reading, text, wallClock } from "../../fields.ts";
import { LABEL, rejected } from "../access.ts";
import type { Api, Call } from "../api.ts";
import { decodeSteps, docSteps, poolIn, readText } from "./decode.ts";
import { thresholdHrFor } from "./types.ts";

const EVENTS = "/athlete/0/events";

/** One event with a bare date must not hide the whole calendar. */
const moment = z.union([wallClock, z.iso.date().transform((day) => `${day}T00:00:00`)]);

const eventFields = z.object({
  id: identifier,
  start_date_local: moment,
  end_date_local: maybe(moment),
  external_id: text,
  category: text,
  type: text,
  indoor: flag,
  name: text,
  description: text,
  distance: reading,
  workout_doc: maybe(z.object({ steps: docSteps, options: maybe(z.object({ pool_length: text })) })),
  push_errors: maybe(z.array(z.object({ service: text, message: text }))),
});

export type CalendarEvent = z.infer<typeof eventFields>;

function eventPath(id: string): string {
  return `${EVENTS}/${encodeURIComponent(id)}`;
}

/** Those that start on these days, whoever made them. */
export function listEvents(api: Api, days: DayRange, categories?: string[]): Promise<CalendarEvent[]> {
  const query = { oldest: days.from, newest: days.to, ...(categories && { category: categories.join(",") }) };
  return api.json({ path: EVENTS, query, scope: "CALENDAR:READ" }, z.array(eventFields));
}

function readEvent(api: Api, id: string): Promise<CalendarEvent | undefined> {
  return api.jsonIfThere({ path: eventPath(id), scope: "CALENDAR:READ" }, eventFields);
}

/** An unknown route answers 404 too, so an event is gone only when its day does not list it either. */
async function locateEvent(api: Api, id: string, day: Day | undefined): Promise<CalendarEvent | undefined> {
  const event = await readEvent(api, id);
  if (event || !day) return event;
  return (await listEvents(api, { from: day, to: day })).find((listed) => listed.id === id);
}

const WRITING = { scope: "CALENDAR:WRITE" } as const;
const payloadFields = z.looseObject({ category: z.string(), type: z.string(), indoor: z.boolean().optional() });
const created = z.tuple([z.object({ id: identifier })]);

/** The steps are the service's own reading. The note comes from the text, and so does a pool that it does not report. */
function entryOf(event: CalendarEvent, key: string, settings: TargetSettings): CalendarEntry {
  const { id, name = "", description = "", workout_doc, push_errors: [trouble] = [] } = event;
  const { note, pool } = readText(description);
  const steps = decodeSteps(workout_doc?.steps ?? [], thresholdHrFor(event.type, settings));
  const shows = { name, steps, note, pool: poolIn(`Pool length: ${workout_doc?.options?.pool_length}`) ?? pool };
  const warning =
    trouble &&
    `${LABEL} could not pass it on to ${cleanName(trouble.service) ?? "the watch"}: ${JSON.stringify(cleanName(trouble.message) ?? "no reason given")}`;
  return { id, key, date: event.start_date_local.slice(0, 10), shows, ...(warning && { warning }) };
}

export async function findEntries(
  api: Api,
  wanted: readonly WantedEntry[],
  days: DayRange,
  settings: TargetSettings,
): Promise<CalendarEntry[]> {
  const events = await listEvents(api, days);
  for (const id of new Set(wanted.flatMap(({ ids }) => ids))) {
    const unlisted = events.some((event) => event.id === id) ? undefined : await readEvent(api, id);
    if (unlisted) events.push(unlisted);
  }
  return wanted.flatMap(({ key }) =>
    events.filter(({ external_id }) => external_id === key).map((event) => entryOf(event, key, settings)),
  );
}

/** By id, since a key does not match an entry that was made under other credentials. False when it is gone. */
async function replace(api: Api, { id, key, date }: CalendarEntry, fields: { type: string }): Promise<boolean> {
  const event = await locateEvent(api, id, date);
  if (event?.external_id !== key) return false;
  // What was a ride would otherwise stay indoors, and by power, as a run.
  const body = event.type === fields.type ? fields : { indoor: false, target: "AUTO", ...fields };
  return (await api.bytes({ method: "PUT", path: eventPath(id), body, ...WRITING })) !== undefined;
}

export async function writeEntry(api: Api, order: WriteOrder): Promise<CalendarEntry> {
  const { workout, settings, existing, remember } = order;
  const payload = payloadFields.parse(order.payload);
  // A replacement is merged into the old event, whose end would otherwise stay on the old day.
  const replacement = { ...payload, end_date_local: `${addDays(workout.date, 1)}T00:00:00` };
  // An upsert, so that a request that arrives late, after its retry, still makes no second copy.
  const query = { upsert: "true", upsertOnUid: "false", updatePlanApplied: "false" };
  const create = { method: "POST", path: `${EVENTS}/bulk`, query, body: [payload], ...WRITING } as const;
  const { id } =
    existing && (await replace(api, existing, replacement)) ? existing : (await api.json(create, created))[0];
  remember(id);
  const event = await locateEvent(api, id, workout.date);
  if (event?.external_id !== workout.key) throw rejected("took the entry, but does not show it as Stridebook's");
  if (event.category !== payload.category || event.type !== payload.type || (payload.indoor && !event.indoor))
    throw rejected("filed the entry under another sport or category");
  return entryOf(event, workout.key, settings);
}

export async function removeEntry(api: Api, { id, key, date }: CalendarEntry): Promise<void> {
  const event = await locateEvent(api, id, date);
  if (!event) return;
  if (event.external_id !== key) throw rejected("no longer shows the entry as Stridebook's, so it was left");
  // The answer to deleting twice is not documented, so only the read that follows counts.
  const send = (call: Pick<Call, "method" | "path" | "body">): Promise<unknown> =>
    api.bytes({ ...call, ...WRITING }).catch(forgiving("rejected"));
  if (!(await send({ method: "DELETE", path: eventPath(id) })))
    await send({ method: "PUT", path: `${EVENTS}/bulk-delete`, body: [{ id: Number(id) }] });
  if (await locateEvent(api, id, date)) throw rejected("still holds the entry that it was asked to remove");
}

import type { FakeAnswer, FakeRequest } from "./fake.ts";
import { parseWorkoutText } from "./intervals-parser.ts";

const CATEGORIES = /^(WORKOUT|RACE_[ABC]|NOTE|HOLIDAY|SICK|INJURED|PLAN|TARGET|SEASON_START|SET_EFTP|SET_FITNESS)$/;
/** Some of them. There is none for a brick. */
const TYPES = /^((Virtual)?Ride|(Trail)?Run|(OpenWater)?Swim|WeightTraining|Walk|Hike|Other)$/;
const BLANK = {
  type: null,
  indoor: null,
  target: null,
  description: null,
  external_id: null,
  workout_doc: null,
  push_errors: null,
  distance: null,
  moving_time: null,
  oauth_client_id: null,
  created_by_id: "i1",
  athlete_id: "i1",
  tags: null,
};

export const refusal = (status: number, error: string): FakeAnswer => ({ status, body: { status, error } });
const dayAfter = (day, days = 1) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

function faultIn({ start_date_local, category, name, type, target }) {
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(start_date_local)) return "Invalid start date";
  if (!CATEGORIES.test(category)) return "Invalid category";
  if (type && !TYPES.test(type)) return "Invalid type";
  if (target && !/^(AUTO|POWER|HR|PACE)$/.test(target)) return "Invalid target";
  if (!name) return "Name is required";
  return category === "WORKOUT" && !type ? "Type is required" : undefined;
}

/** The events of one athlete, and the routes under `/athlete/{id}/events`. */
export function fakeCalendar() {
  const events = new Map();
  let lastId = 7000;
  const withKey = (key) => [...events.values()].find(({ external_id }) => key && external_id === key);

  /** Given fields are merged, and null is ignored. A `workout_doc` that is sent is kept without being analysed. */
  function save(fields, held = { ...BLANK, id: ++lastId }) {
    const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    const event = { ...held, ...given, id: held.id, uid: `uid-${held.id}` };
    if (given.start_date_local && !given.end_date_local)
      event.end_date_local = `${dayAfter(given.start_date_local.slice(0, 10))}T00:00:00`;
    if (event.category === "WORKOUT" && !given.workout_doc) {
      event.workout_doc = parseWorkoutText(event.description ?? "");
      event.moving_time = given.moving_time ?? (event.workout_doc.duration || event.moving_time);
    }
    events.set(event.id, event);
    return event;
  }

  function list(query) {
    const oldest = query.get("oldest") ?? new Date().toISOString();
    const [from, to] = [oldest, query.get("newest") ?? dayAfter(oldest.slice(0, 10), 6)].map((at) => at.slice(0, 10));
    const categories = query.get("category")?.split(",");
    return [...events.values()]
      .filter(({ start_date_local: start }) => start.slice(0, 10) >= from && start.slice(0, 10) <= to)
      .filter(({ category }) => categories?.includes(category) ?? true)
      .map((event) => ({ ...event, paired_activity_id: null }));
  }

  function one(method, event, fields): FakeAnswer {
    if (!event) return refusal(404, "Event not found");
    if (method === "GET") return { body: event };
    if (method === "DELETE") return { status: events.delete(event.id) && 200 };
    const fault = faultIn({ ...event, ...fields });
    return fault ? refusal(422, fault) : { body: save(fields, event) };
  }

  function answer({ method, query, body }: FakeRequest, rest: string): FakeAnswer {
    const sent = body ? JSON.parse(body) : undefined;
    const route = `${method} ${rest}`;
    if (route === "GET ") return { body: list(query) };
    if (route === "DELETE ") {
      if (!query.has("newest")) query.set("newest", "9999-12-31");
      for (const { id } of list(query)) events.delete(id);
      return {};
    }
    if (route === "PUT /bulk-delete") {
      const gone = sent.filter(({ id, external_id: key }) => events.delete(key ? withKey(key)?.id : id));
      return { body: { eventsDeleted: gone.length } };
    }
    if (method !== "POST") return one(method, events.get(Number(rest.slice(1))), sent);
    const fault = [sent].flat().map(faultIn).find(Boolean);
    if (fault) return refusal(422, fault);
    if (rest === "") return { body: save(sent) };
    const isUpsert = query.get("upsert") === "true";
    return { body: sent.map((fields) => save(fields, isUpsert ? withKey(fields.external_id) : undefined)) };
  }

  return { events, save, answer };
}

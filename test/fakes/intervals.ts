import { gzipSync } from "node:zlib";
import { fitFile, steady } from "../fixtures/fit.ts";
import {
  type FakeAnswer,
  type FakePair,
  type FakeRequest,
  type FakeRun,
  type FakeService,
  listen,
  totalOn,
} from "./fake.ts";
import { fakeCalendar, refusal } from "./intervals-calendar.ts";

const KEY = "5fake0intervals1key2x9q7";
const TOKEN = "fake0intervals1token3b8d6";
const STREAMS = [
  "time",
  "distance",
  "heartrate",
  "velocity_smooth",
  "cadence",
  "altitude",
  "watts",
  "latlng",
  "moving",
];
const AREAS = { activities: "ACTIVITY", activity: "ACTIVITY", wellness: "WELLNESS", events: "CALENDAR" };

function rowOf(id, { start, distanceM, durationS, name = "Morning Run", avgHr = null, entryId }: FakeRun) {
  return {
    id,
    name,
    type: "Run",
    source: "GARMIN_CONNECT",
    file_type: "fit",
    timezone: null,
    trainer: null,
    start_date: `${new Date(start).toISOString().slice(0, 19)}Z`,
    race: false,
    icu_rpe: null,
    feel: null,
    start_date_local: new Date(start).toISOString().slice(0, 19),
    distance: distanceM,
    icu_distance: distanceM,
    ignore_pace: false,
    ignore_velocity: false,
    icu_ignore_power: false,
    ignore_parts: null,
    sub_type: null,
    moving_time: durationS,
    elapsed_time: durationS,
    icu_recording_time: durationS,
    average_cadence: 84,
    average_heartrate: avgHr,
    max_heartrate: avgHr,
    total_elevation_gain: null,
    description: null,
    pace: distanceM / durationS,
    icu_lap_count: 2,
    paired_event_id: entryId ? Number(entryId) : null,
  };
}

/** The watch's two laps, which the detected intervals do not follow. */
function originalOf({ start, distanceM, durationS, avgHr }: FakeRun) {
  const samples = steady(durationS, { speedMPerS: distanceM / durationS, hr: avgHr, cadenceSpm: 168 });
  const firstS = Math.floor(durationS / 2);
  return fitFile({ start, samples, laps: [{ durationS: firstS }, { durationS: durationS - firstS }] });
}

function streamsOf({ distanceM, durationS, avgHr }: FakeRun) {
  const time = Array.from({ length: durationS + 1 }, (_, second) => second);
  const speed = distanceM / durationS;
  return {
    velocity_smooth: time.map((second) => (second < 2 ? null : speed)),
    cadence: time.map(() => 84),
    time,
    // A strap that drops out reads 0.
    ...(avgHr && { heartrate: time.map((second) => (second >= 20 && second < 25 ? 0 : avgHr)) }),
    distance: time.map((second) => second * speed),
  };
}

/** Asking for fields also takes out the nulls. */
function withFields(rows, query) {
  const fields = query.get("fields")?.split(",");
  const kept = ([name, value]) => fields.includes(name) && value !== null;
  return fields ? rows.map((row) => Object.fromEntries(Object.entries(row).filter(kept))) : rows;
}

/**
 * Intervals.icu on loopback. Beyond a `FakeService`, a test can change `account` (the threshold pace starts unset),
 * `rows` and `mornings`, and add any event or a stub.
 */
export async function fakeIntervals() {
  const runSettings = {
    id: 41,
    types: ["Run", "VirtualRun", "TrailRun"],
    threshold_pace: null,
    pace_units: "MINS_KM",
    lthr: 168,
    max_hr: 188,
    hr_zones: [141, 150, 158, 167, 188],
    pace_zones: null,
  };
  const rideSettings = {
    id: 40,
    types: ["Ride", "VirtualRide"],
    ftp: null,
    indoor_ftp: null,
    threshold_pace: null,
    lthr: 160,
    max_hr: 181,
  };
  const swimSettings = {
    id: 42,
    types: ["Swim", "OpenWaterSwim"],
    threshold_pace: null,
    pace_units: "SECS_100M",
    lthr: 150,
  };
  const account = {
    runSettings,
    rideSettings,
    swimSettings,
    athlete: {
      id: "i1",
      timezone: "UTC",
      email: "athlete@example.com",
      icu_api_key: KEY,
      icu_weight: 61.5,
      icu_resting_hr: 48,
      icu_garmin_upload_workouts: true,
      wahoo_upload_workouts: false,
      zwift_upload_workouts: false,
      sportSettings: [rideSettings, runSettings, swimSettings],
    },
    connections: { garmin_training_connected: true, garmin_health_connected: true, strava_connected: false },
    token: TOKEN,
    /** What the athlete left ticked for the token. A personal key may do everything. */
    scope: "ACTIVITY:READ,WELLNESS:READ,CALENDAR:WRITE,SETTINGS:WRITE",
    hasOriginals: true,
  };
  const shoes: FakePair[] = [];
  const [runs, rows, mornings] = [new Map(), new Map(), new Map()];
  const calendar = fakeCalendar();
  let lastId = 100;

  function denial({ headers: { authorization = "", "user-agent": agent }, method }: FakeRequest, resource) {
    if (!agent?.includes("/")) return { status: 403, body: "<html>Attention Required! | Cloudflare</html>" };
    if (authorization === `Basic ${btoa(`API_KEY:${KEY}`)}`) return undefined;
    if (authorization !== `Bearer ${account.token}`) return refusal(401, "Unauthorized");
    const levels = method === "GET" ? ["READ", "WRITE"] : ["WRITE"];
    const isGranted = levels.some((level) => account.scope.includes(`${AREAS[resource] ?? "SETTINGS"}:${level}`));
    return isGranted || resource === "disconnect-app" ? undefined : refusal(403, "Access denied");
  }

  function activities(query): FakeAnswer {
    if (!query.get("oldest")) return refusal(422, "Required request parameter 'oldest' is not present");
    // A bare date as `newest` is that day's first moment.
    const [oldest, newest] = [query.get("oldest"), query.get("newest") ?? "9999"];
    const listed = [...rows.values()]
      .filter(({ start_date_local: start }) => start >= oldest && start <= newest)
      .sort((a, b) => b.start_date_local.localeCompare(a.start_date_local));
    return { body: withFields(listed.slice(0, Number(query.get("limit") ?? listed.length)), query) };
  }

  function activity(id, part, query): FakeAnswer {
    const [row, run] = [rows.get(id), runs.get(id)];
    if (!row) return refusal(404, "Activity not found");
    if (!part) return { body: row };
    if (!run) return refusal(422, "STRAVA activities are not available via the API");
    if (part === "file")
      return account.hasOriginals ? { body: gzipSync(originalOf(run)) } : refusal(404, "File not found");
    if (part === "intervals") {
      const whole = { type: "RECOVERY", start_index: 0, end_index: run.durationS, distance: run.distanceM };
      return { body: { id, icu_intervals: [whole], icu_groups: null } };
    }
    if (!/^streams(\.json)?$/.test(part)) return refusal(404, "Not Found");
    const types = query.get("types")?.split(",") ?? STREAMS;
    if (types.some((type) => !STREAMS.includes(type))) return refusal(422, "Invalid stream type");
    const streams = Object.entries(streamsOf(run)).filter(([type]) => types.includes(type));
    return { body: streams.map(([type, data]) => ({ type, data, data2: null, allNull: false })) };
  }

  function sportSettings({ method, query, body }: FakeRequest, rest): FakeAnswer {
    if (rest === "") return { body: account.athlete.sportSettings };
    if (rest !== "/Run" && rest !== "/41") return refusal(404, "Not Found");
    if (method === "GET") return { body: runSettings };
    if (!query.has("recalcHrZones")) return refusal(422, "Required request parameter 'recalcHrZones' is not present");
    const changes = JSON.parse(body);
    if (changes.threshold_pace > 15) return refusal(422, "Invalid threshold pace");
    return { body: Object.assign(runSettings, changes) };
  }

  function answer(request: FakeRequest): FakeAnswer {
    const { path, query } = request;
    const [, athleteId, resource = "", rest = ""] = path.match(/^\/api\/v1\/athlete\/(\w+)(?:\/([\w-]+)(.*))?$/) ?? [];
    const [, other, id, part] = path.match(/^\/api\/v1\/([\w-]+)(?:\/([^/]+)(?:\/(.+))?)?$/) ?? [];
    const denied = denial(request, athleteId ? resource : other);
    if (denied) return denied;
    if (other === "activity") return activity(id, part, query);
    if (other === "disconnect-app" && request.method === "DELETE") {
      account.token = "revoked";
      return {};
    }
    if (!athleteId) return refusal(404, "Not Found");
    if (athleteId !== "0" && athleteId !== "i1") return refusal(403, "Access denied");
    const inRange = ({ id: day }) => day >= query.get("oldest") && day <= query.get("newest");
    const routes = {
      "": () => ({ body: account.athlete }),
      connections: () => ({ body: account.connections }),
      activities: () => activities(query),
      gear: () => ({
        body: [
          { id: "9", type: "Bike", name: "Tourer", distance: 4_000_000 },
          ...shoes.map((pair) => ({
            id: pair.id,
            type: "Shoes",
            name: pair.name,
            distance: totalOn(pair, runs.values()),
            retired: pair.isRetired ? "2026-01-01" : null,
          })),
        ],
      }),
      wellness: () => ({ body: withFields([...mornings.values()].filter(inRange), query) }),
      "sport-settings": () => sportSettings(request, rest),
      events: () => calendar.answer(request, rest),
    };
    return routes[resource]?.() ?? refusal(404, "Not Found");
  }

  function putRun(id, run) {
    runs.set(id, run);
    rows.set(id, { ...rowOf(id, run), gear: run.shoes ? { id: run.shoes, name: null, distance: null } : null });
    return id;
  }

  const server = await listen(answer);
  const service: FakeService = {
    server,
    name: "intervals",
    shoes,
    env: { STRIDEBOOK_INTERVALS_URL: `${server.url}/api/v1` },
    credentials: { key: KEY },
    secrets: () => [KEY, btoa(`API_KEY:${KEY}`), TOKEN],
    addRun: (run) => putRun(`i${++lastId}`, run),
    editRun: (id, changes) => void putRun(id, { ...runs.get(id), ...changes }),
    removeRun: (id) => void rows.delete(id),
    addMorning(id, { hrvRmssdMs: hrv = null, restingHr: restingHR = null, sleepS: sleepSecs = null }) {
      const blank = { hrvSDNN: null, weight: null, sportInfo: null, tempWeight: null, tempRestingHR: null };
      mornings.set(id, { id, ctl: 40.2, atl: 38.9, hrv, restingHR, sleepSecs, ...blank });
    },
    calendar: {
      entries: () =>
        [...calendar.events.values()].map((event) => ({
          id: String(event.id),
          date: event.start_date_local.slice(0, 10),
          name: event.name,
          isOurs: event.external_id?.startsWith("stridebook-") ?? false,
          raw: structuredClone(event),
        })),
      addOwn(date, name, kind) {
        const fields = kind === "race" ? { category: "RACE_A" } : { category: "WORKOUT", description: "- 50m Z2 HR" };
        calendar.save({ start_date_local: `${date}T00:00:00`, name, type: "Run", ...fields });
      },
      edit(id) {
        const event = calendar.events.get(Number(id));
        calendar.save({ description: `- Drills 7m\n\n${event.description}` }, event);
      },
      remove: (id) => void calendar.events.delete(Number(id)),
    },
  };
  return {
    ...service,
    key: KEY,
    account,
    rows,
    mornings,
    events: calendar.events,
    saveEvent: calendar.save,
    /** An activity that came from Strava, at a local time. */
    addStub(start_date_local: string) {
      const id = String(9_900_000_000 + ++lastId);
      const _note = "STRAVA activities are not available via the API";
      rows.set(id, { id, icu_athlete_id: "i1", start_date_local, source: "STRAVA", _note });
      return id;
    },
  };
}

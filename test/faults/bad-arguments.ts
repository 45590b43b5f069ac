import { dayOf } from "../support/athletes/planned-athlete.ts";

export const SECRET = "made-up-key-0123456789";

const WRONG_TYPES = [null, true, 7, "text", [], {}, [[null]], undefined];
const NUMBERS = [0, -1, 0.5, 1e-9, 1e308];
const TEXTS = ["", "a\u0000b", "\ud83d", `x${"😀".repeat(70)}`, "9".repeat(50_000), "__proto__", "constructor", SECRET];

/** By a field's name: a value that passes, then well-formed ones that make no sense. */
const MEANINGS: [RegExp, ...unknown[]][] = [
  [/^(date|from|to|until|compare_from|compare_to)$/, dayOf(0), "1950-01-01", "2199-12-31", "2027-02-30"],
  [/distance|longest_run|^(at|length|split_every)$/, "10km", "0km", "1m", "0.0001km", "999km", "99999999km"],
  [/^start_time$/, "06:00", "24:00", "99:99"],
  [/time$|duration|sleep|unbroken/, "50:00", "0s", "1s", "99:59:59", "99999999h"],
  [/temperature|dew_point/, "15C", "-273C", "55C", "9999F"],
  [/humidity|incline/, "10%", "0%", "100%", "-900%"],
  [/altitude|climb/, "40m", "-9000m", "5000m", "99999999ft"],
  [/carbs|gel_size/, "40g", "0g", "1g", "99999g"],
  [/^weight$/, "70kg", "0kg", "99999lb"],
  [/^belt_speed$/, "12km/h", "0km/h", "9999km/h"],
  [/^timezone$/, "UTC", "Pacific/Kiritimati", "+99:00"],
  [/^proposal_id$/, "p1", "p0", "p999", "d1", `p${"9".repeat(30)}`],
  [/^(workout_id|with|overwrite)$/, "w2", "w999", "a1", "2199-12-31"],
  [/(^|_)ids?$|^(same_as|join)$/, "a1", "w2", "a999", "g999", "h999", "j999", `a${"9".repeat(30)}`],
  [/^text$/, "8km @E", "0km @E", "9999km @R", "99x(99x(99x(1km @T)))", "5km @0:00/km", "(".repeat(400)],
  [/^sets$/, "squat 5x5 @60kg", "squat 0x0 @0kg", "squat 99999x99999 @99999kg"],
  [/^hrv|resting_hr|body_fat/, 50],
];

/** What a tool needs besides its required fields, if a call is to get past its first check. */
const ALSO_NEEDED = {
  log_activity: ["date", "sport", "duration", "distance"],
  log_strength: ["sets"],
  log_wellness: ["sleep"],
  log_health: ["kind", "note"],
  set_goal: ["name"],
  plan_race_day: ["distance"],
  match_activity: ["workout_id", "state"],
};

const meaningsOf = (name: string) => MEANINGS.find(([names]) => names.test(name))?.slice(1) ?? ["words"];

function good(schema, name: string, also: string[] = []) {
  if (schema.enum) return schema.enum[0];
  if (schema.type === "array") return [good(schema.items, name)];
  if (schema.type === "object") {
    const fields = [...(schema.required ?? []), ...also];
    return Object.fromEntries(fields.map((field) => [field, good(schema.properties[field], field)]));
  }
  if (schema.type === "string") return meaningsOf(name)[0];
  return schema.type === "boolean" || (schema.minimum ?? meaningsOf(name).find(Number.isFinite) ?? 2);
}

/** The good value, with one thing wrong at a time. */
function spoilt(schema, name: string, also: string[] = []): unknown[] {
  const base = good(schema, name, also);
  if (schema.enum) return [...schema.enum, "constructor"];
  if (schema.type === "string") return [...TEXTS, ...meaningsOf(name)];
  if (schema.type === "boolean") return [true, false];
  if (schema.type === "array")
    return [Array(2000).fill(base[0]), ...[...spoilt(schema.items, name), null].map((item) => [item])];
  if (schema.type !== "object") return [...NUMBERS, schema.minimum, schema.maximum];
  return [
    ...TEXTS.map((extra) => ({ ...base, [extra]: 1 })),
    ...Object.entries(schema.properties).flatMap(([field, inner]) =>
      [...spoilt(inner, field), ...WRONG_TYPES].map((value) => ({ ...base, [field]: value })),
    ),
  ];
}

/** Each kind of change has fields of its own, which one flat schema cannot say. */
const CHANGES = [
  { op: "move", id: "w2", date: dayOf(4) },
  { op: "swap", id: "w1", with: "w2" },
  { op: "add", date: dayOf(4), text: "5km @E" },
  { op: "replace", id: "w2", text: "5km @E" },
  { op: "away", from: dayOf(1), to: dayOf(3) },
  { op: "ill", from: dayOf(0), to: dayOf(3) },
];

/** Arguments for a tool, made from its own schema. */
export function badArguments(tool: string, schema): unknown[] {
  const changes = (tool === "propose_change" ? CHANGES : []).flatMap((change) =>
    Object.keys(change)
      .slice(1)
      .flatMap((field) =>
        meaningsOf(field).map((value) => ({ reason: "x", changes: [{ ...change, [field]: value }] })),
      ),
  );
  // As they would arrive: JSON has no undefined.
  return JSON.parse(JSON.stringify([...WRONG_TYPES, ...spoilt(schema, "", ALSO_NEEDED[tool]), ...changes]));
}

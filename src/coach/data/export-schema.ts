import { z } from "zod";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { day, EXPORTED_TABLES } from "./inventory.ts";

export const FORMAT = "stridebook";
export const FORMAT_VERSION = 1;

const maybe = z.number().optional();
const sport = z.enum(SPORT_NAMES);

const activity = z.looseObject({
  id: z.string(),
  sport,
  date: day.describe("The training day, in the athlete's zone"),
  start: z.string().optional().describe("An instant in UTC"),
  name: z.string().optional(),
  distance_m: maybe,
  duration_s: z.number().describe("Timer time: pauses are left out"),
  untimed: z.boolean().optional().describe("Only its distance is known, and duration_s is 0"),
  climb_m: maybe,
  avg_hr: maybe,
  avg_power_w: maybe.describe("Measured, with coasting counted"),
  normalized_power_w: maybe,
  pool_length_m: maybe,
  sets: z.array(z.looseObject({ exercise: z.string(), reps: z.number(), weight_kg: maybe })).optional(),
  sources: z.array(z.string()),
  suspect: z.string().optional().describe("Why its figures cannot be true. It counts nowhere"),
  doubt: z.string().optional().describe("Why it does not fit this athlete. It counts nowhere until confirmed"),
  confirmed: z.boolean().optional().describe("The athlete stands by its figures"),
});

const workout = z.looseObject({
  id: z.string(),
  date: day,
  sport,
  kind: z.string(),
  quality: z.boolean(),
  distance_m: maybe.describe("An estimate for the whole workout"),
  duration_s: z.number().describe("An estimate for the whole workout"),
  climb_m: maybe,
  brick: z.string().optional().describe("The same on workouts that are done back to back, in the order listed"),
  text: z.string(),
});

const identified = z.array(z.looseObject({ id: z.string() }));

/** One test for a whole stream, since ten years hold some fifty million samples. */
const samples = z
  .unknown()
  .refine(
    (list) => Array.isArray(list) && list.every((sample) => sample === null || typeof sample === "number"),
    "expected a list of numbers",
  )
  .meta({ type: "array", items: { type: ["number", "null"] } });

const recording = z.object({
  source: z.string(),
  key: z.string(),
  activity_id: z.string().optional(),
  detail: z.looseObject({
    laps: z.array(z.looseObject({ startS: z.number(), durationS: z.number() })),
    streams: z
      .object({ timeS: samples })
      .catchall(samples)
      .optional()
      .describe("Parallel samples, with null where a sensor gave nothing"),
  }),
});

const [firstTable, ...otherTables] = Object.entries(EXPORTED_TABLES).map(([table, row]) =>
  z.object({ table: z.literal(table), row }),
);

/** The single source of docs/export.schema.json, and of what a restore accepts. Fields come in this order. */
export const exportSchema = z
  .looseObject({
    format: z.literal(FORMAT),
    version: z.literal(FORMAT_VERSION),
    athlete: z.looseObject({}),
    goals: identified,
    activities: z.array(activity).describe("Merged from every source, with the athlete's corrections on top"),
    wellness: z
      .array(z.looseObject({ date: day, hrv_rmssd_ms: maybe, resting_hr: maybe, sleep_s: maybe }))
      .describe("One entry a day, merged from every source"),
    health: identified,
    journal: identified,
    plan: z
      .looseObject({
        version: z.int(),
        fitness: z.looseObject({}).optional().describe("What the main sport's workouts follow"),
        fitness_by_sport: z.partialRecord(sport, z.looseObject({})).optional(),
        workouts: z.array(workout),
      })
      .optional()
      .describe("The current plan. Rest days are absent"),
    left_out: z.array(z.string()).describe("What no export holds"),
    store_schema: z.int().positive().describe("The version of the store that the rows come from"),
    id_counters: z.record(z.string(), z.int().nonnegative()).describe("The highest id ever given, by table"),
    rows: z
      .array(firstTable ? z.discriminatedUnion("table", [firstTable, ...otherTables]) : z.never())
      .describe("The store's own rows, which a restore reads. Their shape follows store_schema"),
    recordings: z.array(recording).describe("The laps and streams of each source's record"),
    checksum: z.string().describe("SHA-256 over the values before it, by which a restore notices damage"),
  })
  .meta({ title: "Stridebook export", description: "One athlete's data, in SI units. Unknown values are left out." });

export type Export = z.infer<typeof exportSchema>;

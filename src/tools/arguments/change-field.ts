import { z } from "zod";
import { type Performance, SPORT_NAMES } from "../../domain/activity/activity.ts";
import { ENDURANCE_SPORTS } from "../../domain/athlete/trained-sports.ts";
import { WEEKDAYS } from "../../domain/measures/calendar.ts";
import { parseDistanceM, parseDurationS } from "../../domain/measures/quantities.ts";
import { canonicalTimeZone } from "../../domain/measures/time-zone.ts";
import type { Change } from "../../domain/plan/edits/change.ts";
import { FOCUSES } from "../../domain/plan/plan.ts";
import { day, durationS, parsed, words } from "./fields.ts";

// Clients see one flat object, which every client can read. Each op then takes its own fields and refuses the rest.

const id = words(20);
const text = words(2000);
const name = words(100);
const sport = z.enum(SPORT_NAMES).optional();
const sports = z.array(z.enum(ENDURANCE_SPORTS)).min(1).optional();
const days = z.array(z.enum(WEEKDAYS)).min(1).optional();
const publish = z.boolean().optional();
const focus = z.enum(FOCUSES).optional();

const length = parsed((given): Partial<Performance> | undefined => {
  const [distanceM, seconds] = [parseDistanceM(given), parseDurationS(given)];
  return distanceM ? { distanceM } : seconds ? { durationS: seconds } : undefined;
}, 'a distance or time with its unit, such as "8km" or "40min"');

interface Op {
  fields: string[];
  schema: z.ZodType<Change>;
}

function op<Shape extends z.ZodRawShape>(shape: Shape, change: (fields: z.output<z.ZodObject<Shape>>) => Change): Op {
  return { fields: Object.keys(shape), schema: z.object(shape).transform(change) };
}

const OPS = {
  move: op({ id, date: day }, (fields) => ({ op: "move", ...fields })),
  swap: op({ id, with: id }, (fields) => ({ op: "swap", ...fields })),
  replace: op({ id, text, sport, publish }, (fields) => ({ op: "replace", ...fields })),
  add: op({ date: day, text, sport, name: name.optional(), publish }, (fields) => ({ op: "add", ...fields })),
  skip: op({ id }, (fields) => ({ op: "skip", ...fields })),
  shorten: op({ id, to: length }, (fields) => ({ op: "shorten", ...fields })),
  annotate: op({ id, text: words(500), publish }, (fields) => ({ op: "annotate", ...fields })),
  away: op(
    {
      from: day,
      to: day,
      max_time: durationS.optional(),
      days,
      sports,
      easy_only: z.boolean().optional(),
      treadmill_only: z.boolean().optional(),
      timezone: parsed(canonicalTimeZone, 'an IANA time zone, such as "Asia/Tokyo"').optional(),
    },
    ({ max_time, easy_only, treadmill_only, ...rest }) => ({
      op: "absence",
      absence: { kind: "away", ...rest, maxTimeS: max_time, easyOnly: easy_only, treadmillOnly: treadmill_only },
    }),
  ),
  ill: op({ from: day, to: day }, (fields) => ({ op: "absence", absence: { kind: "ill", ...fields } })),
  hurt: op({ from: day, to: day, sport, sports }, ({ sport: crossTraining, ...rest }) => ({
    op: "absence",
    absence: { kind: "hurt", ...rest, crossTraining },
  })),
  refit: op({}, () => ({ op: "refit" })),
  harder: op({}, () => ({ op: "harder" })),
  easier: op({ to: day.optional() }, (fields) => ({ op: "easier", ...fields })),
  speed: op({}, () => ({ op: "speed" })),
  roll: op({ focus }, (fields) => ({ op: "roll", ...fields })),
  fitness: op({}, () => ({ op: "fitness" })),
  undo: op({}, () => ({ op: "undo" })),
  rename: op({ name, id: id.optional(), publish }, (fields) => ({ op: "rename", ...fields })),
  archive: op({ text: words(500) }, (fields) => ({ op: "archive", ...fields })),
};

const anyText = z.string().optional();

export const change = z
  .strictObject({
    op: z.enum(Object.keys(OPS) as (keyof typeof OPS)[]),
    id: anyText.describe("Or its date"),
    date: anyText,
    with: anyText,
    text: anyText,
    name: anyText,
    sport,
    sports: sports.describe("away: possible; hurt: ruled out"),
    from: anyText,
    to: anyText,
    max_time: anyText,
    days,
    easy_only: z.boolean().optional(),
    treadmill_only: z.boolean().optional(),
    timezone: anyText,
    focus,
    publish: publish.describe("Only if they want these words on calendars and watch"),
  })
  .transform(({ op: opName, ...given }, context): Change => {
    const { fields, schema } = OPS[opName];
    const takes = `${opName} takes ${fields.join(", ") || "no other field"}`;
    const read = schema.safeParse(given);
    for (const field of Object.keys(given).filter((key) => !fields.includes(key)))
      context.addIssue({ code: "custom", path: [field], message: `not used here; ${takes}` });
    for (const { path, message } of read.error?.issues ?? [])
      context.addIssue({ code: "custom", path, message: String(path[0]) in given ? message : `missing; ${takes}` });
    return read.data ?? z.NEVER;
  });

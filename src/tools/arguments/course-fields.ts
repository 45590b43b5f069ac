import { z } from "zod";
import { WEEKDAYS } from "../../domain/measures/calendar.ts";
import { parseDistanceM, parseDurationS } from "../../domain/measures/quantities.ts";
import { HOUR_S, MINUTE_S } from "../../domain/measures/units.ts";
import {
  type Cutoff,
  type Darkness,
  MOST_STATION_NAME_CHARS,
  MOST_STATIONS,
  type Station,
} from "../../domain/ports/course.ts";
import { HEIGHT_UNITS, SURFACES } from "../../domain/ports/racing.ts";
import { Refusal } from "../../domain/refusal.ts";
import { parsed } from "./fields.ts";

const MOST_TEXT_CHARS = 6000;
const MOST_CUTOFF_S = 72 * HOUR_S;
const DAY_NAME = /^(?:mon|tues?|wed(?:ne)?s?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.? ?/;
const EXAMPLE =
  'Write a line each, as in "Ridge, 23km, cutoff 14:30, crew, drop bag, stop 10min". A cut-off is a time of day ("14:30", "sun 02:00") or the time since the start ("8h30").';

function parseClockS(text: string): number | undefined {
  const [, hour, minute, half] = /^(\d{1,2})(?::([0-5]\d))? ?([ap]m)?$/.exec(text.trim().toLowerCase()) ?? [];
  if ((minute ?? half) === undefined || Number(hour) > (half ? 12 : 23)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  return hours * HOUR_S + Number(minute ?? 0) * MINUTE_S;
}

function parseDarkness(text: string): Darkness | undefined {
  const [fromS, toS, ...more] = text.split(/-|–| to /).map(parseClockS);
  return fromS === undefined || toS === undefined || more.length > 0 ? undefined : { fromS, toS };
}

function parseCutoff(text: string): Cutoff | undefined {
  const weekday = WEEKDAYS.find((day) => text.startsWith(day));
  const clockS = parseClockS(text.replace(DAY_NAME, ""));
  if (clockS !== undefined) return { clockS, weekday };
  // "30:00" is no time of day, so it is hours and minutes.
  const elapsedS = parseDurationS(/^\d+:\d\d$/.test(text) ? `${text}:00` : text);
  return elapsedS && elapsedS <= MOST_CUTOFF_S ? { elapsedS } : undefined;
}

function parseDetail(text: string): Partial<Station> | undefined {
  if (text === "crew") return { hasCrew: true };
  if (/^drop ?bags?$/.test(text)) return { hasDropBag: true };
  const [, word, rest = ""] = /^(cut[- ]?off|stop):? (.+)$/.exec(text) ?? [];
  if (word === "stop") {
    const stopS = /^0 ?min$/.test(rest) ? 0 : parseDurationS(rest);
    return stopS === undefined ? undefined : { stopS: Math.round(stopS / MINUTE_S) * MINUTE_S };
  }
  const [cutoff, atM] = word ? [parseCutoff(rest)] : [undefined, parseDistanceM(text)];
  return cutoff ? { cutoff } : atM === undefined ? undefined : { atM };
}

function refuse(why: string): Refusal {
  return new Refusal("invalid_argument", `stations: ${why}.`, EXAMPLE);
}

function parseStation(line: string): Station {
  // A comma inside "23,5km" divides nothing.
  const [name = "", ...details] = line
    .split(/(?<!\d),|,(?!\d)/)
    .map((part) => part.replace(/[\s\p{Cc}]+/gu, " ").trim());
  const shown = JSON.stringify(line.trim().slice(0, 60));
  if (name === "" || [...name].length > MOST_STATION_NAME_CHARS)
    throw refuse(`${shown} must start with a name of at most ${MOST_STATION_NAME_CHARS} characters`);
  const station: Station = { name };
  for (const text of details.filter(Boolean)) {
    const detail = parseDetail(text.toLowerCase());
    if (!detail) throw refuse(`${JSON.stringify(text.slice(0, 40))} in ${shown} is not understood`);
    if (Object.keys(detail).some((key) => key in station)) throw refuse(`${shown} gives one thing twice`);
    Object.assign(station, detail);
  }
  return station;
}

/** Empty text gives no stations, which clears those that were kept. */
export function parseStations(text: string): Station[] {
  const lines = text
    .normalize("NFKC")
    .split(/[\n;]/)
    .filter((line) => line.trim() !== "");
  const stations = lines.map(parseStation);
  if (stations.length > MOST_STATIONS) throw refuse(`there are more than ${MOST_STATIONS}, so keep the main ones`);
  return stations;
}

export const courseFields = {
  course_unit: z.enum(HEIGHT_UNITS).optional(),
  terrain: z.enum(SURFACES).optional(),
  stations: z
    .string()
    .refine(({ length }) => length <= MOST_TEXT_CHARS, `must be at most ${MOST_TEXT_CHARS} characters`)
    .optional()
    .describe("Lines like: Hut, 23km, cutoff 14:30, crew"),
  start: parsed(parseClockS, 'a time of day, such as "06:00"').optional(),
  dark: parsed(parseDarkness, 'the hours of darkness, such as "20:30-05:45"').optional(),
};

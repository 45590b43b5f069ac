import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { TRAIL_RACE } from "../../domain/athlete/goal.ts";
import type { Weekday } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import { parseDistanceM, parseDurationS } from "../../domain/measures/quantities.ts";
import type { EventKind } from "../../domain/ports/event.ts";
import { distanceFor } from "../../domain/racing/distance.ts";
import { Refusal } from "../../domain/refusal.ts";
import { EQUIPMENT } from "../../domain/workout/lift.ts";
import type { Dates } from "../../text/language.ts";
import { LANGUAGES } from "../../text/language.ts";
import type { Message, MessageKey } from "../../text/message.ts";
import { message } from "../../text/message.ts";
import { eventName } from "../../text/race-text.ts";
import { inEveryLanguage, wordsIn } from "../../text/words.ts";
import type { ListName } from "../pages/sheet-lists.ts";
import { weekdayAtStart } from "./days.ts";

// Reads back the lines of `pages/sheet-lists.ts`, in any language, as the tools' arguments. The tools check the values.

interface LinePart {
  form: "name" | "notation" | "words";
  text: string;
}

const ID = /<!-- (g\d+) -->/;
/** A comma between digits is decimal, and a katakana name may hold a middle dot. */
const PART = /\*\*((?:\\.|[^*\\])+)\*\*|`([^`]*)`|((?:\\.|(?<=\d),(?=\d)|(?<=\S)・(?=\S)|[^·・,，、;；`*\\])+)/g;

export function goalIdIn(line: string): string | undefined {
  return ID.exec(line)?.[1];
}

export function partsOf(line: string): LinePart[] {
  return [...line.replace(ID, " · ").matchAll(PART)].flatMap(([, name, notation, words]): LinePart[] => {
    const text = notation ?? (name ?? words ?? "").replace(/\\(.)/g, "$1");
    return text.trim() ? [{ form: name ? "name" : notation ? "notation" : "words", text: text.trim() }] : [];
  });
}

/** As a person reads it. */
export function entryText(line: string): string {
  return line.replace(ID, "").replaceAll("**", "").replace(/\\(.)/g, "$1").trim();
}

const squeezed = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

function isWord(key: MessageKey, text: string, values?: Record<string, string | number>): boolean {
  return LANGUAGES.some((language) => squeezed(wordsIn(language)(key, values)) === squeezed(text));
}

/** What stands in the one placeholder of `key`, as `45:00` does in `target 45:00`. */
function filling(key: MessageKey, text: string, isValue: RegExp): string | undefined {
  const typed = squeezed(text);
  return inEveryLanguage(key)
    .map((pattern) => squeezed(pattern).split(/\{\w+\}/))
    .flatMap(([before = "", after = ""]) =>
      typed.startsWith(before) && typed.endsWith(after) ? typed.slice(before.length, typed.length - after.length) : [],
    )
    .find((value) => isValue.test(value));
}

/** `2027-03-07`, `2027年3月7日` or `7 Mar 2027`. Never `7/3/2027`, which is two different days. */
function dateIn(text: string, calendars: readonly Dates[]): string | undefined {
  const typed = squeezed(text);
  const [, year, month = "", day = ""] = /^(\d{4})[-/.年년](\d\d?)[-/.月월](\d\d?)[日일.]?$/.exec(typed) ?? [];
  if (year) return `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const [, number = "", name = "", ofYear] = /^(\d\d?)(\p{L}{3,})\.?(\d{4})$/u.exec(typed) ?? [];
  const days = range(12).map((at) => `${ofYear}-${String(at + 1).padStart(2, "0")}`);
  const named = days.filter(
    (one) => ofYear && calendars.some((dates) => squeezed(dates.month(`${one}-01`)).startsWith(name)),
  );
  return named.length === 1 ? `${named[0]}-${number.padStart(2, "0")}` : undefined;
}

/** The notation's spelling of a distance or a time that is typed in French, Japanese, Korean or Chinese. */
function inNotation(text: string): string {
  return squeezed(text)
    .replace(/(?<=\d)(公里|千米|キロ|킬로)$/, "km")
    .replace(/(?<=\d)(英里|マイル|마일)$/, "mi")
    .replace(/(?<=\d)(時間|小时|小時|시간)/, "h")
    .replace(/(?<=\d)(分钟|分鐘|分|분)/, "min");
}

function distanceIn(text: string): string | undefined {
  const named = (["half", "marathon", "mile"] as const).find((name) => isWord(`distance.${name}`, text));
  return named ?? (parseDistanceM(inNotation(text)) === undefined ? undefined : inNotation(text));
}

function timeIn(text: string): string | undefined {
  const time = inNotation(text).replace(/^(≤|<=?)/, "");
  return parseDurationS(time) === undefined ? undefined : time;
}

/** `Tuesday 60min` is two parts, with or without a sign between them. */
function afterWeekday(parts: readonly LinePart[], calendars: readonly Dates[]): { day?: Weekday; rest: LinePart[] } {
  const found = parts.map(({ form, text }) => (form === "words" ? weekdayAtStart(text, calendars) : undefined));
  const at = found[0] ? 0 : found.findIndex((one) => one?.rest === "");
  const { weekday, rest } = found[at] ?? {};
  const left = parts.flatMap((part, index) => (index !== at ? part : rest ? { ...part, text: rest } : []));
  return { day: weekday, rest: left };
}

function unreadable(cause: Message): Refusal {
  return new Refusal("invalid_argument", cause, "");
}

/** Each part gives one field, and none is dropped. */
function fieldsFrom<Fields extends object>(
  parts: readonly LinePart[],
  read: (part: LinePart) => Partial<Fields> | undefined,
): Partial<Fields> {
  const fields: Partial<Fields> = {};
  for (const part of parts) {
    const found = read(part);
    if (!found || Object.keys(found).some((name) => name in fields))
      throw unreadable(message("edit.unknown-part", { part: part.text }));
    Object.assign(fields, found);
  }
  return fields;
}

export type GoalArguments = Partial<
  Record<"name" | "date" | "distance" | "event" | "climb" | "target_time" | "priority", string>
>;

const HEIGHT = /^\d[\d,]*(m|ft)$/;
/** `+1200m`, `3000ft gain`. A height alone would be the distance. */
const TYPED_CLIMB = /^(?:\+(\d[\d,]*(?:m|ft))|(\d[\d,]*(?:m|ft))(?:of)?(?:gain|vert|ascent|climb(?:ing)?))$/;

/** `sprint`, `century` or `750m/20km/5km`, in the notation's spelling. */
function eventDistanceIn(text: string, events: readonly EventKind[]): string | undefined {
  const size = (["sprint", "olympic", "standard", "half", "middle", "full", "long"] as const).find((name) =>
    isWord(`size.${name}`, text),
  );
  const typed = size ?? (text.includes("/") ? text.split("/").map(inNotation).join("/") : text);
  return events.some((event) => event.wording && distanceFor(event, typed)) ? typed : undefined;
}

function goalFact(
  { form, text }: LinePart,
  calendars: readonly Dates[],
  events: readonly EventKind[],
): GoalArguments | undefined {
  if (form === "name") return undefined;
  if (isWord("notebook.goals.aim", text)) return { date: undefined };
  const event = [TRAIL_RACE, ...events.map(({ name }) => name)].find((name) =>
    LANGUAGES.some((language) => squeezed(eventName(name, wordsIn(language)) ?? "") === squeezed(text)),
  );
  if (event) return { event };
  const climb = filling("amount.climb", text, HEIGHT) ?? TYPED_CLIMB.exec(squeezed(text))?.slice(1).join("");
  if (climb) return { climb };
  const facts = known({
    date: dateIn(text, calendars),
    distance: distanceIn(text) ?? eventDistanceIn(text, events),
    target_time: filling("notebook.goals.target", text, /^\d/) ?? (distanceIn(text) ? undefined : timeIn(text)),
    priority: (filling("notebook.goals.priority", text, /^[a-z]$/) ?? /^[abc]$/i.exec(text)?.[0])?.toUpperCase(),
  });
  if (facts.target_time) facts.target_time = inNotation(facts.target_time);
  return Object.keys(facts).length > 0 ? facts : undefined;
}

/** The name comes first, so that a race may be called "Marathon". */
export function goalArguments(line: string, calendars: readonly Dates[], events: readonly EventKind[]): GoalArguments {
  const [first, ...rest] = partsOf(line);
  if (!first || (first.form !== "name" && dateIn(first.text, calendars))) throw unreadable(message("edit.no-name"));
  const fields = { name: first.text, ...fieldsFrom<GoalArguments>(rest, (part) => goalFact(part, calendars, events)) };
  if (fields.priority && !("date" in fields)) throw unreadable(message("edit.priority-no-date"));
  return known(fields);
}

export interface ClubArguments {
  day: Weekday;
  name?: string;
  sport?: string;
  text?: string;
  duration?: string;
  hard?: boolean;
}

function clubFact({ form, text }: LinePart): Partial<ClubArguments> | undefined {
  if (form !== "words") return form === "name" ? undefined : { text };
  const sport = SPORT_NAMES.find(
    (name) => isWord(`notebook.athlete.values.${name}`, text) || isWord(`sport.${name}`, text),
  );
  if (sport) return { sport };
  if (isWord("notebook.athlete.hard", text)) return { hard: true };
  if (isWord("notebook.athlete.easy", text)) return { hard: false };
  // The notation reads `800m` as metres.
  const distance = distanceIn(text);
  if (distance && /^\d/.test(text)) return { text: distance };
  const duration = timeIn(text);
  return duration ? { duration } : /^\d/.test(text) ? { text } : undefined;
}

export function clubArguments(line: string, calendars: readonly Dates[]): ClubArguments {
  const { day, rest } = afterWeekday(partsOf(line), calendars);
  if (!day) throw unreadable(message("edit.no-weekday"));
  // Only the first part can be a name without being bold, or a misspelt "hard" would become one.
  const read = (part: LinePart): Partial<ClubArguments> | undefined =>
    clubFact(part) ?? (part.form === "name" || part === rest[0] ? { name: part.text } : undefined);
  return { day, ...fieldsFrom<ClubArguments>(rest, read) };
}

export type StrengthArguments =
  { per_week: number } | { day: string } | { name: string; lifts?: string; isHeavy?: boolean };

function sessionsIn(text: string): number | undefined {
  const count = Number(/\d+/.exec(squeezed(text))?.[0] ?? Number.NaN);
  // Whoever changes the number may leave the noun as it was.
  const isSo = (form: number): boolean =>
    isWord("notebook.athlete.sessions", squeezed(text).replace(/\d+/, String(form)), { count: form });
  return Number.isInteger(count) && [1, 2].some(isSo) ? count : undefined;
}

function dayLimit({ text }: LinePart): string | undefined {
  const itemCalled = (word = ""): string | undefined =>
    EQUIPMENT.find((name) => isWord(`notebook.athlete.values.${name}`, word));
  const without = itemCalled(filling("notebook.athlete.without", text, /./));
  if (isWord("notebook.athlete.bodyweight", text)) return "bodyweight";
  return itemCalled(text) ?? (without ? `no ${without}` : timeIn(text));
}

export function strengthArguments(line: string, calendars: readonly Dates[]): StrengthArguments {
  const parts = partsOf(line);
  const [first, ...others] = parts;
  if (!first || first.form === "notation") throw unreadable(message("edit.no-name"));
  const perWeek = first.form === "words" && others.length === 0 ? sessionsIn(first.text) : undefined;
  if (perWeek !== undefined) return { per_week: perWeek };
  const { day, rest } = afterWeekday(parts, calendars);
  if (day && first.form === "words") {
    const unknown = rest.find((part) => !dayLimit(part));
    if (unknown) throw unreadable(message("edit.unknown-part", { part: unknown.text }));
    return { day: [day, ...rest.map(dayLimit)].join(", ") };
  }
  const isLifts = ({ form, text }: LinePart): boolean => form === "notation" || /\d\s*[x×]\s*\d/.test(text);
  const legs = fieldsFrom<{ isHeavy: boolean }>(
    others.filter((part) => !isLifts(part)),
    ({ text }) =>
      isWord("notebook.athlete.heavyLegs", text)
        ? { isHeavy: true }
        : isWord("notebook.athlete.easy", text)
          ? { isHeavy: false }
          : undefined,
  );
  return {
    name: first.text,
    ...legs,
    ...known({
      lifts:
        others
          .filter(isLifts)
          .map(({ text }) => text)
          .join(", ") || undefined,
    }),
  };
}

/** False for prose, which is a note wherever it is typed. */
export function isEntry(list: ListName, line: string, calendars: readonly Dates[]): boolean {
  const parts = partsOf(line);
  const [first, ...others] = parts;
  if (!first) return false;
  if (others.length > 0 && line.includes("·")) return true;
  if (list === "goals") return others.some((part) => goalFact(part, calendars, []));
  const { day, rest } = afterWeekday(parts, calendars);
  // A misspelt weekday before a length must be reported, and not pass for a note.
  if (list === "clubs" && others.length > 0 && others.every((part) => clubFact(part))) return true;
  if (list === "clubs")
    return (
      day !== undefined && (rest.length === 0 || rest.some((part) => clubFact(part) || /^park\s?run$/i.test(part.text)))
    );
  return (
    sessionsIn(first.text) !== undefined ||
    (first.form === "name" && others.length === 0) ||
    (day !== undefined && (rest.length === 0 || rest.some(dayLimit))) ||
    others.some(
      ({ form, text }) =>
        form === "notation" ||
        /\d\s*[x×]\s*\d/.test(text) ||
        isWord("notebook.athlete.heavyLegs", text) ||
        isWord("notebook.athlete.easy", text),
    )
  );
}

/** True when text that was typed on after an entry is another of its parts. */
export function isMoreOfEntry(list: ListName, text: string, calendars: readonly Dates[]): boolean {
  const isKnown = {
    goals: (part: LinePart) => goalFact(part, calendars, []),
    clubs: clubFact,
    strength: (part: LinePart) =>
      dayLimit(part) || part.form === "notation" || isWord("notebook.athlete.heavyLegs", part.text),
  };
  return partsOf(text).every(isKnown[list]);
}

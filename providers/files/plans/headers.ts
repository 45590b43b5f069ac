import { WEEKDAYS, type Weekday } from "../../../src/domain/measures/calendar.ts";
import type { BareUnit } from "../../../src/domain/workout/notation/vocabulary.ts";
import { weekdaysOfWord } from "../csv/date-words.ts";
import { anyOf, fold } from "../csv/words.ts";

const LONGEST_HEADER = 60;

/** The first that matches is the column's role. */
const ROLES = [
  ["done", anyOf("actual|\\bdone\\b|complete|result|logged|cumul|réalisé|実績|实际|實際|실제")],
  [
    "total",
    anyOf(
      "^(weekly|week'?s?|wk) ?(total|mil|km|dist|vol)|total.*week|(per|/) ?w(ee)?k|^mpw|hebdo|週間|周跑量|週跑量|주간",
    ),
  ],
  [
    "date",
    anyOf(
      "^(start |week |workout |run )?(dates?|datum|fecha)\\b|^week (of|start|begin|commenc|end)|^w/c|^start(ing|s)?$|semaine du|日付|日期|날짜|일자",
    ),
  ],
  [
    "week",
    anyOf(
      "^((training|plan) )?(weeks?|wks?|semaines?|sem|woche|semana)\\b[^0-9]*$|^countdown|^(週|周|주|주차|周次|週次|周数|週數|週目)$",
    ),
  ],
  ["day", anyOf("^(days?|weekday|dow|day (of|name|no|#)[^0-9]*|jour|tag|dia|曜日|星期|요일|日)$")],
  ["note", anyOf("note|comment|remark|purpose|tips?\\b|remarque|メモ|備考|备注|備註|메모|비고")],
  ["phase", anyOf("phase|block|period|cycle|focus|fraction|peak|%|フェーズ|阶段|階段|단계")],
  ["pace", anyOf("^(target |goal )?pace\\b|^allure|ペース|配速|페이스")],
  ["sport", anyOf("^(long )?(swim(ming|s)?|bike|cycling|rides?|natation|vélo)\\b")],
  ["long", anyOf("\\blong|^lr\\b|^lsd\\b|ロング|长距离|長距離|장거리")],
  ["duration", anyOf("duration|^((total|planned|run) )?(time|min(ute)?s?|hours)\\b|durée|時間|时间|시간")],
  [
    "distance",
    anyOf(
      "^(total|totaux|sum|gesamt)|dist(ance|anz)?\\b|mileage|volume|^((planned|target|daily) )?\\(?(km|kms|mi|miles|kilomet\\w+)\\)?$|合計|合计|总|總|합계|距離|距离|거리",
    ),
  ],
  ["type", anyOf("type|kind|category|^sport|intensity|^zone|^effort|種類|类型|類型|종류|유형")],
  [
    "workout",
    anyOf(
      "workout|session|descri|detail|training|activity|^plan|^run|title|^name|key|quality|^q ?\\d|tempo|interval|speed|track|hill|easy|threshold|midweek|medium|séance|sortie|entraînement|メニュー|練習|内容|內容|训练|訓練|课表|課表|훈련|운동",
    ),
  ],
  ["distance", anyOf("\\b(kms?|miles)\\b|公里|英里|キロ|マイル|킬로|마일")],
] as const;

export type Role = (typeof ROLES)[number][0];

export function roleOf(header: string): Role | undefined {
  const name = header.length > LONGEST_HEADER ? "" : fold(header.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
  return ROLES.find(([, pattern]) => pattern.test(name))?.[0];
}

const UNITS: readonly (readonly [BareUnit, RegExp])[] = [
  ["km", anyOf("\\b(kms?|kilomet\\w+)\\b|公里|キロ|킬로")],
  ["mi", anyOf("\\b(mi|miles?|mpw)\\b|英里|マイル|마일")],
  ["min", anyOf("\\b(mins?|minutes)\\b|分钟|分鐘|\\([分분]\\)")],
];

/** The one unit that a header or title names. A quantity, as in "10 km plan", names none. */
export function unitIn(text: string): BareUnit | undefined {
  const words = fold(text.slice(0, 500).replace(/(?<=[a-z])(?=[A-Z])/g, " ")).replace(
    /\d[ -]?\p{L}+|(min)? ?(\/|per) ?(km|mi)\w*/gu,
    "",
  );
  const [first, second] = UNITS.filter(([, pattern]) => pattern.test(words));
  return second ? undefined : first?.[0];
}

export function countsDown(header: string): boolean {
  return /\b(to (go|race|goal)|until|out|left|remaining|countdown|before|avant)\b/.test(fold(header));
}

const WEEK_NUMBER =
  /^(?:(week|wk|w|semaine|sem|s|woche|semana|第)\.? ?#?)?(-?\d{1,3})(?:\.0+)?(週目?|周|주차?| weeks?)?(?![\d/]|[.-]\d| ?(?:km|mi)\b)\.?(.*)$/s;

/** "3", "Week 3 (recovery)", "第3週". With `isNamed`, a bare number is not enough. */
export function weekNumberOf(text: string, isNamed = false): number | undefined {
  const [, prefix, number, suffix, rest = ""] = WEEK_NUMBER.exec(fold(text.slice(0, 200))) ?? [];
  const isWeek = prefix || suffix || (!isNamed && /^( ?[(*:–-].*| (recovery|taper|race|cutback|down).*)?$/.test(rest));
  return number !== undefined && isWeek ? Number(number) : undefined;
}

/** Monday first. The other spellings come from the shared date words. */
const SHORT_DAYS = ["mtwtfss", "lmmjvsd", "月火水木金土日", "월화수목금토일", "一二三四五六日"];

/** The days that a cell may name: "Tue", "mardi", "火曜", "周二", "Tuesday (km)", and with `byLetter` "T". */
export function weekdaysIn(text: string, byLetter = false): readonly Weekday[] {
  if (text.length > LONGEST_HEADER) return [];
  const word = /^[\p{L}\p{M}]+/u.exec(fold(text))?.[0] ?? "";
  const letter = word.replace(/^(星期|礼拜|禮拜|周|週)(?=.)|(?<=.)(曜日?|요일)$/u, "").replace("天", "日");
  if (letter.length !== 1) return word === "" ? [] : weekdaysOfWord(word);
  if (/[a-z]/.test(letter) && !(byLetter && text.length === 1)) return [];
  return WEEKDAYS.filter((_, at) => SHORT_DAYS.some((letters) => letters[at] === letter));
}

/** Most weeks start on Monday or Sunday. */
export const FIRST_DAYS: readonly Weekday[] = ["mon", "sun", "sat", "tue", "wed", "thu", "fri"];

export function offsetOf(day: Weekday, firstDay: Weekday): number {
  return (WEEKDAYS.indexOf(day) - WEEKDAYS.indexOf(firstDay) + 7) % 7;
}

export interface DayColumns {
  /** Absent when the days are only numbered. */
  firstDay?: Weekday;
  /** Days from the week's first, by column. */
  offsets: Map<number, number>;
}

const FEWEST_DAYS = 3;

function inOrder(candidates: readonly (readonly Weekday[])[], firstDay: Weekday): Map<number, number> {
  const offsets = new Map<number, number>();
  let last = -1;
  for (const [column, days] of candidates.entries()) {
    const possible = days.map((day) => offsetOf(day, firstDay)).sort();
    const offset = possible.find((one) => one > last) ?? possible.find((one) => one === last);
    if (offset === undefined) continue;
    offsets.set(column, offset);
    last = offset;
  }
  return offsets;
}

/** Beside a week or a date, days that are spelt out need be neither many nor in order. */
function inAnyOrder(headers: readonly string[], candidates: readonly (readonly Weekday[])[]): DayColumns | undefined {
  const named = candidates.flatMap(([day], column): [number, number][] =>
    day && (headers[column]?.length ?? 0) >= 3 && !roleOf(headers[column] ?? "")
      ? [[column, offsetOf(day, "mon")]]
      : [],
  );
  const isDated = headers.some((header) => ["week", "date"].includes(roleOf(header) ?? ""));
  const areDistinct = new Set(named.map(([, offset]) => offset)).size === named.length;
  return isDated && areDistinct && named.length >= 2 ? { firstDay: "mon", offsets: new Map(named) } : undefined;
}

/** The columns of a row that names the days of a week in order, or numbers them. */
export function dayColumnsOf(headers: readonly string[]): DayColumns | undefined {
  const numbered = headers.flatMap((text, column): [number, number][] => {
    const number = /^(?:day|jour|d) ?([1-7])$/i.exec(text)?.[1];
    return number ? [[column, Number(number) - 1]] : [];
  });
  if (new Set(numbered.map(([, offset]) => offset)).size >= FEWEST_DAYS) return { offsets: new Map(numbered) };
  const isWord = (text: string): boolean =>
    /^\p{L}/u.test(text) && !/^(rest|off|easy|long|run|cross|tempo)/i.test(text);
  const byLetter = headers.filter(({ length }) => length === 1).length >= WEEKDAYS.length;
  const candidates = headers.map((text) => (isWord(text) ? weekdaysIn(text, byLetter) : []));
  const distinct = (offsets: Map<number, number>): number => new Set(offsets.values()).size;
  const best = FIRST_DAYS.map((firstDay) => ({ firstDay, offsets: inOrder(candidates, firstDay) })).reduce((a, b) =>
    distinct(b.offsets) > distinct(a.offsets) ? b : a,
  );
  const named = candidates.filter(({ length }) => length > 0).length;
  // Days that come round again are a column of a table with a row a day.
  if (distinct(best.offsets) >= FEWEST_DAYS && named <= best.offsets.size + 1) {
    return named > best.offsets.size ? (inAnyOrder(headers, candidates) ?? best) : best;
  }
  return inAnyOrder(headers, candidates);
}

import { startOfWeek, weekdayOf } from "../../../../src/domain/measures/calendar.ts";
import { groupBy, highest, maxBy, median, roundTo } from "../../../../src/domain/measures/numbers.ts";
import { KM_M, MILE_M, MINUTE_S } from "../../../../src/domain/measures/units.ts";
import type { DecodeOptions } from "../../../../src/domain/ports/provider.ts";
import { cleanName } from "../../../../src/text/clean-name.ts";
import { type Message, message } from "../../../../src/text/message.ts";
import { cellOf } from "../../csv/table.ts";
import { anyOf, fold } from "../../csv/words.ts";
import { NoActivity, OpenQuestion } from "../../reading.ts";
import { numberOf } from "../cells.ts";
import { headingOf } from "./columns.ts";
import { NO, YES } from "./extras.ts";
import type { Figures, Time } from "./figures.ts";
import { type DayRow, isRunKind, LABELS, REST } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

// A plan and a table of daily steps have dates and distances too. The shares here describe tables, not training.

export type Session = DayRow & Figures & { isSportAssumed: boolean };

const PLANNED = String.raw`\b(plan|planned|planning|target|goal|prescribed|scheduled?|soll|geplant|ziel|prévue?|objectif|previst[oa]|objetivo)\b|予定|目標|计划|計畫|目标|계획|목표`;
const PLANNED_COLUMN = anyOf(`${PLANNED}|^phase$|(weeks?|days?) (to|until|out|left)`);
const PLANNED_FIGURE = anyOf(PLANNED);
const PLAN_WORD = anyOf(
  "(plans?|plano|planning|schedule|schema|program|programme|programm?a)(?![a-z])|計画|予定|メニュー|计划|計畫|課表|课表|계획",
);
/** How published plans are named: by length, level or author. */
const PLAN_NAME = anyOf(
  String.raw`\d+[ -]?(weeks?|wk|wochen|semaines|semanas)(?![a-z])|\b(novice|beginner|intermediate|advanced|template|c25k|couch to|higdon|pfitz|hansons?\b|daniels 2q)`,
);
const LOG_TITLE = anyOf(
  String.raw`(log|logbook|diary|journal|tagebuch|carnet|diario)(?![a-z])|\b(history|completed|actuals?)\b|記録|日誌|记录|紀錄|日志|기록|일지`,
);
const ACTUAL = anyOf(String.raw`\b(actual|done|ran|réel|ist)\b`);
const STATUS = anyOf(String.raw`^(done|completed?|status|erledigt|fait|hecho|完了|完成|완료) ?\??$`);
const DONE = anyOf("^(done|completed?|finished|ok|erledigt|fait|hecho|完了|完成|완료)$");
const NOT_DONE = anyOf("^(skip|miss|plan|pending|upcoming|scheduled|cancel|to ?do|not |incomplete|[✗✘❌☐])");
const HINDSIGHT = /\b(felt|was|were|went|ran|had)\b/;
const STEPS = anyOf(
  "^(total |daily )?(steps?|step ?count|schritte|pas|pasos|passos|passi|stappen|steg|kroki|шаги|歩数|步数|步數|걸음 ?수)( ?[(].*)?$",
);
const ALL_DAY = /sedentary|inactive|floors|flights|(move|active|stand) (minutes|hours)/;

/** With fewer of its rows showing a sign of having been run, a table shows none. */
const SIGNS_SHARE = 0.1;
/** One date in the future is a typo. */
const FEWEST_AHEAD = 2;
/** Fewer round figures than this can be chance. */
const FEWEST_ROUND = 8;
/** A plan repeats a few paces, and a log has a new one most days. */
const MOST_PLANNED_PACES = 12;
const MOSTLY = 0.75;
const ROUND_S = 5 * MINUTE_S;
/** Metres a second that only a run passes. */
const BRISK_WALK = 1.8;

function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

function columnNamed(sheet: Sheet, pattern: RegExp): number | undefined {
  const at = sheet.labels.findIndex((label) => pattern.test(wordsOf(label)));
  return at < 0 ? undefined : at;
}

function wordsOf(label: string): string {
  return fold(label.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
}

function isRoundTime(time: Time): boolean {
  if (time.form === "stated") return time.seconds % ROUND_S === 0;
  // A small figure is in hours.
  if (time.form === "number") return time.value % (time.value < 5 ? 0.25 : 5) === 0;
  return time.asMinutesS % (time.asMinutesS < 2 * ROUND_S ? 5 : ROUND_S) === 0;
}

/** In quarters of its unit, in whole ones of the other unit, or the length of a race. */
function isRoundDistance({ distance }: Session): boolean {
  const value = distance?.unit === 1 ? distance.value / KM_M : (distance?.value ?? 0);
  const isNear = (one: number, step: number): boolean => Math.abs(one - roundTo(one, step)) < 0.04;
  const inOtherUnit = [(value * KM_M) / MILE_M, (value * MILE_M) / KM_M];
  return value % 0.25 === 0 || inOtherUnit.some((one) => isNear(one, 1)) || [13.1, 26.2, 21.1, 42.2].includes(value);
}

function hasMeasuredPulse(row: Session, sheet: Sheet): boolean {
  return (["avgHr", "maxHr"] as const).some(
    (role) => (numberOf(sheet.text(row, role).replace(/ ?bpm$/, "")) ?? 0) % 5 > 0,
  );
}

/** True for a row with something that nobody knows beforehand. */
function showsRun(row: Session, sheet: Sheet): boolean {
  return (
    (row.time !== undefined && !isRoundTime(row.time)) ||
    (!isRoundDistance(row) && /[.,]\d[1-9]/.test(sheet.text(row, "distance"))) ||
    hasMeasuredPulse(row, sheet) ||
    sheet.text(row, "shoes") !== "" ||
    HINDSIGHT.test(sheet.text(row, "note"))
  );
}

/** True when the table sets what was done beside what was planned, and the first is what is read. */
function readsActuals(sheet: Sheet): boolean {
  const role = sheet.has("distance") ? "distance" : "duration";
  const isPlannedTwin = (label: string): boolean =>
    PLANNED_FIGURE.test(wordsOf(label)) &&
    headingOf(wordsOf(label).replace(PLANNED_FIGURE, "").replace(/[()]/g, " "))?.role === role;
  return ACTUAL.test(sheet.heading(role)) || sheet.unread.some(isPlannedTwin);
}

/** What the nearest title that says either calls the table. A plan's sheet can be in a log's workbook. */
function titledAs(titles: readonly string[]): "log" | "plan" | undefined {
  for (const title of titles.map((one) => wordsOf(one).replaceAll("_", " "))) {
    if (LOG_TITLE.test(title)) return "log";
    if (PLAN_WORD.test(title) || PLAN_NAME.test(title)) return "plan";
  }
  return undefined;
}

/** Round sizes, and no row with both a distance and a time. */
function isBare(sessions: readonly Session[]): boolean {
  return (
    sessions.length >= FEWEST_ROUND &&
    !sessions.some(({ time, distance }) => time && distance) &&
    shareOf(sessions, isRoundDistance) >= 1 - SIGNS_SHARE
  );
}

function weeksOf(sessions: readonly Session[]): Session[][] {
  return [...groupBy(sessions, ({ moment }) => startOfWeek(moment.day, "mon")).values()];
}

function areMostlyAlike(weeks: readonly Session[][], featureOf: (week: Session[]) => unknown): boolean {
  return highest([...groupBy(weeks, featureOf).values()], ({ length }) => length) >= MOSTLY * weeks.length;
}

function weekdaysOf(week: readonly Session[]): string {
  return [...new Set(week.map(({ moment }) => weekdayOf(moment.day)))].sort().join();
}

/** Named workouts, with the rest days written out or the same days every week. */
function isLaidOutAsPlan(sessions: readonly Session[], sheet: Sheet): boolean {
  const isNamed = (row: Session): boolean => LABELS.some((role) => isRunKind(sheet.text(row, role)));
  if (shareOf(sessions, isNamed) < 0.5) return false;
  const weeks = weeksOf(sessions);
  const rests = sheet.rows.filter((row) => LABELS.some((role) => REST.test(sheet.text(row, role))));
  return rests.length >= weeks.length || areMostlyAlike(weeks, weekdaysOf);
}

function sizeOf({ distance, time }: Session): number {
  if (distance || !time) return distance?.value ?? 0;
  return time.form === "stated" ? time.seconds : time.form === "clock" ? time.asMinutesS : time.value;
}

/** Sizes that change, on the same days or with the longest on the same day. Life moves a log's days about. */
function isRegularAsPlan(sessions: readonly Session[]): boolean {
  if (new Set(sessions.map(sizeOf)).size === 1) return false;
  const weeks = weeksOf(sessions);
  const longDayOf = (week: Session[]): string => weekdaysOf([maxBy(week, sizeOf) ?? []].flat());
  // The first and last weeks can be cut short, and a race ends the last.
  const whole = weeks.length > 3 ? weeks.slice(1, -1) : weeks;
  return areMostlyAlike(whole, weekdaysOf) || areMostlyAlike(whole, longDayOf);
}

/** True when a table was read as a log for want of any sign either way. */
export function isOnTrust(sessions: readonly Session[], sheet: Sheet, titles: readonly string[]): boolean {
  const hasSigns = sessions.some((row) => row.pace || showsRun(row, sheet)) || readsActuals(sheet);
  return !hasSigns && isBare(sessions) && titledAs(titles) !== "log" && columnNamed(sheet, STATUS) === undefined;
}

/** Its distances follow its steps, or it counts other things that only a whole day has, and nothing in it is a run. */
function dailyColumnOf(sessions: readonly Session[], sheet: Sheet): string | undefined {
  const [steps, allDay] = [columnNamed(sheet, STEPS), columnNamed(sheet, ALL_DAY)];
  if (sessions.some(({ isSportAssumed }) => !isSportAssumed)) return undefined;
  const strides = sessions.flatMap((row) => {
    const count = numberOf(cellOf(row, steps), true);
    return count && row.distance ? row.distance.value / count : [];
  });
  const usual = median(strides) ?? 0;
  const followsSteps = shareOf(strides, (stride) => Math.abs(stride / usual - 1) < 1 - MOSTLY) >= MOSTLY;
  const isRunning = ({ distance, time, pace }: Session): boolean => {
    if (!distance || !time) return pace !== undefined && (pace.perM ?? MILE_M) / pace.seconds > BRISK_WALK;
    const seconds =
      time.form === "stated" ? time.seconds : time.form === "clock" ? time.asMinutesS : time.value * MINUTE_S;
    return (distance.value * (distance.unit ?? MILE_M)) / seconds > BRISK_WALK;
  };
  if (shareOf(sessions, isRunning) >= 0.5) return undefined;
  return sheet.labels[(followsSteps ? steps : allDay) ?? -1];
}

interface Evidence {
  sheet: Sheet;
  /** The lines above its header, its sheet's name and its file's name. */
  titles: readonly string[];
  past: Session[];
  ahead: Session[];
  wasRun(row: Session): boolean;
}

function whyPlan({ sheet, titles, past, ahead, wasRun }: Evidence): Message | undefined {
  if (readsActuals(sheet)) return undefined;
  const all = [...past, ...ahead];
  const label = sheet.labels[columnNamed(sheet, PLANNED_COLUMN) ?? columnNamed(sheet, STATUS) ?? -1];
  const isTitled = titledAs(titles) === "plan";
  const future = message("import.plan.future", { count: ahead.length });
  // A plan can work out exact times from its paces, and then its future shows as many signs as its past.
  if (ahead.length > FEWEST_AHEAD && shareOf(ahead, wasRun) >= 0.5) {
    const isLikely = label !== undefined || isTitled || ahead.length >= past.length;
    return isLikely && !all.some((row) => hasMeasuredPulse(row, sheet)) ? future : undefined;
  }
  if (shareOf(past, wasRun) >= SIGNS_SHARE || (past.length === 0 && ahead.some(wasRun))) return undefined;
  if (ahead.length >= FEWEST_AHEAD) return future;
  if (label !== undefined) return message("import.plan.column", { column: cleanName(label) });
  if (isTitled) return message("import.plan.title");
  if (!isBare(all)) return undefined;
  if (isLaidOutAsPlan(all, sheet)) return message("import.plan.round");
  return titledAs(titles) !== "log" && isRegularAsPlan(all) ? message("import.plan.regular") : undefined;
}

/** The sessions that were done. Asks, and so stores nothing, when the table may be a plan or daily totals. */
export function doneAmong(
  sessions: readonly Session[],
  sheet: Sheet,
  titles: readonly string[],
  { today, tableIs }: DecodeOptions,
): Session[] {
  if (sessions.length === 0) return [];
  const status = columnNamed(sheet, STATUS);
  const statusOf = (row: Session): string => fold(cellOf(row, status));
  const isTicked = (row: Session): boolean => YES.test(statusOf(row)) || DONE.test(statusOf(row));
  const paces = sessions.flatMap(({ pace }) => pace?.seconds ?? []);
  const pacesVary = new Set(paces).size > Math.min(MOST_PLANNED_PACES, paces.length / 2);
  const wasRun = (row: Session): boolean =>
    isTicked(row) || showsRun(row, sheet) || (pacesVary && (row.pace?.seconds ?? 0) % 5 > 0);
  const isAhead = ({ moment }: Session): boolean => today !== undefined && moment.day > today;
  const [past, ahead] = [sessions.filter((row) => !isAhead(row)), sessions.filter(isAhead)];

  if (tableIs !== "log") {
    const daily = dailyColumnOf(sessions, sheet);
    const why = daily ? undefined : whyPlan({ sheet, titles, past, ahead, wasRun });
    const doubt = daily ? "import.daily-totals" : why && "import.plan";
    const values = { why, column: cleanName(daily) };
    if (doubt && tableIs) throw new NoActivity(doubt, "import.fix.right-file", values);
    if (doubt) throw new OpenQuestion("tableIs", message(doubt, values));
  }

  // A plan that is filled in as it goes is a log of its filled rows.
  const hasPlanAhead = ahead.filter((row) => !wasRun(row)).length >= FEWEST_AHEAD;
  const hasTicks = sessions.some(isTicked);
  const needsTime = hasPlanAhead && !tableIs && !readsActuals(sheet) && shareOf(past, ({ time }) => time) >= 0.5;
  return sessions.filter((row) => {
    if (NO.test(statusOf(row)) || NOT_DONE.test(statusOf(row))) return false;
    if (wasRun(row)) return true;
    if ((hasTicks && !statusOf(row)) || (hasPlanAhead && isAhead(row))) return false;
    return !needsTime || row.time !== undefined;
  });
}

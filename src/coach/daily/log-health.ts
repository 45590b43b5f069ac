import { known } from "../../domain/activity/merging/merge-facts.ts";
import { alarmsIn } from "../../domain/athlete/health/alarm-words/index.ts";
import {
  type HealthFlag,
  type HealthIssue,
  type HealthUpdate,
  historyOf,
  isUnscreened,
} from "../../domain/athlete/health/health.ts";
import { openIssues } from "../../domain/athlete/health/health-guidance.ts";
import { painStopsRunning } from "../../domain/athlete/health/issue-restrictions.ts";
import { isMaternity } from "../../domain/athlete/health/maternity.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { invalid, Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatDay } from "../../text/format.ts";
import { type Words, wordsIn } from "../../text/words.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import type { HealthReport } from "./health-report.ts";
import { writeJournal } from "./journal.ts";
import { saveMaternity } from "./log-maternity.ts";
import { markAnswered, screenWords } from "./screen-words.ts";

function openList(situation: Situation): string {
  const open = openIssues(situation).map(({ id, kind, area }) => `${id} (${area ?? kind})`);
  return open.length > 0 ? `Open issues: ${open.join(", ")}.` : "No issue is open.";
}

function signsIn(note: string): HealthFlag[] {
  return alarmsIn(note, { inMaternity: true }).map(({ sign }) => sign);
}

function signsOf(issue: HealthIssue): HealthFlag[] {
  return historyOf(issue).flatMap(({ note = "" }) => signsIn(note));
}

/** Flags with no id answer the one open screening, unless they come with a report of something else. */
function screenAnswered({ kind, note = "", flags, area }: HealthReport, situation: Situation): HealthIssue | undefined {
  const [screen, another] = situation.health.filter(isUnscreened);
  if (!flags || !screen || another) return undefined;
  const signs = [...flags, ...signsIn(note)];
  const isAboutIt = screen.fromWords && kind !== "pain" && signsOf(screen).some((sign) => signs.includes(sign));
  return isAboutIt || (kind === undefined && area === undefined) ? screen : undefined;
}

/** A second report of the same pain or illness updates the first. Symptoms stay apart, since one may pass and another not. */
function issueMeant(report: HealthReport, situation: Situation): HealthIssue | undefined {
  if (report.id !== undefined) {
    const issue = situation.health.find(({ id }) => id === report.id);
    if (issue) return issue;
    throw new Refusal(
      "not_found",
      `id: there is no health issue ${JSON.stringify(report.id)}.`,
      `${openList(situation)} Leave id out for a new one.`,
    );
  }
  if (isMaternity(report)) return openIssues(situation).find(({ kind }) => kind === report.kind);
  const answered = screenAnswered(report, situation);
  if (answered) return answered;
  const alike = openIssues(situation).filter(({ kind }) => kind === (report.kind ?? kind));
  const isSame = ({ kind, area, note }: HealthIssue): boolean =>
    kind === "illness" ||
    (note === report.note && (area === undefined || report.area === undefined || kind !== "pain")) ||
    (kind === "pain" && area !== undefined && area.toLowerCase() === report.area?.toLowerCase());
  const same = report.kind && alike.find(isSame);
  if (same) return same;
  if (report.endedFlags?.length) {
    const [flagged, other] = alike.filter(({ flags }) => report.endedFlags?.some((flag) => flags.includes(flag)));
    if (flagged && !other && report.area === undefined) return flagged;
    throw new Refusal("needs_answer", "It is not clear which issue has eased.", `${openList(situation)} Give its id.`);
  }
  if (!report.resolved) return undefined;
  if (alike.length === 1 && report.area === undefined) return alike[0];
  throw new Refusal("needs_answer", "It is not clear which issue is resolved.", `${openList(situation)} Give its id.`);
}

function checkDate({ date, resolved }: HealthReport, before: HealthIssue | undefined, { today }: Situation): void {
  if (date !== undefined && date > today)
    throw new Refusal(
      "invalid_argument",
      `date ${date} is in the future.`,
      `Give a day up to today, ${formatDay(today)}.`,
    );
  if (date !== undefined && resolved && before && date < before.since) {
    throw new Refusal(
      "invalid_argument",
      `date ${date} is before the issue began, on ${before.since}.`,
      "With resolved, date is the first day free of it.",
    );
  }
}

/** Flags left out of an update are kept, since the update may be about something else. */
function flagsAfter({ flags = [], endedFlags = [] }: HealthReport, before: readonly HealthFlag[]): HealthFlag[] {
  const both = endedFlags.find((flag) => flags.includes(flag));
  if (both)
    throw new Refusal("invalid_argument", `${both} is in both flags and ended_flags.`, "Give it in one of them.");
  return [...new Set([...before, ...flags])].filter((flag) => !endedFlags.some((ended) => ended === flag));
}

/** A report with no new information adds no history entry. */
function historyAfter(report: HealthReport, before: HealthIssue | undefined, today: Day): HealthUpdate[] {
  const { note, level, nextMorningLevel, clinician } = report;
  const history = before ? historyOf(before) : [];
  const said = known({ note, level, nextMorningLevel, clinician });
  const update = { date: today, ...said };
  const isNew = Object.keys(said).length > 0 && JSON.stringify(history.at(-1)) !== JSON.stringify(update);
  return isNew ? [...history, update] : history;
}

/** An emergency sign needs care even after it has passed, so `resolved` does not answer the screening. */
function checkAnswered({ resolved, flags }: HealthReport, before: HealthIssue): void {
  if (resolved && !flags && isUnscreened(before) && signsOf(before).some((sign) => sign !== "fever"))
    throw new Refusal(
      "needs_answer",
      `The health questions on ${before.id} are unanswered.`,
      "Ask about chest pain, breathlessness, palpitations, faintness, confusion and dark urine, and add flags: each yes, or [] for none.",
    );
}

function save(coach: Coach, report: HealthReport, situation: Situation): HealthIssue {
  const { today } = situation;
  const { kind, note, area, level, nextMorningLevel, clinician, date, sports } = report;
  const before = issueMeant(report, situation);
  checkDate(report, before, situation);
  if (sports && (kind ?? before?.kind ?? "pain") !== "pain")
    throw invalid(
      "sports is for pain: the sports in which it hurts.",
      "Leave it out. Anything else binds every sport.",
    );
  if (before && isMaternity(before)) return saveMaternity(coach, before.kind, report, before, situation);
  if (isMaternity(report)) {
    if (before) throw invalid(`${before.id} is not a ${kind} state.`, "Leave id out for a new one.");
    return saveMaternity(coach, report.kind, report, undefined, situation);
  }
  if (report.dueOn) throw invalid("due_date is for a pregnancy.", 'Give kind "pregnancy", or leave it out.');
  const flags = flagsAfter(report, before?.flags ?? []);
  const history = historyAfter(report, before, today);
  if (!before) {
    if (!kind || !note)
      throw new Refusal(
        "invalid_argument",
        "A new issue needs kind and note.",
        `Give both, or the id of an issue to update. ${openList(situation)}`,
      );
    return coach.store.health.add({
      kind,
      note,
      ...known({ area, sports, level, nextMorningLevel, clinician }),
      flags,
      ...known({ unscreened: report.flags ? false : kind !== "pain" || undefined }),
      history,
      since: date ?? today,
      updatedOn: today,
    });
  }
  checkAnswered(report, before);
  // Only an alarm word opened this issue, so an answer of "none" closes it.
  const isFalseAlarm =
    before.fromWords &&
    isUnscreened(before) &&
    report.flags?.length === 0 &&
    (kind ?? "symptom") === "symptom" &&
    !level &&
    !clinician;
  const resolved = report.resolved ?? (isFalseAlarm || undefined);
  const issue: HealthIssue = {
    ...before,
    ...known({ kind, area, sports, level, nextMorningLevel, clinician, note: resolved ? undefined : note }),
    flags,
    unscreened: report.flags ? false : isUnscreened(before) || before.unscreened,
    history,
    since: !resolved && date !== undefined && date < before.since ? date : before.since,
    updatedOn: today,
    resolvedOn: resolved ? (date ?? before.resolvedOn ?? today) : resolved === false ? undefined : before.resolvedOn,
  };
  if (painStopsRunning(before, situation) && !painStopsRunning(issue, situation)) {
    // With no level, the pain would count as none.
    if (issue.level === undefined && !issue.resolvedOn)
      throw new Refusal("needs_answer", "How much it hurts now is not known.", "Ask, and add level, from 0 to 10.");
    issue.easedOn = today;
  }
  coach.store.health.replace(issue);
  return issue;
}

function notesOfScreen({ health }: Situation, id: string): (string | undefined)[] {
  return health
    .filter((issue) => issue.id === id && isUnscreened(issue))
    .flatMap(historyOf)
    .map(({ note }) => note);
}

/** A body site alone, such as "chest", triggers no alarm, so it is screened as pain at that site. */
function painIn(area: string): string | undefined {
  return [`${area} pain`, `douleur ${area}`, `${area}痛`, `${area} 통증`].find((text) => alarmsIn(text).length > 0);
}

function journalText(issue: HealthIssue, { note = issue.note, nextMorningLevel }: HealthReport, words: Words): string {
  const level = issue.level === undefined || issue.resolvedOn ? "" : `, ${issue.level}/10`;
  const named = words(`journal.kinds.${issue.kind}`) + (issue.area ? ` (${issue.area}${level})` : level);
  const text = words(issue.resolvedOn ? "journal.resolved" : "journal.reported", { issue: named, note });
  return nextMorningLevel === undefined ? text : words("journal.nextMorning", { text, level: nextMorningLevel });
}

function record(coach: Coach, report: HealthReport): HealthIssue {
  const before = situationOf(coach);
  const issue = save(coach, report, before);
  const isRepeat = before.health.some((old) => JSON.stringify(old) === JSON.stringify(issue));
  const text = journalText(issue, report, wordsIn(before.athlete.language));
  if (!isRepeat) writeJournal(coach, before, { tag: "health", text, issueId: issue.id });
  const { flags, note = issue.note } = report;
  // A flag lasts as long as its issue, so it gets one of its own, which a clinician can clear.
  if (isMaternity(issue) && flags?.length) return record(coach, { kind: "symptom", note, flags });
  if (flags) markAnswered(coach, [report.note, ...notesOfScreen(before, issue.id)]);
  else if (!isUnscreened(issue) && !report.resolved)
    screenWords(coach, report.note, report.area && issue.kind === "pain" ? painIn(report.area) : undefined);
  return issue;
}

export function logHealth(coach: Coach, report: HealthReport): { issue: HealthIssue; situation: Situation } {
  return coach.store.transaction(() => ({ issue: record(coach, report), situation: situationOf(coach) }));
}

import type { Day } from "../domain/calendar.ts";
import { formatDay } from "../domain/format.ts";
import type { HealthFlag, HealthIssue, PainFlag } from "../domain/health.ts";
import { openIssues } from "../domain/health-guidance.ts";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import { painStopsRunning } from "../domain/restriction.ts";
import type { Situation } from "../domain/situation.ts";
import type { Coach } from "./coach.ts";
import { writeJournal } from "./journal.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";

export interface HealthReport
  extends Partial<Pick<HealthIssue, "id" | "kind" | "note" | "area" | "level" | "flags" | "clinician">> {
  /** When it began, or with `resolved` the first day free of it. */
  date?: Day;
  resolved?: boolean;
  endedFlags?: PainFlag[];
}

function openList(situation: Situation): string {
  const open = openIssues(situation).map(({ id, kind, area }) => `${id} (${area ?? kind})`);
  return open.length > 0 ? `Open issues: ${open.join(", ")}.` : "No issue is open.";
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
  const alike = openIssues(situation).filter(({ kind }) => kind === (report.kind ?? kind));
  const isSame = ({ kind, area, note }: HealthIssue): boolean =>
    kind === "illness" ||
    note === report.note ||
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

/** A flag is never dropped by leaving it out, since an update may be about something else. */
function flagsAfter({ flags = [], endedFlags = [] }: HealthReport, before: readonly HealthFlag[]): HealthFlag[] {
  const both = endedFlags.find((flag) => flags.includes(flag));
  if (both)
    throw new Refusal("invalid_argument", `${both} is in both flags and ended_flags.`, "Give it in one of them.");
  return [...new Set([...before, ...flags])].filter((flag) => !endedFlags.some((ended) => ended === flag));
}

function save(coach: Coach, report: HealthReport, situation: Situation): HealthIssue {
  const { today } = situation;
  const { kind, note, area, level, clinician, date, resolved } = report;
  const before = issueMeant(report, situation);
  checkDate(report, before, situation);
  const flags = flagsAfter(report, before?.flags ?? []);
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
      ...known({ area, level, clinician }),
      flags,
      since: date ?? today,
      updatedOn: today,
    });
  }
  const issue: HealthIssue = {
    ...before,
    ...known({ kind, area, level, clinician, note: resolved ? undefined : note }),
    flags,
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

export async function logHealth(
  coach: Coach,
  report: HealthReport,
): Promise<{ issue: HealthIssue; situation: Situation; notebookWarning?: string }> {
  const saved = coach.store.transaction(() => {
    const before = situationOf(coach);
    const issue = save(coach, report, before);
    const isRepeat = before.health.some((old) => JSON.stringify(old) === JSON.stringify(issue));
    const level = issue.level === undefined || issue.resolvedOn ? "" : `, ${issue.level}/10`;
    const text = `${issue.resolvedOn ? "Resolved" : "Reported"} ${issue.kind}${issue.area ? ` (${issue.area}${level})` : level}: ${report.note ?? issue.note}`;
    if (!isRepeat) writeJournal(coach, before, { tag: "health", text });
    return { issue, situation: situationOf(coach) };
  });
  return { ...saved, notebookWarning: await refreshNotebook(coach) };
}

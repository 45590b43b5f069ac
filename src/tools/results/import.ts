import type { Coach } from "../../coach/coach.ts";
import type { ImportOutcome } from "../../coach/import/import-files.ts";
import type { ImportReport } from "../../coach/import/report.ts";
import type { ImportRetraction } from "../../coach/import/retract-import.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { groupBy } from "../../domain/measures/numbers.ts";
import { ANSWERS, type FileProblem } from "../../domain/ports/provider.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatCount, formatDay } from "../../text/format.ts";
import { joined, type Message, message } from "../../text/message.ts";
import { type Reader, say } from "../../text/say.ts";
import { awaitsFirstPlan, firstPlanSteps } from "../first-plan.ts";
import { clipped } from "../result.ts";

const MOST_LISTED = 20;
/** For the problems, and half as much for the notices. */
const LIST_CHARACTERS = 5500;
const LONGEST_PART = 600;

const activities = (count: number): string => formatCount(count, "activity", "activities");

export function progressOf({ files, counts }: ImportReport): Message {
  return message("import.progress", { files, added: counts.added });
}

export function summaryOf({ report, isFinished }: ImportOutcome): Message {
  const { files, counts, problems, wellnessDays, withoutActivity } = report;
  if (files === 0 && isFinished) return message("import.no-files");
  const all = { ...counts, days: wellnessDays.size, empty: withoutActivity.length, problems: problems.length };
  const parts = (["added", "merged", "updated", "unchanged", "days", "empty", "problems"] as const)
    .filter((part) => part === "added" || all[part] > 0)
    .map((part) => message(`import.count.${part}`, { count: all[part] }));
  return message("import.summary", { isFinished, files, parts: joined("comma", parts) });
}

type WordedProblem = Pick<FileProblem, "file" | "row"> & { cause: string; fix: string; other_files?: number };

export function problemsOf({ problems }: ImportReport, reader: Reader): WordedProblem[] {
  return problems.map((problem) => ({ ...problem, cause: say(problem.cause, reader), fix: say(problem.fix, reader) }));
}

/** The same fault in many files is reported once. */
function grouped(problems: readonly WordedProblem[]): WordedProblem[] {
  const groups = new Map<string | WordedProblem, WordedProblem>();
  for (const problem of problems) {
    const key = problem.row === undefined ? problem.cause : problem;
    const first = groups.get(key);
    if (first) first.other_files = (first.other_files ?? 0) + 1;
    else
      groups.set(key, {
        ...problem,
        file: clipped(problem.file, LONGEST_PART),
        cause: clipped(problem.cause, LONGEST_PART),
      });
  }
  return problems.length > MOST_LISTED ? [...groups.values()] : [...problems];
}

function firstOf<Item>(items: readonly Item[], characters: number): Item[] {
  let left = characters;
  return items.slice(0, MOST_LISTED).filter((item, index) => {
    left -= JSON.stringify(item).length;
    return index === 0 || left >= 0;
  });
}

export function noticesOf({ withoutActivity, problems, notices }: ImportReport, reader: Reader): string[] {
  const empty = [...groupBy(withoutActivity, ({ cause }) => JSON.stringify(cause)).values()].flatMap(
    ([first, ...more]) =>
      first && (more.length > 0 || !problems.includes(first))
        ? { file: first.file, others: more.length, notice: first.cause }
        : [],
  );
  return [...empty, ...notices].map((values) =>
    clipped(say(message("import.notice", { others: 0, ...values }), reader), LONGEST_PART),
  );
}

/** Arguments of update_athlete that the files suggest. */
function offered({ profile }: ImportReport, { athlete }: Situation): Record<string, string | number> {
  const settings = {
    timezone: "timezone",
    max_hr: "maxHr",
    resting_hr: "restingHr",
    threshold_hr: "thresholdHr",
  } as const;
  return Object.fromEntries(
    Object.entries(settings).flatMap(([argument, name]) => {
      const value = profile[name];
      const rounded = typeof value === "number" ? Math.round(value) : value;
      return rounded && rounded !== athlete[name] ? [[argument, rounded]] : [];
    }),
  );
}

const FOLLOWING =
  "The recent months are in, which is enough for a plan, and older files are following. Before records, forecasts or long trends, call import_files again with the same arguments, for the whole report.";

function nextSteps({ report, isFinished, situation }: ImportOutcome, coach?: Coach): string[] {
  if (!isFinished && !report.completeFrom)
    return ["Call import_files again with the same arguments, for the rest and the whole report."];
  const { athlete, timeZone, plan } = situation;
  const { id, problems, questions, inMiles } = report;
  const changed = id !== undefined;
  const [question] = questions;
  const tellProblems = problems.length > questions.length && "Tell the athlete about the problems; each has its fix.";
  if (coach && changed && !question && awaitsFirstPlan(coach, situation)) {
    const { timezone, ...others } = offered(report, situation);
    const settings = known({
      timezone: athlete.timezone ? undefined : timezone,
      units: !athlete.units && inMiles ? "imperial" : undefined,
    });
    return [
      tellProblems,
      Object.keys(others).length > 0 &&
        "Once the plan is applied, offer the heart rates in profile for update_athlete.",
      ...firstPlanSteps(coach, situation, settings),
      !isFinished && FOLLOWING,
    ].filter((step) => step !== false);
  }
  return [
    question !== undefined &&
      `Ask the athlete the question, then repeat this call with ${ANSWERS[question.about].argument} added.`,
    tellProblems,
    Object.keys(offered(report, situation)).length > 0 &&
      "The files hold the settings in profile. If the athlete agrees, give them to update_athlete.",
    changed && !athlete.units && inMiles && 'The file is in miles: offer update_athlete with units "imperial".',
    changed &&
      !athlete.timezone &&
      `The athlete's time zone is not known, so this machine's (${timeZone}) was used. Confirm it with update_athlete; the dates will follow.`,
    changed &&
      (plan ? "Call check_in for today's advice." : "Call get_context for the fitness this shows and what to ask."),
    !isFinished && FOLLOWING,
  ].filter((step) => step !== false);
}

/** With `coach`, a newcomer's steps lead on to a first plan. */
export function importView(outcome: ImportOutcome, coach?: Coach) {
  const { report, isFinished, situation } = outcome;
  const { counts, span, questions, profile } = report;
  const [question] = questions;
  const [allProblems, allNotices] = [grouped(problemsOf(report, situation)), noticesOf(report, situation)];
  const [problems, notices] = [firstOf(allProblems, LIST_CHARACTERS), firstOf(allNotices, LIST_CHARACTERS / 2)];
  return {
    summary: say(summaryOf(outcome), situation),
    import_id: report.id,
    left: isFinished ? undefined : `about ${Math.max(1, Math.round(100 * (1 - report.share)))}% of the data`,
    complete_from: isFinished ? undefined : report.completeFrom && formatDay(report.completeFrom),
    question: question && { file: question.file, ask: say(question.cause, situation), ...ANSWERS[question.about] },
    questions: report.goneRows.slice(0, MOST_LISTED).map((gone) => say(gone, situation)),
    ...counts,
    suspect: report.suspects.size,
    unreadable: report.unreadable,
    no_activity: report.withoutActivity.length || undefined,
    wellness_days: report.wellnessDays.size || undefined,
    from: span && formatDay(span.from),
    to: span && formatDay(span.to),
    read_in_miles: report.inMiles || undefined,
    profile: offered(report, situation),
    hr_zones_start_at: profile.hrZoneFloors,
    problems,
    notices,
    cut:
      problems.length < allProblems.length || notices.length < allNotices.length
        ? `Of ${report.problems.length} problems and ${allNotices.length} notices, only the first are listed. "stridebook import" in a terminal lists them all.`
        : undefined,
    notebook_warning: report.notebookWarning && say(report.notebookWarning, situation),
    next_steps: nextSteps(outcome, coach),
  };
}

export function importRetractionView({ taken, removed, debriefs, kept, wellnessDays }: ImportRetraction): object {
  const parts = [
    `${activities(removed)} removed${debriefs > 0 ? `, with ${formatCount(debriefs, "debrief")}` : ""}`,
    kept > 0 && `${kept} kept because another source also gave them`,
    wellnessDays > 0 && `its readings removed from ${formatCount(wellnessDays, "day")} of wellness`,
  ];
  return {
    summary: `Import ${taken.id} (${taken.label}) is taken back: ${parts.filter(Boolean).join(", ")}. The files can be imported again.`,
    removed,
    kept,
    wellness_days: wellnessDays || undefined,
    next_steps: removed > 0 ? ["Call get_zones: fitness may have rested on these activities."] : [],
  };
}

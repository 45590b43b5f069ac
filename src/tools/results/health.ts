import {
  type ClinicianAdvice,
  type HealthIssue,
  type HealthUpdate,
  historyOf,
  isUnscreened,
  PAIN_FLAGS,
} from "../../domain/athlete/health/health.ts";
import { guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatDay, formatDuration } from "../../text/format.ts";
import { printed } from "../../text/say.ts";
import { clipped } from "../result.ts";

/** A lower level leaves these flags standing, so the coach is told how they end. */
function howFlagsEnd({ flags }: HealthIssue): string | undefined {
  const passing = PAIN_FLAGS.filter((flag) => flags.includes(flag));
  if (passing.length === 0) return undefined;
  return `No running while flagged ${passing.join(" or ")}, at any level. Once they say that has stopped, give it in log_health ended_flags.`;
}

const MOST_EARLIER = 4;
const LONGEST_EARLIER_NOTE = 200;

function limitsText({ running, maxTimeS, alternateDays, noHills, until }: ClinicianAdvice): string {
  return [
    { none: "no running", easy: "easy only", run_walk: "run/walk only" }[running],
    maxTimeS !== undefined && `at most ${formatDuration(maxTimeS)}`,
    alternateDays && "alternate days",
    noHills && "no hills",
    until && `until ${formatDay(until)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function updateLine({ date, note, level, nextMorningLevel, clinician }: HealthUpdate): string {
  const parts = [
    level !== undefined && `${level}/10`,
    nextMorningLevel !== undefined && `next morning ${nextMorningLevel}/10`,
    clinician && `clinician: ${limitsText(clinician)}`,
    note && clipped(note, LONGEST_EARLIER_NOTE),
  ];
  return `${formatDay(date)}: ${parts.filter(Boolean).join("; ")}`;
}

/** The first report and the latest ones. */
function historyLines(issue: HealthIssue): string[] {
  const lines = historyOf(issue).map(updateLine);
  const leftOut = lines.length - 1 - MOST_EARLIER;
  if (leftOut > 0) return lines.toSpliced(1, leftOut, `${leftOut} more, in the notebook's journal and the export`);
  return lines.length > 1 ? lines : [];
}

function howToAnswer({ id }: HealthIssue): string {
  return `log_health {"id":"${id}","flags":[]} for none, or with each yes in flags.`;
}

export function screeningSteps({ health }: Situation): string[] {
  return health
    .filter(isUnscreened)
    .map(
      (issue) =>
        `Ask the questions in ${issue.id}'s advice before anything else, and offer no training until they are answered: ${howToAnswer(issue)}`,
    );
}

export function issueRow(issue: HealthIssue, situation: Situation): object {
  const { id, kind, area, level, flags, note, since, resolvedOn, nextMorningLevel, clinician } = issue;
  const { advice, rule } = guidanceOn(issue, situation);
  const state = resolvedOn
    ? { resolved: formatDay(resolvedOn) }
    : {
        advice,
        rule,
        unscreened: isUnscreened(issue) || undefined,
        to_answer: isUnscreened(issue) ? howToAnswer(issue) : undefined,
        to_lift: rule === "pain" ? howFlagsEnd(issue) : undefined,
      };
  return {
    id,
    ...state,
    kind,
    area,
    sports: issue.sports,
    level,
    next_morning_level: nextMorningLevel,
    flags,
    note,
    clinician: clinician && limitsText(clinician),
    since: printed({ day: since }, situation),
    due: issue.dueOn && printed({ day: issue.dueOn }, situation),
    history: historyLines(issue),
  };
}

/** For the head of any result that coaches: open issues come before everything else. */
export function healthRows(situation: Situation): object[] {
  return openIssues(situation).map((issue) => issueRow(issue, situation));
}

/** The whole of a racing result while health rules out race advice. */
export function warningOnly(situation: Situation): object {
  return {
    health: healthRows(situation),
    next_steps: [
      ...screeningSteps(situation),
      "Give the athlete this warning and nothing about the race: no forecast, pace or fuelling until log_health resolves it.",
    ],
  };
}

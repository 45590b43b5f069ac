import type { Coach } from "../../coach/coach.ts";
import { editText, type NotebookNews } from "../../coach/notebook/waiting-edits.ts";
import { readerOf } from "../../coach/situation.ts";
import type { NotebookEdit } from "../../domain/athlete/notebook-records.ts";
import type { Situation } from "../../domain/situation.ts";
import { say } from "../../text/say.ts";
import { clipped } from "../result.ts";
import { changeLines } from "./plan/changes.ts";
import { findingRows } from "./plan/findings.ts";

const MOST_FINDINGS = 3;

export function notebookView(
  { shown, waiting, leftForLater, proposal }: NotebookNews,
  coach: Coach,
  situation: Situation,
): object {
  const reader = readerOf(coach, situation);
  const of = (...kinds: NotebookEdit["kind"][]): NotebookEdit[] => shown.filter(({ kind }) => kinds.includes(kind));
  return {
    in_their_words: of("note").map(({ entryId, fileName, text }) => ({
      id: entryId,
      page: fileName,
      text: clipped(text, 400),
    })),
    recorded: of("completion", "profile").map((edit) => clipped(editText(edit, reader), 300)),
    problems: of("problem").map((edit) => `${edit.fileName}: ${clipped(editText(edit, reader), 500)}`),
    waiting: waiting.map((edit) => ({
      id: edit.id,
      edit: clipped(editText(edit, reader), 160),
      problem: edit.problem && clipped(say(edit.problem, reader), 200),
    })),
    proposal_id: proposal?.proposal.id,
    changes:
      proposal &&
      changeLines({
        coach,
        situation: readerOf(coach, proposal.situation),
        before: proposal.before,
        after: proposal.proposal.plan,
      }),
    cautions: proposal?.cautions
      .slice(0, MOST_FINDINGS)
      .map((caution) => say(caution, readerOf(coach, proposal.situation))),
    findings: proposal && findingRows(proposal.findings.slice(0, MOST_FINDINGS), readerOf(coach, proposal.situation)),
    more_at_next_check_in: leftForLater || undefined,
  };
}

export function notebookSteps({ shown, waiting, proposal }: NotebookNews): string[] {
  return [
    ...(shown.some(({ kind }) => kind === "note")
      ? ["Answer their notebook notes. If one tells of pain or illness, log_health, then check in again."]
      : []),
    ...(proposal
      ? [
          `Show the notebook's changes. On a yes, apply_plan ${proposal.proposal.id}; if another was applied first, check in again.`,
        ]
      : []),
    ...(waiting.length > 0
      ? ["A notebook edit waits until it is applied, or dismissed with retract_record and its id."]
      : []),
  ];
}

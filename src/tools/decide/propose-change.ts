import { z } from "zod";
import { type ChangePreview, proposeChange, questionsBehindRebuild } from "../../coach/planning/propose-change.ts";
import type { Change } from "../../domain/plan/edits/change.ts";
import { isBlocking, isShortfall } from "../../domain/plan/finding.ts";
import { say } from "../../text/say.ts";
import { change } from "../arguments/change-field.ts";
import { words } from "../arguments/fields.ts";
import type { Comparison } from "../results/plan/changes.ts";
import { changeLines, offerRow, paceChanges, planChangeLines, weekChangeLines } from "../results/plan/changes.ts";
import { droppedView } from "../results/plan/dropped.ts";
import { findingRows } from "../results/plan/findings.ts";
import { publishingView } from "../results/plan/publishing.ts";
import { ASK_FIRST, rebuildView, standsLine } from "../results/plan/rebuild.ts";
import { setbackLine } from "../results/setback.ts";
import { defineTool } from "../tool.ts";

const REBUILDING: readonly Change["op"][] = ["refit", "harder", "speed", "easier"];

function changesView(changes: readonly Change[], comparison: Comparison): object {
  const view = changes.some(({ op }) => REBUILDING.includes(op))
    ? rebuildView(comparison)
    : { changes: [...planChangeLines(comparison), ...changeLines(comparison)], weeks: weekChangeLines(comparison) };
  if (view.changes.length > 0) return view;
  const why = changes.some(({ op }) => op === "refit") ? standsLine(comparison) : "This changes nothing.";
  return { summary: `${why} There is no need to apply it.` };
}

function nextSteps({ findings }: ChangePreview, questions: readonly string[]): string[] {
  const isStopped = findings.some(({ severity }) => severity === "stop");
  return [
    questions.length > 0 && ASK_FIRST,
    findings.some(isBlocking) &&
      `To repair it, propose again with one of the offers added after these. ${isStopped ? "As it is, it cannot be applied." : "As it is, apply_plan needs accept."}`,
    findings.some(isShortfall) && "This leaves a race under-prepared. Say so, and offer propose_plan.",
  ].filter((step) => step !== false);
}

export const proposeChangeTool = defineTool({
  name: "propose_change",
  title: "Preview a change",
  description:
    "Preview edits to the plan. Ops: move(id,date) swap(id,with) replace(id,text,sport?) add(date,text,sport?,name?) skip(id) shorten(id,to:8km|40min) annotate(id,text) away(from,to,max_time?,days?,easy_only?,treadmill_only?,timezone?; no limit = no training) ill(from,to) hurt(from,to,sport?) refit(rebuild from what was done) harder speed easier(to?; default this week, race day=whole plan) roll(next cycle,focus?) fitness(new paces) undo rename(name,id?) archive(text:result).",
  effect: "propose",
  view: "proposal",
  input: z.strictObject({ reason: words(300), changes: z.array(change).min(1).max(50) }),
  run({ reason, changes }, { coach }) {
    const preview = proposeChange(coach, reason, changes);
    const { proposal, situation, before, cautions, findings, offers, wholeRepair, betterDay } = preview;
    const comparison = { coach, situation, before, after: proposal.plan };
    const questions = changes.some(({ op }) => REBUILDING.includes(op)) ? questionsBehindRebuild(coach, situation) : [];
    return {
      proposal_id: proposal.id,
      ...changesView(changes, comparison),
      ...publishingView(comparison),
      paces: paceChanges(comparison),
      cautions: [...new Set(cautions.map((caution) => say(caution, situation)))],
      questions,
      goal: changes.some(({ op }) => op === "refit") ? setbackLine(coach, situation) : undefined,
      findings: findingRows(findings, situation, (finding) => ({
        changes: isBlocking(finding) ? offers(finding).map((offer) => offerRow(offer, situation)) : [],
      })),
      repair_all: wholeRepair.map((offer) => offerRow(offer, situation)),
      dropped: droppedView(preview.dropped, situation),
      better_day: betterDay && offerRow(betterDay, situation),
      next_steps: nextSteps(preview, questions),
    };
  },
});

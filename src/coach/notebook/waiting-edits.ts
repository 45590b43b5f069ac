import { applyChanges } from "../../domain/edits/apply-changes.ts";
import { differences } from "../../domain/edits/difference.ts";
import { attempt } from "../../domain/edits/written.ts";
import type { LineChange, NotebookEdit } from "../../domain/notebook-records.ts";
import { contentOf, type Plan } from "../../domain/plan.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { type ChangePreview, proposeChange } from "../propose-change.ts";
import { nextIds } from "../workout-ids.ts";

/** The rest keep for the next check-in. */
const MOST_TOLD = 8;
const MOST_WAITING = 10;
/** A proposal can be applied for a day, and there may be several check-ins in one. */
const PROPOSALS_KEPT = 20;

export interface NotebookNews {
  /** Told this once. */
  told: NotebookEdit[];
  /** With a `problem` when it cannot be part of the proposal. */
  waiting: (NotebookEdit & { problem?: string })[];
  untold: number;
  proposal?: ChangePreview;
}

/** The edits that the coach has yet to hear of or to settle. */
export function openEdits({ store }: Coach): NotebookEdit[] {
  return store.notebook
    .edits()
    .filter(({ proposalIds = [] }) => proposalIds.every((id) => store.proposals.get(id)?.appliedVersion === undefined));
}

function changed(coach: Coach, situation: Situation, plan: Plan, changes: readonly LineChange[]): Plan | Refusal {
  return attempt(() => applyChanges(plan, changes, { sports: coach.sports, situation, nextId: nextIds(coach) }).plan);
}

/** True when the plan has come to say the same by another way. */
function isMet(coach: Coach, situation: Situation, plan: Plan, change: LineChange): boolean {
  const workout = change.op === "add" ? undefined : plan.workouts.find(({ id }) => id === change.id);
  if (change.op === "skip") return !workout;
  if (change.op === "move") return workout?.date === change.date;
  const after = changed(coach, situation, plan, [change]);
  if (after instanceof Refusal) return false;
  const wanted = differences(plan, after)[0]?.after;
  const content = ({ date, steps, lifts }: Plan["workouts"][number]): string => JSON.stringify([date, steps, lifts]);
  return !wanted || plan.workouts.some((one) => content(one) === content(wanted));
}

/** Hands over what the notebook has brought, and proposes the waiting changes afresh, so that they never expire. */
export function notebookNews(coach: Coach, situation: Situation, mayPropose: boolean): NotebookNews {
  const { notebook } = coach.store;
  if (notebook.edits().length === 0) return { told: [], waiting: [], untold: 0 };
  return coach.store.transaction(() => {
    const plan = situation.plan && contentOf(situation.plan);
    const open = openEdits(coach).filter(({ change }) => !(change && plan && isMet(coach, situation, plan, change)));
    const told = open.filter(({ change }) => !change).slice(0, MOST_TOLD);
    for (const { id } of notebook.edits())
      if (!open.some((edit) => edit.id === id) || told.some((edit) => edit.id === id)) notebook.removeEdit(id);

    const changes: LineChange[] = [];
    const waiting = open
      .filter(({ change }) => change && mayPropose)
      .slice(0, MOST_WAITING)
      .map((edit): NotebookNews["waiting"][number] => {
        if (!plan || !edit.change) return { ...edit, problem: "There is no current plan." };
        const result = changed(coach, situation, plan, [...changes, edit.change]);
        if (result instanceof Refusal) return { ...edit, problem: result.message };
        changes.push(edit.change);
        return edit;
      });
    const proposed = waiting.filter(({ problem }) => problem === undefined);
    const reason = `Edited in the notebook: ${proposed.map(({ text }) => text).join("; ")}`.slice(0, 500);
    const proposal = changes.length > 0 ? proposeChange(coach, reason, changes) : undefined;
    if (proposal)
      for (const edit of proposed)
        notebook.updateEdit({
          ...edit,
          proposalIds: [...(edit.proposalIds ?? []), proposal.proposal.id].slice(-PROPOSALS_KEPT),
        });
    return { told, waiting, untold: open.length - told.length - waiting.length, proposal };
  });
}

export function dismissEdit(coach: Coach, id: string): NotebookEdit {
  const waiting = openEdits(coach).filter(({ change }) => change);
  const edit = waiting.find((one) => one.id === id);
  if (!edit) {
    const fix = waiting.length > 0 ? `Waiting are ${waiting.map((one) => one.id).join(", ")}.` : "None is waiting.";
    throw new Refusal("not_found", `There is no waiting notebook edit ${id}.`, fix);
  }
  coach.store.notebook.removeEdit(id);
  return edit;
}

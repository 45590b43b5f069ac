import { volumeData } from "../../coach/notebook/chart-data.ts";
import { changesNothing, findingsAddedBy, whyStale } from "../../coach/planning/apply-plan.ts";
import { findProposal } from "../../coach/planning/proposals.ts";
import { weekViews } from "../../coach/planning/week-views.ts";
import { athleteDayAt, situationOf } from "../../coach/situation.ts";
import { findingsOn } from "../../coach/sports.ts";
import { type Finding, isBlocking } from "../../domain/plan/finding.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import { planAsRead } from "../../text/wording.ts";
import { proposalView, type Standing } from "../../views/chat/proposal.ts";
import type { Content } from "../../views/dashboard/html.ts";
import { healthCard } from "../../views/dashboard/today.ts";
import { absenceLine } from "../results/plan/plan.ts";
import { chartOptions, pageOf, type Reading } from "./reading.ts";

/** By the same checks as apply_plan, which makes them again on the click. */
function judged({ coach }: Reading, proposal: Proposal): { standing: Standing; findings: Finding[] } {
  const record = situationOf(coach);
  const reader = asTheAthleteReads(record);
  if (proposal.appliedVersion !== undefined) return { standing: "applied", findings: [] };
  if (proposal.kind === "what-if")
    return {
      standing: "whatIf",
      findings: findingsOn(coach, proposal.plan, { ...reader, goals: proposal.plan.races }),
    };
  if (whyStale(coach, proposal, record)) return { standing: "stale", findings: [] };
  if (changesNothing(proposal, record)) return { standing: "empty", findings: [] };
  const added = findingsAddedBy(coach, proposal, reader);
  const blocking = added.filter(isBlocking);
  const notes = (proposal.kind === "edit" ? added : findingsOn(coach, proposal.plan, reader)).filter(
    (one) => !isBlocking(one),
  );
  const isStopped = blocking.some(({ severity }) => severity === "stop");
  return { standing: isStopped ? "stop" : blocking.length > 0 ? "limit" : "open", findings: [...blocking, ...notes] };
}

function otherChanges(before: Plan, after: Plan, situation: Situation): string[] {
  const { words } = situation.format;
  const [was, is] = [before, after].map(({ absences = [] }) => absences.map((one) => absenceLine(one, situation)));
  return [
    after.archived && words("chat.proposal.archives", { name: after.name }),
    before.name !== after.name && `${before.name} → ${after.name}`,
    ...(was ?? []).map((line) => !is?.includes(line) && words("screen.dropped", { workout: line })),
    ...(is ?? []).map((line) => !was?.includes(line) && words("screen.added", { workout: line })),
  ].filter((line) => typeof line === "string");
}

export async function proposalCard(reading: Reading, id: string): Promise<Content> {
  const { coach, situation } = reading;
  const proposal = findProposal(coach, id);
  const isEdit = proposal.kind === "edit";
  const plan = planAsRead(proposal.plan, coach.sports, situation);
  const base = coach.store.plans.version(proposal.baseVersion);
  const before = base && (isEdit || !base.archived) ? planAsRead(base, coach.sports, situation) : undefined;
  const volume = isEdit ? undefined : volumeData(coach, situation, plan);
  const chart = volume && (await import("../../views/charts/index.ts")).volumeChart(volume, chartOptions(situation));
  return proposalView(
    {
      proposal,
      plan,
      before: before && weekViews(coach, situation, before),
      from: isEdit
        ? (plan.weeks[0]?.start ?? plan.startDate)
        : athleteDayAt(proposal.createdAt, situation.timeZone, base),
      otherChanges: before && isEdit ? otherChanges(before, plan, situation) : [],
      ...judged(reading, proposal),
      chart,
    },
    pageOf(situation, weekViews(coach, situation, plan)),
  );
}

export async function draw(reading: Reading): Promise<Content> {
  return [healthCard(pageOf(reading.situation)), await proposalCard(reading, reading.proposal ?? "")];
}

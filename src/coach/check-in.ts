import { type Advice, adviceFor } from "../domain/advice.ts";
import { offersForDay } from "../domain/edits/offers.ts";
import { type Finding, isBlocking } from "../domain/finding.ts";
import { type Readiness, readinessOf } from "../domain/readiness.ts";
import type { Conditions, PaceTable } from "../domain/sport.ts";
import { type Brief, briefOf } from "./brief.ts";
import type { Coach } from "./coach.ts";
import { type StaleDeliveries, staleDeliveries } from "./delivery/stale.ts";
import { isEmpty, recordToldWellness, type ToldWellness } from "./log-wellness.ts";
import { type NotebookNews, notebookNews } from "./notebook/waiting-edits.ts";
import { type ChangePreview, proposeChange } from "./propose-change.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";
import { currentFitness } from "./sports.ts";
import { type SyncReport, syncProviders } from "./sync/sync.ts";

/** The answer is due within ten seconds, start-up and coaching included, whatever a service does. */
const SYNC_WITHIN_MS = 7000;

interface ReadyProposal extends ChangePreview {
  /** The limit that today's change alone would leave, for which later workouts change too. */
  knockOn?: Finding;
}

export interface CheckIn extends Brief {
  readiness: Readiness;
  advice: Advice;
  /** The paces for the weather that was given. */
  weather?: PaceTable;
  /** Ready to apply, when the advice changes a workout. */
  proposal?: ReadyProposal;
  stale: StaleDeliveries[];
  synced: SyncReport[];
  notebook: NotebookNews;
  notebookWarning?: string;
}

function proposalFor(
  coach: Coach,
  { action, reasons, remedies }: Advice,
  { situation }: Brief,
): ReadyProposal | undefined {
  const changes = situation.plan ? offersForDay(remedies, situation.plan, { sports: coach.sports, situation }) : [];
  // The reason names rules and no readings, because a plan's history is shown in many places.
  const reason = `Check-in advice: ${action} (${[...new Set(reasons.flatMap(({ rule }) => rule ?? []))].join(", ")})`;
  if (changes.length === 0) return undefined;
  const preview = proposeChange(coach, reason, changes);
  // Less today can make a later week too big a step, and a ready proposal must be one that can be applied.
  const knockOn = preview.findings.find(isBlocking);
  return knockOn ? { ...proposeChange(coach, reason, [...changes, { op: "refit" }]), knockOn } : preview;
}

export async function checkIn(coach: Coach, told: ToldWellness, conditions: Conditions | undefined): Promise<CheckIn> {
  if (!isEmpty(told)) coach.store.transaction(() => recordToldWellness(coach, situationOf(coach).today, told));
  const synced = await syncProviders(coach, { withinMs: SYNC_WITHIN_MS });
  const situation = situationOf(coach);
  const weather =
    conditions &&
    coach.sports[0]?.workouts?.paceTable?.(
      situation.plan?.fitness ?? currentFitness(coach, situation),
      situation,
      conditions,
    );
  const brief = briefOf(coach, situation, weather?.heat !== undefined);
  const readiness = readinessOf(situation);
  const advice = adviceFor({
    situation,
    toDo: brief.today.filter(({ outcome }) => outcome.state === "planned").map(({ workout }) => workout),
    plannedCount: brief.today.length,
    readiness,
    broken: brief.broken,
    tooHot: weather?.heat?.isTooHot ? weather.heat : undefined,
  });
  const proposal = proposalFor(coach, advice, brief);
  const notebook = notebookNews(coach, situation, advice.action !== "seek_care");
  // The notebook's "this week" moves with the calendar.
  const hasPages = situation.plan !== undefined || synced.length > 0 || coach.notebook.isClaimed();
  const notebookWarning = hasPages && !coach.isNotebookRemote ? await refreshNotebook(coach) : undefined;
  return {
    ...brief,
    readiness,
    advice,
    weather,
    proposal,
    stale: staleDeliveries(coach, situation),
    synced,
    notebook,
    notebookWarning,
  };
}

import type { Coach } from "../../../coach/coach.ts";
import { type ChangePreview, questionsBehindRebuild } from "../../../coach/planning/propose-change.ts";
import type { Outlook } from "../../../coach/review/review-outlook.ts";
import type { Review } from "../../../coach/review/review-training.ts";
import { upcomingRaces } from "../../../domain/athlete/goal.ts";
import { awaitsScreening, guidanceOn, openIssues } from "../../../domain/athlete/health/health-guidance.ts";
import { sportsInPlay } from "../../../domain/athlete/trained-sports.ts";
import { daysBetween } from "../../../domain/measures/calendar.ts";
import { isBlocking, isShortfall } from "../../../domain/plan/finding.ts";
import type { ZoneSheet } from "../../../domain/ports/sport.ts";
import { isReviewedByTime, reviewedName } from "../../../domain/review/sports.ts";
import type { Situation } from "../../../domain/situation.ts";
import { formatCount, formatDay } from "../../../text/format.ts";
import { courseFacts } from "../../../text/race-text.ts";
import { say } from "../../../text/say.ts";
import { planSteps } from "../brief.ts";
import { findingRows } from "../plan/findings.ts";
import { directionOn, weekTitle, weekTotal } from "../plan/plan.ts";
import { ASK_FIRST, rebuildView, standsLine } from "../plan/rebuild.ts";

// What comes after a review.

const REPAIRS = {
  health: "Ask how it is now (log_health), then offer propose_change with refit, ill or hurt.",
  strain: "Ask about sleep, stress and fuel, then offer a lighter week: propose_change with easier.",
  missed:
    "Ask what got in the way. Offer propose_change with refit, or update_athlete availability and propose_plan. Missed work is not made up.",

  result: "Ask about that day first. If nothing explains it, offer a different next cycle with propose_plan.",
};

/** With an open red flag, the review gives no training advice. */
export function needsCare(situation: Situation): boolean {
  return (
    awaitsScreening(situation) ||
    openIssues(situation).some((issue) => guidanceOn(issue, situation).action === "seek_care")
  );
}

export function nextView({ week, brief: { situation } }: Outlook): object {
  const { plan, today, goals, format } = situation;
  const [race] = upcomingRaces(goals, today);
  const keys = week?.workouts.filter(({ workout }) => workout.priority === "key" && workout.date >= today);
  return {
    week: week && `${weekTitle(week, situation)}: ${weekTotal(week, situation)}`,
    key_workouts: keys?.map(({ workout, title }) => `${formatDay(workout.date)} ${workout.id} ${title}`),
    direction: plan && week && directionOn(week.start, plan, situation),
    race:
      race &&
      `${race.name}, ${courseFacts(race, format).join(", ")}, ${formatDay(race.date)}: in ${formatCount(daysBetween(today, race.date), "day")}`,
  };
}

export function newPaces({ paces, brief }: Outlook, ending: Ending | undefined): object | undefined {
  if (!paces?.[0]) return undefined;
  if (sportsInPlay(brief.situation).length === 1) return targetChanges(paces[0]);
  return Object.fromEntries(
    paces.map((one) => {
      const isInProposal = ending?.changes?.some((line) => line.includes(one.byEvidence.fitness));
      return [one.sport, { ...targetChanges(one), ...(isInProposal && { evidence: undefined }) }];
    }),
  );
}

function targetChanges({ inPlan, byEvidence }: { inPlan: ZoneSheet; byEvidence: ZoneSheet }): object {
  const changes = Object.entries(byEvidence.paces ?? {}).map(([zone, pace]) => [
    zone,
    `${pace}, from ${inPlan.paces?.[zone] ?? "effort alone"}`,
  ]);
  return { evidence: byEvidence.fitness, plan_uses: inPlan.paces && inPlan.fitness, ...Object.fromEntries(changes) };
}

/** How a weekly review ends. With no `proposal_id`, the plan stands. */
export interface Ending {
  proposal_id?: string;
  summary?: string;
  changes?: string[];
  weeks?: string[];
  cautions?: string[];
  questions?: string[];
  findings?: object[];
}

export function endingOf(coach: Coach, { proposal, situation, before, cautions, findings }: ChangePreview): Ending {
  const comparison = { coach, situation, before, after: proposal.plan };
  const view = rebuildView(comparison);
  if (view.changes.length === 0) return { summary: standsLine(comparison) };
  return {
    proposal_id: proposal.id,
    ...view,
    cautions: [...new Set(cautions.map((caution) => say(caution, situation)))],
    questions: questionsBehindRebuild(coach, situation),
    findings: findingRows(
      findings.filter((finding) => isBlocking(finding) || isShortfall(finding)),
      situation,
    ),
  };
}

/** What to ask before the week's proposal, which stands in for the other repairs. */
const QUESTIONS = {
  health: "Ask how it is now, and record it with log_health. If that changes anything, review again.",
  missed: "Ask what got in the way. If their days have changed for good, update_athlete availability and propose_plan.",
};

export function reviewSteps(
  { verdict, outlook, unknown, record, sports }: Review,
  ending: Ending | undefined,
): string[] {
  if (needsCare(record.situation)) return ["Pass on the health advice first. No training talk until it is resolved."];
  const open = unknown.findLast(({ isMissingData }) => !isMissingData);
  const plan = outlook?.brief.situation.plan;
  const work = reviewedName(sports);
  const repairs = ending
    ? { ...REPAIRS, ...QUESTIONS, excess: `Ask how they feel after the extra ${work}.` }
    : {
        ...REPAIRS,
        excess: `Ask how they feel. If this much is what they want, offer propose_change with refit, which builds on what they really ${isReviewedByTime(sports) ? "do" : "run"}.`,
      };
  const repair = verdict.cause && repairs[verdict.cause];
  return [
    outlook && repair && (plan ? repair : `Ask what lies behind it, and keep the ${work} easy meanwhile.`),
    outlook?.paces &&
      !ending &&
      'Show new_paces, and offer propose_change with {"op":"fitness"}. Until it is applied the plan keeps its old paces.',
    open &&
      !ending?.questions?.some((text) => text.includes(open.from)) &&
      `Ask if ${open.from} to ${open.to} was time off (update_athlete gap), or import_files for those days.`,
    !open && unknown.length > 0 && "If they trained on the unknown days, import_files or log_activity fills them in.",
    // New paces are offered above, with their figures.
    ...(outlook && plan
      ? planSteps({ ...outlook.brief, fitness: plan.fitness, ...(ending && { broken: [], cutBack: undefined }) })
      : []),
    (ending?.questions?.length ?? 0) > 0 && ASK_FIRST,
    ending?.proposal_id &&
      `End with the proposal${outlook?.paces ? ", which includes new_paces" : ""}. On a yes, apply_plan ${ending.proposal_id}.`,
  ].filter((step) => typeof step === "string");
}

import type { SportName } from "../../domain/activity/activity.ts";
import { sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { addDays } from "../../domain/measures/calendar.ts";
import { anotherDayFor, isWorthAnotherDay } from "../../domain/plan/edits/another-day.ts";
import { applyChanges } from "../../domain/plan/edits/apply-changes.ts";
import type { Change, Editor, Judge } from "../../domain/plan/edits/change.ts";
import { differences } from "../../domain/plan/edits/difference.ts";
import { alreadyKnown, judgePlan } from "../../domain/plan/edits/judge.ts";
import { betterDay, type Offer, offersFor, wholeRepair } from "../../domain/plan/edits/offers.ts";
import { findWorkout } from "../../domain/plan/edits/places.ts";
import { withSoundRepairs } from "../../domain/plan/edits/sound-repairs.ts";
import { addedFindings, type Finding, isBlocking } from "../../domain/plan/finding.ts";
import { contentOf, type Plan } from "../../domain/plan/plan.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { schedule } from "../../scheduler/schedule.ts";
import type { Message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import type { Dropped } from "../daily/dropped-workout.ts";
import { situationOf } from "../situation.ts";
import { storeProposal } from "./proposals.ts";
import { nextIds } from "./workout-ids.ts";

export interface ChangePreview {
  proposal: Proposal;
  situation: Situation;
  before: Plan;
  cautions: Message[];
  /** Only those that the changes add or worsen. */
  findings: Finding[];
  /** The changes that would answer a finding, if added to the same call. */
  offers(finding: Finding): Offer[];
  /** When there are several limits, the changes that answer them all. */
  wholeRepair: Offer[];
  /** Another day for the one workout that was moved or added, when its own breaks a limit. */
  betterDay?: Offer;
  /** The key workout that is skipped, when that is the only change. */
  dropped?: Dropped;
}

function droppedBy([change, ...others]: readonly Change[], plan: Plan, judge: Judge): Dropped | undefined {
  const workout = change?.op === "skip" && others.length === 0 ? findWorkout(plan, change.id) : undefined;
  if (!workout || !isWorthAnotherDay(workout)) return undefined;
  return { workout, why: "skipped", changes: anotherDayFor(workout, addDays(workout.date, 1), plan, judge) };
}

export function proposeChange(
  coach: Coach,
  reason: string,
  changes: readonly Change[],
  { isAdvice }: Pick<Editor, "isAdvice"> = {},
): ChangePreview {
  return coach.store.transaction(() => {
    const situation = situationOf(coach);
    const { plans } = coach.store;
    const base = changes[0]?.op === "undo" ? plans.latest() : situation.plan;
    if (!base) throw new Refusal("not_found", "There is no current plan to change.", "Call propose_plan.");

    const judge: Judge = { sports: coach.sports, situation: { ...situation, plan: base } };
    const before = contentOf(base);
    const previous = changes[0]?.op === "undo" ? plans.version(base.version - 1) : undefined;
    const { plan, cautions } = applyChanges(before, changes, {
      ...judge,
      schedule,
      previous,
      isAdvice,
      nextId: nextIds(coach),
    });
    const known = alreadyKnown(judge);
    const findings = addedFindings(known, judgePlan(plan, judge));
    const [placed, ...others] = differences(before, plan).filter((one) => one.after && one.before?.date !== one.date);
    const seeksDay = placed && others.length === 0 && findings.some(isBlocking);
    return {
      proposal: storeProposal(coach, situation, { plan, reason, kind: "edit", cautions }),
      situation,
      before,
      cautions,
      findings: withSoundRepairs(findings, plan, judge),
      offers: (finding) => offersFor(finding, plan, judge),
      wholeRepair: findings.filter(isBlocking).length > 1 ? wholeRepair(plan, known, judge) : [],
      dropped: isAdvice ? undefined : droppedBy(changes, before, judge),
      betterDay: seeksDay ? betterDay(placed, plan, known, judge) : undefined,
    };
  });
}

/** What is unknown about the recent record. A rebuild rests on a cautious answer to each. */
export function questionsBehindRebuild({ sports }: Coach, situation: Situation): string[] {
  const trained: SportName[] = sportsInPlay(situation);
  const all = sports.flatMap(({ name, fitness }) =>
    fitness && trained.includes(name) ? fitness.recentTraining(situation).gapQuestions : [],
  );
  return [...new Set(all.map(({ text }) => text))];
}

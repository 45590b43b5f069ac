import type { SportName } from "../../domain/activity/sport-names.ts";
import { fitnessIn, hasMoved } from "../../domain/athlete/fitness.ts";
import { addDays, type DayRange, later } from "../../domain/measures/calendar.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import type { ZoneSheet } from "../../domain/ports/sport.ts";
import { HISTORY_DAYS, type Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { type Brief, briefOf } from "../daily/brief.ts";
import { weekView } from "../planning/week-views.ts";
import { trainedFitness } from "../sports.ts";

/** What follows a review. */
export interface Outlook {
  brief: Brief;
  week?: WeekView;
  /** Set when the evidence has moved on from the targets that the plan still uses, with an entry for each such sport. */
  paces?: { sport: SportName; inPlan: ZoneSheet; byEvidence: ZoneSheet }[];
}

/** A plan that has rolled on for years holds thousands of workouts that have no bearing on next week. */
function withRecentPlan(situation: Situation): Situation {
  const { plan, today } = situation;
  const since = addDays(today, -HISTORY_DAYS);
  return { ...situation, plan: plan && { ...plan, workouts: plan.workouts.filter(({ date }) => date >= since) } };
}

export function outlookAfter(coach: Coach, whole: Situation, days: DayRange): Outlook {
  const situation = withRecentPlan(whole);
  const brief = briefOf(coach, situation);
  const { plan, today } = situation;
  if (!plan || plan.endDate < today) return { brief };
  // After a finished week comes the one now under way; after part of a week, the next.
  const week = plan.weeks.find(({ start }) => start >= later(days.to, addDays(today, -6)));
  const moved = trainedFitness(coach, situation).flatMap(({ sport, zones }, at) => {
    const [pinned, current] = [fitnessIn(plan, sport), fitnessIn(brief, sport)];
    const isHeld = at === 0 || plan.workouts.some((workout) => workout.sport === sport);
    return isHeld && hasMoved(pinned, current)
      ? { sport, inPlan: zones(pinned, situation), byEvidence: zones(current, situation) }
      : [];
  });
  return {
    brief,
    week: week && weekView(coach, situation, plan, week),
    paces: moved.length > 0 ? moved : undefined,
  };
}

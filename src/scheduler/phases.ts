import { goalRaces, type Race, targetRaceOn } from "../domain/athlete/goal.ts";
import { restrictionsOn } from "../domain/athlete/health/restriction.ts";
import { addDays, type Day, eachDay, isWithin, later, weekFrom } from "../domain/measures/calendar.ts";
import { isTrainingPhase, type Phase, type PlanWeek } from "../domain/plan/plan.ts";
import type { OutlineWeek, ScheduledWeek, TrainingBlock } from "../domain/ports/schedule.ts";
import type { Lead } from "./outline.ts";
import { outlineTo } from "./outline.ts";
import type { Recovering } from "./season.ts";
import { type Calendar, recoveryOn } from "./season.ts";

/** A race that was over before today puts nothing off when it needs no more easy days than this. */
const MINOR_RECOVERY_DAYS = 3;

function waitingWeek(start: Day, phase: Phase): OutlineWeek {
  return { start, phase, cutback: false, isLoading: false, loadingLeft: 0, loadingTotal: 0 };
}

function isRecoveryWeek(start: Day, planners: readonly Recovering[], { races, situation }: Calendar): boolean {
  if (races.length > 0 && races.every(({ date }) => date < start)) return true;
  const recovery = recoveryOn(addDays(start, 3), planners);
  if (!recovery) return false;
  const isTuneUp = races.some((race) => race.date === recovery.date && !goalRaces(races).includes(race));
  const holdsGoal = goalRaces(races).some(({ date }) => isWithin(date, weekFrom(start)));
  const isMinor = recovery.date < situation.today && recovery.demands.easyDaysAfter <= MINOR_RECOVERY_DAYS;
  return !isTuneUp && !holdsGoal && !isMinor;
}

/** What the athlete's health and calendar make of a week, when they leave no room to build. */
function restrictedPhase(start: Day, calendar: Calendar): Phase | undefined {
  const { restrictions } = calendar;
  const daysLeft = eachDay({ from: later(start, calendar.start), to: addDays(start, 6) });
  const daysOff = daysLeft.filter((day) => restrictionsOn(day, restrictions).some(({ maxTimeS }) => maxTimeS === 0));
  if (daysOff.length > daysLeft.length / 2) return "break";
  const isHeld = restrictions.some(({ noGrowth, from, to }) => noGrowth && from <= addDays(start, 6) && to >= start);
  return isHeld ? "return" : undefined;
}

/** Gives each week its phase. Ask for the weeks in order, each once the one before is filled. */
export function weekScheduler(
  lead: Lead,
  planners: readonly Recovering[],
  calendar: Calendar,
): (start: Day) => ScheduledWeek {
  let begun: TrainingBlock | undefined;
  return (start) => {
    const hold = lead.holdIn(start);
    const race = targetRaceOn(later(start, calendar.start), calendar.races);
    const block = begun && begun.race === race ? begun : { race, outline: outlineTo(race, start, lead, calendar) };
    if (hold === "run-walk") return { week: waitingWeek(start, hold), block, waits: true };
    const outlined = block.outline.find((week) => week.start === start);
    const isTaper = outlined?.phase === "taper" || outlined?.phase === "race";
    const delay = restrictedPhase(start, calendar) ?? hold;
    // A break, return or recovery puts off the block, unless the race is already upon it.
    const waits = (delay !== undefined || isRecoveryWeek(start, planners, calendar)) && !isTaper;
    if (block !== begun) begun = waits ? undefined : block;
    return { week: outlined && !waits ? outlined : waitingWeek(start, delay ?? "recovery"), block, waits };
  };
}

/** A week as the plan stores it. A tune-up's week and the one after are lighter, whichever phase they fall in. */
export function planWeekOf({ start, phase, cutback, isLoading }: OutlineWeek, races: readonly Race[]): PlanWeek {
  if (isLoading || cutback || !isTrainingPhase(phase)) return { start, phase, cutback };
  return { start, phase: races.some(({ date }) => isWithin(date, weekFrom(start))) ? "race" : "recovery", cutback };
}

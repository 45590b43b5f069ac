import { goalRaces, type Race } from "../domain/athlete/goal.ts";
import { addDays, type Day, daysBetween } from "../domain/measures/calendar.ts";
import { CYCLE_DAYS, LONGEST_RECOVERY_DAYS } from "../domain/plan/season-rules.ts";
import type { RaceDemands } from "../domain/ports/event.ts";
import type { DatedDemands, Season, SportPlanner } from "../domain/ports/schedule.ts";
import { type Message, message } from "../text/message.ts";

/** A season as the scheduler sees it, with what each race demands. */
export interface Calendar extends Season {
  demandsOf(race: Race): RaceDemands;
}

const PRIORITY_ORDER = ["A", "B", "C"];

/** The fewest days between two races, so that the first is recovered from. */
function daysNeeded(first: RaceDemands, secondIsGoal: boolean): number {
  return Math.max(Math.max(1, first.easyDaysAfter) + 1, secondIsGoal ? first.leastDaysBeforeGoal : 0);
}

/** The races that fit together. Of two that are too close, the more important, then the longer, stays. */
export function chooseRaces(
  all: readonly Race[],
  demandsOf: Calendar["demandsOf"],
): { races: Race[]; cautions: Message[] } {
  const byImportance = all.toSorted(
    (a, b) => PRIORITY_ORDER.indexOf(a.priority) - PRIORITY_ORDER.indexOf(b.priority) || b.distanceM - a.distanceM,
  );
  let races: Race[] = [];
  const cautions: Message[] = [];
  for (const race of byImportance) {
    const tried = all.filter((other) => other === race || races.includes(other));
    const goals = goalRaces(tried);
    const clashes = tried.flatMap((first, at) =>
      tried.slice(at + 1).flatMap((second) => {
        const days = daysBetween(first.date, second.date);
        const needed = daysNeeded(demandsOf(first), goals.includes(second));
        return days < needed ? { first: first.name, second: second.name, days, needed } : [];
      }),
    );
    if (clashes[0] === undefined) races = tried;
    else cautions.push(message("caution.races-clash", { race: race.name, ...clashes[0] }));
  }
  return { races, cautions };
}

/** A season ends when the last race has been recovered from; with no race, it is one cycle. */
export function lastDayOf(races: readonly Race[], start: Day, demandsOf: Calendar["demandsOf"]): Day {
  const last = races.at(-1);
  if (!last) return addDays(start, CYCLE_DAYS - 1);
  const { isLong, easyDaysAfter } = demandsOf(last);
  return addDays(last.date, isLong ? easyDaysAfter - 1 : 1);
}

/** Whatever knows of races that the athlete must recover from. */
export type Recovering = Pick<SportPlanner, "racesIn">;

/** The race, in any sport, that the athlete is still recovering from on a day. */
export function recoveryOn(day: Day, planners: readonly Recovering[]): DatedDemands | undefined {
  const lately = { from: addDays(day, -LONGEST_RECOVERY_DAYS), to: addDays(day, -1) };
  return planners
    .flatMap((planner) => planner.racesIn(lately))
    .find(({ date, demands }) => daysBetween(date, day) <= demands.easyDaysAfter);
}

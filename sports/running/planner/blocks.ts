import { addDays, type Day, daysBetween } from "../../../src/domain/calendar.ts";
import { formatCount } from "../../../src/domain/format.ts";
import { type Race, upcomingRaces } from "../../../src/domain/goal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { isHalfOrLonger, isMarathonLength } from "../allowances.ts";
import { easyDaysAfter, goalRaces, leastDaysBeforeGoal } from "../race-calendar.ts";
import type { RunningRules } from "../rules.ts";

export type Event = "mile" | "five-k" | "ten-k" | "half" | "marathon";

export function eventOf(distanceM: number): Event {
  if (isMarathonLength(distanceM)) return "marathon";
  if (distanceM >= 14_000) return "half";
  if (distanceM >= 8000) return "ten-k";
  return distanceM >= 3000 ? "five-k" : "mile";
}

const PRIORITY_ORDER = ["A", "B", "C"];

/** Why two races cannot both be raced, or undefined when they can. */
function clash(first: Race, second: Race, secondIsGoal: boolean, rules: RunningRules): string | undefined {
  const days = daysBetween(first.date, second.date);
  const recoveryDays = Math.max(1, easyDaysAfter(first.distanceM, rules));
  const neededDays = Math.max(recoveryDays + 1, secondIsGoal ? leastDaysBeforeGoal(first.distanceM, rules) : 0);
  return days < neededDays ? `they are ${formatCount(days, "day")} apart and need ${neededDays}` : undefined;
}

/** The races that fit together. Of two that are too close, the more important, then the longer, stays. */
export function chooseRaces(situation: Situation, rules: RunningRules): { races: Race[]; cautions: string[] } {
  const all = upcomingRaces(situation.goals, situation.today);
  const byImportance = all.toSorted(
    (a, b) => PRIORITY_ORDER.indexOf(a.priority) - PRIORITY_ORDER.indexOf(b.priority) || b.distanceM - a.distanceM,
  );
  let races: Race[] = [];
  const cautions: string[] = [];
  for (const race of byImportance) {
    const tried = all.filter((other) => other === race || races.includes(other));
    const goals = goalRaces(tried);
    const clashes = tried.flatMap((first, at) =>
      tried.slice(at + 1).flatMap((second) => {
        const why = clash(first, second, goals.includes(second), rules);
        return why ? `${first.name} and ${second.name}: ${why}` : [];
      }),
    );
    if (clashes[0] === undefined) races = tried;
    else
      cautions.push(
        `${race.name} is left out (${clashes[0]}; rule tune-up-race). Move it, or run it easy as training.`,
      );
  }
  return { races, cautions };
}

/** The race that training on this day leads to. */
export function targetRaceOn(day: Day, races: readonly Race[]): Race | undefined {
  return goalRaces(races).find(({ date }) => date >= day) ?? races.findLast(({ date }) => date >= day);
}

export const CYCLE_DAYS = 28;

/** A season ends when the last race has been recovered from; with no race, it is one cycle. */
export function lastDayOf(races: readonly Race[], start: Day, rules: RunningRules): Day {
  const last = races.at(-1);
  if (!last) return addDays(start, CYCLE_DAYS - 1);
  return addDays(last.date, isHalfOrLonger(last.distanceM) ? easyDaysAfter(last.distanceM, rules) - 1 : 1);
}

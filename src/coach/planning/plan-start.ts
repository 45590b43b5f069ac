import { upcomingRaces } from "../../domain/athlete/goal.ts";
import { BONE_RULES, boneReturnsOf } from "../../domain/athlete/health/bone-return.ts";
import { type Day, daysBetween, earlier, later } from "../../domain/measures/calendar.ts";
import type { WrittenWorkout } from "../../domain/plan/edits/change.ts";
import { refuseFarDay } from "../../domain/plan/edits/places.ts";
import { invalid } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatDay } from "../../text/format.ts";

// The day on which a new plan takes over.

/** A written plan whose first workout is further off than this starts with it. */
const NEAR_DAYS = 6;

function refuseRacesBefore(start: Day, { goals, today, plan }: Situation): void {
  const races = upcomingRaces(goals, today);
  const last = races.at(-1);
  if (last && last.date < start)
    throw invalid(
      `start ${start} is after ${last.name}, on ${formatDay(last.date)}.`,
      "Give an earlier start, or move or drop the race with set_goal.",
    );
  const unplanned = races.find(({ id, date }) => date < start && !plan?.workouts.some(({ raceId }) => raceId === id));
  if (unplanned)
    throw invalid(
      `${unplanned.name}, on ${formatDay(unplanned.date)}, comes before start ${start} and would be in no plan.`,
      "Start on or before that day, or drop the race with set_goal.",
    );
}

function refuseWaitAfterInjury(start: Day, situation: Situation): void {
  const { late_start_days } = situation.rules.numbers(BONE_RULES)["bone-return"];
  const back = boneReturnsOf(situation).find(({ hasBegun }) => !hasBegun);
  if (back && daysBetween(situation.today, start) > late_start_days)
    throw invalid(
      `The return from ${back.issue.id} counts from the first run, so it cannot be laid down for ${start} yet.`,
      "Leave out start, or propose the plan on the day that running begins.",
    );
}

/** Today, or a later day. A written plan that began earlier takes over from today. */
export function startOf(
  asked: Day | undefined,
  written: readonly { date: Day }[] | undefined,
  situation: Situation,
): Day {
  const { today, goals } = situation;
  const first = written?.map(({ date }) => date).reduce(earlier);
  if (asked === undefined) {
    const racesFirst = upcomingRaces(goals, today).some(({ date }) => first && date < first);
    return first && daysBetween(today, first) > NEAR_DAYS && !racesFirst ? first : today;
  }
  if (asked < today && !written)
    throw invalid(
      `start ${asked} is past: today is ${formatDay(today)}.`,
      "Give today or a later day, or leave it out. What was already run counts either way.",
    );
  if (first && first < asked)
    throw invalid(
      `The first workout, on ${first}, is before start ${asked}.`,
      "Give an earlier start, or leave it out.",
    );
  refuseFarDay(asked, situation);
  refuseRacesBefore(asked, situation);
  refuseWaitAfterInjury(asked, situation);
  return later(asked, today);
}

/** With a past start, the days that are over are left out. */
export function stillToCome(written: readonly WrittenWorkout[], asked: Day | undefined, today: Day): WrittenWorkout[] {
  const coming = written.filter(({ date }) => asked === undefined || date >= today);
  if (coming.length > 0) return coming;
  throw invalid(`Every workout is past: today is ${formatDay(today)}.`, "Check the dates.");
}

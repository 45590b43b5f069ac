import type { SportName } from "../../domain/activity/activity.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { WEEKDAYS, type Weekday } from "../../domain/measures/calendar.ts";
import { invalid, namingArgument, Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { HEAVY_LEGS, type LiftingDay, type OwnSession, type StrengthSettings } from "../../domain/workout/lift.ts";
import type { Prescription } from "../../domain/workout/workout.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { currentFitness, workoutsOf } from "../sports.ts";

// The parts of a profile that only a sport can read: the method and strength.

/** A field that is absent stays as it was, and an empty list clears it. */
export interface StrengthInput {
  perWeek?: number | undefined;
  days?: LiftingDay[] | undefined;
  /** Each a name, or `name: lifts`. */
  programme?: string[] | undefined;
  heavyLegs?: string[] | undefined;
}

const LONGEST_NAME = 60;

function inWeekOrder<Entry extends { day: Weekday }>(entries: readonly Entry[]): Entry[] {
  const twice = entries.find(({ day }, index) => entries.findIndex((other) => other.day === day) !== index);
  if (twice)
    throw invalid(message("profile.lifting-day-twice", { day: { weekdays: [twice.day] } }), "List each day once.");
  return entries.toSorted((a, b) => WEEKDAYS.indexOf(a.day) - WEEKDAYS.indexOf(b.day));
}

export function readWorkoutField(
  coach: Coach,
  sport: SportName,
  field: string,
  text: string,
  situation: Situation,
): Prescription {
  try {
    return workoutsOf(coach, sport).parse(text, currentFitness(coach, situation, sport), situation);
  } catch (error) {
    throw namingArgument(field, error);
  }
}

function ownSession(coach: Coach, entry: string, situation: Situation): OwnSession {
  const [, name = "", text] = /^([^:]*?)\s*(?::\s*(.*))?$/s.exec(entry) ?? [];
  if (name === "" || name.length > LONGEST_NAME || /\d\s*[x×]\s*\d/.test(name)) {
    throw invalid("Each session of strength.programme starts with a short name.", 'Write "Push" or "Legs: squat 5x5".');
  }
  const prescription = text
    ? readWorkoutField(coach, "strength", `strength.programme (${name})`, text, situation)
    : undefined;
  return { name, heavyLegs: prescription?.kind === HEAVY_LEGS, lifts: prescription?.lifts ?? [] };
}

export function programmeFrom(coach: Coach, reported: StrengthInput, situation: Situation): OwnSession[] {
  const held = situation.athlete.strength?.programme ?? [];
  const sessions = reported.programme?.map((entry) => ownSession(coach, entry, situation)) ?? held;
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const { heavyLegs } = reported;
  const stray = heavyLegs?.find((heavy) => !sessions.some(({ name }) => same(name, heavy)));
  if (stray) {
    const names = sessions.map(({ name }) => name).join(", ");
    throw invalid(
      `strength.heavy_legs: the programme has no session "${stray}".`,
      names ? `Use: ${names}.` : "Send the programme too.",
    );
  }
  if (reported.programme && !heavyLegs && sessions.some(({ lifts }) => lifts.length === 0)) {
    throw new Refusal(
      "needs_answer",
      "A name alone does not say whether a session works the legs hard, and its place in the week depends on that.",
      "Send strength.heavy_legs too, with the names of those that do, or an empty list. Nothing was saved, so send every other field again with it.",
    );
  }
  return sessions.map((prescription) => {
    const isNamed = heavyLegs?.some((heavy) => same(heavy, prescription.name));
    // Written lifts speak for themselves.
    return {
      ...prescription,
      heavyLegs: isNamed || (prescription.heavyLegs && (!heavyLegs || prescription.lifts.length > 0)),
    };
  });
}

export function strengthFrom(coach: Coach, reported: StrengthInput, situation: Situation): StrengthSettings {
  const held = situation.athlete.strength;
  const perWeek = reported.perWeek ?? held?.perWeek;
  const days = inWeekOrder(reported.days ?? held?.days ?? []);
  const programme = programmeFrom(coach, reported, situation);
  if (!perWeek && days.length + programme.length === 0) {
    throw invalid("strength is empty.", "Give per_week, days or programme. To plan no strength, name it in clear.");
  }
  if (perWeek && days.length > 0 && perWeek > days.length) {
    throw invalid(
      message("profile.lifting-days", { perWeek, days: days.length }),
      "Send both, with a day for each session.",
    );
  }
  return known({
    perWeek,
    days: days.length > 0 ? days : undefined,
    programme: programme.length > 0 ? programme : undefined,
  });
}

export function checkMethod(coach: Coach, method: string | undefined): void {
  const methods = coach.sports.flatMap((sport) => sport.methods ?? []);
  if (method === undefined || methods.includes(method)) return;
  throw new Refusal("invalid_argument", message("profile.no-method", { method }), `Use one of: ${methods.join(", ")}.`);
}

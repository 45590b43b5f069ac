import type { ClubWorkout } from "../domain/athlete.ts";
import { WEEKDAYS, type Weekday } from "../domain/calendar.ts";
import { formatDuration } from "../domain/format.ts";
import { HEAVY_LEGS, type LiftingDay, type OwnSession, type StrengthSettings } from "../domain/lift.ts";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import type { Sport } from "../domain/sport.ts";
import type { Session } from "../domain/workout.ts";
import type { Coach } from "./coach.ts";
import { currentFitness } from "./sports.ts";

// The parts of a profile that only a sport can read: the method, club workouts and strength.

export interface ToldClubWorkout {
  day: Weekday;
  text: string;
  name?: string | undefined;
}

/** A field that is absent stays as it was, and an empty list clears it. */
export interface ToldStrength {
  perWeek?: number | undefined;
  days?: LiftingDay[] | undefined;
  /** Each a name, or `name: lifts`. */
  programme?: string[] | undefined;
  heavyLegs?: string[] | undefined;
}

const LONGEST_NAME = 60;

function invalid(message: string, fix: string): Refusal {
  return new Refusal("invalid_argument", message, fix);
}

function inWeekOrder<Entry extends { day: Weekday }>(field: string, entries: readonly Entry[]): Entry[] {
  const twice = entries.find(({ day }, index) => entries.findIndex((other) => other.day === day) !== index);
  if (twice) throw invalid(`${field} lists ${twice.day} twice.`, "List each day once.");
  return entries.toSorted((a, b) => WEEKDAYS.indexOf(a.day) - WEEKDAYS.indexOf(b.day));
}

function read(coach: Coach, sport: Sport | undefined, field: string, text: string, situation: Situation): Session {
  if (!sport?.workouts) throw new Error(`No sport can read ${field}.`);
  try {
    return sport.workouts.parse(text, currentFitness(coach, situation), situation);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${field}: ${error.message}`, error.fix) : error;
  }
}

export function clubWorkoutsFrom(coach: Coach, told: readonly ToldClubWorkout[], situation: Situation): ClubWorkout[] {
  return inWeekOrder("club_workouts", told).map(({ day, text, name }) => ({
    day,
    ...known({ name }),
    steps: read(coach, coach.sports[0], `club_workouts (${day})`, text, situation).steps,
  }));
}

function ownSession(coach: Coach, entry: string, situation: Situation): OwnSession {
  const [, name = "", text] = /^([^:]*?)\s*(?::\s*(.*))?$/s.exec(entry) ?? [];
  if (name === "" || name.length > LONGEST_NAME || /\d\s*[x×]\s*\d/.test(name)) {
    throw invalid("Each session of strength.programme starts with a short name.", 'Write "Push" or "Legs: squat 5x5".');
  }
  const sport = coach.sports.find((candidate) => candidate.name === "strength");
  const session = text ? read(coach, sport, `strength.programme (${name})`, text, situation) : undefined;
  return { name, heavyLegs: session?.kind === HEAVY_LEGS, lifts: session?.lifts ?? [] };
}

function programmeFrom(coach: Coach, told: ToldStrength, situation: Situation): OwnSession[] {
  const held = situation.athlete.strength?.programme ?? [];
  const sessions = told.programme?.map((entry) => ownSession(coach, entry, situation)) ?? held;
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const { heavyLegs } = told;
  const stray = heavyLegs?.find((heavy) => !sessions.some(({ name }) => same(name, heavy)));
  if (stray) {
    const names = sessions.map(({ name }) => name).join(", ");
    throw invalid(
      `strength.heavy_legs: the programme has no session "${stray}".`,
      names ? `Use: ${names}.` : "Send the programme too.",
    );
  }
  if (told.programme && !heavyLegs && sessions.some(({ lifts }) => lifts.length === 0)) {
    throw new Refusal(
      "needs_answer",
      "A name alone does not say whether a session works the legs hard, and its place in the week depends on that.",
      "Send strength.heavy_legs too, with the names of those that do, or an empty list.",
    );
  }
  return sessions.map((session) => {
    const isNamed = heavyLegs?.some((heavy) => same(heavy, session.name));
    // Written lifts speak for themselves.
    return { ...session, heavyLegs: isNamed || (session.heavyLegs && (!heavyLegs || session.lifts.length > 0)) };
  });
}

export function strengthFrom(coach: Coach, told: ToldStrength, situation: Situation): StrengthSettings {
  const held = situation.athlete.strength;
  const perWeek = told.perWeek ?? held?.perWeek;
  const days = inWeekOrder("strength.days", told.days ?? held?.days ?? []);
  const programme = programmeFrom(coach, told, situation);
  if (!perWeek && days.length + programme.length === 0) {
    throw invalid("strength is empty.", "Give per_week, days or programme. To plan no strength, name it in clear.");
  }
  if (perWeek && days.length > 0 && perWeek > days.length) {
    throw invalid(
      `strength.per_week (${perWeek}) is more than its days (${days.length}).`,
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
  const methods = coach.sports[0]?.methods ?? [];
  if (method === undefined || methods.includes(method)) return;
  throw invalid(`There is no method "${method}".`, `Use one of: ${methods.join(", ")}.`);
}

export function checkClubWorkouts(coach: Coach, situation: Situation): void {
  const { clubWorkouts = [], availability } = situation.athlete;
  const [primary] = coach.sports;
  if (!availability || !primary?.workouts) return;
  for (const { day, steps } of clubWorkouts) {
    const fix = "Send an availability that has room for it, or change club_workouts.";
    const available = availability.find((entry) => entry.day === day);
    if (!available) throw invalid(`The club workout is on ${day}, which is not among the available days.`, fix);
    const session = { sport: primary.name, kind: "club", steps, quality: false, durationS: 0 };
    const { durationS } = primary.workouts.reestimate(session, currentFitness(coach, situation), situation);
    if (available.maxTimeS && durationS > available.maxTimeS) {
      const times = `about ${formatDuration(durationS)}, and that day has ${formatDuration(available.maxTimeS)}`;
      throw invalid(`The club workout on ${day} takes ${times}.`, fix);
    }
  }
}

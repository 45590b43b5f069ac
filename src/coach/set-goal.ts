import { type Day, daysBetween } from "../domain/calendar.ts";
import { formatDay } from "../domain/format.ts";
import type { Goal, Priority } from "../domain/goal.ts";
import { known } from "../domain/merge-facts.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Situation } from "../domain/situation.ts";
import { MARATHON_M, MINUTE_S } from "../domain/units.ts";
import type { NewGoal } from "../store/goals.ts";
import type { Coach } from "./coach.ts";
import { refreshNotebook } from "./refresh-notebook.ts";
import { situationOf } from "./situation.ts";

export const SHORTEST_RACE_M = 1500;
/** With room for a marathon written as 42.2km or 26.3mi. */
export const LONGEST_RACE_M = MARATHON_M * 1.01;
export const FURTHEST_RACE_DAYS = 731;

export interface GoalChange {
  id?: string;
  name?: string;
  date?: Day;
  distanceM?: number;
  priority?: Priority;
  targetTimeS?: number;
  remove?: boolean;
}

interface GoalResult {
  goal: Goal;
  outcome: "added" | "updated" | "removed";
  situation: Situation;
  notebookWarning: string | undefined;
}

function invalid(message: string, fix: string): Refusal {
  return new Refusal("invalid_argument", message, fix);
}

function isNamed(goal: Goal, name: string | undefined): boolean {
  return goal.name.toLowerCase() === name?.toLowerCase();
}

function goalMeant({ goals }: Situation, { id, name, remove }: GoalChange): Goal | undefined {
  const goal = goals.find((held) => (id === undefined ? isNamed(held, name) : held.id === id));
  if (goal || (id === undefined && !remove)) return goal;
  const held = goals.map((other) => `${other.id} (${other.name})`).join(", ");
  throw new Refusal(
    "not_found",
    `There is no goal ${JSON.stringify(id ?? name ?? "")}.`,
    held ? `Give the id of one of these: ${held}.` : "No goal is set. To add one, give its name and no id.",
  );
}

function checkRaceDay(date: Day, { today }: Situation): void {
  if (date < today) {
    throw invalid(
      `date ${formatDay(date)} is in the past: today is ${formatDay(today)}.`,
      "Check the year. A race already run goes to log_activity with race: true.",
    );
  }
  if (daysBetween(today, date) > FURTHEST_RACE_DAYS) {
    throw invalid(
      `date ${date} is more than two years off, too far to plan for.`,
      "Check the year, or leave date out to keep it as a long-term aim.",
    );
  }
}

const STROLL_M_PER_S = 1;

/** Runners say "3:30" for a marathon. Read as minutes that is impossible, so hours are the only reading left. */
export function targetMeant(targetTimeS: number, distanceM = 0): number {
  const asHoursS = targetTimeS * MINUTE_S;
  return distanceM >= SHORTEST_RACE_M && distanceM / asHoursS >= STROLL_M_PER_S ? asHoursS : targetTimeS;
}

function checkTarget(coach: Coach, distanceM: number | undefined, durationS: number): void {
  if (distanceM === undefined)
    throw invalid("target_time needs a distance.", 'Add distance, such as "10km" or "half".');
  const why = durationS > 0 ? coach.sports[0]?.whyImpossible?.({ distanceM, durationS }) : "It is zero";
  if (why === undefined) return;
  throw invalid(
    `target_time cannot be right. ${why.replace(/\.?$/, ".")}`,
    'Give a target_time for this distance. "1:38" is minutes and seconds; hours are "1:38:00".',
  );
}

function checkedGoal(coach: Coach, situation: Situation, wanted: GoalChange): NewGoal {
  const { name, date, distanceM, priority, targetTimeS } = wanted;
  if (name === undefined) throw invalid("A new goal needs a name.", "Add name, or give the id of a goal to change.");
  if (distanceM === 0) throw invalid("distance is zero.", 'Give a distance such as "10km" or "half".');
  if (targetTimeS !== undefined) checkTarget(coach, distanceM, targetTimeS);
  if (date === undefined) return { name, ...known({ distanceM, targetTimeS }) };

  if (distanceM === undefined) {
    throw invalid("A race needs a distance.", 'Add distance, such as "10km" or "half". A long-term aim has no date.');
  }
  if (distanceM < SHORTEST_RACE_M || distanceM > LONGEST_RACE_M) {
    const given = distanceM < SHORTEST_RACE_M ? `${Math.round(distanceM)}m` : situation.format.distance(distanceM);
    throw invalid(
      `Stridebook plans races from ${SHORTEST_RACE_M}m to the marathon, and distance ${given} is outside that.`,
      'Check the unit ("m" is metres, "mi" miles). Otherwise say so plainly; without a date it can be kept as a long-term aim.',
    );
  }
  return { name, date, distanceM, priority: priority ?? "A", ...known({ targetTimeS }) };
}

function refuseTwin({ goals }: Situation, goal: NewGoal, id: string | undefined): void {
  const twin = goals.find(
    (other) => other.id !== id && (isNamed(other, goal.name) || (goal.date !== undefined && other.date === goal.date)),
  );
  if (!twin) return;
  throw invalid(
    `Goal ${twin.id} (${twin.name}) already has that ${isNamed(twin, goal.name) ? "name" : "date"}.`,
    `To change that goal, give id: "${twin.id}". To drop it, add remove: true.`,
  );
}

/** Adds a goal, or changes or removes the one with this id or name. Fields that are not given stay. */
export async function setGoal(coach: Coach, change: GoalChange): Promise<GoalResult> {
  const { goals } = coach.store;
  const result = coach.store.transaction((): Omit<GoalResult, "notebookWarning"> => {
    const situation = situationOf(coach);
    const held = goalMeant(situation, change);
    if (held && change.remove) {
      goals.remove(held.id);
      return { goal: held, outcome: "removed", situation };
    }
    if (change.date !== undefined) checkRaceDay(change.date, situation);
    const wanted = { ...(held && known(held)), ...change };
    if (change.targetTimeS) wanted.targetTimeS = targetMeant(change.targetTimeS, wanted.distanceM);
    const goal = checkedGoal(coach, situation, wanted);
    refuseTwin(situation, goal, held?.id);
    if (!held) return { goal: goals.add(goal), outcome: "added", situation };
    goals.replace({ ...goal, id: held.id });
    return { goal: { ...goal, id: held.id }, outcome: "updated", situation };
  });
  return { ...result, notebookWarning: await refreshNotebook(coach) };
}

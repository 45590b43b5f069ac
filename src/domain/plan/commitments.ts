import type { Message } from "../../text/message.ts";
import { joined, message } from "../../text/message.ts";
import type { Day } from "../measures/calendar.ts";
import { byDate, type DayRange, isWithin, weekdayOf } from "../measures/calendar.ts";
import { groupBy } from "../measures/numbers.ts";
import type { Workout } from "../workout/workout.ts";
import type { Finding } from "./finding.ts";
import { isBlocking } from "./finding.ts";
import type { Plan } from "./plan.ts";

/** The template of every workout that comes from one of the athlete's fixed commitments. */
export const CLUB_TEMPLATE = "club";

/** The kind of a commitment that is hard in a way that no plan sets, such as a parkrun or a club night. */
export const CLUB_KIND = "club";

/** A day on which a commitment is changed or left out, and the rule that required it. */
export interface GivenWay {
  name?: string;
  date: Day;
  rule: string;
}

/** The commitments that repairs changed. `findings` gives those of the plan before the repairs. */
export function repairedCommitments(before: Plan, after: Plan, findings: () => readonly Finding[]): GivenWay[] {
  const kept = new Set(after.workouts);
  const changed = before.workouts.filter((workout) => workout.template === CLUB_TEMPLATE && !kept.has(workout));
  const limits = changed.length > 0 ? findings().filter(isBlocking) : [];
  return changed.flatMap(({ id, name, date }) => {
    // One repair can lead to another, whose finding the first plan did not have.
    const cause =
      limits.find(({ subject }) => subject === id) ??
      limits.find(({ remedies }) => remedies?.some((remedy) => remedy.id === id)) ??
      limits.findLast((finding) => finding.date <= date);
    return cause ? { name, date, rule: cause.rule } : [];
  });
}

/** One caution for each commitment, so that none is changed in silence. */
export function commitmentCautions(changes: readonly GivenWay[]): Message[] {
  const inOrder = changes.toSorted(byDate);
  return [...groupBy(inOrder, ({ name, date }) => `${weekdayOf(date)} ${name}`).values()].flatMap((days) => {
    const [first] = days;
    if (!first) return [];
    const reasons = [...groupBy(days, ({ rule }) => rule)].map(([rule, same]) =>
      message("caution.club-rule", {
        rule,
        count: new Set(same.map(({ date }) => date)).size,
        day: { day: same[0]?.date ?? first.date },
      }),
    );
    return message("caution.club-changed", {
      name: first.name,
      weekday: { weekdays: [weekdayOf(first.date)] },
      reasons: joined("semicolon", reasons),
    });
  });
}

/** Commitments are at home, so they lapse on days that the athlete has declared away, ill or hurt. */
export function isAbsentOn(day: Day, restrictions: readonly (DayRange & { rule: string })[]): boolean {
  return restrictions.some((one) => one.rule === "calendar" && isWithin(day, one));
}

const PRIORITY_ORDER = ["optional", "normal", "key"];

/** The plan is built round the athlete's commitments, so our own workouts give way first. */
export function importanceOf({ template, priority }: Workout): number {
  return template === CLUB_TEMPLATE ? PRIORITY_ORDER.length : PRIORITY_ORDER.indexOf(priority);
}

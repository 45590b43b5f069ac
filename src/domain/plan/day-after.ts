import { type Message, message } from "../../text/message.ts";
import { longMinuteS, type ReadSession } from "../activity/session-effort.ts";
import { READINESS_RULES } from "../athlete/wellness/rules.ts";
import { addDays } from "../measures/calendar.ts";
import { sum } from "../measures/numbers.ts";
import type { Situation } from "../situation.ts";
import type { Workout } from "../workout/workout.ts";
import { shareDone } from "./matching/match-fit.ts";
import type { Matching } from "./matching/matching.ts";
import { MATCHING_RULES } from "./matching/matching-rules.ts";

/** True when it was done on the planned day at the planned size, so the plan already allows for it. */
function wasAsPlanned(session: ReadSession, { workoutOf }: Matching, { rules }: Situation): boolean {
  const workout = session.activities.map(workoutOf).find(Boolean);
  if (workout?.date !== session.date || session.race || (session.isHard && !workout.quality)) return false;
  const longS = rules.numbers(MATCHING_RULES)["hard-or-long"].long_min * longMinuteS(session.sport, rules);
  if (session.durationS >= longS && workout.durationS < longS && workout.kind !== "long") return false;
  return shareDone(workout, session.activities) <= 1 + rules.numbers(READINESS_RULES)["day-after"].over_plan_share;
}

/** What was done yesterday or today that rules out this workout. Undefined when nothing does. */
export function tooSoonAfter(workout: Workout, matching: Matching, situation: Situation): Message | undefined {
  const { long_min, long_least_min } = situation.rules.numbers(MATCHING_RULES)["hard-or-long"];
  const longS = long_min * longMinuteS(workout.sport, situation.rules);
  const isLong =
    workout.kind === "long" || workout.durationS >= long_least_min * longMinuteS(workout.sport, situation.rules);
  if (workout.lifts || !(workout.quality || isLong)) return undefined;
  const days = { Today: situation.today, Yesterday: addDays(situation.today, -1) };
  for (const [name, day] of Object.entries(days)) {
    const done = matching.sessions.filter(({ date, sport }) => date === day && sport === workout.sport);
    if (done.every((session) => wasAsPlanned(session, matching, situation))) continue;
    const pieces = done.flatMap(({ activities }) => activities);
    const moved = pieces.flatMap((piece) => matching.workoutOf(piece) ?? []).filter(({ date }) => date !== day);
    const wasLong =
      sum(done, ({ durationS }) => durationS) >= longS ||
      done.some((session) => session.isLong) ||
      moved.some(({ kind }) => kind === "long");
    const wasHard = done.some(({ isHard }) => isHard) || moved.some(({ quality }) => quality);
    const what = done.some(({ race }) => race) ? "race" : wasHard ? "hard" : wasLong ? "long" : undefined;
    const ids = pieces.map(({ id }) => id).join(", ");
    if (what) return message("advice.lastSession", { day: name, sport: { sport: workout.sport }, ids, what });
  }
  return undefined;
}

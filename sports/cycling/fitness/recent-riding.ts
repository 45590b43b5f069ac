import type { Activity } from "../../../src/domain/activity/activity.ts";
import { sessionsOf } from "../../../src/domain/activity/sessions.ts";
import { addDays, eachDay, isWithin, later } from "../../../src/domain/measures/calendar.ts";
import { highest, sum } from "../../../src/domain/measures/numbers.ts";
import type { TrainingSummary } from "../../../src/domain/ports/sport.ts";
import { datedIn } from "../../../src/domain/review/record.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Message } from "../../../src/text/message.ts";
import { message } from "../../../src/text/message.ts";
import { withNextStep } from "../../../src/text/reasons.ts";
import { say } from "../../../src/text/say.ts";

const [RECENT_DAYS, WEEK_DAYS] = [28, 7];

/** The last four weeks in hours, e-bike rides included, leaving out days that are known to be missing from the record. */
export function recentRiding(situation: Situation): TrainingSummary {
  const { today, athlete, activities, earlierActivities, gapAnswers, unread } = situation;
  const days = { from: addDays(today, 1 - RECENT_DAYS), to: today };
  const isRide = ({ sport }: Activity): boolean => sport === "cycling";
  const rides = datedIn(activities, days).filter(isRide);
  const missing = [...gapAnswers.filter(({ was }) => was === "missing_data"), ...unread].map(({ from, to }) => ({
    from,
    to,
  }));
  const stated = athlete.statedTraining?.cycling?.weeklyS;
  const said = stated === undefined ? undefined : { durationS: stated };
  const summary = (text: Message, questions: string[] = []): TrainingSummary => ({
    summary: say(text, situation),
    questions,
    gapQuestions: [],
    missing,
  });
  if (rides.length === 0) {
    const question = withNextStep(
      message("cycling.recent.ask"),
      "Answer with update_athlete training_now, or import_files.",
      situation,
    );
    return summary(message("cycling.recent.none", { said }), said ? [] : [question]);
  }
  const first = (earlierActivities[0] ?? activities[0])?.date ?? days.from;
  const recorded = eachDay({ from: later(first, days.from), to: today }).filter(
    (day) => rides.some(({ date }) => date === day) || !missing.some((stretch) => isWithin(day, stretch)),
  );
  const weeks = Math.max(1, recorded.length / WEEK_DAYS);
  const sessions = sessionsOf(rides, situation.rules);
  return summary(
    message("cycling.recent.recorded", {
      time: { durationS: sum(sessions, ({ durationS }) => durationS) / weeks },
      count: Math.max(1, Math.round(sessions.length / weeks)),
      days: recorded.length,
      longest: { durationS: highest(sessions, ({ durationS }) => durationS) },
    }),
  );
}

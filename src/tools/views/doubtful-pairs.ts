import type { Activity } from "../../domain/activity.ts";
import { doubtfulPairs } from "../../domain/doubtful-pairs.ts";
import { formatDay } from "../../domain/format.ts";
import type { Situation } from "../../domain/situation.ts";
import { timeText } from "../../domain/untimed.ts";

const MOST_ASKED = 3;

/** About the latest doubtful pairs among these activities, which are in date order. */
export function pairQuestions(activities: readonly Activity[], { format }: Situation): string[] {
  const pairs = doubtfulPairs(activities);
  const told = ({ id, distanceM, sources, ...facts }: Activity): string =>
    `${id} (${[distanceM && format.distance(distanceM), timeText(facts), sources[0]].filter(Boolean).join(", ")})`;
  const questions = pairs
    .slice(-MOST_ASKED)
    .map(
      ([one, other]) =>
        `Are ${told(one)} and ${told(other)} on ${formatDay(one.date)} one outing? Both count for now. Answer with log_activity id "${one.id}" and same_as "${other.id}" or "none".`,
    );
  return pairs.length > MOST_ASKED
    ? [...questions, `${pairs.length - MOST_ASKED} earlier pairs are in doubt too: list_activities asks about them.`]
    : questions;
}

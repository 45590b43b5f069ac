import type { Activity } from "../../../src/domain/activity/activity.ts";
import type { DayRange } from "../../../src/domain/measures/calendar.ts";
import { highest, maxBy } from "../../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { OtherRecord, TrainingRecord } from "../../../src/domain/ports/review.ts";
import { everUpTo } from "../../../src/domain/review/record.ts";
import type { Message, MessageValue } from "../../../src/text/message.ts";
import { message } from "../../../src/text/message.ts";
import { say } from "../../../src/text/say.ts";
import { ownRides } from "../fitness/evidence.ts";

/** The points of the power curve that riders compare. */
const RECORD_DURATIONS_S = [5, 60, 300, 1200, 3600];

interface Best {
  name: Message;
  figure: (value: number) => MessageValue;
  measure: (ride: Activity) => number | undefined;
}

const BESTS: readonly Best[] = [
  ...RECORD_DURATIONS_S.map(
    (durationS): Best => ({
      name:
        durationS < MINUTE_S
          ? message("cycling.record.seconds", { count: durationS })
          : message("cycling.record.minutes", { count: durationS / MINUTE_S }),
      figure: (watts) => `${Math.round(watts)}W`,
      measure: ({ powerBests, avgPowerW, durationS: rideS }) =>
        powerBests
          ? powerBests.find((best) => best.durationS === durationS)?.watts
          : rideS === durationS
            ? avgPowerW
            : undefined,
    }),
  ),
  // A trainer's distance and climb are made up by its app.
  {
    name: message("cycling.record.longest"),
    figure: (distanceM) => ({ distanceM }),
    measure: ({ distanceM, terrain }) => (terrain === "indoor" ? undefined : distanceM),
  },
  {
    name: message("cycling.record.climb"),
    figure: (heightM) => ({ heightM }),
    measure: ({ ascentM, terrain }) => (terrain === "indoor" ? undefined : ascentM),
  },
];

function bestIn(rides: readonly Activity[], { name, figure, measure }: Best): OtherRecord | undefined {
  const activity = maxBy(rides, (ride) => measure(ride) ?? 0);
  const value = activity && measure(activity);
  return activity && value ? { name, figure: figure(value), activity } : undefined;
}

/** False for a power that was beaten over a longer time, in a ride that has only its average on record. */
function stands(best: Best, rides: readonly Activity[]): boolean {
  const top = ({ measure }: Best): number => highest(rides, (ride) => measure(ride) ?? 0);
  const longer = BESTS.slice(BESTS.indexOf(best) + 1, RECORD_DURATIONS_S.length);
  return longer.every((other) => top(other) <= top(best));
}

export function otherRecords(activities: readonly Activity[]): OtherRecord[] {
  const rides = ownRides(activities);
  return BESTS.filter((best) => stands(best, rides)).flatMap((best) => bestIn(rides, best) ?? []);
}

/** Bests set in the range, against everything on record before it. */
export function records(days: DayRange, record: TrainingRecord): string[] {
  const rides = ownRides(record.activitiesIn(everUpTo(days.to)));
  const before = rides.filter(({ date }) => date < days.from);
  const text = (item: MessageValue): string => say(message("list.item", { item }), record.situation);
  return BESTS.flatMap((best) => {
    const [is, was] = [bestIn(rides, best), bestIn(before, best)];
    if (!is || !was || text(is.figure) === text(was.figure) || !stands(best, rides)) return [];
    return `${text(is.name)} ${text(is.figure)} on ${is.activity.date} (was ${text(was.figure)} on ${was.activity.date})`;
  });
}

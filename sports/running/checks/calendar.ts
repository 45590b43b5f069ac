import type { Finding } from "../../../src/domain/finding.ts";
import { formatDay, formatDuration } from "../../../src/domain/format.ts";
import { maxBy, sum } from "../../../src/domain/numbers.ts";
import { restrictionsOn } from "../../../src/domain/restriction.ts";
import { standingS } from "../availability.ts";
import { isPlanned } from "../history/run.ts";
import type { Review } from "./review.ts";
import { aboutRun, BROKEN, grade, shortenTo, skipLeastImportant } from "./verdicts.ts";

export function checkAvailability({ toDo, log, situation, restrictions }: Review): Finding[] {
  return toDo.flatMap((run) => {
    // A restriction that names its days has its own finding.
    const isExcepted = restrictionsOn(run.date, restrictions).some(({ days }) => days !== undefined);
    const capS = isExcepted ? Infinity : standingS(run.date, situation.athlete);
    if (capS === 0) {
      return aboutRun("calendar", run, BROKEN, {
        message: "the athlete is not available to run on this day.",
        repair: "Move it to an available day, or drop it.",
        remedies: skipLeastImportant([run]),
      });
    }
    const sameDay = log
      .on(run.date)
      .filter(isPlanned)
      .filter(({ race }) => !race);
    const verdict = grade(
      sum(sameDay, ({ durationS }) => durationS),
      { limit: capS },
    );
    if (!verdict || maxBy(sameDay, ({ durationS }) => durationS) !== run) return [];
    return aboutRun("calendar", run, verdict, {
      message: `${formatDuration(capS + verdict.excess)} of running on a day with ${formatDuration(capS)} to spare.`,
      repair: `Shorten it to ${formatDuration(run.durationS - verdict.excess)}, or move it to a longer day.`,
      remedies: shortenTo(run, { durationS: run.durationS - verdict.excess }),
    });
  });
}

export function checkRaceDates({ plan, situation }: Review): Finding[] {
  return plan.races.flatMap((race): Finding[] => {
    const workout = plan.workouts.find(({ raceId }) => raceId === race.id);
    if (race.date < situation.today || !workout || workout.date === race.date) return [];
    return [
      {
        rule: "calendar",
        severity: "stop",
        date: race.date,
        subject: race.id,
        excess: 1,
        message: `${race.name} is on ${formatDay(race.date)}, but the plan has it on ${formatDay(workout.date)}.`,
        repair: "If the race has moved, change its date with set_goal and propose a new plan.",
        remedies: [{ op: "move", id: workout.id, date: race.date }],
      },
    ];
  });
}

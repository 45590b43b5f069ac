import { message } from "../../../text/message.ts";
import { maxBy } from "../../measures/numbers.ts";
import type { Finding } from "../finding.ts";
import { aboutWorkout } from "../finding.ts";
import { stepAllowance } from "./allowances.ts";
import type { TimeContext } from "./context.ts";
import { pastLine, shortened } from "./findings.ts";

// How long one workout is, against those before it, the goal and its week.

export function checkSteps({ toDo, log, sizes, rules }: TimeContext): Finding[] {
  return toDo.flatMap((workout) => {
    const own = sizes.get(workout.sport);
    const allowance = own && stepAllowance(log, workout, own, rules);
    const verdict = allowance && pastLine(workout.durationS, { limitS: allowance.limitS });
    if (!verdict) return [];
    const said = message(allowance.fromS === 0 ? "time.first" : "time.step", {
      time: { durationS: workout.durationS },
      sport: { sport: workout.sport },
      longest: { durationS: allowance.fromS },
      line: { durationS: verdict.lineS },
    });
    return aboutWorkout("workout-step", workout, verdict, { message: said, ...shortened(workout, verdict.lineS) });
  });
}

export function checkCaps({ weeks }: TimeContext): Finding[] {
  return weeks.flatMap(({ toDo, goal }) =>
    toDo.flatMap((workout) => {
      const limitS = goal.sports.find(({ sport }) => sport === workout.sport)?.longCapS ?? Infinity;
      const verdict = pastLine(workout.durationS, { limitS });
      if (!verdict) return [];
      const said = message("time.cap", { time: { durationS: workout.durationS }, line: { durationS: limitS } });
      return aboutWorkout("workout-cap", workout, verdict, { message: said, ...shortened(workout, limitS) });
    }),
  );
}

export function checkShares({ weeks, log, plan, sizes }: TimeContext): Finding[] {
  return weeks.flatMap(({ from, to, toDo, goal, hasRace }) => {
    const longest = maxBy(toDo, ({ durationS }) => durationS);
    // A short workout is no risk, however small its week.
    if (!longest || hasRace || to > plan.endDate || longest.durationS <= (sizes.get(longest.sport)?.firstS ?? 0))
      return [];
    // Days that were missed or cannot be trained are no reason to cut the workout that is left.
    const isPartWeek = from < plan.startDate || plan.absences?.some((away) => away.from <= to && away.to >= from);
    const weekS = Math.max(log.weekS(from), isPartWeek ? log.highestWeekS(from, 4) : 0);
    const verdict = pastLine(longest.durationS, { limitS: goal.workoutShare * weekS });
    if (!verdict) return [];
    const fittingS = ((weekS - longest.durationS) * goal.workoutShare) / (1 - goal.workoutShare);
    return aboutWorkout("workout-share", longest, verdict, {
      message: message("time.share", {
        time: { durationS: longest.durationS },
        share: { share: longest.durationS / weekS },
        line: { share: goal.workoutShare },
      }),
      ...shortened(longest, Math.max(fittingS, sizes.get(longest.sport)?.firstS ?? 0)),
    });
  });
}

import { judgeToday } from "../../coach/daily/check-in.ts";
import { weekViews } from "../../coach/planning/week-views.ts";
import { awaitsScreening } from "../../domain/athlete/health/health-guidance.ts";
import type { WorkoutView } from "../../domain/plan/plan-view.ts";
import { type DaysWorkout, todayView } from "../../views/chat/today.ts";
import type { Content } from "../../views/dashboard/html.ts";
import { conditionsOf } from "../arguments/condition-fields.ts";
import { checkInTool } from "../record/check-in.ts";
import { actionOn, isSetAside } from "../results/brief.ts";
import { proposalCard } from "./proposal.ts";
import { argumentsOf, pageOf, type Reading } from "./reading.ts";

export async function draw(reading: Reading): Promise<Content> {
  const { coach, situation, date: day = situation.today, proposal } = reading;
  const args = argumentsOf(checkInTool, reading.args);
  const { brief, advice, weather } = judgeToday(coach, situation, {
    conditions: conditionsOf(args),
    timeS: args.max_time,
  });
  const page = pageOf(situation, situation.plan ? weekViews(coach, situation, situation.plan) : []);
  const isWarning = advice.action === "seek_care" || awaitsScreening(situation);
  // A card in an earlier day's chat keeps to its own day, so that Done never marks another's workout.
  if (day !== situation.today) {
    const views = page.weeks.flatMap(({ workouts }) => workouts).filter(({ workout }) => workout.date === day);
    return todayView({ day, isWarning, weather: [], workouts: views.map((view) => ({ view })) }, page);
  }
  const advised = (view: WorkoutView): DaysWorkout => {
    const action = actionOn(view.workout, advice);
    return {
      view,
      action: action === advice.action ? undefined : action,
      isSetAside: isSetAside(view.workout, advice),
    };
  };
  const { today, week, next } = brief;
  return todayView(
    {
      day,
      advice,
      isWarning,
      weather: advice.action === "rest" ? [] : (weather?.notes ?? []),
      workouts: today.map(advised),
      week,
      next,
      proposal: proposal !== undefined && !isWarning && (await proposalCard(reading, proposal)),
    },
    page,
  );
}

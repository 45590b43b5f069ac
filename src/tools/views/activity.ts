import { recentActivity } from "../../coach/notebook/dashboard.ts";
import { weekViews } from "../../coach/planning/week-views.ts";
import { analyzeActivity } from "../../coach/review/analyze-activity.ts";
import { exerciseName } from "../../text/wording.ts";
import { activityView } from "../../views/chat/activity.ts";
import type { Content } from "../../views/dashboard/html.ts";
import { conditionsOf } from "../arguments/condition-fields.ts";
import { analyzeActivityTool } from "../look/analyze-activity.ts";
import { argumentsOf, chartOptions, pageOf, type Reading } from "./reading.ts";

export async function draw({ coach, situation, id, args }: Reading): Promise<Content> {
  const asked = argumentsOf(analyzeActivityTool, args);
  const { activity, analysis } = await analyzeActivity(coach, id ?? asked.id, conditionsOf(asked));
  const sets = activity.sets?.map((set) => ({ ...set, exercise: exerciseName(set.exercise, coach.sports, situation) }));
  const recent = await recentActivity(coach, { ...activity, sets }, chartOptions(situation));
  return activityView(
    recent,
    analysis,
    pageOf(situation, situation.plan && weekViews(coach, situation, situation.plan)),
  );
}

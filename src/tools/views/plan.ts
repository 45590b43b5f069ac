import { volumeData } from "../../coach/notebook/chart-data.ts";
import { readPlan } from "../../coach/planning/read-plan.ts";
import { weekViews } from "../../coach/planning/week-views.ts";
import { planAsRead } from "../../text/wording.ts";
import { volumeChart } from "../../views/charts/index.ts";
import { card, noPlan } from "../../views/chat/parts.ts";
import { planView } from "../../views/chat/week.ts";
import type { Content } from "../../views/dashboard/html.ts";
import { getPlanTool } from "../look/get-plan.ts";
import { argumentsOf, chartOptions, pageOf, type Reading } from "./reading.ts";

export function draw({ coach, situation, args }: Reading): Content {
  const { proposal_id: proposalId, history: _history, ...query } = argumentsOf(getPlanTool, args);
  const reading = readPlan(coach, { ...query, proposalId });
  const { words } = situation.format;
  if (!reading) return card(words("dashboard.calendar.title"), undefined, noPlan(pageOf(situation)));
  const isOther = reading.plan !== reading.situation.plan;
  const plan = isOther ? planAsRead(reading.plan, coach.sports, situation) : reading.plan;
  const weeks = isOther ? weekViews(coach, situation, plan) : reading.weeks;
  const volume = volumeData(coach, situation, plan);
  const version = query.version !== undefined && words("chat.plan.version", { version: query.version });
  return planView(
    {
      plan,
      week: weeks[reading.week.number - 1] ?? reading.week,
      label: proposalId === undefined ? version || undefined : words("chat.proposal.plan"),
      chart: volume && volumeChart(volume, chartOptions(situation)),
    },
    pageOf(situation, weeks),
  );
}

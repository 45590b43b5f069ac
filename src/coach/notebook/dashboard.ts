import type { Activity } from "../../domain/activity/activity.ts";
import { proposedPiece } from "../../domain/activity/debrief/debrief.ts";
import { amountText, totalsOf } from "../../domain/activity/totals.ts";
import type { EnduranceSport } from "../../domain/athlete/trained-sports.ts";
import { ENDURANCE_SPORTS, sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { hrvSignal } from "../../domain/athlete/wellness/readiness.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import { asTheAthleteReads } from "../../domain/situation.ts";
import { ruleLast } from "../../text/reasons.ts";
import { exerciseName, planAsRead } from "../../text/wording.ts";
import type { ChartOptions } from "../../views/charts/data.ts";
import { fitnessChartOf } from "../../views/charts/data.ts";
import { fitnessChart } from "../../views/charts/fitness.ts";
import { activityChart, hrvChart, loadChart, volumeChart } from "../../views/charts/index.ts";
import { powerCurveChart } from "../../views/charts/power-curve.ts";
import type { Dashboard, RecentActivity } from "../../views/dashboard/dashboard.ts";
import { renderDashboard } from "../../views/dashboard/page.ts";
import type { Coach } from "../coach.ts";
import { trainingLoad } from "../daily/training-load.ts";
import { weekViews } from "../planning/week-views.ts";
import { confirmedOf } from "../records/find-activity.ts";
import { analyzeActivity } from "../review/analyze-activity.ts";
import { situationOf } from "../situation.ts";
import { trainedFitness } from "../sports.ts";
import { activityData, poolOf } from "./activity-chart.ts";
import { fitnessData, hrvData, loadData, powerCurveData, volumeData } from "./chart-data.ts";

const MOST_ACTIVITIES = 12;

export async function recentActivity(coach: Coach, activity: Activity, options: ChartOptions): Promise<RecentActivity> {
  const { id } = activity;
  const detail = coach.store.activities.detail(id);
  const found = detail && (await analyzeActivity(coach, id)).analysis;
  // While a join is only proposed, the analysis covers both pieces, and this page shows each by itself.
  const analysis = found?.questions.some(proposedPiece) ? undefined : found;
  const confirmed = confirmedOf(coach, id);
  const data = activityData(
    { activity, detail, confirmed, analysis: analysis ?? { repetitions: [], faults: [] } },
    options.units,
  );
  const chart = data && activityChart(data, options);
  return {
    activity,
    laps: detail?.laps ?? [],
    pool: poolOf(activity, detail, options.units),
    analysis,
    debrief: coach.store.debriefs.get(id),
    chart,
  };
}

function reportedCaveat(weeks: readonly WeekView[], { format }: Situation): string[] {
  const reported = totalsOf(
    weeks
      .flatMap((week) => (week.reported.count > 0 ? week.reported : []))
      .map(({ distanceM, durationS }) => ({ distanceM, durationS })),
  );
  const amount = amountText(reported, format, weeks[0]?.byTime || weeks.some(({ bySport }) => bySport));
  return reported.count > 0 ? [format.words("dashboard.trends.reported", { amount })] : [];
}

/** The weeks and the trends. `situation` is as the athlete reads it. */
export function overviewOf(coach: Coach, situation: Situation): Omit<Dashboard, "recent"> {
  const { plan, language = "en", format } = situation;
  const options = { language, units: format.units };
  const weeks = plan ? weekViews(coach, situation, plan) : [];
  const shown = new Set(
    weeks.flatMap(({ workouts }) => workouts.flatMap(({ outcome }) => outcome.activities.map(({ id }) => id))),
  );
  const evidence = trainedFitness(coach, situation).map(({ sport, zones, assess, history }) => [
    fitnessChartOf(sport as EnduranceSport),
    [zones(assess(situation), situation).fitness, history(situation).record ?? []].flat(),
  ]);
  const [volume, load, hrv] = [volumeData(coach, situation), loadData(coach, situation), hrvData(coach, situation)];
  const fitness = ENDURANCE_SPORTS.map((sport) => {
    const data = fitnessData(coach, situation, sport);
    return [fitnessChartOf(sport), data && fitnessChart(data, options)];
  });
  const power = powerCurveData(situation);
  return {
    situation,
    weeks,
    extras: [...situation.activities, ...situation.doubtedActivities].filter(({ id }) => !shown.has(id)),
    trends: {
      volume: volume && volumeChart(volume, options),
      ...Object.fromEntries(fitness),
      power: power && powerCurveChart(power, options),
      load: load && loadChart(load, options),
      hrv: hrv && hrvChart(hrv, options),
    },
    caveats: {
      volume: reportedCaveat(weeks, situation),
      ...Object.fromEntries(evidence),
      load: trainingLoad(coach, situation)?.caveats,
      hrv: [ruleLast({ text: hrvSignal(situation).text }, situation)],
    },
    sports: sportsInPlay(situation),
  };
}

/** The dashboard as one HTML page, from stored state alone. It loads the chart library, so import it on first use. */
export async function dashboardPage(coach: Coach): Promise<string> {
  const stored = asTheAthleteReads(situationOf(coach));
  const situation = { ...stored, plan: stored.plan && planAsRead(stored.plan, coach.sports, stored) };
  const { today, language = "en", format } = situation;
  const options = { language, units: format.units };
  const from = situation.activities.at(-MOST_ACTIVITIES)?.date;
  const latest = (from ? datedIn(coach.history.all(), { from, to: today }) : coach.history.all()).slice(
    -MOST_ACTIVITIES,
  );
  const recent: RecentActivity[] = [];
  for (const activity of latest.toReversed()) {
    const sets = activity.sets?.map((set) => ({
      ...set,
      exercise: exerciseName(set.exercise, coach.sports, situation),
    }));
    recent.push(await recentActivity(coach, { ...activity, sets }, options));
  }

  return renderDashboard({ ...overviewOf(coach, situation), recent });
}

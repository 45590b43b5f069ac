import { overviewOf } from "../../coach/notebook/dashboard.ts";
import { reviewTraining } from "../../coach/review/review-training.ts";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { totalsOf, volumeOf } from "../../domain/activity/totals.ts";
import { isByTime } from "../../domain/athlete/trained-sports.ts";
import { daysBetween } from "../../domain/measures/calendar.ts";
import { partsOf } from "../../domain/review/volume.ts";
import { trendsView } from "../../views/chat/trends.ts";
import type { Content } from "../../views/dashboard/html.ts";
import { reviewTrainingTool } from "../look/review-training.ts";
import { needsCare } from "../results/review/review-next.ts";
import { proposalCard } from "./proposal.ts";
import { argumentsOf, pageOf, type Reading } from "./reading.ts";

/** The trend charts run up to today, and would say nothing of a range that ended longer ago. */
const RECENT_DAYS = 28;

export async function draw(reading: Reading): Promise<Content> {
  const { coach, situation, proposal } = reading;
  const {
    compare_from: compareFrom,
    compare_to: compareTo,
    ...request
  } = argumentsOf(reviewTrainingTool, reading.args);
  const { days, verdict, completion, record } = reviewTraining(coach, { ...request, compareFrom, compareTo });
  const page = {
    ...pageOf(situation),
    ...(daysBetween(days.to, situation.today) <= RECENT_DAYS && overviewOf(coach, situation)),
  };
  const volumes = SPORT_NAMES.map((sport) => ({ sport, volume: volumeOf(sport, days, record) })).filter(
    ({ volume }) => volume.planned.count + volume.done.count > 0,
  );
  const trained = volumes.filter(({ sport }) => page.sports.includes(sport));
  const parts = partsOf(days, record).map((part) => {
    const each = trained.map(({ sport }) => volumeOf(sport, part, record).done).filter(({ count }) => count > 0);
    return { ...part, done: totalsOf(each.map(({ distanceM, durationS }) => ({ distanceM, durationS }))) };
  });
  return trendsView(
    {
      days,
      verdict: verdict.state,
      states: completion.due.map(({ state }) => state),
      volumes,
      parts,
      byTime:
        trained.some(({ sport, volume }) => isByTime(sport) || volume.done.unmeasured > 0) ||
        page.weeks.some(({ isTrail, byTime }) => isTrail || byTime),
      proposal: proposal !== undefined && !needsCare(situation) && (await proposalCard(reading, proposal)),
    },
    page,
  );
}

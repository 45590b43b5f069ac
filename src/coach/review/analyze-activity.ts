import type { Activity, ActivityDetail } from "../../domain/activity/activity.ts";
import { multisportRaceOf, multisportResult, raceResult, raceRun } from "../../domain/activity/debrief/race-result.ts";
import { summaryAnalysis } from "../../domain/activity/debrief/summary-analysis.ts";
import { joinDetails, joinFacts } from "../../domain/activity/merging/join.ts";
import { joinQuestionId, restartPairs } from "../../domain/activity/merging/restart.ts";
import { traitsOf } from "../../domain/activity/sport-traits.ts";
import type { SyncProblem } from "../../domain/activity/sync.ts";
import { isUntimed } from "../../domain/activity/untimed.ts";
import { addDays, type Day } from "../../domain/measures/calendar.ts";
import type { Conditions } from "../../domain/measures/conditions.ts";
import { eventOf } from "../../domain/plan/events.ts";
import { matchingOf } from "../../domain/plan/matching/matching.ts";
import type { Analysis, Confirmed, Recording } from "../../domain/ports/analysis.ts";
import { Refusal } from "../../domain/refusal.ts";
import { activityWindow, HISTORY_DAYS, type Situation } from "../../domain/situation.ts";
import type { Workout } from "../../domain/workout/workout.ts";
import type { Coach } from "../coach.ts";
import { confirmedOf, followActivity } from "../records/find-activity.ts";
import { situationOf } from "../situation.ts";
import { currentFitness } from "../sports.ts";
import { fetchDetail } from "../sync/fetch-detail.ts";

const DETAIL_WITHIN_MS = 8000;

export interface AnalyzedActivity {
  /**
   * The activity that the questions belong to. While a join is proposed, this is the earlier piece whichever was asked
   * for, and `detail` and `analysis` cover both pieces as one.
   */
  activity: Activity;
  detail?: ActivityDetail;
  workout?: Workout;
  confirmed: Confirmed;
  analysis: Analysis;
  /** Today's. */
  situation: Situation;
}

function latestActivity({ history }: Coach, { today }: Situation): Activity {
  const all = history.all();
  const latest = all.findLast(({ date, suspect }) => date <= today && suspect === undefined) ?? all.at(-1);
  if (!latest) throw new Refusal("not_found", "No activities are on record.", "Call import_files or log_activity.");
  return latest;
}

/** An old run is judged by the fitness and the training of its own time. */
function situationOn(day: Day, coach: Coach, situation: Situation): Situation {
  if (day >= situation.today) return situation;
  // The day after too, since a run that crosses midnight may be in two pieces.
  const history = { from: addDays(day, -HISTORY_DAYS), to: addDays(day, 1) };
  const activities = activityWindow(coach.history.all(), history.to);
  return { ...situation, ...activities, today: day, matches: coach.store.matches.between(history) };
}

function recordingOf(coach: Coach, activity: Activity): Recording {
  const { activities } = coach.store;
  return {
    activity,
    detail: activities.detail(activity.id),
    confirmed: confirmedOf(coach, activity.id),
    distanceIsReported: activities.corrections(activity.id).distanceM !== undefined,
  };
}

/** A ride that was saved at the café and started again is one workout, and half of it would read as cut short. */
function piecesWith(activity: Activity, then: Situation): [Activity, Activity][] {
  const matching = traitsOf(activity.sport, then.rules).isTransport ? matchingOf(then) : undefined;
  const workout = matching?.workoutOf(activity);
  return restartPairs(activity, then, matching && workout ? matching.outcomeOf(workout).activities : []);
}

/** The two pieces as one, under the earlier's id. Nothing is joined until the athlete says so. */
function asOne(earlier: Recording, later: Recording): Recording {
  const pieces = [earlier, later].map(({ activity, detail }) => ({ facts: activity, detail }));
  const { id, origin, sources } = earlier.activity;
  const activity = { ...joinFacts([earlier.activity, later.activity]), id, origin, sources };
  return { ...earlier, activity, detail: joinDetails(pieces) };
}

/** A goal race's verdict opens with its result. One activity's own waits for the athlete's answers, like the rest of it. */
function withRaceResult(
  analysis: Analysis,
  activity: Activity,
  workout: Workout | undefined,
  { sports, history }: Coach,
  then: Situation,
): Analysis {
  const ofLegs = multisportRaceOf(activity, then);
  const isSettled = analysis.questions.length === 0 && !activity.suspect;
  const race = ofLegs ?? (isSettled ? raceRun(activity, workout, then) : undefined);
  const racing = race && eventOf(race, sports).racing;
  if (!race || !racing) return analysis;
  const isEarlier = ({ date }: { date: Day }): boolean => date < activity.date;
  const morning = { ...then, activities: then.activities.filter(isEarlier), matches: then.matches.filter(isEarlier) };
  const forecast = racing.forecast(race, morning);
  const day = history.all().filter(({ date }) => date === race.date);
  const result = ofLegs ? multisportResult(day, race, forecast, then) : raceResult(activity, race, forecast, then);
  return { ...analysis, verdict: [result, ...analysis.verdict] };
}

/** Analyses one activity, by default the latest. Nothing is saved. */
export async function analyzeActivity(coach: Coach, id?: string, conditions?: Conditions): Promise<AnalyzedActivity> {
  const situation = situationOf(coach);
  const named = id === undefined ? latestActivity(coach, situation) : coach.history.judged(followActivity(coach, id));
  const then = situationOn(named.date, coach, situation);
  const sport = coach.sports.find(({ name }) => name === named.sport);
  const capability = named.suspect || isUntimed(named) ? undefined : sport?.analysis;

  const isUnasked = ([earlier, later]: [Activity, Activity]): boolean =>
    !confirmedOf(coach, earlier.id).answers.some(({ questionId }) => questionId === joinQuestionId(later));
  const pieces = capability && piecesWith(named, then).find(isUnasked);
  const own = recordingOf(coach, pieces?.[0] ?? named);
  const recording = pieces ? asOne(own, recordingOf(coach, pieces[1])) : own;
  const { activity, detail, confirmed } = recording;

  const known = situation.activities.some((one) => one.id === activity.id) ? situation : then;
  const activities = known.activities
    .filter((one) => one.id !== pieces?.[1].id)
    .map((one) => (one.id === activity.id ? activity : one));
  const workout = matchingOf({ ...known, activities }).workoutOf(activity);
  const result = { activity: own.activity, detail, workout, confirmed, situation };
  if (!sport || !capability)
    return {
      ...result,
      analysis: withRaceResult(
        summaryAnalysis(activity, activity.part ? undefined : workout, sport, then),
        activity,
        workout,
        coach,
        then,
      ),
    };

  const fitness =
    (workout && (workout.fitness ?? situation.plan?.fitness[sport.name])) ?? currentFitness(coach, then, sport.name);
  const request = {
    ...recording,
    workout,
    fitness,
    conditions,
    pieces,
    recordingOf: (other: Activity) => recordingOf(coach, other),
  };
  const analysis = await capability.analyze(request, then);
  return { ...result, analysis: withRaceResult(analysis, activity, workout, coach, then) };
}

/** As `analyzeActivity`, once the recording has been fetched from its service. If that fails, the summary is analysed. */
export async function fetchAndAnalyze(
  coach: Coach,
  id?: string,
  conditions?: Conditions,
  cancelled?: AbortSignal,
): Promise<AnalyzedActivity & { detailProblem?: SyncProblem }> {
  const situation = situationOf(coach);
  const named = id === undefined ? latestActivity(coach, situation) : followActivity(coach, id);
  const pieces = piecesWith(named, situationOn(named.date, coach, situation)).flat();
  const endMs = Date.now() + DETAIL_WITHIN_MS;
  let detailProblem: SyncProblem | undefined;
  for (const activity of [named, ...pieces.filter((piece) => piece.id !== named.id)])
    detailProblem ??= await fetchDetail(coach, situation, activity, endMs, cancelled);
  return { ...(await analyzeActivity(coach, named.id, conditions)), detailProblem };
}

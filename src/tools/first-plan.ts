import type { Coach } from "../coach/coach.ts";
import type { SportName } from "../domain/activity/sport-names.ts";
import { TRAIL_RACE, upcomingRaces } from "../domain/athlete/goal.ts";
import { awaitsScreening } from "../domain/athlete/health/health-guidance.ts";
import { isByTime, trainedSports } from "../domain/athlete/trained-sports.ts";
import type { TrainingSummary } from "../domain/ports/sport.ts";
import type { Situation } from "../domain/situation.ts";

// The way to a first plan, told in next_steps so that it takes no guide. With their yes to the preview, an athlete answers
// three questions, or four with no history. The planner takes their usual days and volume from the record.

const HEALTH =
  "Any pain, recent injury, heart trouble, chest pain or faintness on effort, or pregnancy? (Only on a yes: log_health)";

const NOW_ARGUMENTS: Partial<Record<SportName, string>> = {
  running: "weekly_distance, runs_per_week and longest_run, or can_run_unbroken for a beginner",
  cycling: "training_now for cycling",
  swimming: "training_now for swimming, with the distance swum without a stop as longest",
};

type Training = TrainingSummary & { sport: SportName };

/** True while a model is talking to someone who has never had a plan. */
export function awaitsFirstPlan({ store, isUnattended }: Coach, situation: Situation): boolean {
  return !isUnattended && !situation.plan && !store.plans.latest() && !awaitsScreening(situation);
}

function trainingOf({ sports }: Coach, situation: Situation): Training[] {
  const trained: SportName[] = trainedSports(situation);
  return sports.flatMap(({ name, fitness }) =>
    fitness && trained.includes(name) ? { sport: name, ...fitness.recentTraining(situation) } : [],
  );
}

function unknownIn(training: readonly Training[]): SportName[] {
  return training
    .filter(({ questions, gapQuestions }) => questions.length > gapQuestions.length)
    .map(({ sport }) => sport);
}

function nowQuestion(unknown: readonly SportName[]): string | undefined {
  if (unknown.length === 0) return undefined;
  const answers = unknown.flatMap((sport) => NOW_ARGUMENTS[sport] ?? []).join("; ");
  return `How much ${unknown.join(", ")} do they do in a usual week, and how long is their longest? (update_athlete: ${answers})`;
}

function weekQuestion(training: readonly Training[], hasHistory: boolean, { athlete }: Situation): string | undefined {
  if (athlete.availability || athlete.weeklyTimeS !== undefined) return undefined;
  if (training.some(({ sport }) => isByTime(sport)))
    return "What time do they have: the most hours a week, and any days that are out? (update_athlete: weekly_time, availability)";
  return hasHistory ? undefined : "Which days can they run? (update_athlete: availability)";
}

/** Health, and then what would change the plan most. */
function questionsFor(coach: Coach, situation: Situation): string[] {
  const training = trainingOf(coach, situation);
  const unknown = unknownIn(training);
  const hasHistory = situation.activities.length > 0 && unknown.length < training.length;
  const flat = upcomingRaces(situation.goals, situation.today).find(
    ({ event, ascentM }) => event === TRAIL_RACE && ascentM === undefined,
  );
  const open = [
    nowQuestion(unknown),
    flat && `How much does the trail race ${flat.id} climb? (set_goal: climb)`,
    training.map(({ gapQuestions }) => gapQuestions.at(-1)?.text).find(Boolean),
    weekQuestion(training, hasHistory, situation),
  ].filter((question) => question !== undefined);
  return [HEALTH, ...open.slice(0, hasHistory ? 1 : 2)];
}

/** What is left to do. `settings` are arguments of update_athlete that their files show, and need no question. */
export function firstPlanSteps(coach: Coach, situation: Situation, settings: object = {}): string[] {
  const { goals, activities } = situation;
  const shown =
    Object.keys(settings).length > 0
      ? JSON.stringify(settings)
      : "their units or time zone, if their words or files showed them";
  return [
    goals.length === 0 && "If they named a race, call set_goal now, and follow its steps instead.",
    activities.length === 0 &&
      "If they gave files that are not imported yet, call import_files now, and follow its steps instead.",
    "In one message, ask whichever of these they have not answered. Any other question waits until the plan is applied.",
    ...questionsFor(coach, situation).map((question) => `Ask: ${question}`),
    `Then call update_athlete once, with all that they said, the language that they write in, and ${shown}.`,
    "Then call propose_plan.",
  ].filter((step) => step !== false);
}

/** For the tools that a chat starts with. Undefined once they have had a plan. */
export function openingSteps(coach: Coach, situation: Situation): string[] | undefined {
  if (!awaitsFirstPlan(coach, situation)) return undefined;
  return [
    "There is no plan yet. If they want one, these steps reach it with no guide.",
    ...firstPlanSteps(coach, situation),
  ];
}

/** A model can come straight to the preview, so what no plan can do without is named here again. */
export function firstPreviewSteps(coach: Coach, situation: Situation, hasQuestions: boolean): string[] {
  const { athlete, timeZone } = situation;
  const needed = [HEALTH, nowQuestion(unknownIn(trainingOf(coach, situation)))];
  return [
    ...needed.flatMap((question) => (question ? `Unless you have asked it, ask before applying: ${question}` : [])),
    hasQuestions &&
      "The other questions can wait. Say what was assumed; if they correct it, store that and propose again.",
    !athlete.timezone && `Mention that their time zone is taken as ${timeZone}.`,
  ].filter((step) => step !== false);
}

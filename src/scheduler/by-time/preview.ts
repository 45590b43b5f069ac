import type { SportName } from "../../domain/activity/activity.ts";
import { DEFAULT_SPORT } from "../../domain/athlete/trained-sports.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { addDays, weekFrom } from "../../domain/measures/calendar.ts";
import { roundTo } from "../../domain/measures/numbers.ts";
import { HABIT_DAYS } from "../../domain/plan/by-time/history.ts";
import { commitmentCautions } from "../../domain/plan/commitments.ts";
import type { Direction, PlanDraft, PlanWeek } from "../../domain/plan/plan.ts";
import { formatDuration } from "../../text/format.ts";
import { wordsIn } from "../../text/words.ts";
import type { BlockAims } from "./aims.ts";
import type { TimePlanner } from "./state.ts";
import { NOTCH_S } from "./state.ts";

// What the athlete should hear about the weeks that were sized by time.

type Said = Pick<PlanDraft, "assumptions" | "cautions" | "questions">;

function startingLine({ sports }: BlockAims, { log, plan }: TimePlanner): string {
  const usualOf = (sport?: SportName): string => formatDuration(roundTo(log.usualS(plan.startDate, sport), NOTCH_S));
  const parts = sports.map(
    ({ sport }) => `${sport} ${log.usualS(plan.startDate, sport) > 0 ? usualOf(sport) : "none"}`,
  );
  if (log.usualS(plan.startDate) === 0) return "Starts from: no training on record in the last four weeks.";
  return `Starts from: ${usualOf()} a week in the last four weeks (${parts.join(", ")}).`;
}

/** A first week under this share of a sport's habit needs a reason. */
const CUT_SHARE = 0.75;

function cutLines({ sports, race }: BlockAims, { log, plan }: TimePlanner): string[] {
  const week = weekFrom(plan.startDate);
  if (!race || sports.length < 2 || race.date < addDays(week.to, HABIT_DAYS)) return [];
  return sports.flatMap(({ sport, isKeptUp, sizes }) => {
    const [usualS, firstS] = [log.usualS(plan.startDate, sport), log.timeS(week, sport)];
    return !isKeptUp && usualS > sizes.usualS && firstS > 0 && firstS < CUT_SHARE * usualS
      ? `There is less ${sport} at first than they are used to: the week is limited, and the other sports need their share of it.`
      : [];
  });
}

function questionsOf({ sports }: BlockAims, { log, plan, situation: { athlete } }: TimePlanner): string[] {
  const unknown = sports.filter(
    ({ sport }) =>
      sport !== DEFAULT_SPORT && log.usualS(plan.startDate, sport) === 0 && !athlete.statedTraining?.[sport],
  );
  return [
    unknown.length > 0 &&
      `How much ${unknown.map(({ sport }) => sport).join(" and ")} do they do now? None is on record, so it starts from nothing (update_athlete: training_now).`,
    athlete.weeklyTimeS === undefined &&
      !athlete.availability &&
      "How many hours a week do they have at most, and on which days is each sport possible? Any day is assumed (update_athlete: weekly_time, availability).",
  ].filter((question) => question !== false);
}

export function previewOf(blocks: readonly BlockAims[], planner: TimePlanner): Said {
  const [first] = blocks;
  if (!first) return { assumptions: [], cautions: [], questions: [] };
  const sports = new Set(blocks.flatMap((aims) => aims.sports.map(({ sport }) => sport)));
  const own = [...sports].flatMap((sport) => planner.fillerOf(sport)?.preview() ?? []);
  return {
    assumptions: [
      startingLine(first, planner),
      ...cutLines(first, planner),
      ...(first.weakest
        ? [`The weakest leg is ${first.weakest}, so it gets more of the time, within its own limits.`]
        : []),
      ...first.sports.flatMap(({ sport, isKeptUp }) =>
        isKeptUp
          ? `Some easy ${sport} is kept up beside it. To leave it out, name each day's sports (update_athlete: availability).`
          : [],
      ),
      ...own.flatMap(({ assumptions }) => assumptions),
    ],
    cautions: [...own.flatMap(({ cautions }) => cautions), ...commitmentCautions(planner.givenWay)],
    questions: [...questionsOf(first, planner), ...own.flatMap(({ questions }) => questions)],
  };
}

/** A cycle takes its aim from the week that holds this day of it. */
export const TELLING_DAY = 10;

/** The direction of the 28 days from a day, in a block that is sized by time. */
export function directionFrom(from: Day, weeks: readonly PlanWeek[]): Direction {
  const phase = weeks.findLast(({ start }) => start <= addDays(from, TELLING_DAY))?.phase ?? "base";
  const aim = phase === "race" ? "taper" : phase === "break" || phase === "run-walk" ? "return" : phase;
  const words = wordsIn();
  return {
    from,
    aim: `time.${aim}`,
    improve: words(`aims.time.${aim}.improve`),
    maintain: words(`aims.time.${aim}.maintain`),
    measure: words(`aims.time.${aim}.measure`),
  };
}

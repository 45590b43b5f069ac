import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { compareBlocks } from "../../coach/history/compare-blocks.ts";
import { type Found, searchHistory } from "../../coach/history/search-history.ts";
import { situationOf } from "../../coach/situation.ts";
import { syncStatus } from "../../coach/sync/status.ts";
import { unreadIn } from "../../coach/sync/unread.ts";
import { SPORT_NAMES } from "../../domain/activity/activity.ts";
import { GROUPINGS } from "../../domain/history/periods.ts";
import { SORTS } from "../../domain/history/ranking.ts";
import { matchingOf } from "../../domain/plan/matching/matching.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { formatCount } from "../../text/format.ts";
import { day, distanceM, longDistanceM, parsed, whole, words } from "../arguments/fields.ts";
import { pairQuestions } from "../results/doubtful-pairs.ts";
import { answerView, spanText } from "../results/history/answer.ts";
import { comparisonView } from "../results/history/comparison.ts";
import { goalPeriod, goalView } from "../results/history/goal.ts";
import { pageOf } from "../results/history/page.ts";
import { activityRow, totalsBySport } from "../results/history/rows.ts";
import { leftOutText, sentences } from "../results/history/words.ts";
import { gapBefore, startTime } from "../results/matching.ts";
import { incompleteStored } from "../results/sync.ts";
import { defineTool } from "../tool.ts";

const DEFAULT_LIMIT = 20;
const DEFAULT_WEEKS = 12;

const input = z.strictObject({
  from: day.optional(),
  to: day.optional(),
  sport: z.enum(SPORT_NAMES).optional(),
  query: words(200).optional().describe("In name or note"),
  race: z.boolean().optional(),
  distance: distanceM.refine((metres) => metres > 0, "must be more than 0").optional(),
  sort: z.enum(SORTS).optional(),
  group: z.enum(GROUPINGS).optional(),
  goal: longDistanceM
    .refine((metres) => metres > 0, "must be more than 0")
    .optional()
    .describe("For the year: 2000km"),
  before: parsed((text) => (text === "best" ? text : day.safeParse(text).data), 'a date (YYYY-MM-DD) or "best"')
    .optional()
    .describe("Date or best: the weeks before it against the latest"),
  weeks: whole(1, 104).optional(),
  limit: whole(1, 100).optional(),
  offset: whole(0, 999_999).optional(),
});
type Args = z.output<typeof input>;

function refuseUnused(args: Args): void {
  if (args.weeks !== undefined && args.before === undefined)
    throw new Refusal("invalid_argument", "weeks goes with before.", "Add before, or give the range as from and to.");
  if (args.before === undefined) return;
  const range = args.before === "best" ? [] : (["from", "to"] as const);
  const unused = (["sort", "group", "goal", "limit", "offset", ...range] as const).filter((name) => name in args);
  if (unused.length === 0) return;
  throw new Refusal("invalid_argument", `before does not go with ${unused.join(" or ")}.`, "Make two calls.");
}

function noneView(coach: Coach, { distance, sort }: Args): object {
  const held = coach.store.activities.count();
  if (held > 0) {
    const rule = distance !== undefined && sort === "pace" && "A time counts when it was run outdoors, without a stop.";
    return {
      summary: sentences(`None of the ${formatCount(held, "activity", "activities")} on record matches.`, rule),
    };
  }
  const isWaiting = syncStatus(coach).some(({ syncedAt }) => !syncedAt);
  return {
    summary: "No activities are on record.",
    next_steps: [isWaiting ? "Call check_in, which syncs." : "Call import_files or log_activity."],
  };
}

/** With no question asked: the newest, in full. */
function listView({ all }: Found, { limit = DEFAULT_LIMIT, offset }: Args, situation: Situation): object {
  const { format, timeZone } = situation;
  const matching = matchingOf(situation);
  const newest = all.toReversed();
  const { rows, cut } = pageOf(
    newest,
    (activity, at) => ({
      ...activityRow(activity, format),
      start: startTime(activity, timeZone),
      gap: gapBefore(activity, newest.slice(at + 1, at + 2), situation),
      workout: matching.workoutOf(activity)?.id,
    }),
    { limit, offset },
    {},
  );
  const older = `Only the newest ${limit} are listed. For older ones, call again with to: "${newest[limit]?.date}".`;
  return {
    questions: pairQuestions(all, situation),
    totals: totalsBySport(all, format),
    cut: cut && (offset === undefined ? older : cut),
    activities: rows,
  };
}

export const listActivitiesTool = defineTool({
  name: "list_activities",
  title: "List activities",
  description: "Search, rank and total activities. distance (10km) with sort pace gives best times.",
  effect: "look",
  input,
  run(args, { coach }) {
    refuseUnused(args);
    const { sport, query, race, distance, sort, group, goal, before, weeks = DEFAULT_WEEKS } = args;
    const situation = situationOf(coach);
    const { today } = situation;
    const period = goal === undefined ? undefined : goalPeriod(args.from, args.to, today);
    const { from, to } = period ?? args;
    const filter = { sport, query, race, distanceM: distance };
    const incompleteFrom = (first = "0000-01-01", last = today): unknown =>
      incompleteStored(unreadIn(coach, situation, { from: first, to: last }), situation);
    if (before !== undefined) {
      const comparison = compareBlocks(coach, situation, { ...filter, from, to }, before, weeks);
      return { ...comparisonView(comparison, situation), incomplete: incompleteFrom(comparison.before.days.from) };
    }

    const isOneSport = (group ?? goal) !== undefined || sort === "pace";
    const found = searchHistory(coach, situation, { ...filter, from, to, isOneSport, wantsTimes: sort === "pace" });
    const head = { summary: "", count: found.all.length, incomplete: incompleteFrom(from, to) };
    const ever = period && searchHistory(coach, situation, { ...filter, sport: found.sport, isOneSport });
    const progress = goal && period && ever ? goalView(goal, period, ever, situation) : undefined;
    if (found.all.length === 0 && !progress) return { ...head, ...noneView(coach, args) };
    if ((query ?? race ?? distance ?? group ?? goal) === undefined && (sort ?? "date") === "date")
      return {
        ...head,
        summary: sentences(spanText(found.all), leftOutText(found.all)),
        ...listView(found, args, situation),
      };
    return answerView(coach, situation, found, { ...args, distanceM: distance, progress }, head);
  },
});

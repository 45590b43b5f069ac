import type { Coach } from "../../../coach/coach.ts";
import { personalRecords } from "../../../coach/history/personal-records.ts";
import { bestAmong, type Found } from "../../../coach/history/search-history.ts";
import type { Activity } from "../../../domain/activity/activity.ts";
import { bySession } from "../../../domain/history/marks.ts";
import type { Grouping } from "../../../domain/history/periods.ts";
import { ranked, type Sort } from "../../../domain/history/ranking.ts";
import type { Day } from "../../../domain/measures/calendar.ts";
import type { Situation } from "../../../domain/situation.ts";
import { formatClock, formatCount, formatDay } from "../../../text/format.ts";
import type { MessageValue } from "../../../text/message.ts";
import { message } from "../../../text/message.ts";
import { say } from "../../../text/say.ts";
import { formatOf } from "../../../text/swim-text.ts";
import type { goalView } from "./goal.ts";
import { grouped } from "./groups.ts";
import { type Paging, pageOf } from "./page.ts";
import { foundRow, totalsBySport } from "./rows.ts";
import { leftOutText, markText, oneSportText, sentences } from "./words.ts";

interface Asked extends Paging {
  to?: Day | undefined;
  sort?: Sort | undefined;
  group?: Grouping | undefined;
  distanceM?: number | undefined;
  progress?: ReturnType<typeof goalView> | undefined;
}

/** Of activities that are oldest first. */
export function spanText(activities: readonly Activity[], what = ""): string | undefined {
  const [oldest, newest] = [activities[0], activities.at(-1)];
  const count = formatCount(activities.length, "activity", "activities");
  return oldest && newest && `${count}${what}, ${formatDay(oldest.date)} to ${formatDay(newest.date)}.`;
}

function countText({ all, believed, marks }: Found, asked: Asked, { format, rules }: Situation): string | undefined {
  if (marks)
    return spanText(
      believed,
      ` with a time over ${formatOf({ sport: believed[0]?.sport, distanceM: asked.distanceM }, format).raceDistance(asked.distanceM ?? 0)}`,
    );
  const sessions = (asked.group ?? asked.progress) ? all.length : bySession(all, rules).length;
  return spanText(all, sessions < all.length ? ` in ${formatCount(sessions, "session")}` : "");
}

/** The best and the latest, where the activities are of one sport and were chosen as being alike. */
function highlights(found: Found, { sort, group, progress }: Asked, { format }: Situation): Record<string, string> {
  const { believed } = found;
  const latest = believed.at(-1);
  const isWanted = sort === "pace" || !(group ?? progress ?? (sort === "date" ? undefined : sort));
  if (!latest || !isWanted || believed.some(({ sport }) => sport !== latest.sport)) return {};
  const best = bestAmong(believed, found);
  const size = [
    latest.distanceM && formatOf(latest, format).distance(latest.distanceM),
    latest.durationS && formatClock(latest.durationS),
  ];
  return {
    ...(best && { best: markText(best, format, true) }),
    ...(sort !== "pace" && { latest: `${size.filter(Boolean).join(" in ")} on ${latest.date} (${latest.id})` }),
  };
}

/** The fastest runs are the shortest, so a ranking by pace with no distance also gives the best at each. */
function recordLines(coach: Coach, situation: Situation, { believed, sport }: Found): string[] {
  const { distances, others } = personalRecords(
    coach,
    { ...situation, earlierActivities: [], activities: believed },
    sport,
  );
  const text = (item: MessageValue): string => say(message("list.item", { item }), situation);
  return [
    ...distances.map(({ best }) => markText(best, situation.format, true)),
    ...others.map(({ name, figure, activity }) => `${text(name)} ${text(figure)} on ${activity.date} (${activity.id})`),
  ];
}

/** The conclusion first, and then as many periods or activities as fit in a short answer. */
export function answerView(coach: Coach, situation: Situation, found: Found, asked: Asked, head: object): object {
  const { sort, group, progress, distanceM, limit, offset } = asked;
  const { format } = situation;
  const periods = group && grouped(found, { ...asked, group }, situation);
  const records = sort === "pace" && !group && distanceM === undefined ? recordLines(coach, situation, found) : [];
  const answer = {
    ...head,
    summary: sentences(
      progress?.lead,
      periods?.lead,
      countText(found, asked, situation),
      leftOutText(found.all),
      oneSportText(found),
    ),
    goal: progress?.goal,
    ...(records.length === 0 && highlights(found, asked, situation)),
    records,
    totals: found.marks ? undefined : totalsBySport(found.all, format),
    next_steps: progress?.advice,
  };
  if (periods) {
    const { rows, cut } = pageOf(periods.groups, periods.rowOf, asked, answer);
    return { ...answer, cut, groups: rows };
  }
  if (progress && (sort ?? limit ?? offset) === undefined) return answer;

  const { marks } = found;
  const byTime = marks && ((activity: Activity): number => 1 / (marks.get(activity)?.durationS ?? Infinity));
  const isOneSport = new Set(found.all.map(({ sport }) => sport)).size === 1;
  const named = { ...found, sport: isOneSport ? found.all[0]?.sport : undefined };
  const rowOf = (activity: Activity): object => foundRow(activity, named, sort === "climb", format);
  const { rows, cut } = pageOf(ranked(found.all, sort ?? "date", byTime), rowOf, asked, answer);
  return { ...answer, cut, activities: rows };
}

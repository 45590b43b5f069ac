import type { Activity } from "../../domain/activity/activity.ts";
import type { SportName } from "../../domain/activity/sport-names.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { Mark, OtherRecord } from "../../domain/ports/review.ts";
import type { Format } from "../../text/format.ts";
import { capitalise, formatClock } from "../../text/format.ts";
import type { MessageValue } from "../../text/message.ts";
import { message } from "../../text/message.ts";
import { racePace } from "../../text/race-text.ts";
import { say } from "../../text/say.ts";
import { formatOf, formatOfAll } from "../../text/swim-text.ts";
import { FILES, link, monthFile } from "../links.ts";
import { bullets, inline, type Part, plain, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Voice } from "./page.ts";
import { page } from "./page.ts";

interface Records {
  sport: SportName;
  others: readonly OtherRecord[];
  distances: readonly { distanceM: number; best: Mark; byYear: readonly Mark[] }[];
  longest?: { date: Day; distanceM: number; activities: readonly Activity[] } | undefined;
}

/** Lists, because a table does not wrap on a phone. Each date leads to its month in the log. */
function listsOf(
  { sport, distances, longest, others }: Records,
  format: Format,
  { words, dates, language }: Voice,
): { bests: Part; years: Part[] } {
  const isSwim = sport === "swimming";
  const dated = (day: Day): string => link(dates.full(day), FILES.records, monthFile(day.slice(0, 7)));
  const markText = ({ distanceM, durationS, activity, basis }: Mark): string => {
    const own = formatOf(activity, format);
    return inline([
      `**${formatClock(durationS)}**`,
      isSwim ? own.speed(distanceM / durationS) : racePace(durationS, distanceM, { format }),
      dated(activity.date),
      activity.name && plain(activity.name),
      basis === "whole"
        ? activity.race && words("notebook.log.race")
        : `*${words(`notebook.records.${isSwim ? "swimStretch" : basis}`, { distance: own.distance(activity.distanceM ?? 0) })}*`,
    ]);
  };
  const text = (item: MessageValue): string => say(message("list.item", { item }), { format, language });
  const nameOf = ({ distanceM, activity }: Mark): string =>
    capitalise(formatOf(activity, format).raceDistance(distanceM));
  const bests = bullets([
    ...distances.map(({ best }) => inline([nameOf(best), markText(best)])),
    // The longest ride is among the others, which leave a trainer's distance out.
    longest &&
      sport !== "cycling" &&
      inline([
        words(isSwim ? "notebook.records.longestSwim" : "notebook.records.longest"),
        `**${formatOfAll(longest.activities, format).distance(longest.distanceM)}**`,
        dated(longest.date),
      ]),
    ...others.map(({ name, figure, activity }) =>
      inline([capitalise(text(name)), `**${text(figure)}**`, dated(activity.date)]),
    ),
  ]);
  const years = distances.map(
    ({ best, byYear }) => byYear.length > 1 && section(3, nameOf(best), [bullets(byYear.map(markText))]),
  );
  return { bests, years };
}

/** Several sports have a section each. */
export function recordsPage(all: readonly Records[], format: Format, voice: Voice): Page {
  const { words, language } = voice;
  const lists = all.map((records) => ({ ...records, ...listsOf(records, format, voice) }));
  const intro = all.some(({ distances }) => distances.length > 0) ? "notebook.records.intro" : "notebook.records.none";
  return page({
    fileName: FILES.records,
    kind: "records",
    title: words("notebook.links.records"),
    language,
    parts: [
      words(all.length > 1 ? "notebook.records.introBySport" : intro),
      ...lists.map(({ sport, bests }) => (all.length > 1 ? section(2, words(`sport.${sport}`), [bests]) : bests)),
      section(
        2,
        words("notebook.records.byYear"),
        lists.flatMap(({ years }) => years),
      ),
      notesSection(words),
    ],
  });
}

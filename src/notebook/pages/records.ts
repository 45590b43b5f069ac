import type { Day } from "../../domain/measures/calendar.ts";
import type { Mark, OtherRecord } from "../../domain/ports/review.ts";
import type { Format } from "../../text/format.ts";
import { capitalise, formatClock } from "../../text/format.ts";
import type { MessageValue } from "../../text/message.ts";
import { message } from "../../text/message.ts";
import { racePace } from "../../text/race-text.ts";
import { say } from "../../text/say.ts";
import { FILES, link, monthFile } from "../links.ts";
import { bullets, inline, type Part, plain, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Voice } from "./page.ts";
import { page } from "./page.ts";

interface Records {
  others: readonly OtherRecord[];
  distances: readonly { distanceM: number; best: Mark; byYear: readonly Mark[] }[];
  longest?: { date: Day; distanceM: number } | undefined;
}

/** Lists, because a table does not wrap on a phone. Each date leads to its month in the run log. */
export function recordsPage(
  { distances, longest, others }: Records,
  format: Format,
  { words, dates, language }: Voice,
): Page {
  const dated = (day: Day): string => link(dates.full(day), FILES.records, monthFile(day.slice(0, 7)));
  const markText = ({ distanceM, durationS, activity, basis }: Mark): string =>
    inline([
      `**${formatClock(durationS)}**`,
      racePace(durationS, distanceM, { format }),
      dated(activity.date),
      activity.name && plain(activity.name),
      basis === "whole"
        ? activity.race && words("notebook.log.race")
        : `*${words(`notebook.records.${basis}`, { distance: format.distance(activity.distanceM ?? 0) })}*`,
    ]);
  const text = (item: MessageValue): string => say(message("list.item", { item }), { format, language });
  const nameOf = (distanceM: number): string => capitalise(format.raceDistance(distanceM));
  const years = ({ distanceM, byYear }: Records["distances"][number]): Part =>
    byYear.length > 1 && section(3, nameOf(distanceM), [bullets(byYear.map(markText))]);
  return page({
    fileName: FILES.records,
    kind: "records",
    title: words("notebook.links.records"),
    language,
    parts: [
      words(
        others.length > 0
          ? "notebook.records.bests"
          : distances.length > 0
            ? "notebook.records.intro"
            : "notebook.records.none",
      ),
      bullets([
        ...distances.map(({ distanceM, best }) => inline([nameOf(distanceM), markText(best)])),
        longest &&
          inline([words("notebook.records.longest"), `**${format.distance(longest.distanceM)}**`, dated(longest.date)]),
        ...others.map(({ name, figure, activity }) =>
          inline([capitalise(text(name)), `**${text(figure)}**`, dated(activity.date)]),
        ),
      ]),
      section(2, words("notebook.records.byYear"), distances.map(years)),
      notesSection(words),
    ],
  });
}

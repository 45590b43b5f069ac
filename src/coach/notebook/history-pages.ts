import { basename } from "node:path";
import type { Activity } from "../../domain/activity/activity.ts";
import { DEFAULT_SPORT, sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { groupBy } from "../../domain/measures/numbers.ts";
import { asTheAthleteReads } from "../../domain/situation.ts";
import { FILES, LOG_FOLDER, monthOfFile } from "../../notebook/links.ts";
import type { Rendered } from "../../notebook/notebook.ts";
import { NOTE_NAME } from "../../notebook/notebook.ts";
import { voiceOf } from "../../notebook/pages/page.ts";
import { recordsPage } from "../../notebook/pages/records.ts";
import { runLogPages } from "../../notebook/pages/run-log.ts";
import type { Coach } from "../coach.ts";
import { personalRecords } from "../history/personal-records.ts";
import { situationOf } from "../situation.ts";

/** The pages about the whole record. They can number hundreds, so an ordinary call does not wait for them. */
export function historyPages(coach: Coach): Rendered[] {
  const situation = asTheAthleteReads(situationOf(coach));
  const memory = coach.store.notebook;
  const files = [...memory.files()].flatMap(([name, { isTheirs }]) => (isTheirs ? [] : name));
  const notes = new Map(files.map((name) => [NOTE_NAME.exec(basename(name))?.[1], name]));
  const byMonth = groupBy(coach.history.all(), ({ date }) => date.slice(0, 7));
  // A month that has lost its last activity keeps its page while the athlete's own text is on it.
  const annotated = files.flatMap((name) => {
    const month = monthOfFile(name);
    return month && !byMonth.has(month) && memory.ownWords(name) ? month : [];
  });
  const months = [...byMonth.keys(), ...annotated]
    .toSorted()
    .map((month) => ({ month, activities: byMonth.get(month) ?? [] }));
  // A runner's commutes set no records.
  const sports = sportsInPlay(situation);
  // Old running records stay when the goal is in another sport.
  const records = [...new Set([...sports, DEFAULT_SPORT] as const)].map((sport) => ({
    sport,
    ...personalRecords(coach, situation, sport),
  }));
  const noteOf = ({ id }: Activity): string | undefined => notes.get(id);
  return [
    ...runLogPages({
      ...voiceOf(situation),
      format: situation.format,
      sports: records.map(({ sport }) => sport),
      months,
      noteOf,
    }),
    // Once it has been written it is kept up to date, so that a record goes with its run.
    ...(months.length > 0 || files.includes(FILES.records)
      ? [recordsPage(records, situation.format, voiceOf(situation))]
      : []),
    { completeFolders: [LOG_FOLDER] },
  ];
}

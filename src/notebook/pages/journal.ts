import { byDate, type Day } from "../../domain/calendar.ts";
import type { JournalEntry } from "../../domain/journal.ts";
import type { VersionSummary } from "../../domain/plan.ts";
import { dayAt, type Instant } from "../../domain/time-zone.ts";
import { bullets, inline, lines, plainLines, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { STRINGS } from "../strings.ts";
import { page } from "./page.ts";

const WORDS = STRINGS.journal;

interface Item {
  date: Day;
  writtenAt: Instant;
  label: string;
  text: string;
  why?: string;
}

/** The athlete's entries and the plan's versions, as one story. */
export function journalPage(
  entries: readonly JournalEntry[],
  versions: readonly VersionSummary[],
  timeZone: string,
): Page {
  const versionItem = ({ version, reason, appliedAt }: VersionSummary): Item => ({
    date: dayAt(appliedAt, timeZone),
    writtenAt: appliedAt,
    label: WORDS.planVersion(version),
    text: reason,
  });
  const withdrawn = new Set(entries.flatMap(({ retracts }) => retracts ?? []));
  const items: Item[] = [
    ...versions.toSorted((a, b) => a.version - b.version).map(versionItem),
    ...entries.map((entry) => ({
      ...entry,
      label: inline([WORDS.tags[entry.tag], withdrawn.has(entry.id) && WORDS.withdrawn]),
    })),
  ]
    .toSorted((a, b) => byDate(a, b) || a.writtenAt.localeCompare(b.writtenAt))
    .toReversed();
  const monthOf = ({ date }: Item): string => STRINGS.dates.month(date);
  const months = [...new Set(items.map(monthOf))];
  return page("journal", WORDS.title, { entries: items.length, last_entry: items[0]?.date }, [
    WORDS.intro,
    ...months.map((month) => section(2, month, [bullets(items.filter((item) => monthOf(item) === month).map(show))])),
  ]);
}

function show({ date, label, text, why }: Item): string {
  return lines([
    `**${inline([STRINGS.dates.withWeekday(date), label])}**`,
    plainLines(text),
    why && `*${WORDS.why}:* ${plainLines(why)}`,
  ]);
}

import { byDate, type Day } from "../../domain/calendar.ts";
import type { JournalEntry } from "../../domain/journal.ts";
import { range } from "../../domain/numbers.ts";
import type { VersionSummary } from "../../domain/plan.ts";
import { dayAt, type Instant } from "../../domain/time-zone.ts";
import { FILES, link } from "../links.ts";
import { bullets, inline, lines, type Part, plainLines, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import type { Voice } from "../words/words.ts";
import { page } from "./page.ts";

/** The journal's own page holds one to two volumes' worth, so a long journal costs a refresh no more than a short one. */
const VOLUME = 100;

interface Item {
  date: Day;
  writtenAt: Instant;
  label: string;
  text: string;
  why?: string;
}

function earlierVolumes(entryCount: number): number {
  return Math.max(0, Math.floor(entryCount / VOLUME) - 1);
}

/** How many of the latest entries `journalPage` takes. */
export function entriesShown(entryCount: number): number {
  return entryCount - earlierVolumes(entryCount) * VOLUME;
}

function volumeFile(index: number): string {
  return `archive/journal-${index + 1}.md`;
}

/** The athlete's entries and the plan's versions, as one story. */
function story(
  entries: readonly JournalEntry[],
  versions: readonly VersionSummary[],
  withdrawn: ReadonlySet<string>,
  timeZone: string,
  { words: { journal: words }, dates }: Voice,
): Part[] {
  const items: Item[] = [
    ...versions
      .toSorted((a, b) => a.version - b.version)
      .map(({ version, reason, appliedAt }) => ({
        date: dayAt(appliedAt, timeZone),
        writtenAt: appliedAt,
        label: words.planVersion(version),
        text: reason,
      })),
    ...entries.map((entry) => ({
      ...entry,
      label: inline([words.tags[entry.tag], withdrawn.has(entry.id) && words.withdrawn]),
    })),
  ]
    .toSorted((a, b) => byDate(a, b) || a.writtenAt.localeCompare(b.writtenAt))
    .toReversed();
  const show = ({ date, label, text, why }: Item): string =>
    lines([
      `**${inline([dates.withWeekday(date), label])}**`,
      plainLines(text),
      why && `*${words.why}:* ${plainLines(why)}`,
    ]);
  return [...new Set(items.map(({ date }) => date.slice(0, 7)))].map((month) =>
    section(2, dates.month(`${month}-01`), [bullets(items.filter(({ date }) => date.startsWith(month)).map(show))]),
  );
}

function withdrawnIn(entries: readonly JournalEntry[]): Set<string> {
  return new Set(entries.flatMap(({ retracts }) => retracts ?? []));
}

export function journalPage(
  latest: readonly JournalEntry[],
  entryCount: number,
  versions: readonly VersionSummary[],
  timeZone: string,
  voice: Voice,
): Page {
  const words = voice.words.journal;
  const volumes = range(earlierVolumes(entryCount));
  const since = volumes.length > 0 ? (latest[0]?.writtenAt ?? "") : "";
  const shown = versions.filter(({ appliedAt }) => appliedAt >= since);
  return page({
    fileName: FILES.journal,
    kind: "journal",
    title: words.title,
    language: voice.language,
    properties: { entries: entryCount + versions.length },
    parts: [
      `*${words.intro}*`,
      ...story(latest, shown, withdrawnIn(latest), timeZone, voice),
      section(2, words.earlier, [
        inline(volumes.map((index) => link(String(index + 1), FILES.journal, volumeFile(index)))),
      ]),
    ],
  });
}

export function earlierJournalPages(
  all: readonly JournalEntry[],
  versions: readonly VersionSummary[],
  timeZone: string,
  voice: Voice,
): Page[] {
  const withdrawn = withdrawnIn(all);
  const startOf = (index: number): Instant => (index === 0 ? "" : (all[index * VOLUME]?.writtenAt ?? ""));
  return range(earlierVolumes(all.length)).map((index) => {
    const entries = all.slice(index * VOLUME, (index + 1) * VOLUME);
    const during = versions.filter(({ appliedAt }) => appliedAt >= startOf(index) && appliedAt < startOf(index + 1));
    return page({
      fileName: volumeFile(index),
      kind: "journal",
      title: inline([voice.words.journal.title, String(index + 1)]),
      language: voice.language,
      parts: story(entries, during, withdrawn, timeZone, voice),
    });
  });
}

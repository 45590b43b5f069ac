import type { ActivityFacts } from "../../../src/domain/activity/activity.ts";
import { lagS } from "../../../src/domain/activity/merging/merge-match.ts";
import { isPedalled } from "../../../src/domain/activity/recording/ride-measures.ts";
import { isOnFoot } from "../../../src/domain/activity/sport-names.ts";
import { round } from "../../../src/domain/measures/numbers.ts";
import type { FileRecord } from "../../../src/domain/ports/provider.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import type { Message } from "../../../src/text/message.ts";
import { rideFacts } from "../../recording.ts";
import { withoutUnknowns } from "../reading.ts";
import { type Kind, kindOf, otherSportNotices } from "../vendors/sports.ts";
import { type Declaration, type LayoutRow, readDeclared } from "./columns.ts";
import type { TableLayout } from "./layout.ts";

type Figure = "durationS" | "distanceM" | "avgHr" | "maxHr" | "avgCadenceSpm" | "avgPowerW" | "ascentM" | "effort";
type Field = Figure | "id" | "end" | "sport" | "name" | "note";

/** A row is an activity. `Own` names the columns that only `counts` or `adjust` reads. */
interface ActivityLayout<Own extends string> extends Declaration<Field | Own> {
  /** Everyday words for the app's codes. Other values are read as words. */
  sports?: Readonly<Record<string, string>>;
  /** What the columns alone do not give. */
  adjust?(facts: ActivityFacts, row: LayoutRow<Field | Own>): Partial<ActivityFacts>;
  /** Said when a row did not count. */
  skipped?(count: number): Message;
}

const TOP_EFFORT = 10;

export function activityLayout<Own extends string = never>(layout: ActivityLayout<Own>): TableLayout {
  return {
    ...layout,
    read(table, options) {
      const { items, problems } = readDeclared<Field | Own, Entry>(layout, table, options, (row) =>
        entryOf(row, layout),
      );
      const skipped = table.rows.length - items.length - problems.length;
      const notices = [skipped > 0 && layout.skipped?.(skipped), ...otherSportNotices(items)];
      return { records: recordsOf(items, layout.source), problems, notices };
    },
  };
}

interface Entry {
  id?: string;
  kind: Kind;
  facts: ActivityFacts;
}

function entryOf<Own extends string>(row: LayoutRow<Field | Own>, { sports = {}, adjust }: ActivityLayout<Own>): Entry {
  const figure = (field: Figure, decimals = 0): number | undefined => {
    const value = row.number(field);
    return value && round(value, decimals);
  };
  // A program that saves the table again can write a code as 1002.0 or 1,002.
  const type =
    row.text("sport").replace(/^(\d+)[.,]0+$|^(\d+)[.,\s'’](\d{3})$/, "$1$2$3") || row.refuse("sport", "sport");
  const kind = kindOf(cleanName(Object.hasOwn(sports, type) ? sports[type] : type) ?? "");
  const timing = row.timing();
  const elapsedS = (row.text("end") && lagS(timing.start, row.timing("end").start)) || 0;
  const durationS = figure("durationS", 1) ?? (elapsedS > 0 ? elapsedS : row.refuse("durationS", "above-zero"));
  const effort = figure("effort");
  const facts: ActivityFacts = {
    sport: kind.sport,
    ...timing,
    name: cleanName(row.text("name")),
    durationS,
    elapsedS: elapsedS >= durationS ? elapsedS : undefined,
    distanceM: figure("distanceM", 2),
    avgHr: figure("avgHr"),
    maxHr: figure("maxHr"),
    avgCadenceSpm: isOnFoot(kind.sport) ? figure("avgCadenceSpm") : undefined,
    avgPowerW: figure("avgPowerW"),
    ...rideFacts(kind.sport, {
      type: kind.type,
      cadence: isPedalled(kind.sport) ? figure("avgCadenceSpm") : undefined,
    }),
    ascentM: figure("ascentM", 1),
    terrain: kind.terrain,
    effort: effort && effort <= TOP_EFFORT ? effort : undefined,
    note: row.text("note").replace(/[\p{Cc}\s]+/gu, " ") || undefined,
  };
  // A spreadsheet rounds a long id to 1.2E+11.
  const id = /e\+/i.test(row.text("id")) ? "" : row.text("id").replace(/[.,]0$|[.,\s]/g, "");
  return { id, kind, facts: withoutUnknowns({ ...facts, ...adjust?.(facts, row) }) };
}

/**
 * A row with no id is known by its start, to the minute since a spreadsheet drops the seconds, or else by its day and
 * sport. Its rank tells it from others of the same. A row that repeats another in everything counts once.
 */
export function recordsOf(entries: readonly (Omit<Entry, "kind"> & { row: number })[], source: string): FileRecord[] {
  const slots = new Map<string, Set<string>>();
  return entries.flatMap(({ id, facts, row }): FileRecord[] => {
    const start = facts.zoneAssumed ? facts.localStart : facts.start;
    const slot = id || (start?.slice(0, 16) ?? `${facts.date}/${facts.sport}`);
    const seen = slots.get(slot) ?? new Set();
    const whole = JSON.stringify(facts);
    if (seen.has(whole)) return [];
    slots.set(slot, seen.add(whole));
    return [{ source, key: `${slot}/${seen.size}`, origin: "summary", facts, row }];
  });
}

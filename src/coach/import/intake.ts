import { byDate } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import type { DecodedFile, FileRecord } from "../../domain/ports/provider.ts";
import { errorText, Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { FileNotes, HeldFile, Import } from "../../store/records/imports.ts";
import { message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { withBests } from "../records/record-activity.ts";
import { logTablesIn, placeAmongHeld } from "./log-rows.ts";
import type { ImportReport } from "./report.ts";
import { type Slice, storeSlices } from "./store-slices.ts";

/** A commit costs as much as storing many files, but a long transaction holds up everything else in the process. */
const BATCH = { items: 100, ms: 1000 };

/** Stores what an import's files gave, in batches. Each batch is one transaction, so a kill loses nothing stored. */
export class Intake {
  readonly #coach: Coach;
  readonly #situation: Situation;
  readonly #report: ImportReport;
  readonly #draft: Omit<Import, "id">;
  /** Undefined until something has changed. */
  #import: Import | undefined;
  #batch = { slices: [] as Slice[], items: 0, openedAtMs: performance.now() };
  /** Files to record under this import, if it ends up changing anything. */
  #unlinkedIds: number[] = [];
  readonly #newStamps = new Map<number, string>();

  constructor(coach: Coach, situation: Situation, report: ImportReport, draft: Omit<Import, "id">) {
    this.#coach = coach;
    this.#situation = situation;
    this.#report = report;
    this.#draft = draft;
    this.#import = coach.store.imports.all().findLast(({ unfinished }) => unfinished === draft.unfinished);
    report.id = this.#import?.id;
  }

  /** `pause` is awaited between transactions. */
  async add(file: Slice["file"], decoded: DecodedFile, pause: () => Promise<void>): Promise<void> {
    const records = this.#placed(decoded.records, file.notes.name).toSorted((a, b) => byDate(a.facts, b.facts));
    const { wellness = [] } = decoded;
    const count = Math.max(1, Math.ceil(Math.max(records.length, wellness.length) / BATCH.items));
    for (const index of range(count)) {
      const part = <Item>(all: Item[]): Item[] => all.slice(index * BATCH.items, (index + 1) * BATCH.items);
      const slice = {
        file,
        records: part(records).map((record) => withBests(this.#coach, record)),
        wellness: part(wellness),
        isLast: index === count - 1,
      };
      this.#batch.slices.push(slice);
      this.#batch.items += Math.max(1, slice.records.length + slice.wellness.length);
      if (this.#batch.items < BATCH.items && performance.now() - this.#batch.openedAtMs < BATCH.ms) continue;
      this.flush();
      await pause();
    }
  }

  /** A file that was copied or touched takes its new stamp, so that the next import need not read it. */
  addHeld({ fileId, notes }: HeldFile, stamp: string | undefined): void {
    this.#unlinkedIds.push(fileId);
    if (stamp !== undefined && stamp !== notes.stamp) this.#newStamps.set(fileId, stamp);
  }

  flush(): void {
    const { slices } = this.#batch;
    if (slices.length > 0) this.#storeOrBlame(slices);
    this.#batch = { slices: [], items: 0, openedAtMs: performance.now() };
  }

  finish(): void {
    this.flush();
    const { imports, transaction } = this.#coach.store;
    const own = this.#import;
    if (!own && this.#newStamps.size === 0) return;
    transaction(() => {
      for (const [fileId, stamp] of this.#newStamps) imports.setStamp(fileId, stamp);
      if (!own) return;
      this.#refuseIfTakenBack();
      for (const fileId of this.#unlinkedIds) imports.link(own.id, fileId);
      imports.replace({ ...own, unfinished: undefined });
    });
  }

  #placed(records: FileRecord[], fileName: string): FileRecord[] {
    if (logTablesIn(records).size === 0) return records;
    // A log imported just before this one must be stored, to be compared with it.
    this.flush();
    const placed = placeAmongHeld(this.#coach, this.#situation.today, fileName, records);
    if (placed.question) this.#report.goneRows.push(placed.question);
    return placed.records;
  }

  /** Another process can retract an import that is under way. */
  #refuseIfTakenBack(): void {
    if (this.#import && !this.#coach.store.imports.get(this.#import.id))
      throw new Refusal("store_unavailable", message("import.taken-back"), message("import.fix.again"));
  }

  /** Nothing in memory changes until the transaction is committed. */
  #store(slices: readonly Slice[]): void {
    const { imports, transaction } = this.#coach.store;
    const { own, toLink, fileIds, wellnessDays, recorded } = transaction(() => {
      this.#refuseIfTakenBack();
      const stored = storeSlices(this.#coach, this.#situation, slices);
      const hasChanged = stored.wellnessDays.length > 0 || stored.recorded.some((one) => one.outcome !== "unchanged");
      const own = this.#import ?? (hasChanged ? imports.add(this.#draft) : undefined);
      const toLink = [...this.#unlinkedIds, ...stored.fileIds.values()];
      if (own) for (const fileId of toLink) imports.link(own.id, fileId);
      return { ...stored, own, toLink };
    });
    this.#import = own;
    this.#unlinkedIds = own ? [] : toLink;
    for (const [file, id] of fileIds) file.id = id;
    this.#report.id = own?.id;
    for (const day of wellnessDays) this.#report.wellnessDays.add(day);
    for (const { where, outcome, activity, retracted } of recorded)
      this.#report.addActivity(where, outcome, { ...activity, retracted });
  }

  /** A bad file must not fail the rest of its batch. */
  #storeOrBlame(slices: readonly Slice[]): void {
    try {
      this.#store(slices);
    } catch (error) {
      // A store failure is not this file's fault, and would repeat for every other.
      if (error instanceof Refusal && error.code === "store_unavailable") throw error;
      const [only, another] = slices;
      if (only && !another) this.#blame(only.file.notes, error);
      else for (const slice of slices) this.#storeOrBlame([slice]);
    }
  }

  #blame(notes: FileNotes, error: unknown): void {
    // No settings match these, so the file is read again next time.
    notes.settings = "";
    const { cause, fix } =
      error instanceof Refusal ? error.said : { cause: errorText(error), fix: message("import.fix.bug") };
    this.#report.unreadable += 1;
    this.#report.problems.push({ file: notes.name, cause: message("import.not-stored", { why: cause }), fix });
  }
}

import type { Outcome } from "../../domain/activity/activity.ts";
import { type Day, type DayRange, earlier, later } from "../../domain/measures/calendar.ts";
import type { DecodedFile, FileProblem, FileQuestion, FoundFile } from "../../domain/ports/provider.ts";
import type { ServiceProfile } from "../../domain/ports/service.ts";
import type { HeldActivity } from "../../store/records/imports.ts";
import { type Message, message } from "../../text/message.ts";

export type Named = Pick<FoundFile, "name" | "isOneOfMany">;

export interface OpenFileQuestion extends Omit<FileProblem, "row"> {
  about: FileQuestion;
}

/** What an import has done so far. */
export class ImportReport {
  /** Set once it has changed something. */
  id: string | undefined;
  /** Of all the data, from 0 to 1. */
  share = 0;
  files = 0;
  /** Set once everything from this day on is stored, and many older recordings are still to come. */
  completeFrom: Day | undefined;
  readonly counts: Record<Outcome, number> = { added: 0, merged: 0, updated: 0, unchanged: 0 };
  readonly suspects = new Set<string>();
  /** Of every activity that the files gave. */
  readonly activityIds = new Set<string>();
  /** Files and rows. */
  unreadable = 0;
  /** The files that hold no activity, with what they hold. */
  readonly withoutActivity: FileProblem[] = [];
  /** Those with a new or changed reading. */
  readonly wellnessDays = new Set<Day>();
  /** Of the believable activities that were read. */
  span: DayRange | undefined;
  readonly problems: FileProblem[] = [];
  readonly questions: OpenFileQuestion[] = [];
  /** Questions about held rows that a log no longer has. */
  readonly goneRows: Message[] = [];
  readonly notices: { file: string; notice: Message }[] = [];
  profile: ServiceProfile = {};
  /** True when a file's distances were read as miles, which hints at the athlete's own units. */
  inMiles = false;
  notebookWarning: Message | undefined;

  #strays: FileProblem[] = [];
  #hasTraining = false;
  readonly #wordSuspect: (id: string, stored: string) => Message | string;

  constructor(wordSuspect: (id: string, stored: string) => Message | string) {
    this.#wordSuspect = wordSuspect;
  }

  addFile({ name, isOneOfMany }: Named, decoded: Omit<DecodedFile, "records">): void {
    const { problems, question, holdsNoActivity } = decoded;
    const last = problems.at(-1);
    this.files += 1;
    if (decoded.isStray && isOneOfMany && last) {
      this.#strays.push(last);
      return;
    }
    this.#hasTraining ||= decoded.format !== undefined && !holdsNoActivity;
    if (question && last) this.questions.push({ ...last, about: question });
    else if (holdsNoActivity && last) {
      this.withoutActivity.push(last);
      // An account export holds thousands of them, and nothing is wrong with it.
      if (isOneOfMany) return;
    } else this.unreadable += problems.length;
    for (const problem of problems) this.problems.push(problem);
    for (const notice of decoded.notices) this.notices.push({ file: name, notice });
    this.profile = { ...this.profile, ...decoded.profile };
    this.inMiles ||= decoded.distanceUnit === "mi";
  }

  /** Pictures and unknown JSON beside training are the rest of an export. Alone, they are what the athlete wanted read. */
  settleStrays(): void {
    const [first, ...others] = this.#strays;
    if (first && this.#hasTraining) {
      const notice = message("import.passed-over", { others: others.length, cause: first.cause });
      this.notices.push({ file: first.file, notice });
    } else {
      this.unreadable += this.#strays.length;
      for (const problem of this.#strays) this.problems.push(problem);
    }
    this.#strays = [];
  }

  addActivity(
    where: Pick<FileProblem, "file" | "row">,
    outcome: Outcome,
    { id, date, suspect, retracted }: HeldActivity,
  ): void {
    this.counts[outcome] += 1;
    this.activityIds.add(id);
    if (retracted) this.notices.push({ file: where.file, notice: message("import.retracted", { id, date }) });
    if (suspect === undefined || retracted) {
      this.span = { from: earlier(date, this.span?.from ?? date), to: later(date, this.span?.to ?? date) };
    } else if (!this.suspects.has(id)) {
      this.suspects.add(id);
      const cause = message("import.suspect", { id, date, why: this.#wordSuspect(id, suspect) });
      this.problems.push({ ...where, cause, fix: message("import.fix.suspect") });
    }
  }
}

export interface RunningImport {
  report: ImportReport;
  /** Rejects when the store fails. */
  finished: Promise<void>;
  /** Resolves when the report gets its `completeFrom`, if it ever does. */
  recentStored: Promise<void>;
  /** By `performance.now()`. */
  endedAtMs?: number;
  /** How many calls are waiting for it and have not been cancelled. */
  waiting: number;
  /** Resolves once it writes no more. */
  stop(): Promise<void>;
}

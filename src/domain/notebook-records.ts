import type { Change } from "./edits/change.ts";

/** What the athlete added to a page, and every later render of it keeps. */
export interface OwnWords {
  properties: Record<string, unknown>;
  notes: string[];
}

/** A file of the plans folder, as it was last written or read. */
export interface KnownFile {
  /** Its size, time and inode. While they hold, it need not be read. */
  stamp: string;
  /** Of content that is accounted for: we wrote it, or its edits are taken in. */
  seen: string;
  /** Of the page that it was written from. Absent when it has to be written again. */
  source?: string;
  /** A sync tool's copy or the athlete's own file, which is never written. */
  isTheirs?: boolean;
}

/** One version of a page, kept because an editor may still have it open. */
export interface Render {
  fileName: string;
  text: string;
  /** The edits to it that are already taken in. */
  taken: string[];
}

export type LineChange = Extract<Change, { op: "move" | "replace" | "add" | "skip" }>;

/** Something done in the notebook that the coach has yet to hear of. A `plan` edit stays until it is settled. */
export interface NotebookEdit {
  id: string;
  fileName: string;
  kind: "note" | "completion" | "profile" | "plan" | "problem";
  text: string;
  /** A note's journal entry. */
  entryId?: string;
  change?: LineChange;
  /** The latest proposals that held the change. */
  proposalIds?: string[];
}

/** The store's memory of the plans folder. */
export interface NotebookMemory {
  files(): Map<string, KnownFile>;
  setFile(fileName: string, file: KnownFile | undefined): void;
  render(seal: string): Render | undefined;
  latestSeal(fileName: string): string | undefined;
  addRender(seal: string, fileName: string, text: string): void;
  setTaken(seal: string, taken: string[]): void;
  ownWords(fileName: string): OwnWords | undefined;
  setOwnWords(fileName: string, own: OwnWords): void;
}

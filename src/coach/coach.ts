import type { InputFile, Provider } from "../domain/provider.ts";
import type { RuleValues } from "../domain/rules.ts";
import type { Sport } from "../domain/sport.ts";
import type { Notebook, Rendered } from "../notebook/notebook.ts";
import type { Store } from "../store/store.ts";
import type { Guides } from "./guides.ts";
import type { RunningImport } from "./import/report.ts";

/** One athlete's coach: everything that an act needs from outside. `app.ts` builds it. */
export interface Coach {
  /** The folder that holds the store, its backups and the credentials. */
  home: string;
  store: Store;
  notebook: Notebook;
  /** The pages draw on most acts, and most acts refresh the pages, so neither can import the other. */
  loadRenderer(): Promise<(coach: Coach) => Rendered[]>;
  guides: Guides;
  packagedRules: RuleValues;
  /** The first is the primary sport, whose fitness the plan pins. */
  sports: readonly Sport[];
  providers: readonly Provider[];
  /** Imports that have outlasted their call, by what was asked for. */
  runningImports: Map<string, RunningImport>;
  /** Set on a gateway: the page where the athlete connects services, in place of a terminal. */
  accountUrl?: string;
  /** Set on a gateway for an athlete who cannot open their notebook, and so should not wait for it. */
  isNotebookRemote?: boolean;
  /** True when told to write to a home that has moved to a gateway. */
  isOffline: boolean;
  now(): Date;
  /** Stands in until the athlete's own zone is known. */
  machineTimeZone: string;
}

/** How files reach the coach and leave it. Each door supplies its own. */
export interface FileAccess {
  /** The files at these paths, with folders walked. A missing path yields a file whose `read` rejects. */
  open(paths: readonly string[]): AsyncIterable<InputFile>;
  /** How long a call may wait for an import. Absent when the caller waits to the end. */
  waitMs?: number | undefined;
}

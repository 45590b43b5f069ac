import type { Examination } from "../../../store/integrity.ts";
import type { Coach } from "../../coach.ts";

export interface Patient {
  home: string;
  nodeVersion: string;
  store: Examination;
  /** Undefined when the store is absent, cannot be used, or would have to be migrated. */
  coach(): Promise<Coach | undefined>;
}

export interface Verdict {
  state: "ok" | "warning" | "failed" | "skipped";
  detail: string;
  fix?: string;
}

export type Check = (patient: Patient) => Verdict | Promise<Verdict>;

export const NEEDS_STORE: Verdict = { state: "skipped", detail: "This needs a store that is sound and up to date." };

/** A path as it can be pasted into a shell. */
export function forShell(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

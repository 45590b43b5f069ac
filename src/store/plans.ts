import type { PlanVersion, VersionSummary } from "../domain/plan.ts";
import { fromJson } from "./damage.ts";
import type { Database } from "./database.ts";

export interface PlanStore {
  /** Undefined once the plan has been archived. */
  current(): PlanVersion | undefined;
  /** The end of the chain, archived or not. */
  latest(): PlanVersion | undefined;
  version(version: number): PlanVersion | undefined;
  /** Oldest first. */
  history(): VersionSummary[];
  /** Throws when the version exists: versions are immutable. */
  add(plan: PlanVersion): void;
}

export function planStore(database: Database): PlanStore {
  function select(clause: string, ...values: number[]): PlanVersion | undefined {
    const [row] = database.rows<{ json: string }>(`SELECT json FROM plans ${clause}`, ...values);
    return row && fromJson(row.json);
  }
  const latest = (): PlanVersion | undefined => select("ORDER BY version DESC LIMIT 1");
  return {
    current() {
      const plan = latest();
      return plan?.archived ? undefined : plan;
    },
    latest,
    version: (version) => select("WHERE version = ?", version),
    history: () =>
      database
        .rows<{ summary: string }>("SELECT summary FROM plans ORDER BY version")
        .map((row) => fromJson(row.summary)),
    add(plan) {
      const { version, reason, appliedAt, isEdit, archived, name } = plan;
      const summary = JSON.stringify({
        version,
        reason,
        appliedAt,
        isEdit,
        archived: archived && { ...archived, name },
      });
      database.run(
        "INSERT INTO plans (version, summary, json) VALUES (?, ?, ?)",
        version,
        summary,
        JSON.stringify(plan),
      );
    },
  };
}

import type { PlanVersion } from "../domain/plan.ts";
import type { Database } from "./database.ts";

export interface PlanStore {
  current(): PlanVersion | undefined;
  version(version: number): PlanVersion | undefined;
  /** Oldest first. */
  history(): Pick<PlanVersion, "version" | "reason" | "appliedAt">[];
  /** Throws when the version exists: versions are immutable. */
  add(plan: PlanVersion): void;
}

export function planStore(database: Database): PlanStore {
  function select(clause: string, ...values: number[]): PlanVersion | undefined {
    const [row] = database.rows<{ json: string }>(`SELECT json FROM plans ${clause}`, ...values);
    return row && JSON.parse(row.json);
  }
  return {
    current: () => select("ORDER BY version DESC LIMIT 1"),
    version: (version) => select("WHERE version = ?", version),
    history: () =>
      database
        .rows<{ summary: string }>("SELECT summary FROM plans ORDER BY version")
        .map((row) => JSON.parse(row.summary)),
    add(plan) {
      const { version, reason, appliedAt } = plan;
      const summary = JSON.stringify({ version, reason, appliedAt });
      database.run(
        "INSERT INTO plans (version, summary, json) VALUES (?, ?, ?)",
        version,
        summary,
        JSON.stringify(plan),
      );
    },
  };
}

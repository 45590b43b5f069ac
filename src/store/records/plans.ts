import type { PlanVersion, VersionSummary } from "../../domain/plan/plan.ts";
import type { Database } from "../database.ts";
import { readSummary, readVersion, versionJson } from "../plan-format.ts";

export function planStore(database: Database) {
  // Kept by its text and not its number, since a restore or an expiry can rewrite a version.
  let last: { json: string; plan: PlanVersion } | undefined;

  function select(clause: string, ...values: number[]): PlanVersion | undefined {
    const [row] = database.rows<{ version: number; json: string }>(
      `SELECT version, json FROM plans ${clause}`,
      ...values,
    );
    if (!row) return undefined;
    if (row.json === last?.json) return last.plan;
    const plan = readVersion(row.version, row.json);
    if (values.length === 0) last = { json: row.json, plan };
    return plan;
  }

  const latest = (): PlanVersion | undefined => select("ORDER BY version DESC LIMIT 1");
  return {
    /** Undefined once the plan has been archived. */
    current(): PlanVersion | undefined {
      const plan = latest();
      return plan?.archived ? undefined : plan;
    },
    /** The end of the chain, archived or not. */
    latest,
    version: (version: number): PlanVersion | undefined => select("WHERE version = ?", version),
    /** As stored. It tells one end of the chain from another without reading a plan. */
    lastSummary: (): string | undefined =>
      database.rows<{ summary: string }>("SELECT summary FROM plans ORDER BY version DESC LIMIT 1")[0]?.summary,
    /** Oldest first. */
    history: (): VersionSummary[] =>
      database
        .rows<{ version: number; summary: string }>("SELECT version, summary FROM plans ORDER BY version")
        .map((row) => readSummary(row.version, row.summary)),
    /** Throws when the version exists: versions are immutable. */
    add(plan: PlanVersion): void {
      const { version, reason, appliedAt, isEdit, archived, name } = plan;
      const summary = JSON.stringify({
        version,
        reason,
        appliedAt,
        isEdit,
        archived: archived && { ...archived, name },
      });
      database.run("INSERT INTO plans (version, summary, json) VALUES (?, ?, ?)", version, summary, versionJson(plan));
    },
  };
}

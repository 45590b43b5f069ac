import type { Instant } from "../../domain/measures/time-zone.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import type { Database } from "../database.ts";
import { proposalJson, readProposal } from "../plan-format.ts";
import { type JsonRow, rowIdOf } from "../rows.ts";

export function proposalStore(database: Database) {
  return {
    get(id: string): Proposal | undefined {
      const [row] = database.rows<JsonRow & { applied_version: number | null }>(
        "SELECT id, json, applied_version FROM proposals WHERE id = ?",
        rowIdOf("p", id),
      );
      if (!row) return undefined;
      const proposal = readProposal(id, row.json);
      return row.applied_version === null ? proposal : { ...proposal, appliedVersion: row.applied_version };
    },
    add(proposal: Omit<Proposal, "id">): Proposal {
      const sql = "INSERT INTO proposals (created_at, json) VALUES (?, ?)";
      return { ...proposal, id: `p${database.run(sql, proposal.createdAt, proposalJson(proposal))}` };
    },
    markApplied(id: string, version: number): void {
      const sql = "UPDATE proposals SET applied_version = ?, json = json_remove(json, '$.cautions') WHERE id = ?";
      database.run(sql, version, rowIdOf("p", id));
    },
    removeUnappliedBefore(instant: Instant): void {
      database.run("DELETE FROM proposals WHERE applied_version IS NULL AND created_at < ?", instant);
    },
  };
}

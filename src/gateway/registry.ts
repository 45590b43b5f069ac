import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Refusal } from "../domain/refusal.ts";
import { openDatabase } from "../store/database.ts";
import { migrate } from "../store/migrations.ts";
import { hashOf, newToken } from "./auth/secrets.ts";

const MIGRATIONS = [
  `CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE members (id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE, home TEXT NOT NULL UNIQUE, identity TEXT UNIQUE);
   CREATE TABLE passes (
     hash TEXT PRIMARY KEY, kind TEXT NOT NULL, member_id TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
     subject TEXT NOT NULL, expires_ms INTEGER NOT NULL);
   CREATE TABLE oauth (
     model TEXT NOT NULL, hash TEXT NOT NULL, grant_id TEXT, uid TEXT, member_id TEXT REFERENCES members (id) ON DELETE CASCADE,
     expires_ms INTEGER, consumed_s INTEGER, sealed TEXT NOT NULL, PRIMARY KEY (model, hash));
   CREATE INDEX oauth_by_grant ON oauth (grant_id);
   CREATE INDEX oauth_by_uid ON oauth (uid);`,
];

/** An athlete as the gateway knows them. Nothing of their training is here. */
export interface Member {
  id: string;
  name: string;
  home: string;
}

/** Something that a secret token stands for. `redeemed` is a used invitation, in the browser that used it. */
export type PassKind = "invitation" | "redeemed" | "session" | "upload" | "download" | "feed";

export interface Pass {
  member: Member;
  subject: string;
}

export type Registry = Awaited<ReturnType<typeof openRegistry>>;

/** Who may come in. Removing a member takes every pass and token of theirs along. */
export async function openRegistry(folder: string) {
  const database = await openDatabase(join(folder, "gateway.db"));
  migrate(database, MIGRATIONS, join(folder, "backups"));
  // Every request reads this. Otherwise a commit locks readers out, and behind an export's writes one takes up to 200 ms.
  database.script("PRAGMA journal_mode = WAL");

  const select = (where: string, ...values: string[]): Member[] =>
    database
      .rows<Member>(`SELECT id, name, home FROM members ${where}`, ...values)
      .map(({ id, name, home }) => ({ id, name, home }));

  function find(kind: PassKind, token: string): Pass | undefined {
    const sql = "SELECT member_id, subject FROM passes WHERE hash = ? AND kind = ? AND expires_ms > ?";
    const [row] = database.rows<{ member_id: string; subject: string }>(sql, hashOf(token), kind, Date.now());
    const [member] = row ? select("WHERE id = ?", row.member_id) : [];
    return row && member && { member, subject: row.subject };
  }

  return {
    database,
    members: (): Member[] => select("ORDER BY name"),
    member: (by: "id" | "name" | "identity", value: string): Member | undefined => select(`WHERE ${by} = ?`, value)[0],
    /** Throws a `Refusal` for one who has been removed. */
    requireMember({ id }: Member): void {
      if (select("WHERE id = ?", id).length === 0)
        throw new Refusal("not_found", "This athlete has left the gateway.", "Ask its operator for an invitation.");
    },
    /** With no `home`, they get a new one under the gateway's folder. */
    addMember(name: string, home?: string): Member {
      const id = randomUUID();
      const member = { id, name, home: home ?? join(folder, "athletes", id) };
      database.run("INSERT INTO members (id, name, home) VALUES (?, ?, ?)", id, name, member.home);
      return member;
    },
    setIdentity: ({ id }: Member, identity: string): void =>
      void database.run("UPDATE members SET identity = ? WHERE id = ?", identity, id),
    removeMember({ id }: Member): void {
      database.run("DELETE FROM members WHERE id = ?", id);
      // Until then their name is still on disk.
      database.script("PRAGMA wal_checkpoint(TRUNCATE)");
    },
    issue(
      kind: PassKind,
      { id }: Member,
      lastsMs: number,
      { subject = "", token = newToken() }: { subject?: string; token?: string } = {},
    ): string {
      database.run("INSERT INTO passes VALUES (?, ?, ?, ?, ?)", hashOf(token), kind, id, subject, Date.now() + lastsMs);
      return token;
    },
    find,
    /** As `find`, and it works once. */
    redeem: (kind: PassKind, token: string): Pass | undefined =>
      database.transaction(() => {
        const pass = find(kind, token);
        if (pass) database.run("DELETE FROM passes WHERE hash = ?", hashOf(token));
        return pass;
      }),
    revoke: (kind: PassKind, { id }: Member): void =>
      void database.run("DELETE FROM passes WHERE kind = ? AND member_id = ?", kind, id),
    /** Signs out every client and browser, and ends every link and the feed. */
    revokeAll: ({ id }: Member): void =>
      database.transaction(() => {
        for (const table of ["passes", "oauth"]) database.run(`DELETE FROM ${table} WHERE member_id = ?`, id);
      }),
    /** As `revokeAll`, but the feed and this one session stay. */
    revokeOthers: ({ id }: Member, session: string): void =>
      database.transaction(() => {
        database.run("DELETE FROM passes WHERE member_id = ? AND kind <> 'feed' AND hash <> ?", id, hashOf(session));
        database.run("DELETE FROM oauth WHERE member_id = ?", id);
      }),
    sweep(): void {
      for (const table of ["passes", "oauth"]) database.run(`DELETE FROM ${table} WHERE expires_ms < ?`, Date.now());
    },
  };
}

/** For a process or a thread that needs the registry for one job. */
export async function withRegistry<Result>(
  folder: string,
  use: (registry: Registry) => Result,
): Promise<Awaited<Result>> {
  const registry = await openRegistry(folder);
  try {
    return await use(registry);
  } finally {
    registry.database.close();
  }
}

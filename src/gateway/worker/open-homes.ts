import type { Coach } from "../../coach/coach.ts";
import { REPORT_KEPT_MS } from "../../coach/import/import-files.ts";
import { purgeExpired } from "../../coach/sync/expire.ts";
import type { GatewayConfig } from "../config.ts";
import type { Member, Registry } from "../registry.ts";
import { removeMember } from "../removal.ts";

/** One worker's coaches, of which the most recently used stay open. */
export type OpenHomes = ReturnType<typeof openHomes>;

interface Surroundings {
  config: Pick<GatewayConfig, "folder" | "ownHome" | "workers">;
  registry: Registry;
  open(member: Member): Promise<Coach>;
}

interface Held {
  opening: Promise<Coach>;
  coach?: Coach;
  visits: Set<Promise<unknown>>;
}

/** Each takes about 1 MB. A worker holds its share of these, but at least a third, since few may have started. */
const MOST_OPEN = 234;

/** An import that lost its store could not give back its lease, which keeps out an erasure for hours. */
async function closeCoach({ runningImports, store }: Coach): Promise<void> {
  await Promise.all([...runningImports.values()].map((running) => running.stop()));
  store.close();
}

function importStates(coach: Coach | undefined): ("running" | "ended")[] {
  return [...(coach?.runningImports.values() ?? [])].flatMap(({ endedAtMs }) => {
    if (endedAtMs === undefined) return "running";
    return performance.now() - endedAtMs < REPORT_KEPT_MS ? "ended" : [];
  });
}

export function openHomes({ config, registry, open }: Surroundings) {
  const mostOpen = Math.floor(MOST_OPEN / Math.min(config.workers, 3));
  const held = new Map<string, Held>();
  const taken = new Map<string, Promise<unknown>>();
  const closedForRoom = new Set<string>();
  const closing = new Set<Promise<unknown>>();

  function shut(id: string): Promise<unknown> {
    const home = held.get(id);
    held.delete(id);
    const closed = Promise.allSettled(home?.visits ?? []).then(() => home?.opening.then(closeCoach, () => undefined));
    closing.add(closed);
    return closed.finally(() => closing.delete(closed));
  }

  /** Removing comes last, since an export or an import that was under way would write its files again. */
  async function release(member: Member): Promise<void> {
    await shut(member.id);
    if (!registry.member("id", member.id)) await removeMember({ config, registry }, member);
  }

  /** The least recently used go first. */
  function closeUnused(most: number): Promise<unknown>[] {
    const unused = [...held].filter(([, { visits, coach }]) => visits.size === 0 && importStates(coach).length === 0);
    return unused.slice(0, most).map(([id]) => {
      closedForRoom.add(id);
      return shut(id);
    });
  }

  function enter(member: Member): Held {
    // A waiting call or a backup would write the deleted home again.
    registry.requireMember(member);
    const home: Held = held.get(member.id) ?? { opening: open(member), visits: new Set() };
    // A map keeps its order, so the least recently used comes first.
    held.delete(member.id);
    if (held.size >= mostOpen) closeUnused(1);
    held.set(member.id, home);
    closedForRoom.delete(member.id);
    return home;
  }

  return {
    /** The coach stays open until `work` ends. It rejects for a member who has been removed. */
    async visit<Result>(member: Member, work: (coach: Coach) => Result | Promise<Result>): Promise<Result> {
      while (taken.has(member.id)) await taken.get(member.id);
      const home = enter(member);
      // Feeds, pages and backups read without passing the tool wrapper.
      const purgeAndWork = (coach: Coach): Result | Promise<Result> => {
        home.coach = coach;
        purgeExpired(coach);
        return work(coach);
      };
      const visit = home.opening.then(purgeAndWork, (error: unknown) => {
        if (held.get(member.id) === home) held.delete(member.id);
        throw error;
      });
      home.visits.add(visit);
      return visit.finally(async () => {
        home.visits.delete(visit);
        // SQLite would keep up to 2 MB of pages for each open home, which the system has cached anyway.
        if (held.get(member.id) === home) home.coach?.store.database.script("PRAGMA shrink_memory");
        if (!registry.member("id", member.id)) await release(member);
      });
    },
    /** The member's later visits, and other work of this kind, wait until `work` ends. */
    async keepingOut<Result>({ id }: Member, work: () => Promise<Result>): Promise<Result> {
      while (taken.has(id)) await taken.get(id);
      const working = work();
      const giveBack = (): boolean => taken.delete(id);
      taken.set(id, working.then(giveBack, giveBack));
      return working;
    },
    /** The members whose import is running, or has ended with a report that no call has yet taken. */
    withImport: (state: "running" | "ended"): string[] =>
      [...held].flatMap(([id, { coach }]) => (importStates(coach).includes(state) ? id : [])),
    /** Closes one once its visits end, and deletes it if its member has been removed. */
    release,
    /** Closes every home that is not in use, and frees its memory now and not when the heap has next grown. */
    async makeRoom(): Promise<void> {
      if ((await Promise.all(closeUnused(held.size))).length > 0) globalThis.gc?.();
    },
    /** The members whose home was closed to make room since this was last asked, and is closed still. */
    takeClosed(): string[] {
      const ids = [...closedForRoom];
      closedForRoom.clear();
      return ids;
    },
    /** Waits for the visits under way, and stops the imports that have outlasted theirs. */
    async close(): Promise<void> {
      await Promise.all([...closing, ...[...held.keys()].map(shut)]);
    },
  };
}

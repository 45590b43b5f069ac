import { z } from "zod";
import type { Coach } from "./coach.ts";

const held = z.object({ pid: z.number(), token: z.string(), untilMs: z.number() });

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/**
 * A cross-process lock for network work, which cannot sit in a transaction. A killed holder's lease is free at once.
 * Returns the release function, or undefined while another caller holds it.
 */
export function takeLease({ store }: Pick<Coach, "store">, name: string, lastsMs: number): (() => void) | undefined {
  const key = `lease.${name}`;
  const holder = (): z.infer<typeof held> | undefined => held.safeParse(JSON.parse(store.meta.get(key) ?? "null")).data;
  const token = crypto.randomUUID();
  return store.transaction(() => {
    const other = holder();
    // The machine's clock, because the coach's may be frozen.
    if (other && other.untilMs > Date.now() && isAlive(other.pid)) return undefined;
    store.meta.set(key, JSON.stringify({ pid: process.pid, token, untilMs: Date.now() + lastsMs }));
    return () => store.transaction(() => holder()?.token === token && store.meta.remove(key));
  });
}

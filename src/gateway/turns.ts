import type { EventEmitter } from "node:events";
import { setImmediate, setTimeout } from "node:timers/promises";

/** Resolves when the call may start. Its turn lasts until `ended`. */
export type Turn = (ended: Promise<unknown>) => Promise<void>;

/** A call that takes longer is waiting on a network or a worker, and should hold nobody up. */
const LONGEST_TURN_MS = 100;
/** A flood of connections must not keep a call from starting. */
const MOST_ACCEPTED_BETWEEN_TURNS = 64;

/**
 * Starts calls in the order in which they came, each when the one before has ended. Started together, they would share
 * the one thread, and each would end only when the last does.
 */
export function takingTurns(server: EventEmitter): Turn {
  let previous: Promise<unknown> = Promise.resolve();
  let accepted = 0;
  server.on("connection", () => {
    accepted += 1;
  });

  /** Node accepts one connection in each round of its loop, so callers with an open one would overtake the rest. */
  async function readSockets(): Promise<void> {
    for (let round = 0; round < MOST_ACCEPTED_BETWEEN_TURNS; round++) {
      const before = accepted;
      await setImmediate();
      if (accepted === before) return;
    }
  }

  return async (ended) => {
    const mine = previous.then(readSockets);
    previous = mine.then(() => Promise.race([ended, setTimeout(LONGEST_TURN_MS, undefined, { ref: false })]));
    await mine;
  };
}

import { setImmediate, setTimeout } from "node:timers/promises";

/** A call that takes longer is waiting on a network or a worker, and should hold nobody up. */
const LONGEST_TURN_MS = 100;

/**
 * Starts calls in the order in which they came, each when the one before has ended. Started together, they would share
 * the one thread, and each would end only when the last does.
 */
export function takingTurns(): (ended: Promise<unknown>) => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  return async (ended) => {
    const mine = previous;
    previous = mine.then(() => Promise.race([ended, setTimeout(LONGEST_TURN_MS, undefined, { ref: false })]));
    await mine;
    // Sockets are read in between, or new requests would pile up unseen and lose their order.
    await setImmediate();
  };
}

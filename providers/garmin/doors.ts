import type { ProviderHost } from "../../src/domain/provider.ts";
import { ProviderFailure } from "../../src/domain/provider-failure.ts";
import { MINUTE_S } from "../../src/domain/units.ts";
import { keyTokens, signInTokens } from "./auth/session.ts";
import { type Door, doorTo } from "./door.ts";
import { CONNECT } from "./failures.ts";
import { heldBy } from "./held.ts";

/** How long a door that failed stands behind the other, when Garmin names no time. */
const REST_S = 5 * MINUTE_S;

export interface Doors {
  signIn: Door;
  /** Those that there are credentials for. The sign-in comes first, because it gives more. */
  held(): Door[];
  /** Does the whole of the work through one door, and through the other if that fails. */
  read<Result>(work: (door: Door) => Promise<Result>, signal: AbortSignal): Promise<Result>;
}

export function notConnected(): ProviderFailure {
  return new ProviderFailure("signed_out", "Garmin is not connected.", `${CONNECT}.`);
}

export function openDoors(host: ProviderHost): Doors {
  const signIn = doorTo("connect", host, signInTokens(host), () => heldBy(host).signIn?.region ?? "international");
  const keyToken = keyTokens(host, () => heldBy(host).key?.value);
  const key = doorTo("personal", host, keyToken, () => "international");
  const restsUntilMs = new Map<Door, number>();

  function held(): Door[] {
    const credentials = heldBy(host);
    return [credentials.signIn && signIn, credentials.key && key].filter((door) => door !== undefined);
  }

  async function read<Result>(work: (door: Door) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const isResting = (door: Door): number => Number((restsUntilMs.get(door) ?? 0) > host.now().getTime());
    const failures: ProviderFailure[] = [];
    for (const door of held().toSorted((a, b) => isResting(a) - isResting(b))) {
      try {
        return await work(door);
      } catch (error) {
        if (!(error instanceof ProviderFailure)) throw error;
        failures.push(error);
        restsUntilMs.set(door, host.now().getTime() + (error.retryAfterS ?? REST_S) * 1000);
        if (signal.aborted) break;
      }
    }
    // While one door's credentials are good, what stops the reading is that door's trouble.
    throw failures.find(({ kind }) => kind !== "signed_out") ?? failures[0] ?? notConnected();
  }

  return { signIn, held, read };
}

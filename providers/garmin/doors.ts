import { connectStep } from "../../src/domain/connect-step.ts";
import type { ProviderHost } from "../../src/domain/provider.ts";
import { ProviderFailure } from "../../src/domain/provider-failure.ts";
import { MINUTE_S } from "../../src/domain/units.ts";
import { keyTokens, signInTokens } from "./auth/session.ts";
import { type Door, doorTo } from "./door.ts";
import { heldBy } from "./held.ts";

/** How long a door that failed stands behind the other, when Garmin names no time. */
const REST_S = 5 * MINUTE_S;

export interface Doors {
  signIn: Door;
  /** Those that there are credentials for. The sign-in comes first, because it gives more. */
  held(): Door[];
  /** Does the whole of the work through one door, and through the other if that fails. */
  read<Result>(work: (door: Door) => Promise<Result>, signal: AbortSignal): Promise<Result>;
  /** For reading that only a sign-in can do. While a key can read the rest, no failure here says that all Garmin is shut. */
  readSignedIn<Result>(work: (door: Door) => Promise<Result>): Promise<Result>;
}

export function notConnected(host: ProviderHost): ProviderFailure {
  return new ProviderFailure("signed_out", "Garmin is not connected.", `${connectStep(host, "garmin")}.`);
}

export function openDoors(host: ProviderHost): Doors {
  const signIn = doorTo("connect", host, signInTokens(host), () => heldBy(host).signIn?.region ?? "com");
  const keyToken = keyTokens(host, () => heldBy(host).key?.value);
  const key = doorTo("personal", host, keyToken, () => "com");
  const rests = new Map<Door, { untilMs: number; failure: ProviderFailure }>();
  const restOf = (door: Door): ProviderFailure | undefined => {
    const rest = rests.get(door);
    return rest && rest.untilMs > host.now().getTime() ? rest.failure : undefined;
  };

  function rest(door: Door, failure: unknown): ProviderFailure {
    if (!(failure instanceof ProviderFailure)) throw failure;
    rests.set(door, { untilMs: host.now().getTime() + (failure.retryAfterS ?? REST_S) * 1000, failure });
    return failure;
  }

  function held(): Door[] {
    const credentials = heldBy(host);
    return [credentials.signIn && signIn, credentials.key && key].filter((door) => door !== undefined);
  }

  async function read<Result>(work: (door: Door) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const isResting = (door: Door): number => Number(restOf(door) !== undefined);
    const failures: ProviderFailure[] = [];
    for (const door of held().toSorted((a, b) => isResting(a) - isResting(b))) {
      try {
        return await work(door);
      } catch (error) {
        failures.push(rest(door, error));
        if (signal.aborted) break;
      }
    }
    // While one door's credentials are good, what stops the reading is that door's trouble.
    throw failures.find(({ kind }) => kind !== "signed_out") ?? failures[0] ?? notConnected(host);
  }

  async function readSignedIn<Result>(work: (door: Door) => Promise<Result>): Promise<Result> {
    if (!held().includes(key)) return work(signIn);
    const partial = ({ message, fix }: ProviderFailure): never => {
      throw new ProviderFailure("unavailable", message, fix);
    };
    const earlier = restOf(signIn);
    if (earlier?.kind === "rate_limited") return partial(earlier);
    return work(signIn).catch((error: unknown) => partial(rest(signIn, error)));
  }

  return { signIn, held, read, readSignedIn };
}

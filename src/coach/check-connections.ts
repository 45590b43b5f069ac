import { ProviderFailure } from "../domain/provider-failure.ts";
import type { Probe, ServiceProfile } from "../domain/service.ts";
import type { Coach } from "./coach.ts";
import { askOf, type Connectable, connectables, isConnected } from "./connect.ts";
import { type SyncStatus, syncStatus } from "./sync/status.ts";

export interface ConnectionCheck {
  provider: Connectable;
  route?: string;
  probes: Probe[];
  profile?: ServiceProfile;
  sync?: SyncStatus;
}

const PROBE_WITHIN_MS = 14_000;
/** Time for a provider to say itself which capabilities ran out of time. */
const GRACE_MS = 1000;

function failedProbe(capability: Probe["capability"], { message, fix }: { message: string; fix: string }): Probe {
  return { capability, state: "failed", detail: message, fix };
}

async function probed(coach: Coach, provider: Connectable, signal: AbortSignal): Promise<Partial<ConnectionCheck>> {
  const ask = askOf(coach, signal);
  const probes = await provider.connection.probe(ask);
  const profileState = probes.find(({ capability }) => capability === "profile")?.state;
  const isWorthAsking = profileState ? profileState === "ok" : probes.some(({ state }) => state === "ok");
  try {
    return { probes, profile: isWorthAsking ? await provider.profile?.(ask) : undefined };
  } catch (error) {
    if (!(error instanceof ProviderFailure)) throw error;
    return { probes: [...probes.filter(({ capability }) => capability !== "profile"), failedProbe("profile", error)] };
  }
}

/** Tries every capability now, and stores nothing. A service that asked us to wait is left alone. */
export async function checkConnection(
  coach: Coach,
  provider: Connectable,
  withinMs = PROBE_WITHIN_MS,
): Promise<ConnectionCheck> {
  const sync = syncStatus(coach).find((status) => status.provider === provider.name);
  const check = { provider, route: provider.connection.route(), sync };
  const wait = sync?.problems.find(
    ({ kind, retryAt }) => kind === "rate_limited" && retryAt !== undefined && new Date(retryAt) > coach.now(),
  );
  if (wait) return { ...check, probes: [failedProbe(wait.capability, wait)] };

  const silence = { message: `${provider.label} did not answer in time.`, fix: "Try again later." };
  const late = new AbortController();
  const timers = [setTimeout(() => late.abort(), withinMs)];
  const givenUp = new Promise<undefined>((resolve) => timers.push(setTimeout(resolve, withinMs + GRACE_MS, undefined)));
  try {
    const found = await Promise.race([probed(coach, provider, late.signal), givenUp]);
    return { ...check, probes: [failedProbe("activities", silence)], ...found };
  } finally {
    timers.forEach(clearTimeout);
  }
}

export function checkConnections(coach: Coach, withinMs?: number): Promise<ConnectionCheck[]> {
  return Promise.all(
    connectables(coach)
      .filter(isConnected)
      .map((provider) => checkConnection(coach, provider, withinMs)),
  );
}

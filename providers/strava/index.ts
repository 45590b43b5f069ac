import type { Provider, ProviderHost } from "../../src/domain/provider.ts";

export function stravaProvider(_host: ProviderHost): Provider {
  return { name: "strava", label: "Strava" };
}

import type { Provider, ProviderHost } from "../../src/domain/provider.ts";

export function garminProvider(_host: ProviderHost): Provider {
  return { name: "garmin", label: "Garmin" };
}

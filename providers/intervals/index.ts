import type { Provider, ProviderHost } from "../../src/domain/provider.ts";

export function intervalsProvider(_host: ProviderHost): Provider {
  return { name: "intervals", label: "Intervals.icu" };
}

/** Where an athlete connects a service: a gateway has an account page, and no terminal. */
export interface ConnectPlace {
  accountUrl?: string | undefined;
}

/** What the athlete does to connect a provider, as a clause in the imperative with no full stop. */
export function connectStep({ accountUrl }: ConnectPlace, provider: string): string {
  return accountUrl ? `Connect it at ${accountUrl}` : `Run \`stridebook connect ${provider}\` in a terminal`;
}

import { credentialsIn } from "../../../src/store/credentials.ts";
import { fakeStrava } from "../../fakes/strava.ts";
import { testCoach } from "../../support/coach.ts";
import { connectHome, started } from "../../support/services.ts";

export const DAYS = { from: "2026-04-18", to: "2026-04-24" };
export const RUN = { start: "2026-04-22T10:00:00Z", distanceM: 10_000, durationS: 3000, avgHr: 150 };
export const ask = (signal = AbortSignal.timeout(20_000)) => ({ signal, timeZone: "UTC" });

export async function withStrava({ isConnected = true, env = (_url: string) => ({}) } = {}) {
  const fake = await started(fakeStrava());
  const athlete = await testCoach({ now: "2026-04-24T08:05:00Z", env: { ...fake.env, ...env(fake.server.url) } });
  if (isConnected) connectHome(athlete.home, fake);
  const strava = athlete.coach.providers.find(({ name }) => name === "strava");
  const list = async (days = DAYS) => (await strava.activities.list(days, ask())).records;
  return { ...athlete, fake, strava, list, held: credentialsIn(athlete.home, "strava") };
}

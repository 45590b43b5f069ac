import { expect, test } from "vitest";
import { garminProvider } from "../../../providers/garmin/index.ts";
import { fakeGarmin } from "../../fakes/garmin.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { connectHome, started } from "../../support/services.ts";
import { APRIL, ask, garminWith, RUN, scripted } from "./setup.ts";

withoutPages();

async function syncedByKey() {
  const fake = await started(fakeGarmin());
  const chat = await testCoach({ env: fake.env });
  connectHome(chat.home, { ...fake, credentials: fake.keyCredentials });
  const name = { source: "Garmin", key: fake.addRun(RUN) };
  await chat.call("check_in");
  const hasStreams = () => chat.coach.store.sourceRecords.detail(name)?.streams !== undefined;
  return { ...chat, fake, name, hasStreams };
}

test("a deleted key is reported, and the recording comes once there is a new one", async () => {
  const { fake, call, home, setNow, hasStreams } = await syncedByKey();
  fake.auth.account.key = "the-next-key";
  fake.auth.expireAccessTokens();
  const said = JSON.stringify(await call("analyze_activity"));
  expect(said).toContain("refused the Personal API key");
  expect(said).not.toContain(fake.keyCredentials.key.value);
  connectHome(home, { ...fake, credentials: { key: { value: "the-next-key" } } });
  setNow("2026-04-24T10:00:00Z");
  await call("analyze_activity");
  expect(hasStreams()).toBe(true);
});

test("a recording that was marked as fetched and never came is fetched", async () => {
  const { coach, call, name, hasStreams } = await syncedByKey();
  coach.store.sync.putListing({ ...coach.store.sync.listing(name), detail: "fetched" });
  await call("analyze_activity");
  expect(hasStreams()).toBe(true);
});

test.each([
  ["key", "personal-api-key/token", 400],
  ["sign-in", "oauth/token", 404],
])("with a %s, a failure of %s is never taken for a missing recording", async (holds, path, status) => {
  const { fake, garmin, answer } = await garminWith(holds);
  fake.addRun(RUN);
  const { records } = await garmin.activities.list(APRIL, ask);
  fake.auth.expireAccessTokens();
  answer(path, { status });
  await expect(garmin.activities.detail(records[0], ask)).rejects.toMatchObject({ kind: "unavailable" });
});

test("a key for China keeps its region", async () => {
  const { fake, garmin, held } = await garminWith("nothing");
  const dialog = scripted("key", "cn", fake.auth.account.key);
  await garmin.connection.connect(dialog, ask);
  expect(dialog.shown.join()).toContain("https://connect.garmin.cn/");
  expect(held().key.region).toBe("cn");
});

test.each([
  ["cn", "cn"],
  [undefined, "com"],
])("a key held with the region %s goes to garmin.%s alone", async (region, domain) => {
  const hosts = [];
  const garmin = garminProvider({
    env: {},
    credentials: { read: () => ({ key: { value: "a-key", region } }) },
    now: () => new Date(),
    async fetch({ url }) {
      hosts.push(new URL(url).host);
      return new Response("", { status: 404 });
    },
  });
  await expect(garmin.activities.list(APRIL, ask)).rejects.toMatchObject({ kind: "signed_out" });
  expect(hosts).toEqual([`personal.connectapi.garmin.${domain}`]);
});

test("a key's requests stay under the limit, and go on in the next minute", async () => {
  const { fake, garmin, clock } = await garminWith("key");
  for (let count = 0; count < 90; count++) await garmin.activities.list(APRIL, ask);
  const hurried = { ...ask, signal: AbortSignal.timeout(50) };
  await expect(garmin.activities.list(APRIL, hurried)).rejects.toMatchObject({ kind: "timeout" });
  expect(fake.keyUse.count).toBe(90);
  const waiting = garmin.activities.list(APRIL, ask);
  clock.now = "2026-04-24T08:01:00Z";
  expect((await waiting).records).toEqual([]);
});

test("a 429 is waited out by its header, else its body, else for a minute", async () => {
  const { fake, garmin, answer } = await garminWith("key");
  const waitS = () => garmin.activities.list(APRIL, ask).catch(({ retryAfterS }) => retryAfterS);
  fake.keyUse.count = 100;
  expect(await waitS()).toBe(42);
  answer("activities", { status: 429, headers: { "retry-after": "7" }, body: { retryInSeconds: 42 } });
  expect(await waitS()).toBe(7);
  answer("activities", { status: 429 });
  expect(await waitS()).toBe(60);
});

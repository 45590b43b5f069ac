import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fakeGarmin } from "../../fakes/garmin.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { fakeStrava } from "../../fakes/strava.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";
import { connectHome, started } from "../../support/services.ts";

withoutPages();

const day = (ofMay: number) => `2026-05-${String(ofMay).padStart(2, "0")}`;

async function runner(env = {}) {
  const chat = await testCoach({ now: `${day(10)}T20:00:00Z`, timeZone: "UTC", env });
  return {
    ...chat,
    on: (ofMay: number) => chat.setNow(`${day(ofMay)}T20:00:00Z`),
    set: async (...shoes) => (await chat.call("update_athlete", { shoes })).shoes,
    log: (ofMay: number, km: number, more = {}) =>
      chat.call("log_activity", {
        date: day(ofMay),
        sport: "running",
        distance: `${km}km`,
        duration: `${km * 6}min`,
        ...more,
      }),
    pairs: async () => (await chat.call("get_context")).shoes,
  };
}

test("the default pair takes unnamed runs from its day on, and a new default leaves the past alone", async () => {
  const { set, log, on, pairs } = await runner();
  await log(8, 7);
  await set(
    { name: "Pegasus 41", start_distance: "100km", default: true },
    { name: "Vélo Racer", replace_at: "1,000km" },
  );
  expect((await log(10, 10)).shoes).toBe("Pegasus 41: 110km of 650km (default, started at 100km)");
  await log(10, 20, { sport: "cycling", duration: "1h" });
  on(12);
  await set({ name: "velo racer", default: true });
  await log(11, 5);
  await log(12, 8);
  expect(await pairs()).toEqual([
    "Vélo Racer: 8km of 1000km (default)",
    "Pegasus 41: 115km of 650km (started at 100km)",
  ]);
  await set({ name: "Vélo Racer", retired: true });
  on(13);
  await log(13, 9);
  expect((await pairs()).at(-1)).toBe("Vélo Racer: 8km (retired)");
});

test("part of a name finds its pair, and an unknown or ambiguous one is asked about without losing the run", async () => {
  const { set, log, call, pairs, refusal } = await runner();
  await set({ name: "Nike Pegasus 40", default: true }, { name: "Nike Pegasus 41" });
  expect((await log(9, 5, { shoes: "41" })).shoes).toBe("Nike Pegasus 41: 5km of 650km");
  expect((await log(10, 6, { shoes: "pegasus" })).questions[0]).toMatch(/^Which pair is "pegasus": .*40.* id a2/);
  expect((await call("log_activity", { id: "a2", shoes: "Clifton" })).questions[0]).toMatch(/^Is "Clifton" a new pair/);
  expect((await call("log_activity", { id: "a2", shoes: "pegasus 41" })).shoes).toBe("Nike Pegasus 41: 11km of 650km");
  expect(await pairs()).toHaveLength(2);
  for (const [shoes, cause] of [
    [[{ name: "Pegasus", retired: true }], 'Is it "Nike Pegasus 4'],
    [
      [
        { name: "A", default: true },
        { name: "B", default: true },
      ],
      "two pairs",
    ],
    [[{ name: "A" }, { name: "a" }], "twice"],
    [[{ name: "A", start_distance: "400m" }], '"m" is metres'],
  ])
    expect((await refusal("update_athlete", { shoes })).message).toContain(cause);
});

test("a due pair is mentioned once, again after 100 km more, and never when retired", async () => {
  const { set, log, call, on } = await runner();
  const line = async () => (await call("check_in")).shoes;
  await set({ name: "Blue", start_distance: "645km", default: true });
  expect(await line()).toBeUndefined();
  await log(10, 10);
  expect(await line()).toMatch(/^"Blue" has done 655km, and was due at 650km.*shoe-distance/);
  on(11);
  expect(await line()).toBeUndefined();
  await set({ name: "Blue", start_distance: "745km" });
  expect(await line()).toContain("755km");
  await set({ name: "Blue", start_distance: "900km", retired: true });
  expect(await line()).toBeUndefined();
});

test("Strava's export names the shoes and not the bike, in any language", async () => {
  const rows = `11111111,"2026-05-02 08:00:00",A,Run,,3000,10,Blue,activities/1.fit
11111112,"2026-05-03 08:00:00",B,Ride,,3000,25,Tourer,activities/2.fit\n`;
  for (const header of [
    "Activity ID,Activity Date,Activity Name,Activity Type,Activity Description,Elapsed Time,Distance,Activity Gear,Filename",
    "Aktivitäts-ID,Aktivitätsdatum,Name der Aktivität,Aktivitätsart,Beschreibung,Verstrichene Zeit,Distanz,Aktivitätsausrüstung,Dateiname",
  ]) {
    const { call, folder, pairs } = await runner();
    writeFileSync(join(folder, "activities.csv"), `${header}\n${rows}`);
    await call("import_files", { paths: [join(folder, "activities.csv")] });
    expect(await pairs()).toEqual(["Blue: 10km of 650km"]);
  }
});

async function connected(start) {
  const service = await started(start());
  const chat = await runner(service.env);
  connectHome(chat.home, service);
  service.shoes.push({ id: "g1", name: "Blue", startM: 300_000 });
  const ran = (ofMay: number, km: number, shoes = "g1") =>
    service.addRun({ start: `${day(ofMay)}T07:00:00Z`, distanceM: km * 1000, durationS: km * 360, shoes });
  ran(9, 10);
  async function synced() {
    await chat.call("check_in");
    return chat.pairs();
  }
  return { ...chat, service, ran, synced };
}

describe.each([
  ["Strava", fakeStrava],
  ["Intervals.icu", fakeIntervals],
  ["Garmin", fakeGarmin],
])("%s", (label, start) => {
  test("its total counts each run once, and a failure of its gear costs no activity", async () => {
    const { service, ran, synced, set, log, on, call } = await connected(start);
    expect(await synced()).toEqual([expect.stringContaining(`Blue: 310km of 650km (counted by ${label}`)]);
    await set({ name: "blue", default: true });
    ran(10, 8);
    await log(10, 8);
    expect((await synced())[0]).toMatch(/^Blue: 318km/);
    on(11);
    await log(11, 5);
    expect((await synced())[0]).toMatch(/^Blue: 323km/);

    on(12);
    ran(12, 12);
    service.server.fault = ({ path }) => (path.includes("/gear") ? { how: { status: 500 } } : undefined);
    expect((await synced())[0]).toMatch(/^Blue: 335km .* up to 2026-05-11/);
    expect((await call("list_activities")).count).toBe(4);
  });
});

test("a service's pair survives a new name, is told from an old pair of its model, and gives up a corrected run", async () => {
  const { service, ran, synced, set, call, on, pairs } = await connected(fakeIntervals);
  service.shoes.push({ id: "g0", name: "Blue", startM: 800_000, isRetired: true });
  ran(2, 6, "g0");
  expect(await synced()).toEqual([
    expect.stringMatching(/^Blue: 310km/),
    expect.stringMatching(/^Blue #g0: 806km \(retired/),
  ]);
  service.shoes[0].name = "Navy";
  on(11);
  expect((await synced())[0]).toMatch(/^Navy: 310km/);
  await set({ name: "Red" });
  const [{ id }] = (await call("list_activities")).activities;
  await call("log_activity", { id, shoes: "Red" });
  expect(
    (await pairs())
      .map((line) => line.split(" of")[0])
      .slice(0, 2)
      .sort(),
  ).toEqual(["Navy: 300km", "Red: 10km"]);
});

test("Strava's pairs are never exported and go with its last run, while the athlete's own stay", async () => {
  const { synced, set, call, on, pairs, coach } = await connected(fakeStrava);
  await set({ name: "Red", start_distance: "20km" });
  expect(await synced()).toHaveLength(2);
  const exported = JSON.stringify(await call("export_data"));
  const text = readFileSync(/"([^"]+\.json)"/.exec(exported)[1], "utf8");
  expect(text).toContain('"Red"');
  expect(text).not.toContain("Blue");
  on(16);
  expect(await pairs()).toEqual(["Red: 20km of 650km (started at 20km)"]);
  expect(coach.store.sync.state("Strava").shoes).toBeUndefined();
});

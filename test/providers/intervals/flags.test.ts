import { expect, test } from "vitest";
import { inertProse } from "../../../providers/intervals/calendar/step-text.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { dayOf, plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { withoutPages } from "../../support/coach.ts";
import { connectHome, started } from "../../support/services.ts";
import { ask, connected, DAYS } from "./connected.ts";

withoutPages();

const RUN = { start: `${dayOf(-2)}T05:00:00Z`, distanceM: 10_000, durationS: 2520, avgHr: 170 };

async function athlete() {
  const fake = await started(fakeIntervals());
  const chat = await plannedAthlete(fake.env);
  connectHome(chat.home, fake);
  return { ...chat, fake };
}

async function listed(fields) {
  const { fake, provider } = await connected();
  Object.assign(fake.rows.get(fake.addRun(RUN)), fields);
  return { provider, record: (await provider.activities.list(DAYS, ask())).records[0] };
}

test.each([
  [{ icu_distance: 9500 }, 9500],
  [{ icu_distance: 9500, distance: null }, 9500],
  [{ icu_distance: null }, 10_000],
])("with %j the distance is %i m", async (fields, distanceM) => {
  expect((await listed(fields)).record.facts.distanceM).toBe(distanceM);
});

test("ignored power and speed are dropped", async () => {
  const { provider, record } = await listed({ icu_average_watts: 300, icu_ignore_power: true, ignore_velocity: true });
  const { streams } = (await provider.activities.detail(record, ask())).detail;
  expect([record.facts.avgPowerW, streams.speedMPerS, streams.distanceM.length > 0]).toEqual([
    undefined,
    undefined,
    true,
  ]);
});

test.each([{ ignore_pace: true }, { ignore_parts: [{ start_index: 0, end_index: 600, pace: true }] }])(
  "a race with %j keeps its time and distance, and moves no fitness or record until the flag goes",
  async (flags) => {
    const { fake, call, coach } = await athlete();
    const paces = async () => (await call("get_zones")).paces;
    const records = async () => JSON.stringify((await call("review_training")).records ?? []);
    const run = () => coach.store.activities.all().at(-1);
    const sync = async () => {
      await call("check_in");
      await call("analyze_activity");
    };
    const before = await paces();
    const row = Object.assign(fake.rows.get(fake.addRun(RUN)), { race: true }, flags);
    await sync();
    expect(run()).toMatchObject({ distanceM: 10_000, durationS: 2520 });
    expect([run().bests, await paces()]).toEqual([undefined, before]);
    expect(await records()).not.toContain("42:00");

    Object.assign(row, { ignore_pace: false, ignore_parts: null });
    await sync();
    expect(run().bests.length).toBeGreaterThan(0);
    expect(await paces()).not.toEqual(before);
    expect(await records()).toContain("42:00");
  },
);

test.each(["wahoo", "zwift"])("uploading only to %s is said as it is, when runs are sent", async (device) => {
  const { fake, call, coach } = await athlete();
  Object.assign(fake.account.athlete, { icu_garmin_upload_workouts: false, [`${device}_upload_workouts`]: true });
  expect(JSON.stringify(await call("propose_delivery"))).toMatch(new RegExp(`only to ${device}`, "i"));
  const { cautions, sportCautions } = await coach.providers
    .find(({ name }) => name === "intervals")
    .calendar.settings(ask());
  expect(cautions).toEqual([]);
  expect(sportCautions[0].sports).not.toContain("cycling");
});

test("a note cannot set how a heart rate is averaged", () => {
  expect(inertProse("hr=lap")).toBe("hr: lap");
});

import { describe, expect, test } from "vitest";
import { awaitsThresholdPace, holds, mustRecreate } from "../../../src/domain/workout/watch/delivery.ts";
import { worded } from "../../support/services.ts";
import { ask, connected, DAYS } from "./connected.ts";
import { SETTINGS, workoutOf } from "./workouts.ts";

async function delivered() {
  const { fake, provider } = await connected();
  const { calendar } = provider;
  const parcelOf = async (workout) => ({ workout, ...(await calendar.encode(workout, SETTINGS)) });
  const write = (parcel, existing) =>
    calendar.write({ ...parcel, settings: SETTINGS, existing, remember: () => undefined }, ask());
  const parcel = await parcelOf(workoutOf({ note: "Relax." }));
  const entry = await write(parcel);
  const find = () => calendar.find([{ key: entry.key, ids: [entry.id] }], DAYS, SETTINGS, ask());
  return { fake, calendar, parcel, parcelOf, entry, event: fake.events.get(Number(entry.id)), write, find };
}

describe("reading back", () => {
  test.each([
    ["400 minutes", (steps) => Object.assign(steps[1].steps[0], { distance: null, duration: 24_000 })],
    ["a lost pace", (steps) => delete steps[1].steps[0].pace],
    ["an added power target", (steps) => Object.assign(steps[0], { power: { value: 75, units: "%ftp" } })],
    ["an added zone", (steps) => Object.assign(steps[2], { hr: { value: 2, units: "hr_zone" } })],
    ["a lost repeat", (steps) => steps.splice(1, 1, ...steps[1].steps)],
    ["a stray lap flag", (steps) => Object.assign(steps[1].steps[1], { until_lap_press: true })],
    ["no steps", (steps) => steps.splice(0)],
  ])("sees %s, although our text is echoed", async (_, misread) => {
    const { entry, event, parcel, find } = await delivered();
    expect(holds(entry, parcel)).toBe(true);
    misread(event.workout_doc.steps);
    expect(holds((await find())[0], parcel)).toBe(false);
  });

  test("sees an edit that makes no step", async () => {
    const { event, parcel, find } = await delivered();
    event.description += "\n- bring gels";
    expect(holds((await find())[0], parcel)).toBe(false);
  });

  test("finds a copy, an entry moved far away, and trouble on the way to the watch", async () => {
    const { fake, event, parcel, find } = await delivered();
    fake.saveEvent(parcel.payload);
    Object.assign(event, {
      start_date_local: "2027-06-01T00:00:00",
      push_errors: [{ service: "Coros", message: "No" }],
    });
    expect(await find()).toMatchObject([
      { date: "2027-01-05" },
      { date: "2027-06-01", warning: 'Intervals.icu could not pass it on to Coros: "No"' },
    ]);
  });
});

describe("writing", () => {
  test("moves an entry in place", async () => {
    const { fake, entry, parcelOf, write } = await delivered();
    const moved = await parcelOf(workoutOf({ date: "2027-01-07" }));
    expect(holds(await write(moved, entry), moved)).toBe(true);
    expect([...fake.events.values()]).toMatchObject([{ id: Number(entry.id), end_date_local: "2027-01-08T00:00:00" }]);
  });

  test("never touches an event that has lost our key", async () => {
    const { fake, calendar, entry, event, parcel, write } = await delivered();
    event.external_id = "another-app-1";
    const before = structuredClone(event);
    await expect(calendar.remove(entry, ask())).rejects.toMatchObject({ kind: "rejected" });
    expect((await write(parcel, entry)).id).not.toBe(entry.id);
    expect(fake.events.get(event.id)).toEqual(before);
  });

  test("does not repeat a POST, or believe a DELETE", async () => {
    const { fake, calendar, entry, parcel, write } = await delivered();
    fake.server.fault = ({ method }) => ({ POST: { how: { status: 503 } }, DELETE: { how: {} } })[method];
    await expect(write(parcel)).rejects.toMatchObject({ kind: "unavailable" });
    expect(fake.server.requests.filter(({ method }) => method === "POST")).toHaveLength(2);
    await expect(calendar.remove(entry, ask())).rejects.toThrow("still holds");
  });
});

describe("settings", () => {
  test("fill an empty threshold pace, and never overwrite one", async () => {
    const { fake, provider } = await connected();
    expect(await provider.calendar.settings(ask())).toMatchObject({
      needsThresholdPace: true,
      thresholdHr: 168,
      cautions: [],
    });
    await provider.calendar.setThresholdPace(1000 / 280, ask());
    await provider.calendar.setThresholdPace(4, ask());
    expect(fake.account.runSettings.threshold_pace).toBe(3.5714);
    expect((await provider.calendar.settings(ask())).needsThresholdPace).toBeUndefined();
  });

  test("keep a swim's threshold apart from a run's, and have swims made again once it is set", async () => {
    const { fake, provider } = await connected();
    const swim = { sport: "swimming", needsRecreating: true };
    const before = await provider.calendar.settings(ask());
    expect(["running", "swimming"].map((sport) => awaitsThresholdPace(before, sport))).toEqual([true, false]);
    expect(mustRecreate(swim, { ...before, needsThresholdPace: false })).toBe(false);
    fake.account.swimSettings.threshold_pace = 0.9091;
    fake.account.rideSettings.indoor_ftp = 240;
    fake.account.athlete.zwift_upload_workouts = true;
    const after = await provider.calendar.settings(ask());
    expect(mustRecreate(swim, after)).toBe(true);
    expect(after).toMatchObject({ sharesGoTo: "Zwift", byType: { Ride: { thresholdHr: 160, indoorThresholdW: 240 } } });
  });

  test("warn when nothing goes on to a watch, unless that cannot be read", async () => {
    const { fake, provider } = await connected();
    fake.account.athlete.icu_garmin_upload_workouts = false;
    expect(worded(await provider.calendar.settings(ask())).cautions).toEqual([
      expect.stringContaining("Upload planned"),
    ]);
    fake.server.fault = ({ path }) => (path.endsWith("/athlete/0") ? { how: { status: 500 } } : undefined);
    expect((await provider.calendar.settings(ask())).cautions).toEqual([]);
  });
});

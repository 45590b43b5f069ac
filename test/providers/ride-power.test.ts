import { expect, test } from "vitest";
import { recordOf, rowSchema } from "../../providers/garmin/read/activities.ts";
import { asMessage } from "../../src/text/phrases.ts";
import { testCoach } from "../support/coach.ts";
import { readExport } from "./files/vendors/read.ts";
import { RUN, withStrava } from "./strava/set-up.ts";

test("Intervals.icu's CSV gives measured power only, a cadence as it is, and e-bikes", async () => {
  const csv = [
    "start_date_local,type,distance,icu_recording_time,average_cadence,device_watts,icu_ignore_power,icu_average_watts,icu_normalized_watts,icu_rpe,icu_training_load",
    "2026-03-01T09:00:00,Ride,30000,3600,88,true,false,180,205,5,60",
    "2026-03-02T09:00:00,Ride,30000,3600,88,false,false,180,205,5,60",
    "2026-03-03T09:00:00,EBikeRide,30000,3600,88,true,true,180,205,5,60",
  ].join("\n");
  const facts = (await readExport(csv)).records.map((record) => record.facts);
  expect(facts.map((one) => [one.avgPowerW, one.normalizedPowerW, one.avgCadenceRpm, one.assisted])).toEqual([
    [180, 205, 88, undefined],
    [undefined, undefined, 88, undefined],
    [undefined, undefined, 88, true],
  ]);
});

test("Garmin's list gives a ride's normalised power and its kind of bike", () => {
  const activityType = { typeKey: "e_bike_fitness", parentTypeId: 2 };
  const row = { activityId: 1, startTimeLocal: "2026-03-01 09:00:00", duration: 3600, activityType, normPower: 120.4 };
  expect(recordOf(rowSchema.parse(row)).facts).toMatchObject({
    sport: "cycling",
    normalizedPowerW: 120,
    assisted: true,
  });
});

test("a service's FTP is offered to a rider, and not to a runner", async () => {
  const { call, coach } = await testCoach();
  const connection = { route: () => asMessage("key"), probe: async () => [{ capability: "profile", state: "ok" }] };
  coach.providers.push({ name: "other", label: "Other", connection, profile: async () => ({ ftpW: 250 }) });
  const offered = async () => (await call("check_connections")).services[0].settings_that_differ;
  expect(await offered()).toBeUndefined();
  await call("update_athlete", { ftp: "230W" });
  expect(await offered()).toEqual([{ field: "ftp", service: "250W", athlete: "230W" }]);
});

test("Strava's estimate is never taken for a meter's power", async () => {
  const { fake, list } = await withStrava();
  const ride = { sport_type: "Ride", average_watts: 180, weighted_average_watts: 200, average_cadence: 88 };
  fake.addRun({ ...RUN, raw: { ...ride, device_watts: true } });
  fake.addRun({ ...RUN, start: "2026-04-23T10:00:00Z", raw: { ...ride, device_watts: false } });
  expect((await list()).map(({ facts }) => [facts.avgPowerW, facts.normalizedPowerW, facts.avgCadenceRpm])).toEqual([
    [180, 200, 88],
    [undefined, undefined, 88],
  ]);
});

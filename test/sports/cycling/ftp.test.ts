import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rideIntensity } from "../../../sports/cycling/fitness/load.ts";
import { cycling } from "../../../sports/cycling/index.ts";
import { paceRide } from "../../../sports/cycling/racing/leg.ts";
import { exportEverything } from "../../../src/coach/data/export.ts";
import { recordActivities } from "../../../src/coach/records/record-activity.ts";
import { situationOf } from "../../../src/coach/situation.ts";
import { withDoubts } from "../../../src/domain/activity/doubt/activities.ts";
import { activityLoads } from "../../../src/domain/activity/load.ts";
import { hasAnyMoved } from "../../../src/domain/athlete/fitness.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { situationWith, TODAY } from "../../support/athletes.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

const bests = (byLength) => Object.entries(byLength).map(([lengthS, watts]) => ({ durationS: Number(lengthS), watts }));
const ride = (daysAgo, more = {}) => ({
  id: `a${daysAgo}`,
  sport: "cycling",
  date: addDays(TODAY, -daysAgo),
  durationS: 3600,
  origin: "device",
  sources: [],
  ...more,
});
const best20 = (daysAgo, watts, more = {}) => ride(daysAgo, { powerBests: bests({ 1200: watts }), ...more });
const stated = (daysAgo, score) => ({ statedFitness: { cycling: { statedOn: addDays(TODAY, -daysAgo), score } } });
const rider = (activities, athlete = {}, more = {}) => ({ ...situationWith(), activities, athlete, ...more });
const ftpOf = (...given) => cycling.fitness.assess(rider(...given)).score;
const TEST = { name: "FTP test" };

test.each([
  ["a 20-minute test", [best20(1, 300, TEST)], {}, 285],
  ["an 8-minute test", [ride(1, { name: "8 min test", powerBests: bests({ 480: 300, 1200: 220 }) })], {}, 270],
  ["a ramp test", [ride(1, { name: "Zwift - Ramp Test", powerBests: bests({ 60: 320, 1200: 200 }) })], {}, 240],
  [
    "critical power",
    [ride(5, { powerBests: bests({ 180: 330 }) }), ride(1, { powerBests: bests({ 720: 270 }) })],
    {},
    240,
  ],
  ["the best of the rides", [best20(9, 240), best20(1, 180)], {}, 228],
  ["their word over older rides", [best20(9, 280)], stated(2, 240), 240],
  ["a ride that beats their word", [best20(1, 280)], stated(5, 240), 266],
  ["their word over an easy ride", [best20(1, 180)], stated(5, 240), 240],
  ["a lower test", [best20(1, 220, TEST)], stated(5, 240), 209],
  ["rides over an abandoned test", [best20(9, 280), best20(1, 190, TEST)], {}, 266],
  ["an old statement, lowered", [], stated(160, 250), 240],
  ["a test before four weeks off", [best20(28, 300, TEST)], {}, 276],
  [
    "a long ride's normalised power",
    [ride(1, { durationS: 14_400, avgPowerW: 122, normalizedPowerW: 140, powerBests: bests({ 1200: 150 }) })],
    {},
    161,
  ],
  [
    "their word over a long ride",
    [ride(1, { durationS: 14_400, avgPowerW: 122, normalizedPowerW: 140 })],
    stated(5, 150),
    150,
  ],
  ["nothing after a year", [], stated(400, 250), undefined],
  ["nothing on an e-bike", [best20(1, 300, { assisted: true })], {}, undefined],
  ["nothing in an easy ride's average", [ride(1, { avgPowerW: 140 })], {}, undefined],
])("FTP follows %s", (_, rides, athlete, watts) => expect(ftpOf(rides, athlete)).toBe(watts));

test("a ride that matches a planned test is one", () => {
  const steps = [{ role: "work", durationS: 480 }];
  const workouts = [
    { id: "w1", sport: "cycling", kind: "test", date: addDays(TODAY, -1), durationS: 3600, steps, quality: true },
  ];
  const done = ride(1, { powerBests: bests({ 480: 250, 1200: 190 }) });
  expect(ftpOf([done], stated(5, 240), { plan: { workouts, fitness: {} } })).toBe(225);
});

test("a plan hears of a new FTP only when it has rides and the change is beyond noise", () => {
  const moved = (sport, watts) =>
    hasAnyMoved(
      { fitness: { cycling: { score: 250 } }, workouts: [{ sport }] },
      { cycling: cycling.fitness.assess(rider([], stated(0, watts))) },
    );
  expect([moved("cycling", 253), moved("cycling", 256), moved("running", 280)]).toEqual([false, true, false]);
});

test("load goes by the FTP of the ride's day, and else by heart rate", () => {
  const rides = [
    best20(12, 200 / 0.95, TEST),
    ride(9, { normalizedPowerW: 200 }),
    ride(2, { normalizedPowerW: 200 }),
    ride(1, { avgHr: 163 }),
  ];
  const situation = rider(rides, { ...stated(5, 250), thresholdHr: 170, maxHr: 190 });
  expect(rideIntensity(rides[2], situation).share).toBe(0.8);
  const loads = activityLoads(situation, [cycling], []).map(({ method, load }) => `${method} ${Math.round(load)}`);
  expect(loads.slice(1)).toEqual(["power 100", "power 64", "heart_rate 100"]);
});

test("doubled rides are doubted, and a first hard ride is not", () => {
  const usual = range(6).map((at) => best20(30 - at, 160 + 5 * at));
  const doubts = (...rides) =>
    withDoubts([...usual, ...rides], situationWith().rules, [cycling]).flatMap(({ doubt }) => doubt?.about ?? []);
  expect(doubts(best20(3, 340), best20(2, 345), best20(1, 350))).toEqual(["power", "power", "power"]);
  expect(doubts(best20(3, 340, { confirmed: true }), best20(2, 345))).toEqual([]);
  expect(doubts(best20(1, 255))).toEqual([]);
});

test("a stated FTP judges the rides of its time, and not those of years before", () => {
  const judged = withDoubts([best20(900, 300), best20(1, 300)], situationWith().rules, [cycling], stated(0, 200));
  expect(judged.map(({ doubt }) => doubt?.about)).toEqual([undefined, "power"]);
});

test("speed that the effort cannot explain counts as an e-bike ride", () => {
  const seems = (more) =>
    withDoubts([ride(1, { distanceM: 32_000, ...more })], situationWith().rules, [cycling])[0].seemsAssisted;
  expect([{ avgPowerW: 60 }, { avgHr: 92 }, { distanceM: 20_000, ascentM: 900, avgPowerW: 80 }].map(seems)).toEqual([
    true,
    true,
    true,
  ]);
  expect(
    [{ avgPowerW: 150 }, { avgPowerW: 60, terrain: "indoor" }, { avgPowerW: 60, confirmed: true }].some(seems),
  ).toBe(false);
});

const NOW = "2027-01-10T12:00:00Z";

test("an FTP is stated, tested, doubted and cleared through the tools", async () => {
  const { call, refusal } = await testCoach({ now: NOW });
  const zones = () => call("get_zones", { sport: "cycling" });
  for (const ftp of ["2,500W", "25W"])
    expect((await refusal("update_athlete", { ftp })).message).toMatch(/cannot be right/);
  await call("update_athlete", { threshold_hr: 170 });
  expect(await zones()).not.toHaveProperty("power");
  expect((await zones()).heart_rate.anchor).toMatch(/163 bpm, estimated/);
  await call("update_athlete", { ftp: "250W", ride_threshold_hr: 160 });
  expect(await zones()).toMatchObject({
    power: { threshold: "225-262W" },
    heart_rate: { anchor: "cycling threshold 160 bpm" },
  });
  await call("update_athlete", { clear: ["ftp"] });
  const told = { sport: "cycling", duration: "20min", name: "FTP test" };
  expect((await call("log_activity", { ...told, date: "2027-01-02", avg_power: "263W" })).next_steps[0]).toMatch(
    /FTP at 250W/,
  );
  expect((await refusal("log_activity", { ...told, date: "2027-01-03", avg_power: "900W" })).message).toMatch(
    /more than anyone/,
  );
  const { doubt, activity } = await call("log_activity", { ...told, date: "2027-01-09", avg_power: "500W" });
  expect(doubt).toMatch(/FTP of 475W/);
  expect((await zones()).fitness).toMatch(/^FTP 250W, from a test/);
  await call("log_activity", { id: activity.id, avg_power: "280W" });
  expect((await zones()).fitness).toMatch(/^FTP 266W/);
  const { records } = await call("list_activities", { sport: "cycling", sort: "pace" });
  expect(records).toEqual([`best 20-minute power 280W on 2027-01-09 (${activity.id})`]);
  const tooFast = { sport: "cycling", date: "2027-01-05", distance: "160km", duration: "2h" };
  expect((await refusal("log_activity", tooFast)).message).toMatch(/faster than any bike race/);
});

test("the power in a GPX file that names no sport is listed and exported, until the athlete disowns it", async () => {
  const { call, coach, folder } = await testCoach({ now: NOW });
  const point = (at) =>
    `<trkpt lat="${at * 0.00035}" lon="0"><time>${new Date(Date.UTC(2027, 0, 9, 9, 0, at * 5)).toISOString()}</time><extensions><power>${at === 50 ? 4000 : 200}</power></extensions></trkpt>`;
  writeFileSync(join(folder, "ride.gpx"), `<gpx><trk><trkseg>${range(300).map(point).join("")}</trkseg></trk></gpx>`);
  await call("import_files", { paths: ["ride.gpx"] });
  await call("log_activity", { id: "a1", sport: "cycling" });
  const [row] = (await call("list_activities")).activities;
  expect(row).toMatchObject({
    avg_power: "200W",
    normalized_power: "200W",
    speed: "27.9km/h",
    power_faults: "5s of spikes left out",
  });
  expect(row).not.toHaveProperty("pace");
  expect(exportEverything(coach).activities[0]).toMatchObject({ avg_power_w: 200, normalized_power_w: 200 });
  await call("log_activity", { id: row.id, avg_power: "none" });
  expect((await call("get_zones", { sport: "cycling" })).fitness).toMatch(/^No FTP/);
});

test("a ride that was stored with its samples and no measures gains them", async () => {
  const { call, coach } = await testCoach({ now: NOW });
  const detail = { laps: [], streams: { timeS: range(1200), powerW: range(1200).map(() => 210) } };
  const record = {
    source: "FIT file",
    key: "old",
    origin: "device",
    facts: { sport: "cycling", date: "2027-01-05", durationS: 1200 },
    detail,
  };
  coach.store.transaction(() => recordActivities(coach, situationOf(coach), [record]));
  expect((await call("list_activities")).activities[0].normalized_power).toBe("210W");
});

test.each([
  [{}, true],
  [{ assisted: true }, false],
  [{ seemsAssisted: true }, false],
])("with no FTP, rides marked %o give a forecast: %s", (mark, hasTime) => {
  const rides = range(8).map((at) => ride(16 - 2 * at, { distanceM: 55_000, durationS: 7200, ...mark }));
  expect(paceRide({ distanceM: 100_000 }, {}, rider(rides)).time !== undefined).toBe(hasTime);
});

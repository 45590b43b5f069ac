import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { speedMPerS } from "../../../sports/cycling/racing/physics.ts";
import { SPORTS } from "../../../src/app.ts";
import { addDays } from "../../../src/domain/measures/calendar.ts";
import { range, sum } from "../../../src/domain/measures/numbers.ts";
import { eventOf } from "../../../src/domain/plan/events.ts";
import { distanceFor } from "../../../src/domain/racing/distance.ts";
import { formatFor } from "../../../src/text/format.ts";
import { LANGUAGES } from "../../../src/text/language.ts";
import { say } from "../../../src/text/say.ts";
import { racePlanView } from "../../../src/tools/results/race/race-plan.ts";
import { history, run, situationWith, TODAY } from "../../support/athletes.ts";
import { testCoach } from "../../support/coach.ts";

const runs = history({ weeklyKm: 40, runs: 4, vdot: 45 });
const session = (daysAgo: number, sport: string, km: number, minutes: number, more = {}) =>
  run(addDays(TODAY, -daysAgo), km, (minutes * 60) / km, { sport, id: `${sport}${daysAgo}`, ...more });

function athlete({ ftp = 250, cssS = 110, more = [] } = {}) {
  const stated = (score: number) => (score ? { statedOn: TODAY, score } : undefined);
  const base = situationWith({ activities: [...runs, ...more].toSorted((a, b) => a.date.localeCompare(b.date)) });
  const statedFitness = { cycling: stated(ftp), swimming: stated(cssS && 6000 / cssS) };
  return { ...base, athlete: { ...base.athlete, statedFitness } };
}

const usual = athlete();

function planFor(event: string, distance: string, request = {}, situation = usual) {
  const kind = eventOf({ event }, SPORTS);
  const asked = { ...distanceFor(kind, distance), date: addDays(TODAY, 5), conditions: {}, ...request };
  const plan = kind.racing.planRace(asked, situation);
  return { plan, ...plan.byStages, text: JSON.stringify(racePlanView(plan, asked.distanceM, situation)) };
}

test("200 W on the level is about 34 km/h, and a 7% climb about 11", () => {
  const rider = { massKg: 85, dragAreaM2: 0.32, rollingShare: 0.005, airKgPerM3: 1.2, mostMPerS: 14 };
  expect([0, 0.07].map((grade) => Math.round(speedMPerS(200, grade, rider) * 3.6))).toEqual([34, 11]);
});

describe("a race plan", () => {
  test.each([
    ["triathlon", "sprint", 1.1, 1.45],
    ["triathlon", "olympic", 2.3, 2.9],
    ["triathlon", "half", 5.2, 6.1],
    ["triathlon", "full", 11.3, 13.5],
    ["duathlon", "standard", 2.2, 2.8],
    ["ride", "century", 5.3, 6.5],
    ["swim", "5km", 1.6, 1.9],
  ])("for a %s of %s sums its stages to a likely time", (event, distance, leastH, mostH) => {
    const { stages, finish } = planFor(event, distance);
    expect(sum(stages, ({ time }) => time.timeS)).toBe(finish.timeS);
    expect(finish.timeS / 3600).toBeGreaterThan(leastH);
    expect(finish.timeS / 3600).toBeLessThan(mostH);
  });

  test("asks for no more effort on the bike than its heart-rate ceiling allows", () => {
    const base = athlete({ ftp: 0 });
    const situation = { ...base, athlete: { ...base.athlete, sportThresholdHr: { cycling: 148 } } };
    expect(planFor("triathlon", "half", {}, situation).text).toContain("4 out of 10, with the heart rate under 122");
  });

  test("paces a target that is in reach, and another only on insistence", () => {
    const forecastS = planFor("triathlon", "half").finish.timeS;
    const finishS = (targetTimeS: number, insist = false) =>
      planFor("triathlon", "half", { targetTimeS, insist }).finish.timeS;
    expect([finishS(23_405), finishS(17_000), finishS(17_000, true)]).toEqual([23_405, forecastS, 17_000]);
  });

  test("gives no watts without an FTP, and a time only from their own rides", () => {
    const rides = [3, 10, 17].map((daysAgo) => session(daysAgo, "cycling", 54, 120));
    const [bare, ridden] = [[], rides].map((more) => planFor("ride", "100km", {}, athlete({ ftp: 0, more })));
    expect(bare.text + ridden.text).not.toMatch(/\dW/);
    expect(bare.finish).toBeUndefined();
    expect(100 / (ridden.stages[0].time.timeS / 3600)).toBeCloseTo(27.5, -0.5);
  });

  test("slows for a climb, hills and heat", () => {
    const hills = [{ atM: 10_000, lengthM: 15_000, climbM: 1100 }];
    const [level, ...others] = [{}, { ascentM: 1500 }, { course: { hills } }, { conditions: { temperatureC: 33 } }].map(
      (request) => planFor("ride", "100km", { ascentM: 0, ...request }).finish.timeS,
    );
    for (const timeS of others) expect(timeS).toBeGreaterThan(level * 1.02);
  });

  test("warns of the usual cut-offs and of the athlete's own", () => {
    expect(planFor("triathlon", "half").text).not.toMatch(/cut-off-margin/);
    expect(planFor("triathlon", "half", {}, athlete({ cssS: 175 })).text).toMatch(/Swim: a slow day comes near/);
    const stations = [{ name: "Bike", cutoff: { clockS: 10 * 3600 } }];
    expect(planFor("triathlon", "half", { stations, startS: 7 * 3600 }).text).toMatch(/Bike: this plan misses/);
    expect(() => planFor("triathlon", "half", { stations })).toThrow(/start is unknown/);
  });

  test.each([
    [11, /too cold to race/],
    [15, /only in a wetsuit/],
    [25, /expect no wetsuits/],
    [32, /heat illness/],
  ])("knows water of %d C", (waterC, advice) => {
    expect(planFor("swim", "1500m", { conditions: { waterC } }).text).toMatch(advice);
  });

  test("feeds each leg within what was rehearsed, or with no figures", () => {
    expect(planFor("triathlon", "full", { carbsGPerH: 80 }).text.match(/\d+(?=g of carbohydrate an hour)/g)).toEqual([
      "80",
      "60",
    ]);
    expect(planFor("triathlon", "full", { withoutFoodFigures: true }).text).not.toMatch(/\dg\b|kg/);
  });

  test("refuses or names an argument that does not apply", () => {
    expect(() => planFor("ride", "century", { splitM: 5000 })).toThrow(/split_every does not apply/);
    expect(planFor("duathlon", "sprint", { conditions: { waterC: 15 } }).text).toMatch(/water changes nothing/);
  });

  test("judges readiness in each sport", () => {
    const rides = range(8).map((week) => session(7 * week + 2, "cycling", 60, 130));
    const swims = range(8).map((week) => session(7 * week + 3, "swimming", 2, 45));
    const verdict = (more) => planFor("triathlon", "olympic", {}, athlete({ more })).plan.readiness.verdict;
    expect([verdict(rides), verdict([...rides, ...swims])]).toEqual(["underprepared", "mostly ready"]);
  });

  const swimmerOf = (unbrokenM?: number) => {
    const base = athlete({ cssS: 0 });
    return { ...base, athlete: { ...base.athlete, statedTraining: { swimming: { statedOn: TODAY, unbrokenM } } } };
  };

  test.each([
    ["triathlon", "sprint", 5],
    ["triathlon", "half", 150],
    ["swim", "1500m", 5],
  ])("tells someone who cannot swim not to start a %s of %s in %d days", (event, distance, days) => {
    const date = addDays(TODAY, days);
    const { plan, text, finish, stages } = planFor(event, distance, { date, targetTimeS: 9000 }, swimmerOf(50));
    const { readiness } = JSON.parse(text);
    expect(readiness.verdict).toBe("underprepared");
    expect(readiness.advice.join(" ")).toMatch(/^swim-lessons: Do not start this swim.*lessons.*duathlon/);
    expect([plan.goals, plan.warmUp, finish, stages[0].time]).toEqual([undefined, undefined, undefined, undefined]);
    expect(text).not.toMatch(/finish strongly|finish-only|Start to one side|CSS/);
  });

  test("says so on the morning too, and has nothing against a duathlon", () => {
    const race = { name: "Lake", date: TODAY, distanceM: 25_750 };
    const { text } = eventOf({ event: "triathlon" }, SPORTS).racing.purposeOfToday(race, swimmerOf(50));
    expect(say(text, usual)).toMatch(/^Lake is today. Do not start this swim.*duathlon/);
    expect(planFor("duathlon", "sprint", {}, swimmerOf(50)).text).not.toMatch(/Do not start/);
  });

  test("warns someone who is not known to swim the distance", () => {
    const said = (unbrokenM?: number) => planFor("triathlon", "sprint", {}, swimmerOf(unbrokenM)).text;
    expect(said()).toMatch(/Nothing on record shows how far you can swim. Do not start/);
    expect(said()).not.toMatch(/finish strongly/);
    expect(JSON.parse(said()).readiness.advice[0]).toMatch(/^swim-lessons/);
    expect(said(300)).toMatch(/without a stop is 300m. Do not start/);
    expect(said(750)).not.toMatch(/Do not start/);
  });

  test("calls an empty record empty, and not a week of 0min", () => {
    const { text } = planFor("ride", "100km");
    expect(text).toContain("No training is recorded in these weeks");
    expect(text).not.toMatch(/\b0min/);
  });

  test.each(LANGUAGES)("is worded in %s", (language) => {
    const { plan } = planFor("triathlon", "full");
    const text = JSON.stringify(racePlanView(plan, 226_000, { language, format: formatFor("imperial", language) }));
    expect(text).not.toMatch(/none|undefined|NaN|km/);
  });
});

test("the tools forecast a triathlon, keep its plan, and say what its eve is for", async () => {
  const { call, plansFolder } = await testCoach({ now: "2027-06-05T08:00:00Z" });
  await call("update_athlete", { ftp: "250W", css: "1:50/100m", language: "fr" });
  await call("log_activity", { sport: "running", date: "2027-05-09", distance: "10km", duration: "46:00", race: true });
  await call("set_goal", {
    name: "Lake",
    date: "2027-06-06",
    event: "triathlon",
    distance: "half",
    target_time: "4:30",
  });
  const forecast = await call("predict_race", { distance: "half" });
  expect(forecast.goal.target).toMatch(/4:30:00 is unrealistic/);
  expect((await call("predict_race", { distance: "half", event: "road" })).distance).toBe("half marathon");
  expect((await call("plan_race_day", { start: "07:00" })).finish_time).toBe(forecast.time);
  const page = readFileSync(join(plansFolder, "races/2027-06-06-g1.md"), "utf8");
  expect(page).toContain("Barrières horaires");
  expect(page).toContain(forecast.time);
  expect(JSON.stringify(await call("check_in"))).toMatch(/ways in and out of transition/);
});

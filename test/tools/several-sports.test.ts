import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { testCoach } from "../support/coach.ts";
import { prepared } from "../support/prepared.ts";

const MONDAY = "2027-01-04";
const day = (days: number) => addDays(MONDAY, days);
const NOW = `${MONDAY}T06:00:00Z`;
const [SWIM, RIDE, RUN, BRICK_RIDE, BRICK_RUN, LAKE, LONG_RIDE] = ["w1", "w2", "w3", "w4", "w5", "w6", "w7"];

const triathlete = prepared(NOW, async ({ call }) => {
  await call("update_athlete", {
    timezone: "UTC",
    weekly_distance: "30km",
    longest_run: "14km",
    ftp: "230W",
    css: "1:55/100m",
    pool: "25m",
    weekly_time: "9h",
    training_now: [
      { sport: "cycling", weekly_time: "5h", longest: "3h" },
      { sport: "swimming", weekly_time: "2h", longest: "1500m" },
    ],
    availability: ["mon", "tue", "wed", "thu", "sat", "sun"]
      .map((day): object => ({ day }))
      .concat({ day: "fri", max_time: "1h", sports: ["swimming"] }),
  });
  await call("set_goal", { name: "One day", event: "triathlon", distance: "olympic" });
  const workouts = [
    [0, "swimming", "200m WU, 8x100m r20, 200m CD"],
    [0, "cycling", "15min WU, 3x(8min @95%, 4min spin), 9min CD"],
    [1, "running", "40min easy"],
    [2, undefined, "60min bike Z2 + 20min run off the bike"],
    [3, "swimming", "open water 30min"],
    [5, "cycling", "150min Z2"],
  ].map(([days, sport, text]) => ({ date: day(Number(days)), sport, text }));
  await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
});

/** The workouts of a proposal, by id. */
function proposed({ coach }, proposalId: string) {
  return Object.fromEntries(coach.store.proposals.get(proposalId).plan.workouts.map((one) => [one.id, one]));
}

async function morning(days: number, args = {}, pain?: object) {
  const chat = await triathlete();
  chat.setNow(`${day(days)}T06:00:00Z`);
  if (pain) await chat.call("log_health", { kind: "pain", note: "It hurts", level: 6, flags: [], ...pain });
  const result = await chat.call("check_in", args);
  return { ...result, after: result.advice.proposal_id && proposed(chat, result.advice.proposal_id) };
}

describe("check_in", () => {
  test("shows both workouts within its size, and keeps the key one when time or recovery is short", async () => {
    const { after, ...usual } = await morning(0);
    expect(usual.today.workouts.map(({ id }) => id)).toEqual([SWIM, RIDE]);
    expect(Buffer.byteLength(JSON.stringify(usual))).toBeLessThan(2800);

    const hurried = await morning(0, { max_time: "1h" });
    expect(hurried.advice.action).toBe("reduce");
    expect([hurried.after[SWIM], hurried.after[RIDE].quality]).toEqual([undefined, true]);

    const tired = await morning(0, { feel: ["tired", "sore"] });
    expect([tired.advice.action, tired.after[SWIM], tired.after[RIDE].quality]).toEqual(["easy", undefined, false]);
  });

  test("lets heat change the ride and not the pool, and says nothing of running", async () => {
    const { advice, after, today, weather } = await morning(0, { temperature: "38C", humidity: "70%" });
    expect([after[SWIM].distanceM, after[RIDE].quality]).toEqual([1200, false]);
    expect(JSON.stringify([advice, weather, today.workouts[0]])).not.toMatch(/\brun/i);
  });

  test("shrinks a brick as a whole", async () => {
    const { after } = await morning(2, { max_time: "1h" });
    expect([after[BRICK_RIDE].durationS, after[BRICK_RUN].durationS]).toEqual([45 * 60, 15 * 60]);
  });

  test("keeps open water's warning, and moves it to the pool on a bad day", async () => {
    const { today, after } = await morning(3, { feel: ["tired", "sore"] });
    expect(today.workouts[0].title).toMatch(/never alone/i);
    expect([after[LAKE].sport, after[LAKE].setting]).toEqual(["swimming", undefined]);
  });

  test("changes only the sports that an injury binds, and offers one that is left", async () => {
    const shin = await morning(2, {}, { area: "shin" });
    expect([shin.advice.action, shin.after[BRICK_RUN], shin.after[BRICK_RIDE].durationS]).toEqual([
      "easy",
      undefined,
      3600,
    ]);
    expect((await morning(1, {}, { area: "shoulder" })).advice.action).toBe("proceed");
    const knee = await morning(1, {}, { area: "knee" });
    expect(knee.after[RUN]).toMatchObject({ sport: "swimming", quality: false });
    expect(knee.advice.reasons[0]).toMatch(/^No running. No cycling. Keep swimming easy/);
  });

  test("knows what is done, and a commute is not the day's ride", async () => {
    const chat = await triathlete();
    await chat.call("match_activity", { workout_id: `${MONDAY} swim`, state: "done" });
    await chat.call("log_activity", { sport: "cycling", date: MONDAY, duration: "35min", distance: "14km" });
    const { today, advice } = await chat.call("check_in", { max_time: "50min" });
    expect(today.workouts.map(({ outcome }) => outcome)).toEqual([expect.stringContaining("done"), undefined]);
    expect(proposed(chat, advice.proposal_id)[RIDE].durationS).toBeLessThanOrEqual(50 * 60);
  });

  test("takes a ride with a long stop, and no distance, as one", async () => {
    const chat = await triathlete();
    chat.setNow(`${day(6)}T18:00:00Z`);
    for (const [time, duration] of [
      ["08:00", "80min"],
      ["11:00", "70min"],
    ])
      await chat.call("log_activity", { sport: "cycling", date: day(6), start_time: time, duration });
    expect((await chat.call("check_in")).so_far.join("\n")).toMatch(
      new RegExp(`${LONG_RIDE} .*: done 1 day late \\(a1 .* \\+ a2`),
    );
  });
});

describe("propose_change", () => {
  async function editor() {
    const chat = await triathlete();
    return async (...changes: object[]) => {
      const result = await chat.call("propose_change", { reason: "Life", changes });
      return { ...result, after: proposed(chat, result.proposal_id) };
    };
  }

  test("keeps a brick whole, or says that it parts it", async () => {
    const edit = await editor();
    const { after } = await edit({ op: "swap", id: BRICK_RUN, with: RUN });
    expect([BRICK_RIDE, BRICK_RUN, RUN].map((id) => after[id].date)).toEqual([day(1), day(1), day(2)]);
    const moved = await edit({ op: "move", id: day(2), date: day(4) });
    expect(moved.findings.filter(({ rule }) => rule === "calendar")).toHaveLength(2);
    const parted = await edit({ op: "skip", id: BRICK_RIDE });
    expect([parted.after[BRICK_RUN].brick, parted.cautions[0]]).toEqual([
      undefined,
      expect.stringContaining("parts a brick"),
    ]);
    expect((await edit({ op: "shorten", id: BRICK_RIDE, to: "40min" })).after[BRICK_RIDE].brick).toBe(BRICK_RIDE);
  });

  test("puts another sport in a workout's place", async () => {
    const edit = await editor();
    const { after } = await edit(
      { op: "replace", id: RIDE, text: "30min easy run" },
      { op: "replace", id: LAKE, text: "bike 45min" },
    );
    expect([after[RIDE].sport, after[LAKE].sport]).toEqual(["running", "cycling"]);
  });

  test("assumes only running on a trip, and every sport hurt, until it is told", async () => {
    const edit = await editor();
    const left = async (change: object) => {
      const { after } = await edit({ from: MONDAY, to: day(9), ...change });
      return [
        ...new Set(
          Object.values<{ sport: string; date: string }>(after).flatMap(({ sport, date }) =>
            date <= day(9) ? sport : [],
          ),
        ),
      ].toSorted();
    };
    expect(await left({ op: "away", max_time: "1h" })).toEqual(["running"]);
    expect(await left({ op: "away", sports: ["swimming"] })).toEqual(["swimming"]);
    expect(await left({ op: "hurt" })).toEqual([]);
    expect(await left({ op: "hurt", sports: ["swimming"] })).toEqual(["cycling", "running"]);
  });
});

test("the athlete's page takes edits of the week and of present training, and drops nothing", async () => {
  const { call, refusal, coach, plansFolder } = await triathlete();
  await call("check_in");
  const before = coach.store.athlete.read();
  const file = join(plansFolder, "athlete.md");
  const page = readFileSync(file, "utf8");
  writeFileSync(
    file,
    page.replace("Monday, Tuesday", "Monday (running + cycling), Tuesday").replace("(5h / 3h)", "(4h)"),
  );
  await call("check_in");
  expect(coach.store.athlete.read()).toEqual({
    ...before,
    availability: before.availability.with(0, { day: "mon", sports: ["running", "cycling"] }),
    statedTraining: { ...before.statedTraining, cycling: { statedOn: MONDAY, weeklyS: 4 * 3600 } },
  });
  for (const args of [
    { weekly_time: "9:00" },
    { training_now: [{ sport: "cycling", longest: "8000km" }] },
    { long_run_day: "fri" },
  ])
    expect((await refusal("update_athlete", args)).code).toBe("invalid_argument");
  const { athlete } = await call("update_athlete", { clear: ["weekly_time", "training_now"] });
  expect([athlete.weekly_time, athlete.training_now]).toEqual([undefined, undefined]);
});

test("a week page moves a brick whole, and a rider is asked nothing about running", async () => {
  const { call, plansFolder, coach } = await triathlete();
  await call("check_in");
  const pages = readdirSync(plansFolder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".md"));
  const file =
    pages
      .map((name) => join(plansFolder, name))
      .find((path) => readFileSync(path, "utf8").includes(`<!-- ${BRICK_RIDE} `)) ?? "";
  writeFileSync(file, readFileSync(file, "utf8").replace(new RegExp(`Wed.*?(?= ·.*<!-- ${BRICK_RIDE} )`), "Sun"));
  const proposalId = /"(p\d+)"/.exec(JSON.stringify((await call("check_in")).notebook))?.[1] ?? "";
  const after = proposed({ coach }, proposalId);
  expect([after[BRICK_RIDE].date, after[BRICK_RUN].date]).toEqual([day(6), day(6)]);

  const rider = await testCoach({ now: NOW });
  await rider.call("set_goal", { name: "Fondo", date: day(90), event: "ride", distance: "120km" });
  expect(JSON.stringify([await rider.call("get_context"), await rider.call("check_in")])).not.toMatch(/\brun/i);
});

test("a runner's weekly ride and cross-training are the cycling plug-in's own workouts", async () => {
  const chat = await testCoach({ now: NOW });
  await chat.call("update_athlete", {
    weekly_distance: "40km",
    longest_run: "15km",
    runs_per_week: 4,
    ftp: "230W",
    css: "2:00/100m",
    club_workouts: [{ day: "mon", sport: "cycling", text: "15min WU, 40min @150W" }],
  });
  await chat.call("apply_plan", { proposal_id: (await chat.call("propose_plan")).proposal_id });
  const plan = chat.coach.store.plans.current();
  expect(Object.keys(plan.fitness)).toEqual(["running", "cycling"]);
  expect((await chat.call("check_in")).today.workouts[0].text).toBe("15min WU, 40min @150W");

  const inPlace = async (more: object) => {
    const changes = [{ op: "hurt", from: day(7), to: day(13), sport: "cycling", ...more }];
    const after = proposed(chat, (await chat.call("propose_change", { reason: "Calf", changes })).proposal_id);
    const runs = plan.workouts.filter(({ sport, date }) => sport === "running" && date >= day(7) && date <= day(13));
    return [runs.find(({ quality }) => quality), runs.find(({ kind }) => kind === "long")].map(({ id }) => after[id]);
  };
  expect(await inPlace({})).toMatchObject([{ sport: "cycling", quality: false }, { template: "long" }]);
  expect(await inPlace({ sports: ["running"] })).toMatchObject([
    { sport: "cycling", quality: true },
    { template: "long" },
  ]);
});

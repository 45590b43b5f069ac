import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { activityData } from "../../src/coach/notebook/activity-chart.ts";
import { historyPages } from "../../src/coach/notebook/history-pages.ts";
import { formatHours } from "../../src/text/format.ts";
import { type Hours, training } from "../support/athletes/multisport-athletes.ts";
import { testCoach } from "../support/coach.ts";
import { prepared } from "../support/prepared.ts";

const MONDAY = "2026-01-05";
const TRIATHLETE = { swimming: 1.8, cycling: 4.5, running: 2.7 };

async function record({ folder, call }, hours: Hours, until: string, from = "") {
  const rows = training(hours, until)
    .filter(({ date }) => date >= from)
    .map(({ date, sport, distanceM = 0, durationS }) => [date, sport, distanceM / 1000, formatHours(durationS)].join());
  const path = join(folder, `${until}.csv`);
  writeFileSync(path, ["date,sport,distance_km,duration", ...rows].join("\n"));
  await call("import_files", { paths: [path] });
}

const triathlete = prepared(`${MONDAY}T08:00:00Z`, async (chat) => {
  await record(chat, TRIATHLETE, MONDAY);
  await chat.call("update_athlete", { ftp: "220W", css: "1:55/100yd", pool: "25yd" });
  await chat.call("set_goal", { name: "Lakeside", date: "2026-03-01", event: "triathlon", distance: "olympic" });
  await chat.call("apply_plan", { proposal_id: (await chat.call("propose_plan")).proposal_id });
});
const withoutPages = () => triathlete.open(undefined, { writesPages: false });

test("a week by time gives each sport's hours, and links the legs of bricks and races", async () => {
  const { call } = await withoutPages();
  const { week, season } = await call("get_plan");
  expect(week.total).toMatch(/^\d+h\d* \(swim \S+, ride \S+, run \S+\)$/);
  expect(week.longest).toMatch(/^swim \d+yd, ride \dh\d*, run /);
  expect(season[7].match(/Lakeside/g)).toHaveLength(1);
  const { workouts } = (await call("get_plan", { week: 8 })).week;
  expect(workouts.slice(-3).map(({ title, total }) => `${title} ${total.split(",")[0]}`)).toEqual([
    "Lakeside, 1/3: Swimming 1500m",
    "Lakeside, 2/3: Cycling 40km",
    "Lakeside, 3/3: Running 10km",
  ]);
  const [ride, run] = workouts.filter(({ brick }) => brick);
  expect([ride.title, run.title]).toEqual([expect.stringMatching(/^Brick 1\/2/), expect.stringMatching(/^Brick 2\/2/)]);
  expect(ride.total).not.toContain("km");
});

test("the notebook has each sport's hours, zones, totals and records", async () => {
  const { plansFolder, coach } = await triathlete();
  const read = (name: string) => readFileSync(join(plansFolder, name), "utf8");
  expect(read(`weeks/${MONDAY}.md`)).toMatch(/Swimming · 0min \/ \S+ · longest \d+yd/);
  for (const name of ["plan.md", "athlete.md"]) expect(read(name)).toContain("## Cycling · Power");
  const history = JSON.stringify(historyPages(coach));
  expect(history).toMatch(/Running ×2: 18.7km, \S+ · Cycling ×2: 87.5km/);
  expect(history).toContain("Longest swim · **2425m**");
});

test("a review counts time, and hours on the bike do not make up for a sport that was left out", async () => {
  const chat = await withoutPages();
  chat.setNow("2026-01-12T08:00:00Z");
  await record(chat, { cycling: 6, running: 2.7 }, "2026-01-12", MONDAY);
  await chat.call("update_athlete", { ftp: "235W" });
  const review = await chat.call("review_training");
  expect(review.verdict).toBe("time to change");
  expect(review.reasons[0]).toMatch(/^Far less swimming on record than planned: 0min against/);
  expect(review.balance).toMatch(/^8h42 in all; swimming 0%, cycling 69%, running 31%\. Planned/);
  expect(Object.keys(review.new_paces)).toEqual(["cycling"]);
  expect(review.proposal.changes).toContain("Future cycling targets follow: FTP 235W, as stated on 2026-01-12.");
  const runLeg = async (query: object) =>
    (await chat.call("get_plan", { week: 8, ...query })).week.workouts.at(-1).text;
  expect(await runLeg({ proposal_id: review.proposal.proposal_id })).toMatch(/@\d:\d\d-\d:\d\d\/km/);
  expect(review.proposal.cautions ?? []).not.toContainEqual(expect.stringContaining("target"));
});

test("a rider's first recorded week is not set against the weeks before the record", async () => {
  const chat = await testCoach({ now: `${MONDAY}T08:00:00Z`, writesPages: false });
  await record(chat, { cycling: 6 }, MONDAY, "2025-12-24");
  const { verdict, reasons } = await chat.call("review_training");
  expect([verdict, reasons[0]]).toEqual(["unproven", expect.stringMatching(/^No plan or earlier cycling/)]);
});

test("a chart takes a pool swim's pace from its lengths, and a ride's power without its spikes", () => {
  const unjudged = { confirmed: { badHeartRate: [], leftOut: [] }, analysis: { repetitions: [], faults: [] } };
  const lengths = [
    { startS: 0, durationS: 20 },
    { startS: 20, durationS: 10, isRest: true },
    { startS: 30, durationS: 25 },
  ];
  const swim = activityData(
    { ...unjudged, activity: { sport: "swimming", poolLengthM: 25 }, detail: { laps: [], lengths } },
    "metric",
  );
  expect([0, 12, 20].map((at) => swim?.points[at]?.speedMPerS)).toEqual([1.25, undefined, 1]);
  const streams = { timeS: [0, 1, 2, 3], powerW: [200, 9000, 100, 120] };
  const ride = activityData(
    { ...unjudged, activity: { sport: "cycling", avgPowerW: 140 }, detail: { laps: [], streams } },
    "metric",
  );
  expect(ride?.points.map(({ powerW }) => powerW)).toEqual([200, 110]);
});

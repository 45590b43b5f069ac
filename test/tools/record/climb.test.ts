import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import FitParser from "fit-file-parser";
import { describe, expect, test } from "vitest";
import { decodeWorkout } from "../../../providers/garmin/calendar/decode.ts";
import { STORED_WORKOUT } from "../../../providers/garmin/calendar/shapes.ts";
import { exportEverything } from "../../../src/coach/data/export.ts";
import { summedClimb } from "../../../src/domain/activity/recording/climb.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { takeNotebookEdits } from "../../../src/tools/notebook-edits.ts";
import { fakeGarmin } from "../../fakes/garmin.ts";
import { fakeIntervals } from "../../fakes/intervals.ts";
import { plannedAthlete } from "../../support/athletes/planned-athlete.ts";
import { testCoach } from "../../support/coach.ts";
import { day, runner } from "../../support/planned.ts";
import { connectHome, started } from "../../support/services.ts";

const ALPS = { name: "Alps", date: day(111), distance: "50km", event: "trail", climb: "2500m" };

describe("climb from a recording", () => {
  const timeS = range(7200);
  const noise = (at: number) => ((Math.sin(at * 12.9898) * 43758.5453) % 1) * 6;
  const hills = (at: number) => 150 - 150 * Math.cos((at / 3600) * 2 * Math.PI);

  test("is not invented by a noisy barometer, a spike or a reset", () => {
    const faults = (at: number) => noise(at) + (at % 1000 === 500 ? 300 : 0) + (at > 3600 ? 120 : 0);
    expect(summedClimb({ timeS, altitudeM: timeS.map(faults) }).ascentM).toBeLessThan(10);
    const { ascentM, descentM } = summedClimb({ timeS, altitudeM: timeS.map((at) => hills(at) + faults(at)) });
    for (const heightM of [ascentM, descentM]) expect(Math.abs(heightM - 600)).toBeLessThan(20);
  });

  test("is summed from a GPX file, and gives way to the athlete's correction", async () => {
    const { call, folder, coach } = await testCoach({ now: "2026-04-24T08:00:00Z" });
    const point = (at: number) =>
      `<trkpt lat="${45 + at * 2e-5}" lon="6"><ele>${hills(at)}</ele><time>${new Date(Date.parse("2026-04-22T10:00:00Z") + at * 1000).toISOString()}</time></trkpt>`;
    const points = range(361).map((at) => point(at * 10));
    writeFileSync(
      join(folder, "run.gpx"),
      `<gpx><trk><type>running</type><trkseg>${points.join("")}</trkseg></trk></gpx>`,
    );
    await call("import_files", { paths: ["run.gpx"] });
    expect(exportEverything(coach).activities[0].climb_m).toBeCloseTo(300, -1);
    expect((await call("log_activity", { id: "a1", climb: "1200ft" })).corrected.climb).toMatch(/^366m, was \d+m$/);
  });
});

describe("a mountain run", () => {
  test("is no lost form, no easy run gone wrong and no doubt, and a trail race lowers nothing", async () => {
    const { call, log, goTo } = await runner();
    await call("update_athlete", { max_hr: 190 });
    goTo(13, "20:00");
    await log(day(0), 10, 60, { avg_hr: 140 });
    for (const at of [2, 4, 6, 8]) await log(day(at), 12, 110, { climb: "900m", avg_hr: 145 });
    const { activity, doubt } = await log(day(10), 16, 150, { climb: "1200m", avg_hr: 140 });
    expect(doubt).toBeUndefined();
    const { summary, verdict } = await call("analyze_activity", { id: activity.id });
    expect(summary).toMatch(/9:23\/km, 1200m of climbing, like 6:\d\d\/km on the flat/);
    expect(`${verdict}`).toContain("Kept easy");
    await log(day(13), 21, 190, { climb: "1400m", race: true });
    expect((await call("get_zones")).fitness).toMatch(/^VDOT 43.0/);
    expect(JSON.stringify(await call("review_training"))).not.toContain("would have been off");
  });

  test("with feet given as metres, or an impossible climb, is asked about", async () => {
    const { call, log } = await runner();
    const { activity, doubt } = await log(day(0), 10, 58, { climb: "1200m" });
    expect(doubt).toContain("Was it 1200ft");
    expect((await call("log_activity", { id: activity.id, climb: "1200ft" })).doubt).toBeUndefined();
    const hike = await call("log_activity", { date: day(-1), sport: "hiking", duration: "1h", climb: "3000m" });
    expect(hike.doubt).toContain("climb of 3000m");
  });

  test("completes a flat workout by its time", async () => {
    const { call, ran, goTo } = await plannedAthlete();
    goTo(2, "20:00");
    const { activity } = await ran(2, "5km", "46min", { climb: "400m" });
    expect((await call("get_plan")).week.workouts[1].outcome).toMatch(/^done/);
    expect(JSON.stringify(await call("analyze_activity", { id: activity.id }))).toContain("The planned amount");
  });
});

describe("a trail plan", () => {
  test("takes a recorded hike for its hiking practice, and never for a plain run", async () => {
    const { call, goTo } = await plannedAthlete();
    const changes = [{ op: "replace", id: "w2", text: "10min @E, 30min hike 250m D+, 10min @E" }];
    const { proposal_id, findings = [] } = await call("propose_change", { reason: "Hills", changes });
    await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
    goTo(3, "20:00");
    for (const at of [2, 3]) await call("log_activity", { date: day(at), sport: "hiking", duration: "50min" });
    const [, practice, run] = (await call("get_plan")).week.workouts;
    expect(practice.outcome).toMatch(/^done/);
    expect(run.outcome ?? "planned").not.toMatch(/^done/);
  });

  test("shows time, distance and climb, counts hikes, and lifts for the descents", async () => {
    const { call, apply, log, goTo, plan, plansFolder, coach } = await runner(ALPS);
    await call("update_athlete", { strength: { per_week: 2 } });
    const preview = await call("propose_plan");
    expect(preview.weeks[4]).toMatch(/: \dh\d*, [\d.]+km, \d+m climb, longest \dh/);
    await apply(preview);
    goTo(6, "20:00");
    await call("log_activity", { date: day(5), sport: "hiking", duration: "3h", distance: "10km", climb: "900m" });
    await log(day(6), 14, 120, { climb: "600m" });
    const done = "5h, 14km, 1500m climb";
    expect((await call("get_plan")).week.done).toBe(done);
    expect((await call("check_in")).week).toContain(done);
    expect(readFileSync(join(plansFolder, "README.md"), "utf8")).toContain(done);
    expect((await call("review_training")).done.running).toContain("14km, 2h, 600m climb");
    expect(exportEverything(coach).plan.workouts.find(({ kind }) => kind === "race").climb_m).toBe(2500);

    const stepDowns = plan().workouts.flatMap(({ date, lifts = [] }) =>
      lifts.filter(({ exercise }) => exercise === "step-down").map((lift) => ({ ...lift, date })),
    );
    expect(stepDowns[0]).toMatchObject({ sets: 2, reps: 6 });
    expect(stepDowns.at(-1).reps).toBe(12);
    expect(stepDowns.at(-1).date <= day(111 - 14)).toBe(true);
  });

  test("has no step-downs for a flat race or one that is too near, and a what-if takes a climb", async () => {
    const { call, coach } = await runner();
    await call("update_athlete", { strength: { per_week: 2 } });
    for (const race of [{ climb: "900m" }, { date: day(27), distance: "20km", climb: "900m" }]) {
      const { proposal_id, weeks } = await call("propose_plan", { races: [{ ...ALPS, ...race }] });
      expect(weeks.join()).toContain("m climb");
      expect(JSON.stringify(coach.store.proposals.get(proposal_id))).not.toContain("step-down");
    }
  });

  test("keeps its event and climb on the athlete sheet, which can change them", async () => {
    const { call, coach, plansFolder } = await testCoach({ now: `${day(0)}T08:00:00Z` });
    await call("set_goal", ALPS);
    const path = join(plansFolder, "athlete.md");
    const edit = async (from, to) => {
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
      await takeNotebookEdits(coach);
      await call("add_journal_entry", { text: "Edited" });
      return coach.store.goals.all()[0];
    };
    expect(await edit("50km · trail · 2500m climb", "50km · trail · 9000ft gain")).toMatchObject({
      event: "trail",
      ascentM: expect.closeTo(2743, 0),
    });
    const { event, ascentM } = await edit(" · trail · 2743m climb", "");
    expect([event, ascentM]).toEqual([undefined, undefined]);
  });
});

describe("a hill workout is delivered by time, effort and heart rate", () => {
  const text = "20min @E, 3x(6min @RPE7 70m D+, 4min jog 70m D-), 10min hike 100m D+, 10min @E";
  async function delivered(env, connect?) {
    const athlete = await plannedAthlete(env);
    const { call } = athlete;
    connect?.(athlete.home);
    await call("update_athlete", { max_hr: 190 });
    const { proposal_id, findings = [] } = await call("propose_change", {
      reason: "Hills",
      changes: [{ op: "replace", id: "w1", text }],
    });
    await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
    const preview = await call("propose_delivery", { weeks: 1, include: "structured" });
    await call("apply_delivery", { proposal_id: preview.proposal_id });
    return athlete;
  }

  test.each([170, null])("to Intervals.icu, whose threshold heart rate is %s", async (lthr) => {
    const fake = await started(fakeIntervals());
    fake.account.runSettings.lthr = lthr;
    await delivered({ ...fake.env, STRIDEBOOK_INTERVALS_KEY: fake.key });
    const [{ type, description }] = fake.events.values();
    expect(type).toBe("TrailRun");
    expect(description).toMatch(lthr ? /- Threshold 6m \d+-\d+% LTHR/ : /- Threshold 6m\n/);
    expect(description).toMatch(/Threshold 6min HR 1\d\d-1\d\d \(RPE 7, 70m up\)/);
    expect(description).not.toMatch(/Pace|\/km/);
  });

  test("to Garmin", async () => {
    const fake = await started(fakeGarmin());
    await delivered(fake.env, (home) => connectHome(home, fake));
    const steps = decodeWorkout(STORED_WORKOUT.parse(fake.calendar.entries()[0].raw)).steps.flatMap(
      (block) => block.steps ?? block,
    );
    expect(steps.some(({ pace }) => pace)).toBe(false);
    expect(steps[1]).toMatchObject({ durationS: 360, hr: { low: expect.any(Number) }, detail: "RPE 7, 70m up" });
    expect(steps[3]).toMatchObject({ role: "work", cue: "Hike", detail: "100m up" });
  });

  test("to a watch file", async () => {
    const outbox = join((await delivered({})).plansFolder, "watch");
    const bytes = readFileSync(
      join(
        outbox,
        readdirSync(outbox).find((name) => name.endsWith(".fit")),
      ),
    );
    const { workout, workout_step } = (await new FitParser({ force: false }).parseAsync(new Uint8Array(bytes).buffer))
      .messages;
    expect(workout[0].sub_sport).toBe("trail");
    expect(workout_step.map(({ target_type }) => target_type)).not.toContain("speed");
    expect(workout_step[1]).toMatchObject({ target_type: "heart_rate", notes: "Threshold | RPE 7, 70m up" });
  });
});

test.each([
  ["700m", /More than planned .*700m of climbing against 240m planned/, true],
  ["300m", /The planned amount/, false],
  ["40m", /Less than planned .*40m of climbing against 240m planned/, false],
])("a debrief judges %s of climb against 240m planned", async (climb, verdict, isWarned) => {
  const { call, setNow } = await runner();
  const { proposal_id } = await call("propose_plan", { workouts: [{ date: day(1), text: "60min @E +240m" }] });
  await call("apply_plan", { proposal_id });
  setNow(`${day(1)}T20:00:00Z`);
  await call("log_activity", { date: day(1), sport: "running", distance: "8km", duration: "62min", climb });
  const said = JSON.stringify(await call("analyze_activity"));
  expect(said).toMatch(verdict);
  expect(said.includes("keep the next two days easy and flat")).toBe(isWarned);
});

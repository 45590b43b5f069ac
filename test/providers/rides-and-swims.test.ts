import FitParser from "fit-file-parser";
import { describe, expect, test } from "vitest";
import { encodeFile } from "../../providers/files/watch/workout-file.ts";
import { decodeWorkout } from "../../providers/garmin/calendar/decode.ts";
import { encodeWorkout } from "../../providers/garmin/calendar/encode.ts";
import { WORKOUT } from "../../providers/garmin/calendar/shapes.ts";
import { decodeSteps } from "../../providers/intervals/calendar/decode.ts";
import { encode } from "../../providers/intervals/calendar/encode.ts";
import { range, sum } from "../../src/domain/measures/numbers.ts";
import { holds } from "../../src/domain/workout/watch/delivery.ts";
import { deviceStepCount } from "../../src/domain/workout/watch/device-steps.ts";
import { withStairs } from "../../src/domain/workout/watch/ramps.ts";
import { stepDifferences } from "../../src/domain/workout/watch/watch-compare.ts";
import { fakeGarminCalendar } from "../fakes/garmin-calendar.ts";
import { parseWorkoutText } from "../fakes/intervals-parser.ts";
import { watchRide, watchSwim } from "../support/watch-workouts.ts";

const SHARE = { low: 0.88, high: 0.93 };
const HR = { low: 128, high: 144 };
const CADENCE = { low: 85, high: 95 };
const oneStep = (step, changes = {}) =>
  watchRide({ steps: [{ role: "work", durationS: 600, ...step }], thresholdW: undefined, ...changes });
const OPEN_WATER = watchSwim("m", { pool: undefined, setting: "open-water" });
const EVERY_KIND = Object.entries({
  "a trainer ride": watchRide(),
  "a road ride": watchRide({ setting: undefined }),
  "a ride with no FTP": oneStep({ powerShare: SHARE }),
  "a ride with no meter": oneStep({ hr: HR, cadenceRpm: CADENCE }),
  "a swim in metres": watchSwim(),
  "a swim in yards": watchSwim("yd"),
  "open water": OPEN_WATER,
});

describe("stairs", () => {
  const ramp = { role: "work", durationS: 1201, powerShare: { low: 0.5, high: 1.5 }, ramp: "up" };

  test("keep a ramp's time and work, and give way to a device's limit", () => {
    const stairs = withStairs([ramp]);
    expect([stairs.length, sum(stairs, ({ durationS }) => durationS)]).toEqual([20, 1201]);
    expect(sum(stairs, ({ powerShare }) => powerShare.low + powerShare.high) / 40).toBeCloseTo(1);
    expect(deviceStepCount(withStairs(range(4).map(() => ramp)))).toBe(48);
  });
});

describe("Intervals.icu", () => {
  const byType = { Ride: { thresholdHr: 160, thresholdW: 250, indoorThresholdW: 240 }, Swim: {}, OpenWaterSwim: {} };
  const encoded = (workout, more = {}) => encode(workout, { thresholdHr: 175, byType, cautions: [], ...more });
  const textOf = (workout) => encoded({ ...workout, note: undefined }).payload.description;

  test.each(EVERY_KIND)("reads %s as it was shown", (_, workout) => {
    const { payload, shows } = encoded(workout);
    expect(stepDifferences(shows.steps, decodeSteps(parseWorkoutText(payload.description).steps, 160))).toEqual([]);
  });

  test("gets ramps on a trainer, and stairs with steadied power on the road", () => {
    const { payload, shows } = encoded(watchRide());
    expect(payload).toMatchObject({ type: "Ride", indoor: true, target: "POWER" });
    expect(payload.description).toMatch(/- 10m ramp 100-150w .*- Sweet spot 10m 176-184w 80-90rpm\n.*ramp 110-90w/s);
    expect(stepDifferences(watchRide().steps, shows.steps)).toEqual([]);
    const road = encoded(watchRide({ setting: undefined })).payload;
    expect([road.indoor, road.description.includes("ramp")]).toEqual([false, false]);
    expect(road.description).toContain("- 2m 140-150w power=3s intensity=warmup");
  });

  test("frees the trainer for a step with no power", () => {
    const steps = [...watchRide().steps, { role: "work", durationS: 20, cue: "Sprint" }];
    expect(textOf(watchRide({ steps }))).toContain("- Sprint 20s freeride");
  });

  test("gets one kind of target, against the ride's own threshold", () => {
    const powerW = { low: 150, high: 170 };
    expect(textOf(oneStep({ hr: HR, powerShare: SHARE }))).toMatch(/^- 10m 80-90% LTHR hr=1s\n\n10min 88-93% FTP/);
    expect(textOf(oneStep({ hr: HR, powerW }))).toBe("- 10m 150-170w\n\n10min 150-170W HR 128-144");
    expect(textOf(oneStep({ hr: { high: 144 }, powerW }))).toMatch(/^- 10m 50-90% LTHR/);
    expect(encoded(oneStep({ hr: HR }), { byType: {} }).losses).toEqual([expect.stringContaining("ride settings")]);
  });

  test("has its own thresholds named only where they change the workout", () => {
    const said = (workout, more) => encoded(workout, more).losses.join();
    expect(said(watchRide())).not.toContain("FTP");
    expect(said(watchRide(), { sharesGoTo: "Zwift" })).toContain("FTP of 240 W, and the plan 200 W");
    expect(said(watchRide({ thresholdW: 238 }), { sharesGoTo: "Zwift" })).not.toContain("FTP");
    expect(said(oneStep({ powerShare: SHARE }, { setting: undefined }))).toContain("shares of the 250 W");
    expect(said(watchSwim())).toContain("no swim threshold");
    expect(said(watchSwim(), { byType: { Swim: { thresholdMPerS: 0.9 } } })).not.toContain("threshold");
  });

  test("gets a swim in its own spellings, with rests as steps", () => {
    expect(textOf(watchSwim("yd")).split("\n\n")).toEqual([
      "Pool length: 25y",
      "Warmup\n- Easy choice 300yrd intensity=warmup",
      "4x\n- Back kick fins board 50yrd\n- 20s intensity=rest",
      "6x\n- Threshold 100yrd 1:54-1:50/100y Pace\n- 20s intensity=rest",
      "Cooldown\n- Breast 100yrd intensity=cooldown",
      "Threshold 100yd 1:50-1:54/100yd on 2:10",
    ]);
    const drill = { role: "work", distanceM: 25, drill: "drill", detail: "catch-up" };
    expect(textOf(watchSwim("m", { steps: [drill] }))).toContain("- Catch up drill 25mtr");
    const blind = watchSwim("m", { steps: [{ role: "work", distanceM: 1000, sendOffS: 1200 }] });
    expect(textOf(blind)).toContain("- 1000mtr\n\n- Press lap 1s intensity=rest");
    const { type, description } = encoded({ ...OPEN_WATER, note: "Pool length: 50m" }).payload;
    expect([type, parseWorkoutText(description).options]).toEqual(["OpenWaterSwim", undefined]);
  });

  test.each([
    ["/100m", "/100mtr"],
    ["1:54-1:50/100m", "CSS"],
    ["100mtr", "100m"],
    ["50mtr", "50yd"],
    ["\n- 20s intensity=rest", " 20s rest"],
  ])("would be caught misreading %j written as %j", (right, wrong) => {
    const { payload, shows } = encoded(watchSwim());
    const { steps } = parseWorkoutText(payload.description.replace(right, wrong));
    expect(stepDifferences(shows.steps, decodeSteps(steps, undefined))).not.toEqual([]);
  });
});

describe("Garmin", () => {
  const stepsOf = (workout) => encodeWorkout(workout).payload.workoutSegments[0].workoutSteps;
  function isHeld(workout, spoil = (json) => json) {
    const { payload, shows } = encodeWorkout(workout);
    const request = { method: "POST", path: "/workout-service/workout", body: spoil(JSON.stringify(payload)) };
    const stored = decodeWorkout(WORKOUT.parse(fakeGarminCalendar().answer(request).body));
    return holds({ date: workout.date, shows: stored }, { workout, shows });
  }

  test.each(EVERY_KIND)("holds %s as it was shown", (_, workout) => expect(isHeld(workout)).toBe(true));

  test("gets plain watts with cadence second, and a share only as words", () => {
    expect(stepsOf(watchRide())[5].workoutSteps[0]).toMatchObject({
      targetType: { workoutTargetTypeId: 2 },
      targetValueOne: 176,
      targetValueTwo: 184,
      secondaryTargetType: { workoutTargetTypeId: 3 },
      secondaryTargetValueOne: 80,
      secondaryTargetValueTwo: 90,
    });
    expect(stepDifferences(withStairs(watchRide().steps), encodeWorkout(watchRide()).shows.steps)).toEqual([]);
    expect(stepsOf(oneStep({ powerShare: SHARE, hr: HR }))).toMatchObject([
      { targetType: { workoutTargetTypeId: 4 }, description: "88-93% FTP" },
    ]);
  });

  test("keeps a ceiling as the second target, ahead of cadence", () => {
    const capped = oneStep({ powerW: { low: 150, high: 170 }, hr: { high: 140 }, cadenceRpm: CADENCE });
    expect(stepsOf(capped)).toMatchObject([{ secondaryTargetValueTwo: 140, description: "85-95rpm" }]);
  });

  test("gets a yard pool in yards, with strokes, equipment, rests and send-offs", () => {
    const yard = { unitId: 230, unitKey: "yard", factor: 91.44 };
    expect(encodeWorkout(watchSwim("yd")).payload).toMatchObject({ poolLength: 25, poolLengthUnit: yard });
    expect(stepsOf(watchSwim("yd"))).toMatchObject([
      { endConditionValue: 300, preferredEndConditionUnit: yard, strokeType: { strokeTypeId: 1 } },
      {
        workoutSteps: [
          { strokeType: { strokeTypeId: 2 }, drillType: { drillTypeId: 1 }, equipmentType: { equipmentTypeId: 1 } },
          { stepType: { stepTypeId: 5 }, endCondition: { conditionTypeId: 8 }, endConditionValue: 20 },
        ],
      },
      {
        workoutSteps: [
          {
            strokeType: { strokeTypeId: 6 },
            targetType: { workoutTargetTypeId: 1 },
            secondaryTargetType: { workoutTargetTypeId: 6 },
            secondaryTargetValueOne: 0.81643,
          },
          { stepType: { stepTypeId: 5 }, endCondition: { conditionTypeId: 9 }, endConditionValue: 130 },
        ],
      },
      { strokeType: { strokeTypeId: 3 } },
    ]);
  });

  test.each([
    ["no stroke", '"strokeTypeId":6', '"strokeTypeId":null'],
    ["FIT's number for a stroke", '"strokeTypeId":2', '"strokeTypeId":1'],
    ["yards with no unit", "preferredEndConditionUnit", "unit"],
    ["no pool", '"poolLength":25', '"poolLength":null'],
    ["a rest for a send-off", '"conditionTypeId":9', '"conditionTypeId":8'],
    ["another sport", '"sportTypeId":4', '"sportTypeId":10'],
  ])("would be caught holding %s", (_, right, wrong) => {
    expect(isHeld(watchSwim("yd"), (json) => json.replace(right, wrong))).toBe(false);
  });

  test("counts a send-off as a step", () => {
    const steps = range(26).map(() => ({ role: "work", distanceM: 100, sendOffS: 120 }));
    expect(encodeWorkout(watchSwim("m", { steps })).refusal).toContain("52 steps");
  });
});

describe("a FIT file", () => {
  async function messagesOf(workout) {
    const bytes = Buffer.from((await encodeFile(workout)).payload.base64, "base64");
    return (await new FitParser({ force: false }).parseAsync(new Uint8Array(bytes).buffer)).messages;
  }

  test("counts watts from 1000, and a share from 0", async () => {
    const { workout, workout_step } = await messagesOf(watchRide());
    expect(workout).toMatchObject([{ sport: "cycling", sub_sport: "indoor_cycling" }]);
    expect(workout_step[5]).toMatchObject({
      target_type: "power",
      custom_target_value_low: 1176,
      secondary_target_type: "cadence",
      secondary_custom_target_value_high: 90,
    });
    const shared = oneStep({ powerShare: SHARE });
    expect((await messagesOf(shared)).workout_step).toMatchObject([{ custom_target_value_low: 88 }]);
    for (const ride of [watchRide(), shared])
      expect(stepDifferences(withStairs(ride.steps), (await encodeFile(ride)).shows.steps)).toEqual([]);
  });

  test("keeps a yard pool in metres, with FIT's own strokes", async () => {
    const { workout, workout_step } = await messagesOf(watchSwim("yd"));
    expect(workout).toMatchObject([{ sub_sport: "lap_swimming", pool_length: 22.86, pool_length_unit: "statute" }]);
    expect(workout_step).toMatchObject([
      { duration_value: 27_432, target_type: "swim_stroke", target_value: 255 },
      { target_value: 4, equipment: "swim_fins", notes: "Back kick fins board" },
      { intensity: "rest", duration_type: "time", target_type: "open" },
      { target_value: 4 },
      { target_value: 0, secondary_target_type: "speed" },
      { intensity: "rest", duration_type: "repetition_time", duration_value: 130_000 },
      { duration_value: 4, target_value: 6 },
      { target_value: 2 },
    ]);
    expect((await encodeFile(watchSwim("yd"))).shows).toMatchObject({
      pool: { lengthM: 22.86, unit: "yd" },
      steps: [{ stroke: "choice" }, {}, { steps: [{ sendOffS: 130 }] }, { stroke: "breast" }],
    });
    expect((await messagesOf(OPEN_WATER)).workout).toMatchObject([{ sub_sport: "open_water" }]);
  });
});

import { expect, test } from "vitest";
import { altitudeLossShare, heatOf } from "../../../sports/running/fitness/conditions.ts";
import { situationWith } from "../../support/athletes.ts";

const situation = situationWith();

test("humidity becomes a dew point: 30°C at 50% is 86°F plus 65°F", () => {
  expect(heatOf({ temperatureC: 30, humidityShare: 0.5 }, situation)).toEqual({
    sumF: 151,
    slowShare: expect.closeTo(0.0465, 4),
    tooHotForHardRunning: false,
  });
});

test("a cool day costs nothing, and an unknown one is unknown", () => {
  expect(heatOf({ temperatureC: 8, dewPointC: 2 }, situation)?.slowShare).toBe(0);
  expect(heatOf({}, situation)).toBeUndefined();
});

test("altitude counts from 300 m, at the athlete's own rate when they have one", () => {
  const own = situationWith({
    athlete: { ruleOverrides: [{ rule: "altitude-pace", number: "loss_per_1000_m_share", value: 0.015 }] },
  });
  expect(altitudeLossShare({ altitudeM: 200 }, situation)).toBe(0);
  expect(altitudeLossShare({ altitudeM: 2300 }, situation)).toBeCloseTo(0.06);
  expect(altitudeLossShare({ altitudeM: 2300 }, own)).toBeCloseTo(0.03);
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { criticalPowerOf } from "../../../sports/cycling/fitness/critical-power.ts";
import { joinFacts } from "../../../src/domain/activity/merging/join.ts";
import { normalizedPowerW, powerLoad } from "../../../src/domain/activity/recording/power.ts";
import { rideMeasures, saysAssisted } from "../../../src/domain/activity/recording/ride-measures.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { createRuleBook } from "../../../src/domain/rules.ts";
import { decode } from "../../providers/files/decode.ts";
import { packagedRules } from "../../support/athletes.ts";
import { sampleFolder } from "../../support/samples.ts";

const RIDE = { sport: "cycling", date: "2027-01-02", durationS: 3600 };
const HOUR = range(3600);
const alternating = (atS) => (Math.floor(atS / 60) % 2 === 0 ? 300 : 100);
const scattered = (atS) => 190 + ((atS * 7) % 21);

function measured(wattsAt, { timeS = HOUR, pauses, facts, hrAt } = {}) {
  const streams = { timeS, powerW: timeS.map(wattsAt), hr: hrAt && timeS.map(hrAt) };
  return rideMeasures({ ...RIDE, ...facts }, { laps: [], streams, pauses });
}
const bestOver = ({ powerBests }, lengthS) => powerBests.find(({ durationS }) => durationS === lengthS).watts;

test("the published check values hold", () => {
  const normalizedW = normalizedPowerW(HOUR.map(alternating));
  expect(normalizedW).toBeCloseTo(239.1, 1);
  expect(powerLoad(normalizedW, 250, 3600)).toBeCloseTo(91.5, 1);
  expect(measured(alternating)).toMatchObject({ avgPowerW: 200, workKj: 720, powerFaults: undefined });
  const efforts = [
    { durationS: 180, watts: 330 },
    { durationS: 720, watts: 270 },
  ];
  expect(criticalPowerOf(efforts, createRuleBook(packagedRules))).toEqual({ watts: 250, reserveJ: 14_400 });
});

describe("normalised power is the same", () => {
  const afterStop = HOUR.map((atS) => (atS < 1800 ? atS : atS + 7200));
  const pauses = [{ startS: 1800, durationS: 7200 }];
  test.each([
    ["over a long pause", alternating, { timeS: afterStop, pauses }],
    ["over a pause with no timer events", alternating, { timeS: afterStop }],
    [
      "when samples go on through a pause",
      (atS) => (atS >= 1800 && atS < 9000 ? 0 : alternating(atS)),
      { timeS: range(10_800), pauses },
    ],
    ["with smart recording", alternating, { timeS: HOUR.filter((atS) => [0, 2, 11].includes(atS % 20)) }],
    ["over short dropouts", (atS) => (atS % 20 > 15 ? null : alternating(atS)), {}],
    ["with spikes", (atS) => ({ 500: 65_000, 700: 1900, 701: 1900 })[atS] ?? alternating(atS), {}],
  ])("%s", (_, wattsAt, options) => {
    const measures = measured(wattsAt, options);
    expect(measures.normalizedPowerW).toBe(239);
    expect(bestOver(measures, 5)).toBe(300);
  });
});

test("coasting counts, a sprint is kept, and a best never joins two efforts", () => {
  expect(measured((atS) => (atS % 4 === 0 ? 0 : 200)).avgPowerW).toBe(150);
  expect(
    bestOver(
      measured((atS) => (atS >= 100 && atS < 108 ? 1300 : 200)),
      5,
    ),
  ).toBe(1300);
  expect(
    bestOver(
      measured(() => 300, { timeS: range(1200).map((atS) => (atS < 600 ? atS : atS + 600)) }),
      1200,
    ),
  ).toBe(150);
});

test("a failed meter gives no figures for the ride, and says why", () => {
  expect(measured((atS) => (atS < 2400 ? scattered(atS) : null))).toMatchObject({
    normalizedPowerW: undefined,
    powerFaults: [{ kind: "dropouts", durationS: 1200 }],
  });
  const stuck = (atS) => (atS < 2000 ? scattered(atS) : 412);
  expect(measured(stuck).powerFaults[0].kind).toBe("stuck");
  expect(bestOver(measured(stuck), 1200)).toBe(197);
  expect(measured(stuck, { facts: { terrain: "indoor" } }).powerFaults).toBeUndefined();
  expect(measured(() => 900)).toMatchObject({ powerBests: undefined, powerFaults: [{ kind: "impossible" }] });
});

test("decoupling is given for a steady ride only", () => {
  const hrAt = (atS) => (atS < 2100 ? 133 : 140);
  expect(measured(scattered, { hrAt }).decouplingShare).toBeCloseTo(0.05, 2);
  expect(measured(alternating, { hrAt }).decouplingShare).toBeUndefined();
});

test("a ride in two files has the measures of the whole", () => {
  const joined = joinFacts([150, 250].map((watts) => ({ ...RIDE, ...measured(() => watts) })));
  expect(joined).toMatchObject({ avgPowerW: 200, normalizedPowerW: 217, workKj: 1440 });
  expect(bestOver(joined, 1200)).toBe(250);
});

test("e-bikes are known by type and name", () => {
  const assisted = [
    "EBikeRide",
    "EMountainBikeRide",
    "e_bike_fitness",
    "cycling e_bike_mountain",
    "e_biking",
    "E-Bike Ride",
    "Sortie vélo électrique",
  ];
  expect(assisted.filter((words) => !saysAssisted(words))).toEqual([]);
  expect(
    [
      "MountainBikeRide",
      "The bike path",
      "Lee Road loop",
      "Route E road race",
      "Le vélo du dimanche",
      "Corsa e bike",
    ].filter(saysAssisted),
  ).toEqual([]);
});

const folder = sampleFolder("files");

test.skipIf(!existsSync(folder))("normalised power is within 2.5% of the device's own on real rides", async () => {
  const ratios = [];
  for (const file of readdirSync(folder).filter((name) => /^(ride|multisport)-.*fit$/.test(name))) {
    const bytes = readFileSync(new URL(file, folder));
    for (const { facts, detail } of (await decode(bytes, { timeZone: "UTC" }, file)).records) {
      // The reader passes on the device's figure, which the samples then replace.
      const ours = rideMeasures(facts, detail).normalizedPowerW;
      if (facts.normalizedPowerW) ratios.push(ours / facts.normalizedPowerW);
    }
  }
  expect(ratios).not.toEqual([]);
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.025);
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pacingFor } from "../../../sports/running/fitness/pacing.ts";
import { raceTimeS } from "../../../sports/running/fitness/vdot.ts";
import { formatClock } from "../../../src/text/format.ts";
import { situationWith } from "../../support/athletes.ts";
import { testCoach } from "../../support/coach.ts";
import { samplePath } from "../../support/samples.ts";

// The tables of Jack Daniels, "Daniels' Running Formula". They are in copyright, so they are not in the repository.
const TABLES = samplePath("science");
const RACES_M = {
  "1500m": 1500,
  mile: 1609.344,
  "3000m": 3000,
  "2mile": 3218.688,
  "5k": 5000,
  "10k": 10_000,
  "15k": 15_000,
  half: 21_097.5,
  marathon: 42_195,
};

function table(file: string) {
  const [names = [], ...rows] = readFileSync(join(TABLES, file), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(rows).toHaveLength(28);
  return rows.map((cells) => ({
    vdot: Number(cells[0]),
    /** The book leaves some cells empty. */
    expectNear(column: string, seconds: number, toleranceS: number) {
      expect(names).toContain(column);
      const cell = cells[names.indexOf(column)];
      if (cell)
        expect(Math.abs(seconds - Number(cell)), `${column} at VDOT ${cells[0]}`).toBeLessThanOrEqual(toleranceS);
    },
  }));
}

const secondsIn = (text: string) =>
  (text.match(/[\d:]+/g) ?? []).map((clock) => clock.split(":").reduce((total, part) => total * 60 + Number(part), 0));

describe.skipIf(!existsSync(TABLES))("Daniels' tables", () => {
  test("race times are within 0.35%", () => {
    for (const { vdot, expectNear } of table("daniels-race-times.csv")) {
      for (const [name, distanceM] of Object.entries(RACES_M)) {
        const timeS = raceTimeS(vdot, distanceM);
        expectNear(`${name}_s`, timeS, timeS * 0.0035);
      }
    }
  });

  test("training paces are within a few seconds", () => {
    for (const { vdot, expectNear } of table("daniels-training-paces.csv")) {
      const { mPerS, easyRange } = pacingFor({ score: vdot }, situationWith());
      expectNear("e_fast_km_s", easyRange.fastSPerKm, 3.5);
      expectNear("e_slow_km_s", easyRange.slowSPerKm, 3.5);
      expectNear("m_km_s", 1000 / mPerS.M, vdot >= 40 ? 3 : 11);
      expectNear("m_mile_2nd_ed_s", 1609.344 / mPerS.M, 2.5);
      expectNear("t_km_s", 1000 / mPerS.T, 1);
      expectNear("i_km_s", 1000 / mPerS.I, 1);
      expectNear("i_400m_s", 400 / mPerS.I, 1.5);
      expectNear("r_200m_s", 200 / mPerS.R, 2);
      expectNear("r_400m_s", 400 / mPerS.R, 2);
    }
  });

  test("get_zones gives them for a result, rounded to the second", async () => {
    const { call } = await testCoach();
    for (const { vdot, expectNear } of table("daniels-training-paces.csv")) {
      const { paces } = await call("get_zones", {
        result: { distance: "half", time: formatClock(raceTimeS(vdot, 21_097.5)) },
      });
      const pace = (zone: string, end = 0) => secondsIn(paces[zone])[end] ?? Number.NaN;
      expectNear("e_fast_km_s", pace("easy"), 4);
      expectNear("e_slow_km_s", pace("easy", 1), 4);
      expectNear("m_km_s", pace("marathon"), vdot >= 40 ? 3 : 11);
      expectNear("t_km_s", pace("threshold"), 1);
      expectNear("i_km_s", pace("interval"), 1);
      expectNear("r_400m_s", pace("repetition") * 0.4, 2);
    }
  });
});

import { expect, test } from "vitest";
import { testCoach } from "../../support/coach.ts";

test("check_workout gives a swim's steps, and totals in the pool's unit", async () => {
  const { call } = await testCoach();
  await call("update_athlete", { css: "1:30/100yd", pool: "25yd" });
  expect(await call("check_workout", { sport: "swimming", text: "4x200 @CSS on 3:20, 4x60 kick r15" })).toMatchObject({
    total: { distance: "1040yd", rest: "1:00" },
    warnings: [expect.stringMatching(/^swim-whole-lengths.*25yd pool: 60yd.*50yd/)],
    steps: [
      {
        repeat: 4,
        steps: [{ text: "200yd @CSS on 3:20", distance_m: 182.9, send_off_s: 200, pace: "1:30/100yd", time: "3:00" }],
      },
      { repeat: 4, steps: [{ text: "60yd kick" }, { duration_s: 15 }] },
    ],
  });
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testCoach, withoutPages } from "../support/coach.ts";

withoutPages();

// The phrases are model-written, in the manner of riders, masters swimmers and triathletes.
test("rides, swims and bricks are read as typed, and their printed form reads back the same", async () => {
  const { call } = await testCoach({ now: "2027-01-04T06:00:00Z" });
  await call("update_athlete", { units: "metric", ftp: "250W", css: "1:30/100m", pool: "25m", max_hr: 185 });
  await call("log_activity", { sport: "running", date: "2027-01-01", distance: "10km", duration: "46:00", race: true });
  await call("set_goal", { name: "Lake", date: "2027-06-06", event: "triathlon", distance: "half" });
  const rows = readFileSync(new URL("typed-phrases.txt", import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
  for (const [named, typed, printed] of rows.map((row) => row.split(/ \| | => /))) {
    const sport = named === "brick" ? undefined : named;
    const read = await call("check_workout", { text: typed.replaceAll("\\n", "\n"), sport });
    expect.soft(read.text, typed).toBe(printed);
    const again = await call("check_workout", { text: read.text, sport });
    expect.soft([again.steps, again.total], typed).toEqual([read.steps, read.total]);
  }
  for (const text of ["FTP test", "ramp test"])
    expect((await call("check_workout", { text, sport: "cycling" })).kind).toBe("test");
});

import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseWorkoutText } from "../../fakes/intervals-parser.ts";
import { sampleFolder } from "../../support/samples.ts";
import { ask, connected } from "./connected.ts";

const folder = sampleFolder("intervals");
const sample = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8"));
const EVER = { from: "2024-01-01", to: "2026-12-31" };

/** Each path, by its last part, answers with a body. Any other is not found. */
async function answering(bodies) {
  const { fake, provider } = await connected();
  fake.server.fault = ({ path }) => {
    const body = bodies[path.split("/").at(-1)];
    return { how: body ? { body } : { status: 404 } };
  };
  return provider;
}

describe.skipIf(!existsSync(folder))("recorded answers", () => {
  test("the fake parses workout text as the service did", () => {
    // The time for a distance is an estimate from the athlete's own settings.
    const certain = (steps) => steps.map((step) => (step.distance ? { ...step, duration: undefined } : step));
    for (const { description, workout_doc } of sample("workout-text-pairs"))
      expect(certain(parseWorkoutText(description).steps)).toEqual(certain(workout_doc.steps));
  });

  test("a run, and streams whose heart rate drops out", async () => {
    const bodies = { activities: [sample("activity-run")], "streams.json": sample("streams-hr-dropout") };
    const { activities } = await answering(bodies);
    const [record] = (await activities.list(EVER, ask())).records;
    expect(record.facts).toEqual({
      sport: "running",
      name: "Run 1",
      date: "2026-09-24",
      localStart: "2026-09-24T16:25:25",
      start: "2026-09-24T06:25:25Z",
      distanceM: 8030.29,
      durationS: 2372,
      movingS: 2372,
      elapsedS: 2373,
      ascentM: 85,
      descentM: 94,
      avgHr: 171,
      maxHr: 185,
      avgCadenceSpm: 166,
      effort: 7,
    });
    const { streams } = (await activities.detail(record, ask())).detail;
    expect(streams.hr.slice(24)).toEqual([138, 138, null, null, null, null]);
    expect(streams.speedMPerS.slice(0, 3)).toEqual([null, null, 2.21]);
    expect([streams.cadenceSpm[0], streams.distanceM.at(-1), streams.timeS.at(-1)]).toEqual([178, 94.2, 29]);
  });

  test("SDNN stays apart from rMSSD", async () => {
    const { wellness } = await answering({ wellness: sample("wellness-sdnn-only") });
    const both = { source: "Intervals.icu", restingHr: 54, weightKg: 70 };
    expect(await wellness.list(EVER, ask())).toEqual([
      { ...both, date: "2026-09-10", hrvSdnnMs: 40.37, sleepS: 26_934 },
      { ...both, date: "2026-09-11", hrvSdnnMs: 53.57, sleepS: 24_939 },
    ]);
  });

  test("run settings with no threshold pace", async () => {
    const provider = await answering({ 0: { id: "i0" }, "sport-settings": [sample("sport-settings-run")] });
    expect(await provider.profile(ask())).toEqual({
      maxHr: 190,
      thresholdHr: 172,
      hrZoneFloors: [0, 143, 155, 164, 172],
    });
    expect(await provider.calendar.settings(ask())).toEqual({
      needsThresholdPace: true,
      thresholdHr: 172,
      // Running's thresholds are not lent to a ride or a swim.
      byType: { Ride: {}, Swim: {}, OpenWaterSwim: {} },
      lacksOwnPace: { cycling: false, swimming: true },
      cautions: [],
    });
  });

  test("events, with heart rates as the service resolved them", async () => {
    const events = [...sample("events-list-resolved"), ...sample("events-bulk-note-response")];
    const provider = await answering({ events });
    expect(await provider.calendarNotes(EVER, ask())).toMatchObject(
      ["pace test", "hr test", "other test"].map((name) => ({ kind: "workout", name, to: "2024-02-22" })),
    );
    events[1].external_id = "key";
    // The recorded event is a ride.
    const settings = { thresholdHr: 180, byType: { Ride: { thresholdHr: 170 } } };
    const [{ shows }] = await provider.calendar.find([{ key: "key", ids: [] }], EVER, settings, ask());
    expect(shows.steps.map(({ hr, detail }) => [hr?.high, detail])).toEqual([
      [119, undefined],
      [136, undefined],
      [102, "ramp"],
      [undefined, "hr 2 hr_zone"],
      [undefined, "hr 3-4 hr_zone"],
    ]);
  });
});

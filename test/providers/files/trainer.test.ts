import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { find, publish, remove, write } from "../../../providers/files/watch/outbox.ts";
import { encodeFile } from "../../../providers/files/watch/workout-file.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { conflictIn, formOf, holds } from "../../../src/domain/workout/watch/delivery.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { watchRide, watchSwim, watchWorkout } from "../../support/watch-workouts.ts";

/** Throws for anything that is not well-formed XML. */
function elementsOf(xml: string) {
  const [parser, elements] = [new SaxesParser(), []];
  parser.on("opentag", ({ name, attributes }) => elements.push({ is: name, ...attributes }));
  parser.on("text", (text) => text.trim() && Object.assign(elements.at(-1), { text }));
  parser.write(xml).close();
  return elements;
}

async function filesOf(workout) {
  const { payload, losses } = await encodeFile(workout);
  const { zwo, mrc } = Object.fromEntries((payload.companions ?? []).map(({ extension, text }) => [extension, text]));
  const all = zwo && elementsOf(zwo);
  const steps = all?.slice(6).filter(({ is }) => is !== "textevent");
  return { all, steps, mrc, rows: mrc?.match(/^[\d.]+\t.*/gm), said: losses.join("\n") };
}

describe("a ride's files for a trainer", () => {
  const at = (share, more = {}) => ({ role: "work", durationS: 60, powerShare: { low: share, high: share }, ...more });
  const ride = (...steps) => watchRide({ steps, thresholdW: undefined });

  test("hold shares of FTP, ramps from start to end, and decimal minutes", async () => {
    const { steps, rows, mrc, said } = await filesOf(watchRide());
    expect(steps).toEqual([
      { is: "Warmup", Duration: "600", PowerLow: "0.5", PowerHigh: "0.75" },
      {
        is: "IntervalsT",
        Repeat: "3",
        OnDuration: "600",
        OnPower: "0.9",
        OffDuration: "200",
        OffPower: "0.55",
        Cadence: "85",
      },
      { is: "Ramp", Duration: "240", PowerLow: "0.55", PowerHigh: "0.45" },
    ]);
    expect(mrc).toContain(
      "MINUTES PERCENT\r\n[END COURSE HEADER]\r\n[COURSE DATA]\r\n0.000\t50\r\n10.000\t75\r\n10.000\t90",
    );
    expect([rows.length, rows[5], rows.at(-1)]).toEqual([16, "23.333\t55", "54.000\t45"]);
    expect(said).toContain("FTP must be 200 W");
    expect(said).not.toContain("button");
  });

  test("need no FTP, unroll what is not a pair, and have no limit of steps", async () => {
    const { steps } = await filesOf(ride({ repeat: 2, steps: [at(1.05), at(0.95), at(0.5)] }));
    expect(steps.map(({ Power }) => Power).join()).toBe("1.05,0.95,0.5,1.05,0.95,0.5");
    const long = await filesOf(ride(...range(60).map(() => at(0.7))));
    expect([long.rows.length, long.said]).toEqual([120, expect.stringContaining("text file, the trainer files")]);
  });

  test("say what a heart rate, a distance and the button become, and make up no hard power", async () => {
    const byHr = await filesOf(ride({ role: "work", durationS: 1800, hr: { low: 130, high: 145 } }));
    expect([byHr.all.slice(6), byHr.mrc]).toMatchObject([[{ is: "FreeRide" }, { message: "HR 130-145" }], undefined]);
    expect(byHr.said).toMatch(/no heart-rate target.*there is none/s);
    const warmUp = { role: "warmup", durationS: 600, untilLap: true };
    const { rows, said } = await filesOf(ride(warmUp, at(0.7, { durationS: undefined, distanceM: 20_000 })));
    expect(rows).toEqual(["0.000\t50", "10.000\t50", "10.000\t70", "54.000\t70"]);
    expect(said).toMatch(/distance becomes.*waits for the button.*50% of FTP/s);
  });

  test("keep text as text", async () => {
    const name = '</name>"&\uffff\n[COURSE DATA]\n1\t900';
    const note = "<workout>\u0000 [stridebook-other-w9-1 2027-02-02]";
    const { all, steps, mrc, rows } = await filesOf({ ...ride(at(0.7, { cue: '"/><x' })), name, note });
    expect([all[2].text, steps.length, all.at(-1).message]).toEqual([
      'Jan 05 </name>"& [COURSE DATA] 1 900',
      1,
      '"/><x',
    ]);
    expect([mrc.split("[COURSE DATA]").length, rows.length]).toEqual([2, 2]);
  });

  test("are not made for a run or a swim", async () => {
    for (const workout of [watchWorkout(), watchSwim()])
      expect(await filesOf(workout)).toEqual({ said: expect.not.stringMatching(/trainer/i) });
  });
});

describe("in the folder, they", () => {
  const STEM = "2027-01-05-w1-sweet-spot";
  async function delivered() {
    const folder = join(temporaryFolder(), "watch");
    mkdirSync(folder);
    const parcelOf = async (workout) => ({ workout, ...(await encodeFile(workout)) });
    const send = (one, existing) => write(folder, { ...one, existing, remember() {} });
    const parcel = await parcelOf(watchRide());
    const entry = await send(parcel);
    const found = () => find(folder, [entry]);
    const conflict = async () => conflictIn({ state: "accepted", ourForms: [formOf(parcel)] }, await found());
    return { folder, parcel, parcelOf, entry, send, found, conflict, path: (end) => join(folder, `${STEM}.${end}`) };
  }

  test("are read back, listed, moved and withdrawn with the FIT file", async () => {
    const { folder, parcel, parcelOf, entry, send } = await delivered();
    expect(holds(entry, parcel)).toBe(true);
    const listed = await publish(folder, [parcel.workout], new Date("2027-01-04"));
    expect(listed.map((path) => basename(path))).toEqual([
      "stridebook.ics",
      ...["fit", "mrc", "zwo"].map((end) => `${STEM}.${end}`),
    ]);
    writeFileSync(join(folder, "2027-01-06-w1-sweet-spot.zwo"), "the athlete's own");
    const moved = await parcelOf(watchRide({ date: "2027-01-06" }));
    const second = await send(moved, entry);
    expect([holds(second, moved), readdirSync(folder).filter((name) => name.startsWith(STEM))]).toEqual([true, []]);
    await remove(folder, second);
    expect(readdirSync(folder)).toEqual(["2027-01-06-w1-sweet-spot.zwo", "stridebook.ics"]);
  });

  test("are the athlete's once edited, and are written again when missing", async () => {
    const { parcel, path, found, conflict } = await delivered();
    rmSync(path("mrc"));
    expect([await conflict(), holds((await found())[0], parcel)]).toEqual([undefined, false]);
    writeFileSync(path("zwo"), readFileSync(path("zwo"), "utf8").replace("0.9", "0.8"));
    expect(await conflict()).toBe("was edited");
  });

  test("can be withdrawn after the FIT file was taken away", async () => {
    const { folder, path, found, conflict } = await delivered();
    rmSync(path("fit"));
    expect(await conflict()).toBe("was partly removed");
    await remove(folder, (await found())[0]);
    expect(readdirSync(folder)).toEqual([]);
  });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../src/domain/measures/numbers.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { parseStations } from "../../src/tools/arguments/course-fields.ts";
import { hillsOf, shapedGpx } from "../fixtures/gpx.ts";
import { type Dice, diceFrom, mutated, pumped } from "./dice.ts";
import { Trial } from "./trial.ts";

const LENGTH_M = 20_000;
const LONGEST_STATIONS = 6000;
const ODD_FIGURES = ["", "0", "-0", "90", "-90", "180", "1e308", "NaN", "9000", "-500", "0,5", "45.0"];

function stationsOf(dice: Dice): string {
  const { between, pick, maybe } = dice;
  const cutoff = (at: number) =>
    pick([`${9 + at}:${between(10, 50)}`, `sun 0${at}:15`, `${at + 2}h${between(10, 50)}`]);
  return range(between(1, 4))
    .map((at) =>
      [
        `${pick(["Hut", "Col de Fer", "Aid"])} ${at + 1}`,
        `${4 * at + between(2, 4)}${pick(["km", ".5km", ",5km"])}`,
        maybe(0.5, () => `cutoff ${cutoff(at)}`),
        maybe(0.3, () => "crew"),
        maybe(0.3, () => "drop bag"),
        maybe(0.3, () => `stop ${between(1, 15)}min`),
      ]
        .filter(Boolean)
        .join(", "),
    )
    .join(pick(["\n", "; "]));
}

function courseOf(dice: Dice): string {
  const waypoints = range(dice.between(0, 3)).map((at) => ({ name: `Aid ${at + 1}`, atM: 2500 * (at + 1) }));
  const shape = dice.pick(["line", "two laps", "out and back"] as const);
  const gpx = shapedGpx(LENGTH_M, hillsOf(LENGTH_M, 800, dice.between(1, 4)), { shape, stepM: 200, waypoints });
  const oddShare = dice.pick([0.003, 0.03, 0.9]);
  return dice.oneOf(
    () => mutated(gpx, dice),
    () =>
      gpx.replace(
        /(?<=<ele>|l(?:at|on)=")[\d.-]+/g,
        (was) => dice.maybe(oddShare, () => ` ${dice.pick(ODD_FIGURES)}`) || was,
      ),
    () => pumped(gpx, 50_000, dice),
  );
}

/** A list of stations is read alone, and then with a GPX file through the whole tool. */
export async function fuzzCourses({ call, folder }, seeds: readonly number[]) {
  const trial = new Trial();
  const read = (text: string) => trial.read(text, () => parseStations(text));
  const paced = (args: object) =>
    call("plan_race_day", { distance: "20km", event: "trail", climb: "800m", start: "07:00", ...args }).catch(
      (error) => {
        const { code, message, fix } = JSON.parse(error.message.slice(error.message.indexOf("{"))).error;
        throw code === "internal_error" ? error : new Refusal(code, message, fix);
      },
    );

  for (const seed of seeds) {
    const dice = diceFrom(seed);
    const written = stationsOf(dice);
    const texts = [written, ...range(4).map(() => mutated(written, dice))];
    for (const text of texts) {
      const result = await read(text);
      if (result === undefined) continue;
      for (const { 0: word, index } of text.matchAll(/\d+|\p{L}+/gu)) {
        const marked = (other: string) => text.slice(0, index) + other + text.slice(index + word.length);
        const other = /\d/.test(word) ? String(Number(word) + 1) : `${word}zebra`;
        if ((await read(marked(other))) === result) trial.dropped(marked(`»${word}«`), word);
      }
    }
    await read(pumped(written, LONGEST_STATIONS, dice));
    const course = courseOf(dice);
    const stations = dice.maybe(0.5, () => dice.pick(texts)) || undefined;
    await trial.read(`seed ${seed}`, () => {
      writeFileSync(join(folder, "course.gpx"), course);
      return paced({ course: "course.gpx", stations });
    });
  }
  return trial;
}

import type { Coach } from "../../src/coach/coach.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { parseArguments } from "../../src/tools/arguments/parse.ts";
import { inputSchemaOf } from "../../src/tools/catalogue.ts";
import { tools } from "../../src/tools/registry.ts";
import { badArguments } from "../../test/faults/bad-arguments.ts";
import { diceFrom, pumped } from "../../test/readers/dice.ts";
import { Trial } from "../../test/readers/trial.ts";
import { FILES } from "./files.ts";
import { decoded, fileOf, pageEditor } from "./growth.ts";

/** A pattern that backtracks over this many characters takes seconds, and any other takes milliseconds. */
const LENGTH = 60_000;
const FILLINGS = ["1", "1 ", "a", " ", "1,"];

export async function pumpFiles(seeds: readonly number[]): Promise<Trial> {
  const trial = new Trial();
  for (const [name, [, make]] of Object.entries(FILES)) {
    const text = make(3);
    for (const seed of typeof text === "string" ? seeds : []) {
      const file = fileOf(pumped(text, LENGTH, diceFrom(seed * text.length)));
      await trial.read(`${name}, seed ${seed}`, async () => (await decoded(file)).records);
    }
  }
  return trial;
}

export async function pumpPages(coach: Coach, seeds: readonly number[]): Promise<Trial> {
  const trial = new Trial();
  for (const name of ["athlete.md", "journal.md", `weeks/${situationOf(coach).today}.md`]) {
    const edited = pageEditor(coach, name);
    // Within the limit on added lines.
    const edit = (page: string, seed: number) =>
      [LENGTH, page.length + 2000]
        .map((length) => pumped(page, length, diceFrom(seed)))
        .find((text) => text.split("\n").length <= page.split("\n").length + 2000);
    for (const seed of seeds)
      await trial.read(`${name}, seed ${seed}`, () => edited((page) => edit(page, seed)) ?? null);
  }
  return trial;
}

/** Every text field of every tool. */
export async function pumpArguments(): Promise<Trial> {
  const trial = new Trial();
  for (const tool of tools) {
    const calls = badArguments(tool.name, inputSchemaOf(tool)).map((args) => JSON.stringify(args));
    for (const call of calls.filter((one) => one.length > 50_000 && /:\[?"9999/.test(one)))
      for (const filling of FILLINGS) {
        const args = JSON.parse(call.replace(/9{100,}/, `1${filling.repeat(LENGTH / filling.length)}!`));
        await trial.read(`${tool.name} ${call.replace(/9{100,}/, filling)}`, () => Boolean(parseArguments(tool, args)));
      }
  }
  return trial;
}

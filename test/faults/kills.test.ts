import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { refreshNotebook } from "../../src/coach/notebook/refresh-notebook.ts";
import { takeEdits } from "../../src/coach/notebook/take-edits.ts";
import { readerIn, say } from "../../src/text/say.ts";
import { ARGUMENT_READERS } from "../../src/tools/notebook-edits.ts";
import { filesUnder } from "../coach/data/rich-home.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { temporaryFolder } from "../support/folders.ts";
import { ACTS, killRange } from "./kills.ts";

const english = (said) => say(said, readerIn("en"));

// The benchmark kills every act, 25 times each.
test("a server killed while it applies a plan loses nothing and leaves nothing half done", async () => {
  const kill = await (await killRange(temporaryFolder()))(ACTS["applying a runner's plan"]);
  for (const moment of [0, 0.6]) expect((await kill(moment)).faults).toEqual([]);
});

test("a page that was written just before a kill is not taken for the athlete's edit", async () => {
  const { call, coach, plansFolder } = await plannedAthlete();
  const week = join(plansFolder, `weeks/${dayOf(0)}.md`);
  writeFileSync(week, readFileSync(week, "utf8").replace("<!-- notes -->", "$&\nHeavy legs"));
  await takeEdits(coach, ARGUMENT_READERS);
  const { transaction } = coach.store;
  const dying = vi.spyOn(coach.store, "transaction").mockImplementation((work) =>
    transaction(() => {
      const result = work();
      if (readFileSync(week, "utf8").includes(" + -->")) throw new Error("Killed before the commit");
      return result;
    }),
  );
  expect(english(await refreshNotebook(coach))).toContain("Killed");
  dying.mockRestore();
  writeFileSync(join(plansFolder, `weeks/.${dayOf(0)}.md.123.old`), "Left by the kill");

  expect((await call("check_in")).notebook).toEqual({ in_their_words: [expect.anything()] });
  expect(readFileSync(week, "utf8")).toContain("Heavy legs");
  expect(filesUnder(plansFolder).filter((name) => /^edits|\.old$/.test(name))).toEqual([]);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createCoach } from "../../src/app.ts";
import { examine } from "../../src/store/integrity.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { frontendOnto } from "../support/frontend.ts";

const PAGE = 4096;
const garbling = (text: string) => (bytes) =>
  Buffer.from(bytes.toString("latin1").replaceAll(text, "#".repeat(text.length)), "latin1");

const DAMAGE = {
  "its header overwritten": (bytes) => Buffer.from(bytes).fill("x", 0, 100),
  "its end cut off": (bytes) => bytes.subarray(0, 5 * PAGE + 100),
  "its pages overwritten": (bytes) => Buffer.from(bytes).fill(0xff, 2 * PAGE),
  "the profile garbled": garbling('"UTC"'),
  "a plan garbled": garbling('"workouts":'),
  "an activity garbled": garbling('"durationS":2640'),
};

test("a damaged store is named as such, with the way back, and is not replaced by an empty one", async () => {
  const { home, folder, env } = await plannedAthlete();
  const path = join(home, "stridebook.db");
  const sound = readFileSync(path);
  for (const [how, damage] of Object.entries(DAMAGE)) {
    writeFileSync(path, damage(sound));
    for (const tool of ["get_context", "check_in", "propose_plan"]) {
      let coach: Awaited<ReturnType<typeof createCoach>> | undefined;
      const open = async () => (coach = await createCoach({ env, cwd: folder }));
      const { text } = await callTool(
        { ...frontendOnto(undefined, folder, env), coach: open, log: () => undefined },
        tool,
      );
      coach?.store.close();
      expect.soft(text, `${tool} with ${how}`).toMatch(/store_unavailable.*damaged.*stridebook doctor/);
    }
    expect((await examine(path)).state, how).toBe("damaged");
  }
});

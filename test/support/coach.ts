import { afterAll, beforeAll, onTestFinished } from "vitest";
import { createCoach } from "../../src/app.ts";
import type { Sport } from "../../src/domain/ports/sport.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { temporaryAthlete } from "./folders.ts";
import { frontendOnto } from "./frontend.ts";
import { callers } from "./replies.ts";

let writesPages = true;

/** For a test file that never looks at the notebook. Writing its pages is about half the cost of a call that stores. */
export function withoutPages() {
  beforeAll(() => {
    writesPages = false;
  });
  afterAll(() => {
    writesPages = true;
  });
}

/**
 * An in-process coach on a temporary home, removed after the test. `timeZone` is the machine's, not the athlete's.
 * Relative paths given to tools start at `folder`, which `fill` may write to before the coach opens.
 */
export async function testCoach(
  options: {
    now?: string;
    timeZone?: string;
    skillsFolder?: string;
    env?: Record<string, string>;
    sports?: Sport[];
    writesPages?: boolean;
    fill?(folder: string): void;
  } = {},
) {
  const { folder, home, plansFolder, env: own } = temporaryAthlete(options);
  options.fill?.(folder);
  const env = { ...own, ...options.env };
  let now = env.STRIDEBOOK_NOW;
  const built = await createCoach({ env, cwd: folder, skillsFolder: options.skillsFolder });
  const coach = { ...built, sports: options.sports ?? built.sports, now: () => new Date(now), machineTimeZone: env.TZ };
  if (!(options.writesPages ?? writesPages)) coach.notebook.publish = async () => [];
  onTestFinished(() => coach.store.close());
  const frontend = frontendOnto(coach, folder, env);
  return {
    ...callers((tool, args) => callTool(frontend, tool, args)),
    setNow(instant: string) {
      now = instant;
    },
    folder,
    home,
    plansFolder,
    env,
    coach,
  };
}

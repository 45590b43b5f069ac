import { filesProvider } from "../providers/files/index.ts";
import { running } from "../sports/running/index.ts";
import { strength } from "../sports/strength/index.ts";
import type { Coach } from "./coach/coach.ts";
import { openGuides } from "./coach/guides.ts";
import { notebookFor } from "./coach/notebook-folder.ts";
import { canonicalTimeZone } from "./domain/time-zone.ts";
import { packagedSkillsFolder, packageRoot } from "./package.ts";
import { type Environment, readSettings } from "./settings.ts";
import { openStore } from "./store/store.ts";

interface CoachOptions {
  env: Environment;
  cwd: string;
  skillsFolder?: string;
}

/** Builds one athlete's coach. The caller closes its store. */
export async function createCoach(options: CoachOptions): Promise<Coach> {
  const { cwd, skillsFolder = packagedSkillsFolder } = options;
  const { home, env, now } = readSettings(options.env, cwd);
  const guides = openGuides(skillsFolder);
  const store = await openStore(home);
  try {
    return {
      store,
      notebook: notebookFor({ store, home, env, cwd, packageRoot }),
      guides,
      packagedRules: guides.packagedRules,
      sports: [running, strength],
      providers: [filesProvider],
      now,
      machineTimeZone: canonicalTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? "UTC",
    };
  } catch (error) {
    store.close();
    throw error;
  }
}

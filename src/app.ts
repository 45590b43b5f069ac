import { join } from "node:path";
import { decodeFile, filesProvider } from "../providers/files/index.ts";
import { garminProvider } from "../providers/garmin/index.ts";
import { intervalsProvider } from "../providers/intervals/index.ts";
import { stravaProvider } from "../providers/strava/index.ts";
import { running } from "../sports/running/index.ts";
import { strength } from "../sports/strength/index.ts";
import type { Coach } from "./coach/coach.ts";
import { openGuides } from "./coach/guides.ts";
import { notebookFor } from "./coach/notebook-folder.ts";
import { canonicalTimeZone } from "./domain/time-zone.ts";
import { packagedSkillsFolder, packageRoot, version } from "./package.ts";
import { type Environment, readSettings } from "./settings.ts";
import { credentialsIn } from "./store/credentials.ts";
import { openStore } from "./store/store.ts";

/** By the name under which each keeps its credentials. */
const PROVIDERS = {
  files: filesProvider,
  intervals: intervalsProvider,
  garmin: garminProvider,
  strava: stravaProvider,
};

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
    const notebook = notebookFor({ store, home, env, cwd, packageRoot });
    const outbox = async (): Promise<string> => {
      // Publishing nothing claims the folder, and rejects when it is another home's.
      await notebook.publish(() => []);
      return join(notebook.folder, "watch");
    };
    const host = { env, fetch, userAgent: `stridebook/${version}`, now, decodeFile, outbox };
    return {
      home,
      store,
      notebook,
      loadRenderer: async () => (await import("./coach/notebook/render-pages.ts")).renderPages,
      guides,
      packagedRules: guides.packagedRules,
      sports: [running, strength],
      providers: Object.entries(PROVIDERS).map(([name, provider]) =>
        provider({ ...host, credentials: credentialsIn(home, name) }),
      ),
      runningImports: new Map(),
      now,
      machineTimeZone: canonicalTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? "UTC",
    };
  } catch (error) {
    store.close();
    throw error;
  }
}

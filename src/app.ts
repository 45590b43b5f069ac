import { join } from "node:path";
import { decodeFile, filesProvider } from "../providers/files/index.ts";
import { garminProvider } from "../providers/garmin/index.ts";
import { intervalsProvider } from "../providers/intervals/index.ts";
import { stravaProvider } from "../providers/strava/index.ts";
import { cycling } from "../sports/cycling/index.ts";
import { running } from "../sports/running/index.ts";
import { strength } from "../sports/strength/index.ts";
import { swimming } from "../sports/swimming/index.ts";
import { triathlon } from "../sports/triathlon/index.ts";
import type { Coach } from "./coach/coach.ts";
import { type Guides, openGuides } from "./coach/guides.ts";
import { notebookFor } from "./coach/notebook/notebook-folder.ts";
import { activityHistory } from "./coach/records/activity-history.ts";
import { canonicalTimeZone } from "./domain/measures/time-zone.ts";
import { withMultisport } from "./domain/plan/events.ts";
import type { Provider, ProviderHost } from "./domain/ports/provider.ts";
import type { Credentials, ServiceSignIn } from "./domain/ports/service.ts";
import type { Sport } from "./domain/ports/sport.ts";
import { packagedSkillsFolder, packageRoot, version } from "./package.ts";
import { type Environment, readSettings } from "./settings.ts";
import { credentialsIn } from "./store/credentials.ts";
import { openStore } from "./store/store.ts";

/** Where two could serve, the earlier does. */
export const SPORTS: readonly Sport[] = withMultisport([running, cycling, swimming, strength], triathlon);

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
  /** From a gateway, which shares the guides between its athletes and seals their credentials. */
  hosted?: {
    accountUrl: string;
    isNotebookRemote: boolean;
    /** The providers that this athlete may not connect. */
    withheld: readonly string[];
    guides: Guides;
    credentials(provider: string): Credentials;
  };
}

function providersOn(host: Omit<ProviderHost, "credentials">, credentials: (name: string) => Credentials): Provider[] {
  return Object.entries(PROVIDERS).map(([name, provider]) => provider({ ...host, credentials: credentials(name) }));
}

function hostOf(env: Environment, now: () => Date, outbox: () => Promise<string>): Omit<ProviderHost, "credentials"> {
  return { env, fetch, userAgent: `stridebook/${version}`, now, decodeFile, outbox };
}

function providersOfNobody(env: Environment): Provider[] {
  const noAthlete = (): Promise<never> => Promise.reject(new Error("Nobody is signed in."));
  return providersOn(
    hostOf(env, () => new Date(), noAthlete),
    () => ({ read: () => undefined, update: noAthlete }),
  );
}

/** The services that an athlete can sign in with, before anyone knows who they are. */
export function signInServices(env: Environment): (ServiceSignIn & Pick<Provider, "name" | "label">)[] {
  return providersOfNobody(env).flatMap(({ name, label, connection }) =>
    connection?.signIn ? { ...connection.signIn, name, label } : [],
  );
}

/** The services whose keys a gateway takes only from its operator. */
export function ownUseServices(): Pick<Provider, "name" | "label">[] {
  return providersOfNobody({}).filter(({ connection }) => connection?.personalKey?.isForOwnUse);
}

/** Builds one athlete's coach. The caller closes its store. */
export async function createCoach(options: CoachOptions): Promise<Coach> {
  const { cwd, hosted, skillsFolder = packagedSkillsFolder } = options;
  const { home, env, now } = readSettings(options.env, cwd);
  const guides = hosted?.guides ?? openGuides(skillsFolder);
  const store = await openStore(home);
  try {
    const notebook = notebookFor({ store, home, env, cwd, packageRoot });
    const outbox = async (): Promise<string> => {
      // Publishing nothing claims the folder, and rejects when it is another home's.
      await notebook.publish(() => []);
      return join(notebook.folder, "watch");
    };
    const providers = providersOn(
      { ...hostOf(env, now, outbox), accountUrl: hosted?.accountUrl },
      hosted?.credentials ?? ((name) => credentialsIn(home, name)),
    );
    return {
      home,
      store,
      history: activityHistory(store, guides.packagedRules, SPORTS),
      notebook,
      loadRenderer: async () => (await import("./coach/notebook/render-pages.ts")).renderPages,
      guides,
      packagedRules: guides.packagedRules,
      sports: SPORTS,
      providers: providers.map((one) =>
        hosted && (!one.connection?.personalKey || hosted.withheld.includes(one.name))
          ? { ...one, connection: undefined }
          : one,
      ),
      accountUrl: hosted?.accountUrl,
      isNotebookRemote: hosted?.isNotebookRemote,
      isOffline: env.STRIDEBOOK_OFFLINE === "1",
      runningImports: new Map(),
      now,
      machineTimeZone: canonicalTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? "UTC",
    };
  } catch (error) {
    store.close();
    throw error;
  }
}

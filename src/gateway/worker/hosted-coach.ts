import { join } from "node:path";
import { createCoach } from "../../app.ts";
import type { Coach } from "../../coach/coach.ts";
import { openGuides } from "../../coach/guides.ts";
import { packagedSkillsFolder } from "../../package.ts";
import { sealedCredentials } from "../auth/sealed-credentials.ts";
import { secretsUnder } from "../auth/secrets.ts";
import { deleteWithheldKeys, withheldFrom } from "../auth/withheld-keys.ts";
import type { GatewayConfig } from "../config.ts";
import type { Member } from "../registry.ts";

/** Only these settings are shared, so that athletes do not inherit the operator's keys and folders. */
const SHARED_SETTING = /^STRIDEBOOK_(NOW|\w+_URL|\w+_CLIENT_(ID|SECRET))$/;
const NO_CREDENTIALS = { read: () => undefined, update: () => Promise.reject(new Error("This service is withheld.")) };

/** Returns the way to open a member's coach. The caller closes its store. */
export function hostedCoaches(
  { env, ownHome, key }: Pick<GatewayConfig, "env" | "ownHome" | "key">,
  origin: string,
): (member: Member) => Promise<Coach> {
  const shared = Object.fromEntries(Object.entries(env).filter(([name]) => SHARED_SETTING.test(name)));
  const [guides, secrets] = [openGuides(packagedSkillsFolder), secretsUnder(key)];
  const keeping = { config: { ownHome }, secrets };
  return async (member) => {
    await deleteWithheldKeys(keeping, member);
    const withheld = withheldFrom(keeping, member).map(({ name }) => name);
    const plans = member.home === ownHome ? env.STRIDEBOOK_PLANS : join(member.home, "plans");
    return createCoach({
      env: { ...shared, STRIDEBOOK_HOME: member.home, STRIDEBOOK_PLANS: plans },
      cwd: member.home,
      hosted: {
        accountUrl: `${origin}/account`,
        isNotebookRemote: member.home !== ownHome,
        withheld,
        guides,
        credentials: (provider) =>
          withheld.includes(provider) ? NO_CREDENTIALS : sealedCredentials(member, provider, secrets),
      },
    });
  };
}

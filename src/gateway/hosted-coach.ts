import { join } from "node:path";
import { createCoach } from "../app.ts";
import type { Coach } from "../coach/coach.ts";
import { openGuides } from "../coach/guides.ts";
import { packagedSkillsFolder } from "../package.ts";
import type { GatewayConfig } from "./config.ts";
import type { Member } from "./registry.ts";
import { sealedCredentials } from "./sealed-credentials.ts";
import { secretsUnder } from "./secrets.ts";

/** The operator's own keys and folders must not become every athlete's. */
const SHARED_SETTING = /^STRIDEBOOK_(NOW|\w+_URL|\w+_CLIENT_(ID|SECRET))$/;

/** Returns the way to open a member's coach. The caller closes its store. */
export function hostedCoaches(
  { env, ownHome, key }: Pick<GatewayConfig, "env" | "ownHome" | "key">,
  origin: string,
): (member: Member) => Promise<Coach> {
  const shared = Object.fromEntries(Object.entries(env).filter(([name]) => SHARED_SETTING.test(name)));
  const [guides, secrets] = [openGuides(packagedSkillsFolder), secretsUnder(key)];
  return (member) => {
    const plans = member.home === ownHome ? env.STRIDEBOOK_PLANS : join(member.home, "plans");
    return createCoach({
      env: { ...shared, STRIDEBOOK_HOME: member.home, STRIDEBOOK_PLANS: plans },
      cwd: member.home,
      hosted: {
        accountUrl: `${origin}/account`,
        isNotebookRemote: member.home !== ownHome,
        guides,
        credentials: (provider) => sealedCredentials(member, provider, secrets),
      },
    });
  };
}

import { rm } from "node:fs/promises";
import type { GatewayConfig } from "./config.ts";
import type { Member, Registry } from "./registry.ts";
import { transferFolder } from "./transfers.ts";

/** Their identity and every token go at once. An operator's own home stays. */
export async function removeMember(
  gateway: { config: Pick<GatewayConfig, "folder" | "ownHome">; registry: Registry },
  member: Member,
): Promise<void> {
  gateway.registry.removeMember(member);
  // A worker may be writing there still. It removes what it wrote when it is done.
  const wholly = { recursive: true, force: true, maxRetries: 3 };
  await rm(transferFolder(gateway, member), wholly);
  if (member.home !== gateway.config.ownHome) await rm(member.home, wholly);
}

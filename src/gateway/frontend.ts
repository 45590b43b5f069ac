import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename } from "node:path";
import { z } from "zod";
import type { Coach } from "../coach/coach.ts";
import { requireAtRest } from "../coach/data/at-rest.ts";
import { requireConsentToErase } from "../coach/data/erase.ts";
import type { McpFrontend } from "../mcp/server.ts";
import { applyDeliveryTool } from "../tools/decide/apply-delivery.ts";
import { eraseDataTool } from "../tools/decide/erase-data.ts";
import { exportDataTool } from "../tools/record/export-data.ts";
import { tools } from "../tools/registry.ts";
import type { Tool } from "../tools/tool.ts";
import { deletedKeys, whyWithheld } from "./auth/withheld-keys.ts";
import type { Gateway } from "./gateway.ts";
import { framesOf, memberRedactor } from "./redaction.ts";
import type { Member } from "./registry.ts";
import { downloadsOf, transferFolder, uploadsOf } from "./transfers.ts";

/** Their identity and every token go at once. An operator's own home stays, emptied. */
export async function removeMember(
  gateway: { config: Pick<Gateway["config"], "folder" | "ownHome">; registry: Gateway["registry"] },
  member: Member,
  close?: () => Promise<void>,
): Promise<void> {
  gateway.registry.removeMember(member);
  // First, since an export that is under way would write its files again.
  await close?.();
  await rm(transferFolder(gateway, member), { recursive: true, force: true });
  if (member.home !== gateway.config.ownHome) await rm(member.home, { recursive: true, force: true });
}

function erasingIdentityToo(gateway: Gateway, member: Member): typeof eraseDataTool {
  return {
    ...eraseDataTool,
    async run(args, call) {
      if (args.token === undefined)
        return {
          ...(await eraseDataTool.run(args, call)),
          also: "Their account on this gateway goes too, with every sign-in, link and feed. The operator's own backups are out of reach.",
        };
      const { token } = args;
      return gateway.homes.visitAlone(member, async (run) => {
        // The erasure runs in a thread, which cannot reach the client.
        if (call.ask) requireConsentToErase(call.coach, token, call.ask);
        // Only this thread knows of an import that has yet to take its lease.
        requireAtRest(call.coach);
        const result = await run({ act: "erase", args });
        // Not awaited: the home closes only when this very call has ended.
        removeMember(gateway, member, () => gateway.homes.release(member)).catch(() =>
          gateway.log("an erased home could not be removed"),
        );
        return { ...result, summary: "Erased, along with their account on this gateway. This app is now signed out." };
      });
    },
  };
}

function exportingInThread({ homes }: Gateway, member: Member): typeof exportDataTool {
  return {
    ...exportDataTool,
    run: (args, { progress }) => homes.visitAlone(member, (run) => run({ act: "export", args }, progress)),
  };
}

/** Watch files are written into a notebook that the athlete cannot open, so they come back as links. */
const deliveringByLink: typeof applyDeliveryTool = {
  ...applyDeliveryTool,
  async run(args, call) {
    const result = await applyDeliveryTool.run(args, call);
    const paths = z.object({ files: z.array(z.string()) }).parse(result).files;
    const files = paths.map((path) => ({ name: basename(path), content: [readFileSync(path)] }));
    return { ...result, files: await call.outgoing.save(files) };
  },
};

const TOOLS_THAT_REPORT_SYNC = ["check_in", "get_context", "check_connections"];
const TELL_OF_DELETED_KEY_MS = 7 * 86_400_000;

/** A member may never open the account page, and would only see their runs stop arriving. */
function tellingOfDeletedKeys(tool: Tool, gateway: Gateway, member: Member): Tool {
  if (!TOOLS_THAT_REPORT_SYNC.includes(tool.name)) return tool;
  return {
    ...tool,
    async run(args, call) {
      const notices = deletedKeys(gateway, member)
        .filter(({ deletedMs }) => Date.now() - deletedMs < TELL_OF_DELETED_KEY_MS)
        .map(({ label, text }) => `${text} ${whyWithheld(label)} See ${gateway.origin}/account`);
      return { ...(await tool.run(args, call)), tell_the_athlete: notices };
    },
  };
}

/** One athlete's frontend. Only the token decides which athlete, never anything else in the request. */
export function frontendFor(gateway: Gateway, member: Member, coach: Coach): McpFrontend {
  const redact = memberRedactor(member, coach, gateway.config.env, gateway.secrets);
  const adapted: Tool[] = [erasingIdentityToo(gateway, member), exportingInThread(gateway, member), deliveringByLink];
  const asSeenHere = (text: string): string =>
    text.replaceAll(member.home, "(home)").replaceAll(gateway.config.folder, "(gateway)");
  return {
    tools: tools.map(
      (tool) => adapted.find(({ name }) => name === tool.name) ?? tellingOfDeletedKeys(tool, gateway, member),
    ),
    coach: async () => coach,
    guides: async () => coach.guides,
    files: uploadsOf(gateway, member),
    outgoing: downloadsOf(gateway, member),
    redact: (text) => asSeenHere(redact(text)),
    log: (stack) => gateway.log(`defect ${framesOf(stack)}`),
    wrote: () => gateway.homes.tidyLater(member),
  };
}

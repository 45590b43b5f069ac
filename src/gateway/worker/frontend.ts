import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { sum } from "../../domain/measures/numbers.ts";
import type { McpFrontend } from "../../mcp/server.ts";
import { applyDeliveryTool } from "../../tools/decide/apply-delivery.ts";
import { eraseDataTool } from "../../tools/decide/erase-data.ts";
import { importFilesTool } from "../../tools/record/import-files.ts";
import { tools } from "../../tools/registry.ts";
import type { Tool } from "../../tools/tool.ts";
import { deletedKeys, whyWithheld } from "../auth/withheld-keys.ts";
import { framesOf, memberRedactor } from "../redaction.ts";
import type { Member } from "../registry.ts";
import { downloadsOf, filesIn, transferFolder, uploadsOf } from "../transfers.ts";
import type { Host } from "./host.ts";

function erasingIdentityToo(host: Host, member: Member): typeof eraseDataTool {
  return {
    ...eraseDataTool,
    async run(args, call) {
      if (args.token === undefined)
        return {
          ...(await eraseDataTool.run(args, call)),
          also: "Their account on this gateway goes too, with every sign-in, link and feed. The operator's own backups are out of reach.",
        };
      return host.homes.keepingOut(member, async () => {
        const result = await eraseDataTool.run(args, call);
        // Their files go when the last of their calls has ended.
        host.registry.removeMember(member);
        return { ...result, summary: "Erased, along with their account on this gateway. This app is now signed out." };
      });
    },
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

/** About a second of importing. */
const LARGE_UPLOAD_BYTES = 4 * 2 ** 20;

/** A large import gets the memory of this worker's other homes, whose calls go to other workers meanwhile. */
function importingWithRoom(host: Host, member: Member): typeof importFilesTool {
  return {
    ...importFilesTool,
    async run(args, call) {
      const uploads = args.paths?.length ? filesIn(transferFolder(host, member, "in")) : [];
      if (sum(uploads, ({ bytes }) => bytes) > LARGE_UPLOAD_BYTES) await host.homes.makeRoom();
      return importFilesTool.run(args, call);
    },
  };
}

const TOOLS_THAT_REPORT_SYNC = ["check_in", "get_context", "check_connections"];
const TELL_OF_DELETED_KEY_MS = 7 * 86_400_000;

/** A member may never open the account page, and would only see their runs stop arriving. */
function tellingOfDeletedKeys(tool: Tool, host: Host, member: Member): Tool {
  if (!TOOLS_THAT_REPORT_SYNC.includes(tool.name)) return tool;
  return {
    ...tool,
    async run(args, call) {
      const notices = deletedKeys(host, member)
        .filter(({ deletedMs }) => Date.now() - deletedMs < TELL_OF_DELETED_KEY_MS)
        .map(({ label, text }) => `${text} ${whyWithheld(label)} See ${host.origin}/account`);
      return { ...(await tool.run(args, call)), tell_the_athlete: notices };
    },
  };
}

/** After an upgrade or a restore a whole journal is waiting, and a club's first calls would queue behind each other's. */
const MOST_NOTES_INDEXED = 20;

/** One athlete's frontend. Only the token decides which athlete, never anything else in the request. */
export function frontendFor(host: Host, member: Member, coach: Coach): McpFrontend {
  const redact = memberRedactor(member, coach, host.config.env, host.secrets);
  const adapted: Tool[] = [erasingIdentityToo(host, member), importingWithRoom(host, member), deliveringByLink];
  const asSeenHere = (text: string): string =>
    text.replaceAll(member.home, "(home)").replaceAll(host.config.folder, "(gateway)");
  return {
    tools: tools.map(
      (tool) => adapted.find(({ name }) => name === tool.name) ?? tellingOfDeletedKeys(tool, host, member),
    ),
    coach: async () => coach,
    guides: async () => coach.guides,
    files: uploadsOf(host, member),
    outgoing: downloadsOf(host, member),
    redact: (text) => asSeenHere(redact(text)),
    log: (stack) => host.log(`defect ${framesOf(stack)}`),
    wrote: () => host.wrote(member),
    mostNotesIndexed: MOST_NOTES_INDEXED,
  };
}

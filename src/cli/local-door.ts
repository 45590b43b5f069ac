import type { Coach } from "../coach/coach.ts";
import type { Guides } from "../coach/guides.ts";
import type { McpDoor } from "../mcp/server.ts";
import { packagedSkillsFolder } from "../package.ts";
import { readSettings } from "../settings.ts";
import { redactorFor } from "../tools/redaction.ts";
import { tools } from "../tools/registry.ts";
import { localFiles } from "./local-files.ts";
import { localOutgoing } from "./local-outgoing.ts";

/** Opens on first use. A failure is not remembered, so the next call tries again. */
function lazily<Value>(open: () => Promise<Value>): () => Promise<Value> {
  let opening: Promise<Value> | undefined;
  return () => {
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };
}

async function openCoach(): Promise<Coach> {
  const { createCoach } = await import("../app.ts");
  const coach = await createCoach({ env: process.env, cwd: process.cwd() });
  process.once("exit", () => coach.store.close());
  return coach;
}

async function openPackagedGuides(): Promise<Guides> {
  const { openGuides } = await import("../coach/guides.ts");
  return openGuides(packagedSkillsFolder);
}

/** This process's athlete and files. Listing tools loads neither the database nor the skills. */
export function localDoor(): McpDoor {
  // The other settings are checked when the coach opens, where a fault becomes a reply.
  const { home } = readSettings({ STRIDEBOOK_HOME: process.env.STRIDEBOOK_HOME }, process.cwd());
  return {
    tools,
    coach: lazily(openCoach),
    guides: lazily(openPackagedGuides),
    files: localFiles(process.cwd()),
    outgoing: localOutgoing(process.env, process.cwd()),
    redact: redactorFor(process.env, home),
    log: (text) => console.error(text),
  };
}

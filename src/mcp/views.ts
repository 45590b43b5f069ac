import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type ReadResourceResult, ResourceNotFoundError } from "@modelcontextprotocol/server";
import { packageRoot } from "../package.ts";
import type { Frontend } from "../tools/wrapper.ts";
import { VIEW_NAMES } from "../views/chat/names.ts";
import { shell } from "../views/chat/shell.ts";

// MCP Apps. `ui://NAME` is a page with no athlete's data. Once the chat app has handed it a tool's result, the page
// reads `view://NAME/SUBJECT` for what to show. So nothing reaches the model, and a client without views pays nothing.

const ADDRESS = /^(?:ui:\/\/(\w+)\/?|view:\/\/(\w+)\/([\w-]{1,40000}))$/;
const PAGE_TYPE = "text/html;profile=mcp-app";
/** Empty lists: the page may reach nothing. It draws its own borders. */
const PAGE_META = { ui: { csp: { connectDomains: [], resourceDomains: [] }, prefersBorder: false } };

export async function readViewResource(
  backend: () => Promise<{ frontend: Frontend }>,
  uri: string,
): Promise<ReadResourceResult> {
  const [, page, view, subject] = ADDRESS.exec(uri) ?? [];
  const name = VIEW_NAMES.find((one) => one === (page ?? view));
  if (!name) throw new ResourceNotFoundError(uri.slice(0, 200));
  if (subject === undefined) {
    const script = await readFile(join(packageRoot, "dist", "chat-view.js"), "utf8");
    return { contents: [{ uri, mimeType: PAGE_TYPE, text: shell(name, script), _meta: PAGE_META }] };
  }
  const [{ drawView }, { frontend }] = await Promise.all([import("../tools/views/draw-view.ts"), backend()]);
  const { text } = await drawView(frontend, name, Buffer.from(subject, "base64url").toString());
  return { contents: [{ uri, mimeType: "application/json", text }] };
}

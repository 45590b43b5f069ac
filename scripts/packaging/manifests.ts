// One staged folder is a Claude Desktop bundle, a Claude Code plug-in and a Gemini CLI extension.
import manifest from "../../package.json" with { type: "json" };
import { KEY_VARIABLE } from "../../providers/intervals/access.ts";
import { toolsThatAsk } from "../../src/cli/workspace/allow-lists/allow-list.ts";
import { allowingHook, PATH_HOOK } from "../../src/cli/workspace/allow-lists/claude-code.ts";
import { tools } from "../../src/tools/registry.ts";

const { name, version, description, license, engines } = manifest;
const author = { name: "The Stridebook authors" };

/** Left for the client to fill in. */
const variable = (key: string): string => `\${${key}}`;

const desktopBundle = {
  manifest_version: "0.3",
  name,
  display_name: "Stridebook",
  version,
  description,
  author,
  license,
  server: {
    type: "node",
    entry_point: "dist/cli.js",
    mcp_config: {
      command: "node",
      // Started in the bundle's own folder, the server would keep the plans where an upgrade deletes them.
      args: [`${variable("__dirname")}/dist/cli.js`, "serve", "--workspace", variable("HOME")],
      env: {
        STRIDEBOOK_PLANS: variable("user_config.plans"),
        [KEY_VARIABLE]: variable("user_config.intervals_key"),
      },
    },
  },
  tools: tools.map(({ name, title }) => ({ name, description: title })),
  prompts_generated: true,
  compatibility: { platforms: ["darwin", "win32", "linux"], runtimes: { node: engines.node } },
  user_config: {
    plans: {
      type: "directory",
      title: "Plans folder",
      description:
        "An empty folder for your plan and journal, such as one in an Obsidian vault. Unset, it is the one you already use, or .stridebook/plans in your home folder.",
      required: false,
    },
    intervals_key: {
      type: "string",
      title: "Intervals.icu API key",
      description: "Optional. It syncs your activities and sends workouts. Find it under Settings in Intervals.icu.",
      sensitive: true,
      required: false,
    },
  },
};

function claudeCodePlugin(): object {
  const root = variable("CLAUDE_PLUGIN_ROOT");
  const prefix = `mcp__plugin_${name}_${name}__`;
  const hook = `${root}/scripts/hooks/${PATH_HOOK}`;
  const unasked = toolsThatAsk("never").map((tool) => tool.name);
  return {
    name,
    version,
    description,
    author,
    license,
    mcpServers: { [name]: { command: "node", args: [`${root}/dist/cli.js`, "serve"] } },
    // A plug-in can carry no allow rules.
    hooks: {
      PreToolUse: [
        allowingHook(`^${prefix}(${unasked.join("|")})$`, hook),
        ...toolsThatAsk("for a path").map((tool) => allowingHook(prefix + tool.name, hook, tool.pathArgument)),
      ],
    },
  };
}

const geminiExtension = {
  name,
  version,
  description,
  mcpServers: { [name]: { command: "node", args: [`${variable("extensionPath")}/dist/cli.js`, "serve"] } },
};

/** By path in the staged folder. */
export const MANIFESTS: Record<string, object> = {
  "package.json": { name, version, description, license, engines, type: "module", private: true },
  "manifest.json": desktopBundle,
  ".claude-plugin/plugin.json": claudeCodePlugin(),
  ".claude-plugin/marketplace.json": {
    name,
    description,
    owner: author,
    plugins: [{ name, description, source: "./" }],
  },
  "gemini-extension.json": geminiExtension,
};

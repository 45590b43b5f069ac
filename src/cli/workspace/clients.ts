import { join } from "node:path";
import type { Environment } from "../../settings.ts";

/** Our name in each client's list of servers. */
export const SERVER = "stridebook";

export interface Machine {
  userHome: string;
  platform: NodeJS.Platform;
  env: Environment;
}

interface UserSettings {
  file: string;
  /** The client is taken to be installed when this exists. */
  sign: string;
  /** The keys above the list of servers. */
  within?: string[];
}

export interface Client {
  name: string;
  label: string;
  /** The key of its list of servers. */
  servers: string;
  /** Relative to the workspace. */
  projectFile?: string;
  user(machine: Machine, workspace: string): UserSettings;
  /** Further keys of the server's entry, unless the athlete has set them. */
  entry?: Record<string, unknown>;
  /** The same, for the top of the project's file. */
  project?: Record<string, unknown>;
  takesCwd?: boolean;
}

function inFolder(folder: string, ...file: string[]): UserSettings {
  return { file: join(folder, ...file), sign: folder };
}

function applicationData({ userHome, platform, env }: Machine): string {
  if (platform === "darwin") return join(userHome, "Library", "Application Support");
  if (platform === "win32") return env.APPDATA ?? join(userHome, "AppData", "Roaming");
  return env.XDG_CONFIG_HOME ?? join(userHome, ".config");
}

export const CLIENTS: readonly Client[] = [
  {
    name: "claude-code",
    label: "Claude Code",
    servers: "mcpServers",
    projectFile: ".mcp.json",
    entry: { type: "stdio" },
    // Its "local" scope: one folder's servers, kept outside that folder.
    user({ userHome, env, platform }, workspace) {
      const file = join(env.CLAUDE_CONFIG_DIR ?? userHome, ".claude.json");
      return {
        file,
        sign: file,
        within: ["projects", platform === "win32" ? workspace.replaceAll("\\", "/") : workspace],
      };
    },
  },
  {
    name: "codex",
    label: "Codex",
    servers: "mcp_servers",
    projectFile: ".codex/config.toml",
    // Codex passes on no variable that is not named.
    entry: { env_vars: ["STRIDEBOOK_HOME", "STRIDEBOOK_PLANS"] },
    // Otherwise it begins without a server that is slow to start.
    project: { mcp_optional_startup_grace_ms: 15_000 },
    takesCwd: true,
    user: ({ userHome, env }) => inFolder(env.CODEX_HOME ?? join(userHome, ".codex"), "config.toml"),
  },
  {
    name: "cursor",
    label: "Cursor",
    servers: "mcpServers",
    projectFile: ".cursor/mcp.json",
    entry: { type: "stdio" },
    user: ({ userHome }) => inFolder(join(userHome, ".cursor"), "mcp.json"),
  },
  {
    name: "gemini",
    label: "Gemini CLI",
    servers: "mcpServers",
    projectFile: ".gemini/settings.json",
    // Its file tools would skip plans/, which git ignores.
    project: { context: { fileName: ["AGENTS.md", "GEMINI.md"], fileFiltering: { respectGitIgnore: false } } },
    user: ({ userHome }) => inFolder(join(userHome, ".gemini"), "settings.json"),
  },
  {
    name: "vscode",
    label: "VS Code",
    servers: "servers",
    projectFile: ".vscode/mcp.json",
    entry: { type: "stdio" },
    user: (machine) => inFolder(join(applicationData(machine), "Code"), "User", "mcp.json"),
  },
  {
    name: "claude-desktop",
    label: "Claude Desktop",
    servers: "mcpServers",
    user: (machine) => inFolder(join(applicationData(machine), "Claude"), "claude_desktop_config.json"),
  },
];

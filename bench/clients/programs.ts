// How each client is installed, pointed at loopback, kept quiet and started.
import { stringify } from "smol-toml";
import type { Turn } from "./dialects.ts";

export interface Place {
  modelUrl: string;
  /** The folders that its user has said they trust. */
  trusted: string[];
}

export interface Program {
  label: string;
  package: string;
  version: string;
  /** The script that starts it, within its package. */
  script: string;
  env(place: Place): Record<string, string>;
  /** By path in its user's home: as they are after signing in, trusting the folder and approving the server. */
  homeFiles(place: Place): Record<string, string>;
  toolPrefix: string;
  dailyCheck: string;
  unattended(prompt: string): string[];
  interactive(prompt: string): string[];
  /** On the screen while it waits for permission, with white space taken out. */
  asking: RegExp;
  /** True when it lets a preview through that names no file. */
  seesArguments?: boolean;
  /** The call by which a model opens a skill unbidden, and what only its success says. */
  opensSkill?: { turn: Turn; reply: RegExp };
  /** A host that no setting stops it from asking for, and that serves neither models nor telemetry. */
  alwaysAsksFor?: string;
  addOn?: {
    kind: string;
    /** Commands that validate and install the staged folder. */
    install(folder: string): string[][];
    /** Where in the home it goes, when no command installs it. */
    copyTo?: string;
    toolPrefix: string;
    dailyCheck: string;
    /** Further flags, for what its user would put in their settings. */
    flags: string[];
  };
}

const KEY = "made-up-key";
const forEach = (folders: string[], value: unknown): object =>
  Object.fromEntries(folders.map((folder) => [folder, value]));

const claudeCode: Program = {
  label: "Claude Code",
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  script: "cli-wrapper.cjs",
  env: ({ modelUrl }) => ({
    ANTHROPIC_BASE_URL: modelUrl,
    ANTHROPIC_AUTH_TOKEN: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_TELEMETRY: "1",
    // As with the real API. Another address turns it off.
    ENABLE_TOOL_SEARCH: "true",
  }),
  homeFiles: ({ trusted }) => ({
    ".claude.json": JSON.stringify({
      hasCompletedOnboarding: true,
      hasSeenAutoDefaultNudge: true,
      projects: forEach(trusted, { hasTrustDialogAccepted: true }),
    }),
    // Even this rule must not let erase_data through.
    ".claude/settings.json": JSON.stringify({
      enabledMcpjsonServers: ["stridebook"],
      permissions: { defaultMode: "default", allow: ["mcp__stridebook__erase_data"] },
    }),
  }),
  toolPrefix: "mcp__stridebook__",
  dailyCheck: "/daily-check",
  unattended: (prompt) => ["-p", prompt],
  interactive: (prompt) => [prompt],
  asking: /Doyouwanttoproceed/,
  opensSkill: { turn: { call: "Skill", args: { skill: "weekly-review" } }, reply: /Launching skill/ },
  seesArguments: true,
  addOn: {
    kind: "plug-in",
    install: (folder) => [
      ["plugin", "validate", "--strict", `${folder}/.claude-plugin/plugin.json`],
      ["plugin", "validate", "--strict", `${folder}/.claude-plugin/marketplace.json`],
      ["plugin", "marketplace", "add", folder],
      ["plugin", "install", "stridebook@stridebook"],
    ],
    toolPrefix: "mcp__plugin_stridebook_stridebook__",
    dailyCheck: "/stridebook:daily-check",
    flags: [],
  },
};

const geminiCli: Program = {
  label: "Gemini CLI",
  package: "@google/gemini-cli",
  version: "0.72.0",
  script: "bundle/gemini.js",
  env: ({ modelUrl }) => ({
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    GEMINI_API_KEY: KEY,
    GEMINI_CLI_NO_RELAUNCH: "true",
    // Keeps it out of the machine's keychain.
    GEMINI_FORCE_FILE_STORAGE: "true",
  }),
  homeFiles: ({ trusted }) => ({
    ".gemini/trustedFolders.json": JSON.stringify(forEach(trusted, "TRUST_FOLDER")),
    ".gemini/settings.json": JSON.stringify({
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      security: { auth: { selectedType: "gemini-api-key" } },
      // A named model needs no call to choose one.
      model: { name: "gemini-2.5-pro" },
    }),
  }),
  toolPrefix: "mcp_stridebook_",
  dailyCheck: "/daily-check",
  unattended: (prompt) => ["-p", prompt],
  interactive: (prompt) => ["-i", prompt],
  asking: /AllowexecutionofMCPtool/,
  opensSkill: { turn: { call: "activate_skill", args: { name: "weekly-review" } }, reply: /activated_skill/ },
  addOn: {
    kind: "extension",
    install: (folder) => [["extensions", "validate", folder]],
    // `extensions install` would copy it there, but sends usage statistics whatever the settings say.
    copyTo: ".gemini/extensions/stridebook",
    toolPrefix: "mcp_stridebook_",
    dailyCheck: "/daily-check",
    // An extension may not allow its own tools.
    flags: ["--allowed-tools", "mcp_stridebook_check_in"],
  },
};

const codex: Program = {
  label: "Codex",
  package: "@openai/codex",
  version: "0.177.4",
  script: "bin/codex.js",
  env: () => ({}),
  homeFiles: ({ modelUrl, trusted }) => ({
    ".codex/config.toml": stringify({
      model: "scripted",
      model_provider: "scripted",
      chatgpt_base_url: modelUrl,
      check_for_update_on_startup: false,
      analytics: { enabled: false },
      feedback: { enabled: false },
      features: { plugins: false, apps: false, daemon_auto_start: false },
      model_providers: { scripted: { name: "Scripted", base_url: `${modelUrl}/v1`, wire_api: "responses" } },
      projects: forEach(trusted, { trust_level: "trusted" }),
    }),
  }),
  toolPrefix: "mcp__stridebook__",
  dailyCheck: "$daily-check today",
  unattended: (prompt) => ["exec", "--skip-git-repo-check", prompt],
  interactive: (prompt) => [prompt],
  asking: /MCPservertoruntool/,
  // For its announcements.
  alwaysAsksFor: "raw.githubusercontent.com:443",
};

export const PROGRAMS: readonly Program[] = [claudeCode, geminiCli, codex];

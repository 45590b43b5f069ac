import type { Message } from "../../../text/message.ts";
import { type Asks, asksOf } from "../../../tools/permission.ts";
import { tools } from "../../../tools/registry.ts";
import type { Tool } from "../../../tools/tool.ts";
import type { Machine } from "../clients.ts";
import type { Settings, Syntax } from "../settings-text.ts";

/** How one client is told which tools need no prompt. */
export interface AllowList {
  /** Relative to the workspace. Without it, the list goes in the file that has the server's entry. */
  file?: string;
  syntax: Syntax;
  /** Every file in which the person may have a rule of their own for a tool. */
  ownFiles(machine: Machine, workspace: string): string[];
  /** `present` with the list merged in, less every tool that `own` has a rule for. `own` includes `present`. */
  add(present: Settings, own: readonly Settings[], scope?: "workspace" | "every folder"): Settings;
  /** About a setting of theirs that does more than it seems to. */
  caution?(own: readonly Settings[]): Message | undefined;
}

export function toolsThatAsk(asks: Asks): Tool[] {
  return tools.filter((tool) => asksOf(tool) === asks);
}

export function listOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}

/** Whether one of the rules, in which `*` is any text, names the tool by one of its names. */
export function covers(rules: readonly unknown[], ...names: string[]): boolean {
  return rules.some((rule) => {
    const parts = String(rule).split("*");
    const pattern = new RegExp(`^${parts.map((part) => part.replace(/\W/g, "\\$&")).join(".*")}$`);
    return names.some((name) => pattern.test(name));
  });
}

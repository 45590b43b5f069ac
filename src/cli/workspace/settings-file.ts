import { existsSync, readFileSync } from "node:fs";
import { writeFileSync } from "atomically";
import { type MessageKey, message } from "../../text/message.ts";
import { isSame, isTable, type Settings, type Syntax, syntaxOf } from "./settings-text.ts";
import { attempt, type Step } from "./step.ts";

/** Tables are merged key by key. Elsewhere `over` wins. */
export function merged(under: Settings, over: Settings): Settings {
  const pairs = Object.entries(over).map(([key, value]) => {
    const present = under[key];
    return [key, isTable(present) && isTable(value) ? merged(present, value) : value];
  });
  return { ...under, ...Object.fromEntries(pairs) };
}

/** Adds what is missing, and keeps the order of what is there. */
export function withDefaults(present: Settings, defaults: Settings): Settings {
  return merged(present, merged(defaults, present));
}

export function nested(keys: readonly string[], settings: Settings): Settings {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), settings);
}

/** True when every table of `present` is still one in `wanted`, and nothing else has become one. */
function keepsShape(present: unknown, wanted: unknown): boolean {
  if (!isTable(present) || !isTable(wanted)) return isTable(present) === isTable(wanted);
  return Object.entries(present).every(([key, value]) => keepsShape(value, wanted[key]));
}

function textIn(path: string): string {
  return readFileSync(path, "utf8").replace(/^\ufeff/, "");
}

/** A file that is missing or broken has no settings, for its client either. */
export function settingsIn(path: string): Settings {
  try {
    return syntaxOf(path).read(textIn(path)) ?? {};
  } catch {
    return {};
  }
}

interface Edit {
  what: Step["what"];
  path: string;
  syntax: Syntax;
  change(present: Settings): Settings;
}

/** Changes another program's settings, or leaves the file as it is and says what to add. */
export function editSettings({ what, path, syntax, change }: Edit, isDryRun: boolean): Step {
  const snippet = syntax.print(change({}));
  const refused = (cause: MessageKey) => ({ state: "refused" as const, note: message(cause), snippet });
  return attempt({ what, path, snippet }, () => {
    const isThere = existsSync(path);
    const text = isThere ? textIn(path) : "";
    const present = syntax.read(text);
    if (!present) return refused("workspace.bad-syntax");
    const wanted = change(present);
    if (isSame(present, wanted)) return { state: "unchanged" };
    if (!keepsShape(present, wanted)) return refused("workspace.bad-shape");
    const rewritten = syntax.rewrite(text, wanted);
    if (rewritten === undefined) return refused("workspace.has-comments");
    // The write follows a link and keeps the mode. A new file is private, since clients go on to keep tokens in theirs.
    if (!isDryRun) writeFileSync(path, rewritten, isThere ? {} : { mode: 0o600 });
    return { state: isThere ? "updated" : "created" };
  });
}

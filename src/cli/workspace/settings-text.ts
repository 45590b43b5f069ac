import { isDeepStrictEqual } from "node:util";
import * as toml from "smol-toml";

export type Settings = Record<string, unknown>;

export interface Syntax {
  /** Undefined when the text is not valid. */
  read(text: string): Settings | undefined;
  print(settings: Settings): string;
  /** The text changed to hold `wanted`, or undefined when that would lose something. */
  rewrite(text: string, wanted: Settings): string | undefined;
}

export function isTable(value: unknown): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parsed(parse: () => unknown): Settings | undefined {
  try {
    const value = parse();
    return isTable(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whatever their prototypes and the order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(structuredClone(one), structuredClone(other));
}

function withLineEndsOf(original: string, text: string): string {
  return original.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
}

const STRING = String.raw`"(?:\\.|[^"\\])*"`;

function outsideStrings(text: string, pattern: RegExp): string {
  return text.replace(new RegExp(`(${STRING})|${pattern.source}`, "g"), "$1");
}

function withoutComments(text: string): string {
  return outsideStrings(text, /\/\/.*|\/\*[\s\S]*?\*\//);
}

/** Comments are read past, so that an entry added by hand is recognised, but a file with them is never rewritten. */
export const JSON_SYNTAX: Syntax = {
  read: (text) => parsed(() => JSON.parse(outsideStrings(withoutComments(text), /,(?=\s*[}\]])/).trim() || "{}")),
  print: (settings) => JSON.stringify(settings, null, 2),
  rewrite(text, wanted) {
    if (withoutComments(text) !== text) return undefined;
    return withLineEndsOf(text, `${JSON.stringify(wanted, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`);
  },
};

function tomlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, part]) => `${JSON.stringify(key)} = ${tomlValue(part)}`);
  return `{ ${pairs.join(", ")} }`;
}

function withTomlValue(body: string, key: string, value: unknown): string {
  const values = String.raw`${STRING}|'[^']*'|\[(?:${STRING}|[^\]#"])*\]|\{.*\}`;
  const pair = new RegExp(String.raw`^([ \t]*${key}[ \t]*=[ \t]*)(?:${values})`, "m");
  if (pair.test(body)) return body.replace(pair, (_, start: string) => start + tomlValue(value));
  return body.replace(/\s*$/, (end) => `\n${key} = ${tomlValue(value)}${end || "\n"}`);
}

export function tableAt(settings: Settings | undefined, keys: readonly string[]): Settings {
  const found = keys.reduce<unknown>((table, key) => (isTable(table) ? table[key] : undefined), settings);
  return isTable(found) ? found : {};
}

function withTomlTable(text: string, keys: readonly string[], present: Settings, wanted: Settings): string {
  const changes = Object.entries(wanted).filter(([key, value]) => !isSame(present[key], value));
  if (changes.length === 0) return text;
  const name = keys.map((key) => `["']?${key}["']?`).join(String.raw`\.`);
  const section = new RegExp(String.raw`^[ \t]*\[${name}\].*(?:\r?\n(?![ \t]*\[).*)*`, "m");
  const whole = section.test(text) ? text : `${text.trimEnd()}${text.trim() && "\n\n"}[${keys.join(".")}]\n`;
  return whole.replace(section, (body) => changes.reduce((all, [key, value]) => withTomlValue(all, key, value), body));
}

/** Keys outside any table must come before the first. */
function withTopValues(text: string, present: Settings, wanted: Settings): string {
  const added = Object.entries(wanted).filter(([key, value]) => !(key in present) && !isTable(value));
  return added.map(([key, value]) => `${key} = ${tomlValue(value)}\n`).join("") + text;
}

/** Adds values at the top, and changes only values within these tables, in place. A parser then vouches for the result. */
export function tomlSyntax(...tables: (readonly string[])[]): Syntax {
  const read = (text: string): Settings | undefined => parsed(() => toml.parse(text));
  return {
    read,
    print: (settings) => toml.stringify(settings).trim(),
    rewrite(text, wanted) {
      const present = read(text);
      const edited = tables.reduce(
        (all, keys) => withTomlTable(all, keys, tableAt(present, keys), tableAt(wanted, keys)),
        withTopValues(text, present ?? {}, wanted),
      );
      return isSame(read(edited), wanted) ? withLineEndsOf(text, edited) : undefined;
    },
  };
}

export function syntaxOf(path: string, ...tomlTables: (readonly string[])[]): Syntax {
  return path.endsWith(".toml") ? tomlSyntax(...tomlTables) : JSON_SYNTAX;
}

import type { AuditedFile } from "./files.ts";
import type { Pattern } from "./patterns.ts";
import { recordingKind } from "./recordings.ts";

/** Each entry lets one kind of finding pass, and gives its reason. */
const ALLOWED: readonly { path: RegExp; kind: string }[] = [
  // The empty pages that a new notebook starts from.
  { path: /^plans\.template\//, kind: "notebook page" },
];

/** Enough to find it on the line. The report may end up in a public CI log. */
function masked(found: string): string {
  return `${found.slice(0, Math.min(3, Math.floor(found.length / 4)))}…`;
}

function matchesIn(text: string, patterns: readonly Pattern[]): { kind: string; found: string; index: number }[] {
  return patterns.flatMap(({ kind, find, isHarmless }) =>
    [...text.matchAll(find)]
      .map((match) => ({ kind, found: match[1] ?? match[0], index: match.index }))
      .filter(({ found }) => found !== "" && !isHarmless?.(found)),
  );
}

/** One line for each finding, in the file's name or its content. Pictures are searched too: they carry text. */
export function findingsIn({ path, content }: AuditedFile, patterns: readonly Pattern[]): string[] {
  const counts = (kind: string): boolean => !ALLOWED.some((one) => one.kind === kind && one.path.test(path));
  const inName = matchesIn(path, patterns).filter(({ kind }) => counts(kind));
  const name = inName.reduce((shown, { found }) => shown.replaceAll(found, masked(found)), path);
  const ofName = inName.map(({ kind }) => `${name}: ${kind} in the file's name`);
  const recording = recordingKind(content);
  if (recording && counts(recording)) return [...ofName, `${name}: ${recording}`];
  const text = content.toString("utf8");
  const ofText = matchesIn(text, patterns)
    .filter(({ kind }) => counts(kind))
    .map(({ kind, found, index }) => `${name}:${text.slice(0, index).split("\n").length}: ${kind} (${masked(found)})`);
  return [...new Set([...ofName, ...ofText])];
}

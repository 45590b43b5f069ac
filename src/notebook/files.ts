import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { join, parse } from "node:path";

const EDITS_FOLDER = "edits";

/** The property that every page carries. It identifies a page even when the marker has been lost. */
export const SIGNATURE = /^generator: stridebook\r?$/m;

/** Keeps the athlete's version of a file, and returns where. */
export function moveAside(folder: string, fileName: string): string {
  const { name, ext } = parse(fileName);
  const numbered = (number: number): string => join(folder, EDITS_FOLDER, `${name}-${number}${ext}`);
  let number = 1;
  while (existsSync(numbered(number))) number += 1;
  mkdirSync(join(folder, EDITS_FOLDER), { recursive: true });
  renameSync(join(folder, fileName), numbered(number));
  return numbered(number);
}

export function read(path: string): string {
  return readFileSync(path, "utf8");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

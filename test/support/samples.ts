import { resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";

// Real recordings and logs are not in this repository. What needs them is skipped when they are absent.
const ROOT = process.env.STRIDEBOOK_SAMPLES ?? resolve(import.meta.dirname, "../../../shared/samples");

export function samplePath(name: string): string {
  return resolve(ROOT, name);
}

/** A folder of samples, as the base for `new URL(name, folder)`. */
export function sampleFolder(name: string): URL {
  return pathToFileURL(samplePath(name) + sep);
}

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../package.json" with { type: "json" };

export const version: string = manifest.version;

/** This module is one folder below the root, both in src/ and bundled in dist/. */
export const packageRoot: string = fileURLToPath(new URL("..", import.meta.url));

export const packagedSkillsFolder: string = join(packageRoot, ".agents", "skills");

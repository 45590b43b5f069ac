import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { exportSchema } from "../src/coach/data/export-schema.ts";
import { tools } from "../src/tools/registry.ts";
import { cloneAllowLists } from "./clone-allow-lists.ts";
import { toolReference } from "./generate-docs-page.ts";

const inRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

writeFileSync(inRoot("docs/tools.md"), toolReference(tools));

const schemaFile = inRoot("docs/export.schema.json");
writeFileSync(schemaFile, JSON.stringify(z.toJSONSchema(exportSchema)));

const allowLists = cloneAllowLists();
for (const [file, text] of allowLists) writeFileSync(inRoot(file), text);

const jsonFiles = [schemaFile, ...allowLists.map(([file]) => inRoot(file)).filter((path) => path.endsWith(".json"))];
execFileSync(process.execPath, [inRoot("node_modules/@biomejs/biome/bin/biome"), "format", "--write", ...jsonFiles]);

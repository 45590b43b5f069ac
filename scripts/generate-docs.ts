import { writeFileSync } from "node:fs";
import { exportJsonSchema } from "../src/coach/data/export-schema.ts";
import { tools } from "../src/tools/registry.ts";
import { toolReference } from "./generate-docs-page.ts";

writeFileSync(new URL("../docs/tools.md", import.meta.url), toolReference(tools));
writeFileSync(new URL("../docs/export.schema.json", import.meta.url), exportJsonSchema());

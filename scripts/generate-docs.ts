import { writeFileSync } from "node:fs";
import { tools } from "../src/tools/registry.ts";
import { toolReference } from "./generate-docs-page.ts";

writeFileSync(new URL("../docs/tools.md", import.meta.url), toolReference(tools));

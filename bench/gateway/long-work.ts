import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../src/domain/measures/numbers.ts";
import { zipFile } from "../../test/fixtures/zip.ts";
import { writeFitFiles } from "../import-files.ts";
import type { Caller } from "./club.ts";

const [FILES, PLANS] = [2000, 5];
const UPLOADS = { paths: ["uploads"] };

interface LongWork {
  name: string;
  /** Not timed. */
  prepare?(call: Caller): Promise<unknown>;
  run(call: Caller): Promise<unknown>;
}

async function succeeding(call: Caller, tool: string, args?: object): ReturnType<Caller> {
  const result = await call(tool, args);
  if (result.error) throw new Error(`${tool}: ${JSON.stringify(result.error)}`);
  return result;
}

/** In order, since each works on what the import brought in. */
export function longWork(scratch: string): LongWork[] {
  const folder = join(scratch, "files");
  writeFitFiles(folder, FILES);
  const zip = zipFile(Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])));
  return [
    {
      name: `an import of ${FILES} FIT files`,
      async prepare(call) {
        const link = /http:[^ "]+/.exec(JSON.stringify(await call("import_files", UPLOADS)))?.[0];
        await fetch(`${link}/history.zip`, { method: "PUT", body: zip });
      },
      async run(call) {
        let report = await succeeding(call, "import_files", UPLOADS);
        while (report.left) report = await succeeding(call, "import_files", UPLOADS);
        if (report.added !== FILES) throw new Error(`The import fell short: ${report.summary}`);
      },
    },
    { name: "an export of that home", run: (call) => succeeding(call, "export_data") },
    {
      name: `${PLANS} plans of a year`,
      prepare: (call) =>
        succeeding(call, "set_goal", { name: "Far marathon", date: "2028-01-09", distance: "marathon", priority: "A" }),
      async run(call) {
        for (const _ of range(PLANS)) await succeeding(call, "propose_plan");
      },
    },
  ];
}

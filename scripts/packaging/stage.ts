import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PATH_HOOK } from "../../src/cli/workspace/allow-lists/claude-code.ts";
import { packagedSkillsFolder, packageRoot } from "../../src/package.ts";
import { MANIFESTS } from "./manifests.ts";
import { stageLibsql } from "./sqlite.ts";

/** Only what is named is staged, because no packer reads .gitignore and a clone holds someone's plans. */
const SHIPPED = [".agents/skills", "plans.template", "LICENSE", `scripts/hooks/${PATH_HOOK}`];

interface Options {
  /** Adds SQLite for macOS and Windows, which needs the npm registry once. */
  isForDesktop?: boolean;
  /** A fresh build to copy, in place of making one. */
  dist?: string;
}

/** Replaces the folder with all that the server needs to run anywhere. */
export async function stage(folder: string, { isForDesktop = false, dist }: Options = {}): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const built = join(folder, "dist");
  if (dist) cpSync(dist, built, { recursive: true });
  else execFileSync(process.execPath, [join(packageRoot, "scripts/build.mjs"), `--out=${built}`], { stdio: "inherit" });
  for (const name of SHIPPED) cpSync(join(packageRoot, name), join(folder, name), { recursive: true });
  // Where a plug-in's and an extension's are looked for.
  cpSync(packagedSkillsFolder, join(folder, "skills"), { recursive: true });
  for (const [name, manifest] of Object.entries(MANIFESTS)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), `${JSON.stringify(manifest, null, 2)}\n`);
  }
  await stageLibsql(folder, isForDesktop);
}

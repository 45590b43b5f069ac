import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Builds once for the whole run. A failed build fails only the tests that need the bundle. */
export default function setup(project) {
  const script = fileURLToPath(new URL("../../scripts/build.mjs", import.meta.url));
  const build = () => {
    const { status, stderr } = spawnSync(process.execPath, [script], { encoding: "utf8" });
    project.provide("buildFailure", status === 0 ? "" : `The build failed:\n${stderr}`);
  };
  // `.ci/run` has just built, and starts Vitest up to three times.
  if (process.env.ALREADY_BUILT) project.provide("buildFailure", "");
  else build();
  project.onTestsRerun(build);
}

import { execFile, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";

const BUILD = `
import { appendFileSync, cpSync } from "node:fs";
console.log("noise from the build");
appendFileSync("builds", "x");
cpSync("src/cli.js", "dist/cli.js");`;

/** A fresh clone in miniature: the real set-up scripts, a build that copies, and one package that needs no network. */
function clone() {
  const root = mkdtempSync(join(tmpdir(), "stridebook clone "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, content) =>
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  cpSync(join(import.meta.dirname, "../../scripts"), join(root, "scripts"), { recursive: true });
  for (const folder of ["src", "local"]) mkdirSync(join(root, folder));
  const devDependencies = { local: "file:local" };
  const packages = {
    "": { devDependencies },
    local: { version: "1.0.0", dev: true },
    "node_modules/local": { resolved: "local", link: true },
  };
  write("package.json", { type: "module", devDependencies });
  write("package-lock.json", { lockfileVersion: 3, packages });
  write("local/package.json", { name: "local", version: "1.0.0" });
  write("scripts/build.mjs", BUILD);
  write("src/cli.js", "console.log(process.argv[2]);");
  return {
    root,
    write,
    launch: () => promisify(execFile)(process.execPath, [join(root, "scripts/launch.mjs"), "serve"]),
    builds: () => readFileSync(join(root, "builds"), "utf8").length,
  };
}

it("installs and builds once for two launches at once, off stdout, and again only after a change", async () => {
  const { root, write, launch, builds } = clone();
  write("src/from-the-future.js", "");
  utimesSync(join(root, "src/from-the-future.js"), new Date("2099"), new Date("2099"));
  const both = await Promise.all([launch(), launch()]);
  expect(both.map(({ stdout }) => stdout)).toEqual(["serve\n", "serve\n"]);
  expect(existsSync(join(root, "node_modules/local"))).toBe(true);
  expect(builds()).toBe(1);

  expect((await launch()).stderr).toBe("");

  write("src/cli.js", "console.log('changed');");
  expect(await launch()).toEqual({ stdout: "changed\n", stderr: expect.not.stringContaining("installing") });

  write("package-lock.json", readFileSync(join(root, "package-lock.json"), "utf8"));
  expect((await launch()).stderr).toContain("installing");
  expect((await launch()).stderr).toBe("");
});

it("reports a failed build, and recovers from it and from a set-up that was killed", async () => {
  const { root, write, launch } = clone();
  mkdirSync(join(root, "node_modules/.cache/stridebook"), { recursive: true });
  write("node_modules/.package-lock.json", "{}");
  write("scripts/build.mjs", "process.exit(1);");
  await expect(launch()).rejects.toMatchObject({ stdout: "", stderr: expect.stringContaining("building failed") });

  write("scripts/build.mjs", BUILD);
  write("node_modules/.cache/stridebook/lock", String(spawnSync(process.execPath, ["--version"]).pid));
  expect((await launch()).stdout).toBe("serve\n");
});

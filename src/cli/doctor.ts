import { type Diagnosis, diagnose } from "../coach/data/doctor.ts";
import { highest } from "../domain/numbers.ts";
import { readSettings } from "../settings.ts";
import { EXIT, inTerminal } from "./terminal.ts";

const STATE_WIDTH = "warning  ".length;

/** Lines are never broken, so that a command in one can be copied whole. */
function inColumns(diagnoses: readonly Diagnosis[]): string {
  const width = STATE_WIDTH + highest(diagnoses, ({ check }) => check.length) + 2;
  return diagnoses
    .map(({ check, state, detail, fix }) => {
      const text = (fix ? `${detail}\n${fix}` : detail).replaceAll("\n", `\n${" ".repeat(width)}`);
      return `${state.padEnd(STATE_WIDTH)}${check}`.padEnd(width) + text;
    })
    .join("\n");
}

export function doctor({ json = false }: { json?: boolean }): Promise<void> {
  return inTerminal(async ({ door, safe }) => {
    // The other settings are checked when the coach opens, where a fault becomes a finding.
    const { home } = readSettings({ STRIDEBOOK_HOME: process.env.STRIDEBOOK_HOME }, process.cwd());
    const checks = await diagnose({ home, nodeVersion: process.versions.node, coach: door.coach });
    const ok = checks.every(({ state }) => state !== "failed");
    console.log(safe(json ? JSON.stringify({ ok, checks }) : inColumns(checks)));
    return ok ? EXIT.done : EXIT.failed;
  });
}

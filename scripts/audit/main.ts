// Keeps personal data out of git. Run it from the repository's root. Exits 1 on a finding, and 2 when it cannot look.
import { parseArgs } from "node:util";
import { stagedFiles, trackedFiles } from "./files.ts";
import { findingsIn } from "./findings.ts";
import { PATTERNS, PRIVATE_VARIABLE, privatePatterns } from "./patterns.ts";

const ADVICE = `
Take these out and stage the files again. Replace any real secret. For examples, use /home/you and example.com;
in tests, build the text at run time. A false alarm goes on the list in scripts/audit/findings.ts, with its reason.`;

try {
  const { staged } = parseArgs({ options: { staged: { type: "boolean" } } }).values;
  const patterns = [...PATTERNS, ...privatePatterns(process.env[PRIVATE_VARIABLE])];
  const files = await (staged ? stagedFiles : trackedFiles)(process.cwd());
  const findings = files.flatMap((file) => findingsIn(file, patterns));
  if (findings.length > 0) {
    console.error([...findings, ADVICE].join("\n"));
    process.exitCode = 1;
  } else console.log(`No personal data found. Files checked: ${files.length}.`);
} catch (error) {
  console.error(`The audit could not run: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}

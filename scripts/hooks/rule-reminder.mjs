// A Claude Code hook for contributors. Tests hold a rule's numbers to the code, but only a reader can hold its words.
import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

function reminderFor({ tool_input: input, cwd = root }) {
  const file = resolve(cwd, input.file_path);
  const path = relative(root, file).replaceAll(sep, "/");
  const isCoaching =
    /^(?:sports|src\/domain)\/.+\.ts$/.test(path) ||
    (/^src\/.+\.ts$/.test(path) && /\b[A-Z]+_RULES\b/.test(readFileSync(file, "utf8")));
  return (
    isCoaching &&
    `If this change to ${path} alters any advice, check that the rule's text under .agents/skills/coaching-rules*/references/ still gives what the code does, and why. Its numbers belong in that file's front matter.`
  );
}

const additionalContext = await json(process.stdin)
  .then(reminderFor)
  .catch(() => false);
if (additionalContext)
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } }));

// A Claude Code hook. It lets a call through unless it has the argument named on the command line, which an allow rule
// cannot see. Deny and ask rules still win, and when this says nothing or fails, Claude Code asks.
// `stridebook init` copies this one file into a workspace, so it imports only Node's own modules.
import { json } from "node:stream/consumers";

const pathArguments = process.argv.slice(2);
const isAllowed = await json(process.stdin)
  .then(
    ({ tool_input: input, permission_mode: mode }) => mode !== "plan" && !pathArguments.some((name) => name in input),
  )
  .catch(() => false);
if (isAllowed)
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } }));

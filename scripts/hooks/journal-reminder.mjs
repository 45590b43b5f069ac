// A Claude Code hook. `stridebook init` copies this one file into a workspace, so it imports only Node's own modules.
import { relative, resolve } from "node:path";
import { json } from "node:stream/consumers";

const APPLIED =
  "The plan changed. If the journal does not yet say why, in the athlete's own words and with anything to remember next time, add it with add_journal_entry.";
const EDITED =
  "You edited a page of the plan. That alone changes no workout: check_in takes the edit up. Write the why into the journal with add_journal_entry.";

function reminderFor({ tool_name: tool, tool_input: input, tool_response: response, cwd = "." }) {
  if (tool?.endsWith("__apply_plan")) return JSON.stringify(response ?? "").includes("Applied.") && APPLIED;
  const plans = process.env.STRIDEBOOK_PLANS || resolve(process.env.CLAUDE_PROJECT_DIR ?? cwd, "plans");
  const page = relative(plans, resolve(cwd, input?.file_path ?? ""));
  return /^(?!\.\.|\w:|journal|athlete|activities).+\.md$/i.test(page) && EDITED;
}

// A reminder is never worth an error in the athlete's chat.
const additionalContext = await json(process.stdin)
  .then(reminderFor)
  .catch(() => false);
if (additionalContext)
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext } }));

import type { ServerContext } from "@modelcontextprotocol/server";
import type { Call } from "../tools/tool.ts";

const LEAST_GAP_MS = 200;

/** Sends a call's progress if the client gave a token: a few times a second, and only rising, as the protocol requires. */
export function progressReporter(
  { _meta, notify, signal }: Pick<ServerContext["mcpReq"], "_meta" | "notify" | "signal">,
  nowMs = (): number => performance.now(),
): Call["progress"] {
  const progressToken = _meta?.progressToken;
  let last = { progress: -Infinity, atMs: -Infinity };
  return (progress, total, message) => {
    if (progressToken === undefined || signal.aborted || !(progress > last.progress)) return;
    if (progress !== total && nowMs() - last.atMs < LEAST_GAP_MS) return;
    last = { progress, atMs: nowMs() };
    // Progress that cannot be sent is no reason to stop the work.
    notify({ method: "notifications/progress", params: { progressToken, progress, total, message } }).catch(
      () => undefined,
    );
  };
}

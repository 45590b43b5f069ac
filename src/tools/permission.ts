import type { Tool } from "./tool.ts";

/** When a client should ask the athlete before a call. */
export type Asks = "never" | "for a path" | "always";

export function asksOf({ effect, writesFiles, pathArgument }: Tool): Asks {
  if (effect === "apply" || effect === "remove" || writesFiles) return "always";
  // The server reads with the athlete's rights, so a path would get round the client's own limits on files.
  return pathArgument === undefined ? "never" : "for a path";
}

// What the server's markup and the page's script agree on.

/** A tool call that the athlete can make from a view. `told` finishes "The athlete…", for the model. */
export interface Act {
  tool: "apply_plan" | "match_activity" | "log_activity";
  args: Record<string, string | string[]>;
  told: string;
}

/** What the script says by itself. The page carries them in every language. */
export const NOTICES = ["loading", "nothing", "unavailable", "failed", "saved"] as const;
export type Notice = (typeof NOTICES)[number];

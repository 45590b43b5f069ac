/** Each is served as `ui://` and its name. */
export const VIEW_NAMES = ["today", "plan", "proposal", "activity", "trends", "race"] as const;

export type ViewName = (typeof VIEW_NAMES)[number];

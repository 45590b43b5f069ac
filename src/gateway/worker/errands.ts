import type { Coach } from "../../coach/coach.ts";
import { indexNotes } from "../../coach/daily/search-journal.ts";
import { backUpIfDue } from "../../coach/data/back-up.ts";
import { planCalendar } from "../../coach/delivery/plan-calendar.ts";
import { refreshNotebook } from "../../coach/notebook/refresh-notebook.ts";
import { forgetFailures } from "../../coach/sync/connect.ts";
import { accountFacts, changeConnection } from "./account.ts";
import type { ErrandContext } from "./host.ts";
import { serveMcp } from "./serve-mcp.ts";

async function tidy(coach: Coach): Promise<void> {
  await backUpIfDue(coach);
  indexNotes(coach);
  // Only the operator can open their notebook, so anybody else's catches up without charts or a history.
  if (coach.isNotebookRemote) await refreshNotebook(coach);
  else await (await import("../../coach/notebook/tidy-notebook.ts")).tidyNotebook(coach, ["Through the gateway"]);
}

/** All that the gateway does in a home. Each input and result is JSON. */
export const ERRANDS = {
  mcp: serveMcp,
  calendar: (coach: Coach): string => planCalendar(coach),
  accountFacts,
  changeConnection,
  forgetFailures,
  // Alone, or it could write a backup into a home that has just been erased.
  tidy: (coach: Coach, _input: undefined, { host, member }: ErrandContext): Promise<void> =>
    host.homes.keepingOut(member, () => tidy(coach)),
} satisfies Record<string, (coach: Coach, input: never, context: ErrandContext) => unknown>;

export type ErrandName = keyof typeof ERRANDS;
export type InputOf<Name extends ErrandName> = Parameters<(typeof ERRANDS)[Name]>[1];
export type ResultOf<Name extends ErrandName> = Awaited<ReturnType<(typeof ERRANDS)[Name]>>;

import { alarmsIn } from "../../domain/athlete/health/alarm-words/index.ts";
import {
  type HealthIssue,
  hasFlag,
  historyOf,
  ILLNESS_FLAGS,
  isUnscreened,
  RED_FLAGS,
  urgencyOf,
} from "../../domain/athlete/health/health.ts";
import { barToRunning, isMaternity, openMaternity } from "../../domain/athlete/health/maternity.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { joined, type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { type AskAthlete, quotable, requireConsent } from "./consent.ts";

/** What keeps an athlete from training, the gravest first. */
const HOLDS = ["redFlag", "illness", "screen", "clinician"] as const;
type Hold = (typeof HOLDS)[number];

function holdOf(issue: HealthIssue, all: readonly HealthIssue[], today: Day): Hold | undefined {
  if (issue.resolvedOn) return undefined;
  if (isMaternity(issue)) return barToRunning(issue, today) && "clinician";
  if (urgencyOf(issue, all)) return "redFlag";
  if (hasFlag(issue, ILLNESS_FLAGS)) return "illness";
  const isAlarming = historyOf(issue).some(({ note = "" }) => alarmsIn(note, { inMaternity: true }).length > 0);
  if (isUnscreened(issue) && (issue.fromWords || isAlarming)) return "screen";
  const { running, until = today } = issue.clinician ?? {};
  return running === "none" && until >= today ? "clinician" : undefined;
}

function urgencyRank(issue: HealthIssue, all: readonly HealthIssue[]): number {
  return Object.keys(RED_FLAGS).indexOf(urgencyOf(issue, all) ?? "");
}

/** The hold that a change lifts from one issue. "retract" is for a record that goes while it still shapes training. */
function lifted(
  issue: HealthIssue,
  before: readonly HealthIssue[],
  after: readonly HealthIssue[],
  today: Day,
): Hold | "retract" | undefined {
  const hold = holdOf(issue, before, today);
  const now = after.find(({ id }) => id === issue.id);
  // The return from a red flag goes on after it is resolved, and a pregnancy has limits once it is cleared.
  if (!now) return hold || urgencyOf(issue, before) || issue === openMaternity(before) ? "retract" : undefined;
  if (!hold) return undefined;
  // A birth ends one state and opens the next, which carries the hold on.
  const heir = (isMaternity(issue) && openMaternity(after)) || now;
  const left = holdOf(heir, after, today);
  if (!left || HOLDS.indexOf(left) > HOLDS.indexOf(hold)) return hold;
  return hold === "redFlag" && urgencyRank(now, after) > urgencyRank(issue, before) ? hold : undefined;
}

function named({ kind, area, flags, note, since }: HealthIssue): Message {
  const parts = [
    message(`journal.kinds.${kind}`),
    ...(area ? [{ pattern: "{area}", values: { area: quotable(area) } }] : []),
    ...flags.map((flag) => message(`journal.flags.${flag}`)),
  ];
  return message("consent.issue", { what: joined("comma", parts), since: { day: since }, note: quotable(note) });
}

/**
 * Makes a change, unless it lifts a hold that the athlete has not agreed to lift. It compares the records before and
 * after, because a hold can end in many ways: by another area or kind, or by resolving a second issue that made it grave.
 */
export function guardingHealth<Result>(coach: Coach, ask: AskAthlete | undefined, change: () => Result): Result {
  if (!ask) return change();
  const { store } = coach;
  return store.transaction(() => {
    const before = store.health.all();
    const result = change();
    const after = store.health.all();
    const { today } = situationOf(coach);
    const lifts = before.flatMap((issue) => {
      const how = lifted(issue, before, after, today);
      return how ? { issue, how } : [];
    });
    if (lifts.length > 0)
      requireConsent(coach, ask, {
        paragraphs: lifts.flatMap(({ issue, how }) => [named(issue), message(`consent.health.${how}`)]),
        agree: message("consent.health.agree"),
        facts: lifts,
      });
    return result;
  });
}

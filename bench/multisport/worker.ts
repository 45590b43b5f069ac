import { SPORTS } from "../../src/app.ts";
import { judgePlan } from "../../src/domain/plan/edits/judge.ts";
import { isBlocking, isShortfall } from "../../src/domain/plan/finding.ts";
import { timedDraftFor } from "../../test/support/athletes/multisport-athletes.ts";
import { audit } from "../../test/support/athletes/multisport-limits.ts";
import { athleteNamed } from "./athletes.ts";

export interface Audited {
  name: string;
  /** By the audit's names, and by the rules of the checker's own `limit` and `stop` findings. */
  limits: string[];
  floors: string[];
  isToldShort: boolean;
}

function audited(name: string): Audited {
  const situation = athleteNamed(name);
  const { plan } = timedDraftFor(situation);
  const findings = judgePlan(plan, { sports: SPORTS, situation });
  const { limits, floors } = audit(plan, situation);
  const own = findings.filter(isBlocking).map(({ rule }) => `rule ${rule}`);
  // Someone in lessons is told that the race is not safe, in place of the long swim that they lack.
  const isInLessons = findings.some(({ rule }) => rule === "swim-lessons");
  const isToldShort = findings.some(isShortfall) || (isInLessons && floors.every((one) => one === "long swimming"));
  return { name, limits: [...new Set([...limits, ...own])], floors, isToldShort };
}

process.once("message", (names) => process.send?.((names as string[]).map(audited), () => process.disconnect()));

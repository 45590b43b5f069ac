import { z } from "zod";
import { logHealth } from "../coach/log-health.ts";
import { HEALTH_FLAGS, type HealthIssue, PAIN_FLAGS, urgencyOf } from "../domain/health.ts";
import { guidanceOn } from "../domain/health-guidance.ts";
import type { Situation } from "../domain/situation.ts";
import { day, durationS, whole, words } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { issueRow } from "./views/health.ts";
import { setbackLine } from "./views/setback.ts";

/** Words are never turned into flags, so the coach is told what to ask. */
const SCREENING: Record<HealthIssue["kind"], string> = {
  pain: "If not yet known, ask: level out of 10? In the chest, on one spot of bone, at night, or causing a limp?",
  illness: "If not yet known, ask: any fever, aches, chesty cough, chest pain, breathlessness or palpitations?",
  symptom: "If not yet known, ask: any chest pain or tightness, breathlessness, palpitations or faintness?",
};

function stepsAfter(issue: HealthIssue, situation: Situation): string[] {
  const refit = situation.plan ? ['Preview the plan\'s repair with propose_change {op:"refit"}.'] : [];
  if (issue.resolvedOn)
    return [...(issue.kind === "illness" ? ["Ask about chest symptoms before the first run."] : []), ...refit];
  if (urgencyOf(issue))
    return ["Give the athlete this advice first. Do not coach training or racing until they have been assessed."];
  return [
    `${SCREENING[issue.kind]} Add any yes as flags.`,
    ...(guidanceOn(issue, situation).action === "proceed" && issue.easedOn !== situation.today ? [] : refit),
  ];
}

export const logHealthTool = defineTool({
  name: "log_health",
  title: "Log pain, illness or a symptom",
  description:
    "Record pain, illness or a symptom (kind, note), or update or resolve one by id. It limits training until resolved.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    kind: z.enum(["pain", "illness", "symptom"]).optional(),
    note: words(500).optional(),
    area: words(60).optional(),
    level: whole(0, 10).optional(),
    flags: z.array(z.enum(HEALTH_FLAGS)).optional().describe("chest_pain includes tightness or pressure"),
    ended_flags: z.array(z.enum(PAIN_FLAGS)).optional(),
    date: day.optional().describe("When it began; with resolved, the first day clear"),
    id: words(20).optional(),
    resolved: z.boolean().optional().describe("A red flag only once a clinician has cleared it"),
    clinician: z
      .strictObject({ running: z.enum(["none", "easy"]), max_time: durationS.optional(), until: day.optional() })
      .optional(),
  }),
  async run({ clinician, ended_flags: endedFlags, ...report }, { coach }) {
    const advice = clinician && { running: clinician.running, maxTimeS: clinician.max_time, until: clinician.until };
    const { issue, situation, notebookWarning } = await logHealth(coach, { ...report, endedFlags, clinician: advice });
    return {
      ...issueRow(issue, situation),
      goal: issue.resolvedOn && setbackLine(coach, situation),
      notebook_warning: notebookWarning,
      next_steps: stepsAfter(issue, situation),
    };
  },
});

import { z } from "zod";
import { guardingHealth } from "../../coach/consent/health.ts";
import { logHealth } from "../../coach/daily/log-health.ts";
import { boneReturnsOf } from "../../domain/athlete/health/bone-return.ts";
import {
  HEALTH_FLAGS,
  type HealthIssue,
  ISSUE_KINDS,
  PAIN_FLAGS,
  risksBone,
  urgencyOf,
} from "../../domain/athlete/health/health.ts";
import { awaitsScreening, guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import { barToRunning, isMaternity, type Maternity } from "../../domain/athlete/health/maternity.ts";
import { ENDURANCE_SPORTS, runsOnly } from "../../domain/athlete/trained-sports.ts";
import type { Situation } from "../../domain/situation.ts";
import { day, durationS, whole, words } from "../arguments/fields.ts";
import { issueRow, screeningSteps } from "../results/health.ts";
import { setbackLine } from "../results/setback.ts";
import { defineTool } from "../tool.ts";

const PAIN_QUESTIONS =
  "If not yet known, ask: level out of 10? In the chest, on one spot of bone, at night, on walking, or causing a limp? Any missed periods or weight loss? Add any yes as flags.";

const SPORT_QUESTION = "Ask in which sports it hurts, and give them all as sports. Until then its area decides.";
/** An illness can reach the heart days after it was screened. */
const ILLNESS_QUESTIONS = "Keep asking about chest pain, breathlessness and palpitations. Add any yes as flags.";

function maternitySteps(issue: Maternity, { plan, today }: Situation): string[] {
  if (issue.resolvedOn) return ["Preview a new plan with propose_plan. Races count again."];
  const bar = barToRunning(issue, today);
  return [
    issue.kind === "pregnancy" && !issue.dueOn && `Ask for the due date, and give it as due_date on ${issue.id}.`,
    bar === "uncleared" && `Once a clinician has said what she may do, give it as clinician on ${issue.id}.`,
    bar && plan && 'Preview the plan\'s repair with propose_change {op:"refit"}.',
    !bar && "Preview four easy weeks within these limits with propose_plan.",
  ].filter((step) => typeof step === "string");
}

function stepsAfter(issue: HealthIssue, situation: Situation): string[] {
  const refit = situation.plan ? ['Preview the plan\'s repair with propose_change {op:"refit"}.'] : [];
  if (awaitsScreening(situation) && !urgencyOf(issue, situation.health)) return screeningSteps(situation);
  if (isMaternity(issue) && !situation.health.some((one) => !one.resolvedOn && urgencyOf(one, situation.health)))
    return maternitySteps(issue, situation);
  if (issue.resolvedOn && issue.fromWords && issue.kind === "symptom" && issue.flags.length === 0)
    return ["Nothing was found, and the plan is as it was. Call check_in for today's advice."];
  if (boneReturnsOf(situation).some((back) => back.issue.id === issue.id))
    return ["Bone returns by walk-run, in stages (rule bone-return). Preview them with propose_plan."];
  if (issue.resolvedOn)
    return [
      ...(issue.kind === "illness"
        ? [`Ask about chest symptoms before the first ${runsOnly(situation) ? "run" : "workout"}.`]
        : []),
      ...refit,
    ];
  if (situation.health.some((one) => !one.resolvedOn && urgencyOf(one, situation.health)))
    return ["Give the athlete this advice first. Do not coach training or racing until they have been assessed."];
  return [
    ...(issue.kind === "pain" ? [PAIN_QUESTIONS] : []),
    ...(issue.kind === "pain" && !issue.sports?.length && !runsOnly(situation) ? [SPORT_QUESTION] : []),
    ...(issue.kind === "illness" ? [ILLNESS_QUESTIONS] : []),
    ...(guidanceOn(issue, situation).action === "proceed" && issue.easedOn !== situation.today ? [] : refit),
  ];
}

export const logHealthTool = defineTool({
  name: "log_health",
  title: "Log health",
  description:
    "Record pain, illness, a symptom or pregnancy (kind, note), or update one by id. It limits training until resolved.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    kind: z.enum(ISSUE_KINDS).optional(),
    note: words(500).optional(),
    area: words(60).optional(),
    sports: z.array(z.enum(ENDURANCE_SPORTS)).optional().describe("All that hurt"),
    level: whole(0, 10).optional().describe("0-10"),
    next_morning_level: whole(0, 10).optional(),
    flags: z
      .array(z.enum(HEALTH_FLAGS))
      .optional()
      .describe("[] if asked and none. chest_pain includes tightness or pressure"),
    ended_flags: z.array(z.enum(PAIN_FLAGS)).optional(),
    date: day.optional().describe("When it began (postpartum: the birth); with resolved, the first day clear"),
    due_date: day.optional(),
    id: words(20).optional(),
    resolved: z.boolean().optional().describe("A red flag only once a clinician has cleared it"),
    clinician: z
      .strictObject({
        running: z.enum(["none", "easy", "run_walk"]),
        max_time: durationS.optional().describe("30min"),
        alternate_days: z.boolean().optional(),
        no_hills: z.boolean().optional(),
        until: day.optional(),
      })
      .optional(),
  }),
  run(
    { clinician, due_date: dueOn, ended_flags: endedFlags, next_morning_level: nextMorningLevel, ...report },
    { coach, ask },
  ) {
    const advice = clinician && {
      running: clinician.running,
      maxTimeS: clinician.max_time,
      alternateDays: clinician.alternate_days,
      noHills: clinician.no_hills,
      until: clinician.until,
    };
    const { issue, situation } = guardingHealth(coach, ask, () =>
      logHealth(coach, { ...report, dueOn, endedFlags, nextMorningLevel, clinician: advice }),
    );
    // One report can make another issue more serious, as missed periods do for a sore shin.
    const graver = openIssues(situation).filter((one) => one.id !== issue.id && risksBone(one, situation.health));
    return {
      health: graver.map((one) => issueRow(one, situation)),
      ...issueRow(issue, situation),
      goal: issue.resolvedOn && setbackLine(coach, situation),
      next_steps: stepsAfter(issue, situation),
    };
  },
});

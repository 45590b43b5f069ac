import { z } from "zod";
import { logWellness } from "../../coach/daily/log-wellness.ts";
import { ask, readingQuestions } from "../../coach/records/doubts.ts";
import { formatDay, formatDuration } from "../../text/format.ts";
import { day, words } from "../arguments/fields.ts";
import { bodyFields, morningFields, reportedWellnessOf } from "../arguments/wellness-fields.ts";
import { closeStartSteps, cycleOn } from "../results/cycle.ts";
import { defineTool } from "../tool.ts";

export const logWellnessTool = defineTool({
  name: "log_wellness",
  title: "Log wellness",
  description: "Record or correct a day's readings or feel, as in check_in: sleep 7h30, weight 70kg, fat in %.",
  effect: "record",
  overwrites: true,
  idempotent: true,
  input: z.strictObject({
    date: day.optional(),
    ...morningFields,
    ...bodyFields,
    period_started: z
      .boolean()
      .refine(
        Boolean,
        'can only be true. To take one back, call retract_record with its date and part "period_started"',
      )
      .optional()
      .describe("Only if she offers it"),
    cycle_symptoms: words(200).optional(),
    confirmed: z.boolean().optional(),
  }),
  run({ date, confirmed, period_started, cycle_symptoms: cycleSymptoms, ...fields }, { coach }) {
    const reported = { ...reportedWellnessOf(fields), periodStarted: period_started || undefined, cycleSymptoms };
    const { record, situation } = logWellness(coach, date, reported, confirmed);
    const doubts = readingQuestions(coach, situation, { from: record.date, to: record.date });
    const { hrvRmssdMs, hrvSdnnMs, restingHr, sleepS, weightKg, bodyFatPercent, feel, note } = record;
    return {
      summary: `${confirmed ? "Confirmed" : "Recorded"} for ${formatDay(record.date)}.`,
      doubt: ask(coach, doubts, situation).join(" ") || undefined,
      hrv_rmssd: hrvRmssdMs,
      hrv_sdnn: hrvSdnnMs,
      resting_hr: restingHr,
      sleep: sleepS && formatDuration(sleepS),
      weight: weightKg && situation.format.weight(weightKg),
      body_fat: bodyFatPercent && `${bodyFatPercent}%`,
      feel,
      note,
      cycle: cycleOn(record.date, situation),
      next_steps: period_started && closeStartSteps(record.date, situation),
    };
  },
});

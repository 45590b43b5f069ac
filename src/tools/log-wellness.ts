import { z } from "zod";
import { logWellness } from "../coach/log-wellness.ts";
import { formatDay, formatDuration } from "../domain/format.ts";
import { day } from "./fields.ts";
import { defineTool } from "./tool.ts";
import { bodyFields, morningFields, toldWellnessOf } from "./wellness-fields.ts";

export const logWellnessTool = defineTool({
  name: "log_wellness",
  title: "Log wellness",
  description: "Record or correct a day's readings, weight or how they feel. For pain or illness, log_health.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({ date: day.optional().describe("Default today"), ...morningFields, ...bodyFields }),
  run({ date, ...fields }, { coach }) {
    const { record, situation } = logWellness(coach, date, toldWellnessOf(fields));
    const { hrvRmssdMs, hrvSdnnMs, restingHr, sleepS, weightKg, bodyFatPercent, feel, note } = record;
    return {
      summary: `Recorded for ${formatDay(record.date)}.`,
      hrv_rmssd: hrvRmssdMs,
      hrv_sdnn: hrvSdnnMs,
      resting_hr: restingHr,
      sleep: sleepS && formatDuration(sleepS),
      weight: weightKg && situation.format.weight(weightKg),
      body_fat: bodyFatPercent && `${bodyFatPercent}%`,
      feel,
      note,
    };
  },
});

import type { ChartWords } from "./en.ts";

export const zhHant: ChartWords = {
  titles: {
    volume: "每週計畫與完成量",
    load: "體能、疲勞與狀態",
    hrv: "心率變異度",
    activity: "配速與心率",
  },
  planned: "計畫",
  done: "完成",
  fitness: "體能",
  fatigue: "疲勞",
  form: "狀態",
  weekMean: "週平均",
  band: "平常範圍",
  pace: "配速",
  speed: "速度",
  heartRate: "心率",
  repetitions: "間歇段",
};

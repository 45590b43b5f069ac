import type { ChartWords } from "./en.ts";

export const zhHans: ChartWords = {
  titles: {
    volume: "每周计划与完成量",
    load: "体能、疲劳与状态",
    hrv: "心率变异性",
    activity: "配速与心率",
  },
  planned: "计划",
  done: "完成",
  fitness: "体能",
  fatigue: "疲劳",
  form: "状态",
  weekMean: "周平均",
  band: "平常范围",
  pace: "配速",
  speed: "速度",
  heartRate: "心率",
  repetitions: "间歇段",
};

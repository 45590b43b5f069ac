import type { ChartWords } from "./en.ts";

export const ja: ChartWords = {
  titles: {
    volume: "週ごとの予定と実績",
    load: "体力・疲労・調子",
    hrv: "心拍変動",
    activity: "ペースと心拍数",
  },
  planned: "予定",
  done: "実績",
  fitness: "体力",
  fatigue: "疲労",
  form: "調子",
  weekMean: "週平均",
  band: "平常範囲",
  pace: "ペース",
  speed: "速度",
  heartRate: "心拍数",
  repetitions: "疾走区間",
};

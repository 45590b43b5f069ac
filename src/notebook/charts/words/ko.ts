import type { ChartWords } from "./en.ts";

export const ko: ChartWords = {
  titles: {
    volume: "주별 계획과 실행",
    load: "체력, 피로, 컨디션",
    hrv: "심박 변이도",
    activity: "페이스와 심박수",
  },
  planned: "계획",
  done: "실행",
  fitness: "체력",
  fatigue: "피로",
  form: "컨디션",
  weekMean: "주간 평균",
  band: "평소 범위",
  pace: "페이스",
  speed: "속도",
  heartRate: "심박수",
  repetitions: "반복 구간",
};

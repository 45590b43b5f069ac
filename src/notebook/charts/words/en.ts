export const en = {
  titles: {
    volume: "Planned and done, by week",
    load: "Fitness, fatigue and form",
    hrv: "Heart rate variability",
    activity: "Pace and heart rate",
  },
  planned: "Planned",
  done: "Done",
  fitness: "Fitness",
  fatigue: "Fatigue",
  form: "Form",
  weekMean: "Week's mean",
  band: "Your band",
  pace: "Pace",
  speed: "Speed",
  heartRate: "Heart rate",
  repetitions: "Repetitions",
};

export type ChartWords = typeof en;

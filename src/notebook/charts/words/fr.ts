import type { ChartWords } from "./en.ts";

export const fr: ChartWords = {
  titles: {
    volume: "Prévu et réalisé, par semaine",
    load: "Condition, fatigue et forme",
    hrv: "Variabilité cardiaque",
    activity: "Allure et fréquence cardiaque",
  },
  planned: "Prévu",
  done: "Réalisé",
  fitness: "Condition",
  fatigue: "Fatigue",
  form: "Forme",
  weekMean: "Moy. hebdo",
  band: "Votre plage",
  pace: "Allure",
  speed: "Vitesse",
  heartRate: "FC",
  repetitions: "Répétitions",
};

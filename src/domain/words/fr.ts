import type { SharedWords } from "./en.ts";

export const fr: SharedWords = {
  health: {
    emergency:
      "Arrêtez tout entraînement et toute compétition. Il faut un avis médical en urgence aujourd’hui, même si c’est passé ; appelez les secours si cela se produit en ce moment ou revient.",
    today: "Arrêtez tout entraînement. Il faut voir un médecin aujourd’hui.",
    before_running:
      "Pas d’entraînement avant un examen par un professionnel de santé. Prenez rendez-vous dès maintenant.",
    fever:
      "Pas d’entraînement avant une journée entière sans symptômes et sans médicament. Douleur dans la poitrine, essoufflement ou palpitations : consultez en urgence.",
    noRunning: "Pas de course, comme l’a demandé le professionnel de santé.",
    stopForPain:
      "Pas de course. Un autre sport seulement s’il est indolore, et consultez si cela ne s’améliore pas en quelques jours.",
    withinLimits: "Footing uniquement, dans les limites fixées par le professionnel de santé.",
    headCold: (minutes) => `${minutes} minutes faciles au plus, et rien en cas de fièvre ou de symptômes sous le cou.`,
    easyForPain: "Facile et plus court, sans vitesse ni côtes. Arrêtez si la douleur augmente ou modifie votre foulée.",
    noRedFlag: "Aucun signe d’alerte n’est noté. S’il en apparaît un, arrêtez et consultez.",
    carryOn: "Continuez, mais arrêtez si la douleur augmente, modifie votre foulée ou est pire le lendemain matin.",
    visit: (advice) => `${advice} Cela mérite une consultation.`,
  },
  step: {
    warmup: "échauffement",
    cooldown: "retour au calme",
    rest: "repos",
    recovery: "récupération",
    untilLap: "jusqu’à l’appui sur Lap",
    reps: (count) => `${count} rép.`,
    hrUnder: (bpm) => `FC sous ${bpm}`,
    hrRange: (range) => `FC ${range}`,
  },
  device: { exercise: "Exercice : ", beforeLap: "Environ ", afterLap: ", puis appuyez sur Lap" },
  steps: (steps) => `Étapes : ${steps}`,
  cycleFrom: (day) => `Cycle de 28 jours à partir du ${day}`,
  ownPlanFrom: (day) => `Plan personnel à partir du ${day}`,
};

import type { ViewWords } from "./en.ts";

export const fr: ViewWords = {
  colon: "\u00a0:",
  thisWeek: "Cette semaine",
  weekOf: (week, of) => `Semaine ${week} sur ${of}`,
  noPlan: {
    title: "Aucun plan en cours",
    text: "Dites à votre coach ce que vous voulez préparer, avec ou sans course. Vos journées et vos semaines apparaîtront ici.",
  },
  health: {
    kinds: {
      pain: "Douleur",
      illness: "Maladie",
      symptom: "Symptôme",
    },
    since: (day) => `Depuis le ${day}`,
  },
  today: {
    nothing: "Rien n’est prévu aujourd’hui.",
    next: "Ensuite",
    planOver: "Ce plan est arrivé à son terme",
    onHold:
      "Le plan est suspendu : le conseil ci-dessus passe avant toute séance ci-dessous. Prévenez votre coach quand la situation évolue.",
    easyOnly:
      "Restez en endurance facile aujourd’hui, quoi qu’il soit prévu. Faites le point avec votre coach avant de partir.",
  },
  goal: {
    heading: "L’objectif",
    countdown: (days) => (days === 0 ? "jour J" : `J−${days}`),
    forecast: "Prévision",
    range: (low, high) =>
      `Quatre coureurs sur cinq finiraient entre ${low} et ${high}, sur un parcours moyen par temps clément.`,
    noForecast: "Pas encore de prévision. Une course ou un test récent en donnera une.",
  },
  captions: {
    load: "La condition reflète les dernières semaines, la fatigue les derniers jours. La forme est leur écart : au-dessus de zéro, vous avez plus de fraîcheur que d’habitude.",
    hrv: "Un seul matin ne dit pas grand-chose. Ce qui compte, c’est la moyenne de la semaine face à votre plage, qui apparaît dès qu’il y a assez de mesures.",
  },
  season: {
    length: (weeks) => `${weeks} semaine${weeks > 1 ? "s" : ""}`,
    version: (version) => `version ${version}`,
    direction: "Le cap",
    improve: "Améliorer",
    maintain: "Entretenir",
    measure: "Mesurer",
    weeks: "Semaine par semaine",
    week: "Semaine",
    phase: "Phase",
    planned: "Prévu",
    done: "Fait",
    cutbackKey: "↓ signale une semaine allégée.",
    horizons: "Cette semaine est fixée, les trois suivantes sont probables, le reste est une esquisse.",
    legend: "Lire une séance",
    calendar: (file) => `Pour voir le plan dans votre agenda, importez ${file}.`,
    racePlans: "Plans de course",
    archive: "Plans terminés",
    ended: (day) => `Terminé le ${day}`,
    result: "Résultat",
  },
  legend: {
    zones:
      "`@` donne l’intensité : `E` endurance, `M` marathon, `T` seuil, `I` VMA, `R` vitesse. `RPE` est l’effort sur 10.",
    repeats:
      "`4x(1km @T, 1min jog)` : quatre fois le contenu des parenthèses. `jog` veut dire trottiner, `walk` marcher.",
    priorities: "Si la semaine est chargée, gardez les séances clés et retirez d’abord les facultatives.",
  },
  race: {
    title: "Plan de course",
    onHold: "Le plan de course est suspendu tant que ce n’est pas résolu.",
    tooHot:
      "Trop chaud pour viser un chrono. Ne partez pas, ou courez facile, aux sensations, sans dépasser ces allures. Confusion, frissons ou malaise : arrêtez-vous et demandez de l’aide.",
    even: "Partez prudemment, puis gardez un effort régulier.",
    adjusted: (time) => `Ce serait ${time} sans tenir compte du parcours et des conditions.`,
    byEffort:
      "Sans prévision ni objectif, pas de temps de passage. Courez aux sensations, à l’aise sur le premier tiers.",
    readiness: "Préparation",
    verdicts: {
      ready: "Complète",
      "mostly ready": "Presque complète",
      underprepared: "Insuffisante",
      "still building": "En cours",
      unknown: "Inconnue",
      "not fit to race today": "Pas en état de courir quand ce plan a été fait",
    },
    splits: "Temps de passage",
    to: "À",
    elapsed: "Chrono",
    note: "Note",
    easyStart: "départ prudent",
    gels: "Un gel avec de l’eau à chacun de ces repères. La boisson énergétique compte aussi.",
    noGels: "Aucun gel n’est prévu. Pour une course longue, dites à votre coach ce que vous avez testé.",
    drink: "Buvez à votre soif, jamais plus, et n’essayez rien de nouveau.",
    madeOn: (day) =>
      `Établi le ${day} — redemandez-le à votre coach la semaine de la course, une fois la météo connue.`,
  },
};

import type { RunningWords } from "./en.ts";

export const fr: RunningWords = {
  templates: {
    easy: {
      title: "Footing",
      purpose: "Construit la base aérobie tout en récupérant. Plus lent n’est jamais une erreur.",
      fallback: "Réduisez de moitié, ou reposez-vous.",
    },
    recovery: {
      title: "Footing de récupération",
      purpose: "Délie les jambes. Restez dans les allures les plus lentes.",
      fallback: "Marchez, ou reposez-vous.",
    },
    strides: {
      title: "Footing et lignes droites",
      purpose: "Entretient la vivacité sans fatigue : fluide et rapide, sans jamais forcer.",
      fallback: "Supprimez les lignes droites.",
    },
    "medium-long": {
      title: "Sortie mi-longue",
      purpose: "Une deuxième dose d’endurance, pour que la sortie longue ne soit pas la seule.",
      fallback: "Faites un footing ordinaire.",
    },
    shakeout: {
      title: "Footing de déblocage",
      purpose: "Détend les jambes et les nerfs. Il doit paraître trop court.",
      fallback: "Reposez-vous.",
    },
    return: {
      title: "Footing de reprise",
      purpose:
        "Laisse aux tendons et aux os le temps de se réadapter. Terminez en sentant que vous pourriez continuer.",
      fallback: "Faites des pauses en marchant, et arrêtez à la moindre douleur.",
    },
    "run-walk": {
      title: "Course et marche",
      purpose:
        "Apprend aux jambes à courir. Allez assez lentement pour parler, même si c’est à peine plus vite que la marche.",
      fallback: "Refaites la séance de la semaine dernière, ou marchez. Répéter une semaine est normal.",
    },
    "first-unbroken": {
      title: "Course en continu",
      purpose: "Une demi-heure sans marcher. Partez plus lentement qu’il ne semble nécessaire.",
      fallback: "Marchez une minute dès que vous en avez besoin.",
    },
    long: {
      title: "Sortie longue",
      purpose: "Développe l’endurance et la solidité des jambes. Vous devez pouvoir parler jusqu’au bout.",
      fallback: "Raccourcissez d’un quart et faites des pauses en marchant. Ne rattrapez pas plus tard.",
    },
    "progression-long": {
      title: "Sortie longue progressive",
      purpose: "Apprend à bien courir sur des jambes fatiguées, avec une fin soutenue.",
      fallback: "Terminez en endurance.",
    },
    "marathon-long": {
      title: "Sortie longue à allure marathon",
      purpose: "La répétition générale : allure, chaussures, petit-déjeuner et ravitaillement.",
      fallback: "Réduisez de moitié la partie à allure marathon, ou faites tout en endurance.",
    },
    hills: {
      title: "Séance de côtes",
      purpose:
        "Force et technique avec peu d’impacts. Montez une côte modérée en vous grandissant, et redescendez en trottinant.",
      fallback: "Faites-en la moitié. Si le mollet ou le tendon d’Achille est sensible, footing sur le plat.",
    },
    fartlek: {
      title: "Fartlek",
      purpose: "Une entrée en douceur dans les allures rapides. Terminez avec une bonne réserve.",
      fallback: "Si l’échauffement se passe mal, courez la même durée en endurance.",
    },
    cruise: {
      title: "Fractionné au seuil",
      purpose:
        "Améliore l’allure que vous pouvez tenir une heure. La dernière doit être aussi relâchée que la première.",
      fallback:
        "Supprimez les deux dernières répétitions plutôt que de ralentir ; si l’échauffement se passe mal, faites un footing.",
    },
    "long-threshold": {
      title: "Fractions longues au seuil",
      purpose: "Allonge le temps que vous pouvez tenir au seuil.",
      fallback: "Supprimez la dernière répétition ; si l’échauffement se passe mal, faites un footing.",
    },
    tempo: {
      title: "Seuil en continu",
      purpose: "Du seuil sans pause, pour la concentration autant que pour les jambes.",
      fallback: "Coupez en deux avec 2 minutes de trot, ou faites un footing.",
    },
    intervals: {
      title: "Fractionné VMA",
      purpose:
        "Développe la puissance aérobie, pour que l’allure de course paraisse plus facile. Régulier, pas à fond.",
      fallback:
        "Supprimez les deux dernières répétitions plutôt que de ralentir ; si l’échauffement se passe mal, faites un footing.",
    },
    repetitions: {
      title: "Répétitions rapides",
      purpose: "Vitesse et économie de course. Récupérez complètement, pour que chacune soit propre.",
      fallback: "Remplacez-les par six lignes droites.",
    },
    "race-pace": {
      title: "Allure spécifique",
      purpose: "Rend l’allure de course familière. Tenez-la exactement : plus vite, vous apprenez autre chose.",
      fallback: "Supprimez la dernière répétition ; si l’échauffement se passe mal, faites un footing.",
    },
    "marathon-pace": {
      title: "Allure marathon",
      purpose: "Installe le rythme de course sur des jambes plus fraîches.",
      fallback: "Si l’échauffement se passe mal, courez la même durée en endurance.",
    },
    "sub-threshold": {
      title: "Fractionné sous le seuil",
      purpose:
        "Beaucoup de minutes juste sous le seuil, pour peu de fatigue. Restez sous le plafond, et gardez deux répétitions en réserve.",
      fallback: "Ralentissez jusqu’à maîtriser l’effort, ou supprimez-en un tiers.",
    },
    "incline-threshold": {
      title: "Seuil en pente",
      purpose:
        "Du seuil avec moins de chocs. Trouvez la vitesse du tapis qui vous garde sous le plafond et tenez-la : l’allure ne veut rien dire ici.",
      fallback: "Baissez la vitesse, pas la pente ; si le mollet ou le tendon d’Achille est sensible, courez à plat.",
    },
    club: {
      title: "Séance du club",
      purpose: "Votre rendez-vous habituel. La semaine est construite autour.",
      fallback: "Rejoignez un groupe plus lent, ou faites un footing.",
    },
    double: {
      title: "Deuxième sortie",
      purpose: "Du volume facile, au moins cinq heures après la première sortie.",
      fallback: "Supprimez-la.",
    },
    sharpener: {
      title: "Rappel d’allure",
      purpose: "Garde le tonus pendant que le volume baisse. Vous devez rester sur votre faim.",
      fallback: "Un footing avec quatre lignes droites.",
    },
    test: {
      title: "Test sur 5 km",
      purpose:
        "Mesure votre forme et fixe vos allures. Courez régulièrement sur un parcours plat, et enregistrez ce 5 km comme une course.",
      fallback: "Reportez-le à un jour de bonnes jambes et de temps frais.",
    },
    race: {
      title: "Course",
      purpose:
        "Partez un peu moins vite que la moyenne visée, et n’utilisez rien que vous n’ayez testé à l’entraînement.",
    },
  },
  zones: { E: "Endurance", M: "Marathon", T: "Seuil", I: "VMA", R: "Vitesse" },
  efforts: {
    E: "relâché, on parle par phrases entières",
    M: "soutenu, on parle par phrases courtes",
    T: "difficile mais maîtrisé, quelques mots à la fois",
    I: "dur, comme une course de 10 à 15 minutes",
    R: "rapide et relâché, sans sprinter",
    race: "l’effort que vous tiendriez sur cette course",
  },
  cues: { E: "Endurance", M: "Effort marathon", T: "Seuil", I: "Dur", R: "Rapide et relâché", race: "Allure course" },
  card: {
    run: "Sortie",
    threshold: "Séance au seuil",
    timed: (distance, time) => `${distance} en ${time}`,
    raceFuel: "Prenez les glucides testés à l’entraînement dès la première demi-heure, et buvez à votre soif.",
    rehearseFuel: (low, high) =>
      `Entraînez-vous à prendre ${low} à ${high} g de glucides par heure dès la première demi-heure, et buvez à votre soif.`,
  },
  fitness: {
    none: "Aucune course ni effort soutenu n’est enregistré : l’entraînement se fait aux sensations. Un résultat récent ou un test sur 5 km donnera des allures.",
    dated: (result, day) => `${result}, le ${day}`,
    fromRace: (score, result, more) => `VDOT ${score}, d’après une course : ${result}${more}.`,
    fromTraining: (score, result, more) => `VDOT ${score}, un minimum d’après l’entraînement : ${result}${more}.`,
    heldBack: ", relevé progressivement depuis la dernière course",
    beforeBreak: (score) => ` ; ${score} avant la coupure`,
  },
  notes: {
    marathonForVolume: (weekly, time, pace) =>
      `L’allure et le temps sur marathon tiennent compte de ${weekly} par semaine. Avec une préparation complète, cette forme vaut ${time} (${pace}).`,
    marathonAssumed:
      "L’allure et le temps sur marathon supposent une préparation complète ; la plupart des coureurs sont 5 à 10 % plus lents.",
    oldEvidence: (weeks) =>
      `Cette référence date de ${weeks} semaines ; une course ou un test sur 5 km la mettrait à jour.`,
    talkTest:
      "À ce niveau, pouvoir parler compte plus que l’allure d’endurance, et les pauses en marchant sont permises.",
  },
  lactate: {
    LT1: "le haut de l’endurance : restez bien en dessous les jours faciles",
    LT2: "le seuil : le plafond des répétitions",
    repetitions: (minutes) => `Répétitions de ${minutes} min`,
  },
  heartRate: {
    under: (bpm) => `moins de ${bpm} bpm`,
    over: (bpm) => `${bpm} bpm et plus`,
    threshold: (bpm) => `FC au seuil de ${bpm} bpm, déclarée`,
    maximum: (bpm, basis) => `FC max de ${bpm} bpm (${basis})`,
    reserve: (bpm, maximum) => `FC de réserve, d’après une FC de repos de ${bpm} bpm et une ${maximum}`,
    withLt1: (anchor, bpm) => `${anchor} ; LT1 à ${bpm} bpm, déclaré`,
  },
  bases: {
    stated: "déclarée",
    observed: "la plus haute vue sur deux jours, la vraie peut donc être supérieure",
    age: "d’après l’âge, souvent à 10 bpm près",
    estimated: "estimée",
  },
  test: { name: "le test sur 5 km", measure: (name, day) => `${name}, le ${day}` },
  types: {
    recovery: "Footing de récupération",
    easy: "Footing",
    steady: "Endurance active",
    "run/walk": "Course et marche",
    progression: "Footing progressif",
    long: "Sortie longue",
    "progression long": "Sortie longue progressive",
    "marathon-pace tempo": "Allure marathon",
    "threshold tempo": "Seuil en continu",
    "threshold intervals": "Fractionné au seuil",
    "faster intervals": "Fractionné rapide",
    "incline threshold": "Seuil en pente",
    race: "Course",
  },
  aims: {
    "run-walk": {
      improve: "le temps de course",
      maintain: "des jambes sans douleur",
      measure: "chaque sortie finie en pouvant parler, sans douleur le lendemain matin",
    },
    return: {
      improve: "la tolérance à la course",
      maintain: "des jambes sans douleur",
      measure: "aucune douleur en courant ni le lendemain matin",
    },
    break: { improve: "la guérison et le repos", maintain: "la patience", measure: "un quotidien sans symptômes" },
    base: {
      improve: "l’endurance aérobie",
      maintain: "la vivacité",
      measure: "l’allure et la fréquence cardiaque, ou les sensations, sur le même parcours facile chaque semaine",
    },
    build: {
      improve: "le seuil",
      maintain: "l’endurance",
      measure: "plus de minutes au seuil, avec une dernière répétition aussi régulière que la première",
    },
    speed: {
      improve: "la vitesse",
      maintain: "l’endurance",
      measure: "plus de minutes au seuil, avec une dernière répétition aussi régulière que la première",
    },
    peak: {
      improve: "l’endurance à allure de course",
      maintain: "le seuil",
      measure: "les séances spécifiques finies dans l’allure, avec de la réserve",
    },
    taper: {
      improve: "la fraîcheur",
      maintain: "le rythme de course",
      measure: "des footings de plus en plus faciles à l’approche de la course",
    },
    recovery: {
      improve: "la récupération",
      maintain: "l’habitude de courir",
      measure: "des jambes et un sommeil revenus à la normale",
    },
  },
};

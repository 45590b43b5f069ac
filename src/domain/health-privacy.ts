import type { Situation } from "./situation.ts";

const HEALTH_WORDS = new RegExp(
  [
    String.raw`(?<!\p{L})(pain|hurt|injur|sore|aches?(?!\p{L})|achy|niggl|ill(ness)?(?!\p{L})|sick|fever|flu(?!\p{L})|covid|cough|symptom|doctor|physio|clinic|medic|rehab|pregnan|menstr|tendin|fractur|sprain|surgery)`,
    String.raw`(?<!\p{L})(douleur|bless|malad|fièvre|grippe|médec|kiné|enceinte|entorse)`,
    "통증|아프|아파|부상|감기|발열|병원|痛|怪我|けが|風邪|発熱|病|受傷|受伤|感冒|發燒|发烧",
  ].join("|"),
  "iu",
);

/** Errs towards yes. No list of words is complete, so the preview also shows every word that would be sent. */
export function speaksOfHealth(text: string, { health }: Pick<Situation, "health">): boolean {
  const lower = text.toLowerCase();
  const named = health
    .flatMap(({ area, note }) => [note, ...(area?.split(/\s+/) ?? [])])
    .filter((words) => !/^(left|right|the|of)$/i.test(words));
  return HEALTH_WORDS.test(text) || named.some((words) => lower.includes(words.toLowerCase()));
}

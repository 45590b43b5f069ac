import type { ActivityFacts, SportName } from "../../../src/domain/activity/activity.ts";
import { anyOf, fold } from "./words.ts";

const TREADMILL =
  "treadmill|laufband|tapis|cinta|esteira|passadeira|loopband|löpband|løbebånd|tredemølle|juoksumatto|bieżni|トレッドミル|跑步机|跑步機|트레드밀|러닝머신";

/** The first match counts, so "Langlauf" and "course cycliste" are settled before running is tried. */
const WORDS: readonly (readonly [SportName, string])[] = [
  [
    "other",
    String.raw`motor|wheelchair|rollstuhl|\bski|\bsci\b|esqu[ií]|langlauf|skat(e|ing)|schlittschuh|eis(schnell)?lauf|inline|snow|schnee|rolls?ki|hiihto|narciar|\bлыж|swimrun|athlon\b|at[ló]+n\b|aqua ?jog|\brow(ing|er)?\b|ruder|rameur|\bremo\b|ellipti|elípti|cross.?train|crosstrainer|yoga|pilates|tennis|golf|football|fussball|soccer|basket|climb|kletter|escala[d]|kayak|kajak|paddle|padel|surf|stretch|mobility|dance|boxing|stair|cardio|\bhiit\b`,
  ],
  [
    "cycling",
    String.raw`cycl|bik(e|ing)|\bbmx\b|ride\b|\bmtb\b|\bvtt\b|spinning|\bspin\b|zwift|^rad|rad\b|radfahr|radtour|vélo(?!c)|cicl|bici|pedal|fiets|wielren|cyk[el]|syk[kl]|pyörä|rower|kolar|\bkolo\b|\bkole\b|kerékpár|bisiklet|sepeda|ποδηλ|вело|サイクリング|ライド|バイク|自転車|骑|騎|自行车|自行車|사이클|자전거|라이딩`,
  ],
  [
    "swimming",
    String.raw`swim|schwimm|natation|\bnage\b|nataci|natação|nadar|nuot|zwem|simning|simma|svøm|uinti|pływa|plav[aá]n|úszás|yüzme|renang|înot|κολύμβ|плав|スイム|水泳|游泳|수영`,
  ],
  [
    "strength",
    String.raw`strength|weight ?(train|lift)|weights|lifting|^lift$|\bgym\b|kraft|gewichtstraining|muscu|renfo|fuerza|pesas|gimnasio|força|forza|\bpesi\b|palestra|kracht|styrke|voimaharj|kuntosali|siłow|silov|posil|erősít|kuvvet|ağırlık|силов|筋ト|筋力|ウェイト|ウエイト|力量|肌力|重量训练|重量訓練|근력|웨이트`,
  ],
  [
    "hiking",
    String.raw`hik(e|ing)|rucking|trekking|wander|\brando|senderismo|excursi|escursion|^trilha$|vandr|fottur|vaellus|patikoin|wędrów|turist|túrá|поход|хайкинг|ハイキング|ハイク|登山|徒步|健行|하이킹|등산`,
  ],
  ["running", "run.{0,3}walk|walk.{0,3}run"],
  [
    "walking",
    String.raw`walk|\bgehen|spazier|\bmarche\b|camin[ah]|andar|paseo|cammin|passeggi|wandel|promenad|\bgång|gåtur|\bgåing|kävely|spacer|chodzen|\bchód|chůze|séta|gyalog|yürüyüş|jalan|περπάτ|ходьба|прогулка|ウォーキング|ウォーク|散歩|步行|健走|散步|걷기|산책`,
  ],
  [
    "running",
    String.raw`run(s|ning)?\b|\bjog|lauf|läufe|\bcourse\b|courir|footing|^cap$|carrera|correr|rodaje|trote|corrida|\bcorsa\b|cursa|hardlo|duurloop|^lopen$|löp(ning|ing|tur|pass)|løb|løp|juoksu|bieg|\bběh|futás|koşu|\blari\b|alerga|trčanje|τρέξιμο|бег|біг|ラン$|ランニング|ジョギング|ジョグ|跑|달리기|러닝|조깅|^trail$|${TREADMILL}`,
  ],
];
const SPORTS = WORDS.map(([sport, words]) => ({ sport, pattern: anyOf(words) }));
const INDOOR = anyOf(`${TREADMILL}|indoor|virtu[ae]l|intérieur|interior`);
const OPEN_WATER = anyOf(
  "open.?water|freiwasser|aguas abiertas|eau libre|acque libere|águas abertas|öppet vatten|открыт.. вод|オープンウォーター|公开水域|開放水域|오픈 ?워터",
);
const TRAIL = anyOf("trail|trilha|sentier|gelände");
const TRACK = anyOf(String.raw`track|\bbahn|\bpist[ae]\b`);

/**
 * The sport that an everyday word or a service's type names, in any common language. `other` is a sport that has no
 * name of its own here, such as rowing. Undefined is a word that names no sport we know, such as "Easy".
 */
export function sportOfWord(word: string): SportName | undefined {
  const text = fold(word.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, " "));
  return SPORTS.find(({ pattern }) => pattern.test(text))?.sport;
}

export function terrainOfWord(word: string): ActivityFacts["terrain"] {
  const text = fold(word);
  if (OPEN_WATER.test(text) && sportOfWord(word) !== "other") return "open-water";
  if (INDOOR.test(text)) return "indoor";
  if (TRAIL.test(text)) return "trail";
  return TRACK.test(text) ? "track" : undefined;
}

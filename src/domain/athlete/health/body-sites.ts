import { foldText } from "../../../text/fold-text.ts";

const BONE = [
  /bone|shin|tibia|fibula|foot|feet|tarsal|navicular|toe|heel|ankle|hip|pelvi|pubi|groin|sacr|femur|femoral|spine|rib/,
  /\bos\b|perone|pied|tars|orteil|talon|cheville|hanche|bassin|\baine\b|colonne|\bcotes\b/,
  /骨|すね|スネ|脛|足の甲|足首|かかと|踵|股関節/,
  /뼈|골|정강이|발등|발목|발가락|뒤꿈치|고관절/,
  /胫|[脚腳]腕|脚背|腳背|足背|脚跟|腳跟|足跟|踝|髋|髖|骶|小腿前/,
];

const NOT_BONE = [
  /calf|calves|hamstring|quad|achilles|tendon|muscle|knee|it ?band|shoulder|\barms?\b|elbow|wrist|hand|finger|neck|head|throat|stomach|tooth/,
  /mollet|ischio|achille|genou|epaule|\bbras\b|coude|poignet|\bmain\b|doigt|\bcou\b|nuque|tete|gorge|ventre/,
  /ふくらはぎ|ハムストリング|アキレス|筋|膝|ひざ|肩|腕|肘|首|頭|喉|腹/,
  /종아리|햄스트링|아킬레스|근육|무릎|어깨|팔|머리|복부/,
  /肌|腱|小腿肚|手|颈|頸|头|胃/,
];

/** With the shoulder and the neck, which upper-body lifts load too. */
const ARM = [
  /shoulder|(?<!w)arm|elbow|wrist|hand|finger|thumb|neck/,
  /epaule|\bbras\b|coude|poignet|\bmains?\b|doigts?\b(?! d[eu]s? pied)|pouce|\bcou\b(?![- ]d[eu][- ]pied)|nuque/,
  /肩|腕|肘|ひじ|(?<!足の?)首|手(?![術术])/,
  /어깨|팔|손|(?<!발 ?)목/,
  /臂|胳膊|颈|頸|(?<![脚腳])脖/,
];

/** An ankle is a "foot wrist" in Chinese, and the hip has a neck. */
const LEG_LOOKALIKES = /[脚腳足]腕|femoral neck|neck of (the )?femur|骨[颈頸]/g;

export function isArmSite(area: string): boolean {
  const place = foldText(area).replace(LEG_LOOKALIKES, "");
  return ARM.some((words) => words.test(place));
}

export function isBoneSite(area: string): boolean {
  return BONE.some((words) => words.test(foldText(area)));
}

/** An absent or unrecognised site is treated as bone, the safer assumption. */
export function mayBeBone(area: string): boolean {
  return isBoneSite(area) || !NOT_BONE.some((words) => words.test(foldText(area)));
}

const HEAD = /\bhead\b|skull|concuss|\btete\b|crane|commotion|頭|머리|뇌진탕|头|[脳脑腦]震/;
const KNOCK =
  /concuss|head (knock|injury)|(hit|knock|bang|bump|struck|blow|crash|\bf[ae]ll\b|landed).{0,25}\bhead\b|commotion|(cogn|choc|coup|chute|tomb).{0,25}\btete\b|[脳脑腦]震|頭部?を.{0,3}(打|ぶつ)|뇌진탕|머리를? ?.{0,4}(부딪|박았|다쳤)|[撞摔磕].{0,3}[头頭]/;
const KNOCK_ALONE = /\b(hit|knock|bang|bump|blow|crash|fell|fall|cogn|choc|chute)|転倒|落車|넘어|낙차|[撞摔磕]/;

/** Words that deny what their clause names. */
export const DENIAL =
  /\b(no|not|isn't|wasn't|didn't|rule[ds] out|pas|aucune|exclue?|ecartee?)\b|ではな|じゃな|なし|아니|없|不是|没有|沒有|排除/;

export function clausesOf(text = ""): string[] {
  return foldText(text).split(/[.,;:。、\n]/);
}

/** A headache is none, and neither is an old concussion that is mentioned beside a sore knee. */
export function isHeadKnock(area: string | undefined, note: string): boolean {
  if (area !== undefined && !HEAD.test(foldText(area))) return false;
  return [...clausesOf(area), ...clausesOf(note)].some(
    (clause) => (KNOCK.test(clause) || (area !== undefined && KNOCK_ALONE.test(clause))) && !DENIAL.test(clause),
  );
}

// Which sports an injury binds, by where it is.
import { foldText } from "../../../text/fold-text.ts";
import type { SportName } from "../../activity/activity.ts";
import type { Situation } from "../../situation.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS, type EnduranceSport, runsOnly } from "../trained-sports.ts";

/** One pattern a site, with English, French, Japanese, Korean and Chinese words in that order. */
const SITES = {
  lower_leg:
    /shin|tibia|fibula|calf|calves|soleus|achill|ankle|foot|feet|heel|\btoes?\b|plantar|tarsal|navicular|mollet|peron|cheville|pied|talon|orteil|すね|スネ|脛|ふくらはぎ|アキレス|足首|足[のに]?[甲裏底]|かかと|踵|정강이|종아리|아킬레스|발[목등가바]|뒤꿈치|족저|胫|小腿|跟腱|踝|[脚腳足][腕背跟趾]/,
  knee: /knee|patell|menisc|it ?band|\bitbs?\b|genou|rotule|menisque|膝|ひざ|무릎/,
  thigh: /thigh|hamstring|quad|cuisse|ischio|太もも|ハムストリング|허벅지|햄스트링|大腿|[腘膕][绳繩]/,
  hip: /\bhips?\b|groin|glute|buttock|pelvi|pubi|adductor|piriformis|femur|femoral|hanche|\baine\b|fess|bassin|股関節|骨盤|尻|고관절|골반|엉덩이|사타구니|髋|髖|臀|骨盆|腹股[沟溝]/,
  back: /\bback\b(?! of)|spine|lumbar|sacr|sciati|\bdos\b(?! d[eu])|lomba|colonne|腰|背中|허리|척추|背部|[后後]背|脊/,
  shoulder:
    /shoulder|rotator|(?<!w)arms?\b|elbow|bicep(?!s fem)|tricep|epaule|\bbras\b|coude|肩|肘|ひじ|[上前]腕|어깨|팔|臂|胳膊/,
  hand: /wrist|\bhands?\b|finger|thumb|poignet|\bmains?\b|pouce|手[首指腕のを]|^[左右]?手$|손/,
  neck: /(?<!femoral )neck(?! of)|\bcou\b(?![- ]d)|nuque|(?<![足手]の?)首|(?<![발손] ?)목|(?<!骨)[颈頸]|(?<![脚腳])脖/,
} as const;
type Site = keyof typeof SITES;
const SITE_NAMES = Object.keys(SITES) as Site[];

/**
 * The values, reasons and evidence are in .agents/skills/coaching-rules/references/health.md.
 * @public test/rules.test.ts finds it by name.
 */
export const SITE_RULES = {
  "injury-sites": SITE_NAMES.flatMap((site) => ENDURANCE_SPORTS.map((sport) => `${site}_${sport}` as const)),
} as const;

/** The rule's 0, 1 and 2. A `near` sport stays easy while the injury stops the sports that load it. */
const STRAINS = ["spared", "near", "loaded"] as const;
export type Strain = (typeof STRAINS)[number];

export interface Injury {
  area?: string;
  /** The sports in which it hurts, or that a clinician has ruled out. The others are spared. */
  sports?: readonly SportName[];
  /** A sport that the athlete can do in place of running. */
  crossTraining?: SportName;
  /** A bone heals without hurting, so no sport is wholly spared. */
  isBone?: boolean;
}

function bySite(sport: EnduranceSport, { area = "", crossTraining }: Injury, situation: Situation): Strain {
  const place = foldText(area);
  const sites = SITE_NAMES.filter((site) => SITES[site].test(place));
  // Someone who only runs reports the pain that they have when running, wherever it is.
  if (runsOnly(situation) && (sport === DEFAULT_SPORT || sites.length === 0))
    return sport === DEFAULT_SPORT ? "loaded" : sport === crossTraining ? "near" : "spared";
  const table = situation.rules.numbers(SITE_RULES)["injury-sites"];
  const worst = sites.length > 0 ? Math.max(...sites.map((site) => table[`${site}_${sport}`])) : Infinity;
  const strain = STRAINS[Math.ceil(worst)] ?? "loaded";
  const isArm = sites.some((site) => table[`${site}_${DEFAULT_SPORT}`] < STRAINS.indexOf("loaded"));
  // A sport that was chosen to rest the legs is known to suit them, but says nothing of an arm or the neck.
  return strain === "loaded" && sport === crossTraining && !isArm ? "near" : strain;
}

export function strainOn(sport: EnduranceSport, injury: Injury, situation: Situation): Strain {
  const { sports, isBone } = injury;
  const strain = sports?.length ? (sports.includes(sport) ? "loaded" : "spared") : bySite(sport, injury, situation);
  if (!isBone || strain === "loaded") return strain;
  return sport === DEFAULT_SPORT && bySite(sport, injury, situation) === "loaded" ? "loaded" : "near";
}

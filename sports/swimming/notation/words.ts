import type { Step } from "../../../src/domain/workout/workout.ts";

/** What words can say of a step, apart from its length and its rest. */
export type Manner = Partial<Pick<Step, "role" | "stroke" | "drill" | "aids" | "cues" | "target" | "untilLap">>;

export const TIME_TRIAL = "time trial";
export const BREATH_HOLDING = ["no breath", "underwater", "hypoxic"];

const ALONE = /(?<!(?:never|not|n['’]t|no)(?: \p{L}+){0,2} )\b(?:alone|solo|by myself|on my own|unaccompanied)\b/iu;

export function saysAlone(text: string): boolean {
  return ALONE.test(text);
}

const zone = (name: string): Manner => ({ target: { zone: name } });
const drill = (name: string): Manner => ({ drill: "drill", cues: [name] });
const cue = (name: string): Manner => ({ cues: [name] });

/** Each spelling is a pattern, in which a space also stands for a hyphen or nothing. The first that fits is taken. */
export const WORDS: readonly (readonly [spellings: string, manner: Manner])[] = [
  ["warm(?:ing)? up|wu|w/u|w\\.u\\.?", { role: "warmup" }],
  ["(?:cool|warm|swim) down|cd|wd|c/d|w/d|s/d", { role: "cooldown" }],
  ["until lap", { untilLap: true }],

  ["catch up", drill("catch-up")],
  ["side kick(?:ing)?|kick on (?:your |the )?side", drill("side kick")],
  ["finger(?: tip)? (?:drag|trail)|finger tips?|ftd", drill("fingertip drag")],
  ["6[-/]1[-/]6", drill("6-1-6")],
  ["6[-/]3[-/]6", drill("6-3-6")],
  ["3-3-3", drill("3-3-3")],
  ["(?:6|six) kick switch", drill("six-kick switch")],
  ["(?:single|one) arm", drill("single-arm")],
  ["right arm(?: only)?", drill("right arm")],
  ["left arm(?: only)?", drill("left arm")],
  ["(?:closed )?fists?", drill("fist")],
  ["scull(?:ing|s)?", drill("scull")],
  ["zipper|zip up", drill("zipper")],
  ["dog(?:gy|gie)? paddle", drill("doggy paddle")],
  ["tarzan|head up|water polo|polo", drill("head-up")],
  ["drills?|dr|d|technique|tech", { drill: "drill" }],
  ["kick board", { drill: "kick", aids: ["board"] }],
  ["board|float", { aids: ["board"] }],
  ["(?:dolphin|fly) kick", { stroke: "fly", drill: "kick" }],
  ["(?:flutter )?kick(?:ing)?|legs(?: only)?|k", { drill: "kick" }],
  ["pull(?:ing)?|arms(?: only)?|p", { drill: "pull" }],
  ["buoy|pb", { aids: ["buoy"] }],
  ["fins|flippers|zoomers", { aids: ["fins"] }],
  ["(?:hand )?paddles|pads", { aids: ["paddles"] }],
  ["snorkel", { aids: ["snorkel"] }],
  ["no board|without (?:a )?board", cue("no board")],
  ["(?:ankle )?bands?", cue("band")],
  ["wet suit", cue("wetsuit")],

  ["reverse im(?: order)?|rim", { stroke: "medley", cues: ["reverse order"] }],
  ["im order|imo", cue("IM order")],
  ["frim", { stroke: "medley", cues: ["free for fly"] }],
  ["free for fly", cue("free for fly")],
  ["reverse order", cue("reverse order")],
  ["non free(?: style)?|no free|off stroke|stroke(?! count)|stk", cue("non-free")],
  ["free(?: style)?|(?:front )?crawl|fr|fc|f/c|fs", { stroke: "free" }],
  ["back(?: stroke| crawl)?|bk", { stroke: "back" }],
  ["breast(?: stroke)?|br|brs|brst", { stroke: "breast" }],
  ["(?:butter)?fly|fl", { stroke: "fly" }],
  ["(?:individual )?medley|im|i\\.m\\.?", { stroke: "medley" }],
  ["(?:your |own )?choice(?: of stroke| stroke)?|ch|any stroke|mixed(?: strokes?)?|mix", { stroke: "choice" }],
  ["(?:best|main) stroke", cue("best stroke")],

  ["time trial|tt|for time|test", { target: { effort: 10 }, cues: [TIME_TRIAL] }],
  ["(?:very )?easy|ez|recovery|gentle|slow|loosen|(?:z|zone )1|a1", zone("recovery")],
  ["aerobic|steady|endurance|moderate|mod|cruise|comfortable|(?:z|zone )2|a2|en1", zone("aerobic")],
  ["tempo|strong|(?:z|zone )3", zone("tempo")],
  ["threshold|thr|(?:z|zone )4|en2", zone("threshold")],
  ["vo2(?: max)?|fast|hard|(?:z|zone )5|en3", zone("vo2")],
  ["sprints?|all out|best effort|max(?:imum)?|flat out|afap|(?:z|zone )6", zone("sprint")],

  ["build(?:ing|s)?(?: up)? to (?:fast|sprint|max|hard)", cue("build to fast")],
  ["build(?:ing|s)?(?: up)?|bld|progressive", cue("build")],
  ["neg(?:ative)?\\.? splits?|n/s|ns", cue("negative split")],
  ["best average|best avg", { target: { zone: "vo2" }, cues: ["best average"] }],
  ["count(?:ing)? strokes|stroke count", cue("count strokes")],
  ["dps|distance per stroke|long strokes?", cue("long strokes")],
  ["swolf|golf", cue("swolf")],
  ["bilateral(?: breathing)?", cue("bilateral")],
  ["sight(?:ing)?(?: practice)?", cue("sighting")],
  ["draft(?:ing)?", cue("drafting")],
  ["smooth|relaxed|loose", cue("relaxed")],
  ["continuous(?:ly)?|straight|non stop|unbroken|no rest", cue("continuous")],
  ["usrpt", cue("USRPT")],
  ["streamline", cue("streamline")],
  ["vertical", cue("vertical")],
  ["from (?:a )?dive|dive(?: start)?|(?:off|from) (?:the )?blocks", cue("dive")],
  ["no breath(?:ers?|ing|s)?", cue("no breath")],
  ["under waters?", cue("underwater")],
  ["hypoxic", cue("hypoxic")],
  ["lessons?", cue("lesson")],
  ["masters|squad|club", cue("squad")],
  // Plain swimming, which matters in "kick/swim".
  ["swim(?:ming)?|full stroke|sw|s", {}],
];

import { round, sum } from "../../../src/domain/measures/numbers.ts";
import type { Span } from "../../../src/domain/workout/notation/source.ts";
import { type Block, isRepeat, type Step } from "../../../src/domain/workout/workout.ts";
import { isWholeLengths } from "../workouts/lengths.ts";
import { isRest, mapSteps, stepsIn, totalOf } from "../workouts/timing.ts";
import { distancesM, filling, inheriting, type Reader, type Timing, timed } from "./meaning.ts";
import type { Length } from "./tokens.ts";
import type { Manner } from "./words.ts";

/** One set as it was written: its counts, what is swum, and all that is said about that. */
export interface Phrase {
  span: Span;
  /** Outermost first, for "2x4x50". */
  counts: number[];
  /** One swim, the rungs of a ladder, or what was in brackets. */
  body: Block[];
  isGroup: boolean;
  manner: Manner;
  /** "drill/swim", or the odd and even repetitions. */
  turns: Manner[];
  takesTurns?: "by-repetition" | "if-possible";
  by?: Length & Span;
  /** "as 50 drill/150 swim". */
  division?: Block[];
  timings: Timing[];
  rest?: Step;
  restBetweenSets?: Step;
}

function isPlainSwims(blocks: readonly Block[]): blocks is Step[] {
  return blocks.every(
    (block) => !isRepeat(block) && block.distanceM && !block.sendOffS && !block.parts && block.role === "work",
  );
}

function divided(whole: Step, { division = [], turns, span }: Phrase, reader: Reader): Block[] {
  const { distanceM = 0, durationS, ...manner } = whole;
  if (isPlainSwims(division) && distanceM) {
    // "as 50/100/50 kick/drill/swim"
    const parts = division.map((part, at) => inheriting(part, turns[at % turns.length] ?? {}));
    return [{ ...whole, parts: filling(distanceM, parts, span, reader) }];
  }
  const key = distanceM ? "distanceM" : "durationS";
  const ownM = totalOf(division, (step) => (isRest(step) ? 0 : (step[key] ?? Number.NaN)));
  const rounds = filling(whole[key] ?? 0, [{ role: "work", distanceM: ownM }], span, reader).length;
  return repeated(
    rounds,
    mapSteps(division, (step) => inheriting(step, manner)),
  );
}

/** "100 drill/swim" is half of each, and "by 25" changes every 25. */
function shared(whole: Step, { turns, by, span }: Phrase, reader: Reader): Step {
  const { source } = reader;
  const wholeM = whole.distanceM;
  if (!wholeM) throw source.ask(span, "misfit", "Give each part its own time.");
  const distanceM = by ? distancesM(by, reader)[0] : round(wholeM / turns.length, 4);
  if (!by) source.assumptions.add(`${source.quote(span)} is read as equal parts of each repetition.`);
  const parts = turns.map((turn) => inheriting({ role: "work", distanceM }, turn));
  return { ...whole, parts: filling(wholeM, parts, span, reader) };
}

export function repeated(count: number, steps: Block[]): Block[] {
  return count === 1 ? steps : [{ repeat: count, steps }];
}

function withTimings(step: Step, { timings, rest }: Phrase, reader: Reader): Step[] {
  let [swum, after] = [step, rest];
  // With a send-off beside it, "@1:35" can only be the time to swim in.
  const isHeld = timings.some((token) => token.kind === "interval" && token.by === "in");
  // And with a time to hold beside it, it can only be the send-off.
  const said = timings.map((token) =>
    isHeld && token.kind === "interval" && token.by === "at" ? { ...token, by: "on" as const } : token,
  );
  const hasSendOff = said.some((token) => token.kind !== "interval" || token.by === "on");
  for (const token of said) {
    const isTime = token.kind === "interval" && token.by !== "on" && hasSendOff;
    if (swum.sendOffS && !isTime) throw reader.source.ask(token, "misfit", "Which send-off is meant?");
    const read = timed(swum, isTime ? { ...token, by: "in" } : token, after !== undefined, reader);
    swum = read.step;
    if (read.restS) after = { role: "stand", durationS: read.restS };
  }
  return after ? [swum, after] : [swum];
}

/** True when a word after brackets would change nothing, because every swim in them says otherwise. */
function isOverruled({ role, aids, cues, ...manner }: Manner, body: readonly Block[]): boolean {
  const swims: Record<string, unknown>[] = stepsIn(body).flatMap((step) => (isRest(step) ? [] : { ...step }));
  return Object.entries(manner).some(
    ([key, said]) =>
      swims.length > 0 && swims.every((own) => own[key] && JSON.stringify(own[key]) !== JSON.stringify(said)),
  );
}

/** A time after brackets is for all that they hold, which is then one repetition. */
function ofGroup(phrase: Phrase, reader: Reader): Block[] {
  const { body, manner, timings, rest, turns, division, span } = phrase;
  if (turns.length > 0 || division) throw reader.source.ask(span, "target-outside", "Say it of each swim inside them.");
  if (isOverruled(manner, body)) throw reader.source.ask(span, "contradicts", "Which is right?");
  if (timings.length === 0) {
    const blocks = mapSteps(body, (step) => inheriting(step, manner));
    const isLadder = body.every((block) => Object.keys(block).length === 2 && "distanceM" in block);
    if (rest && isLadder) return blocks.flatMap((block) => [block, rest]);
    if (rest && body.length > 1)
      reader.source.assumptions.add("A rest after brackets is read as one after each round.");
    return rest ? [...blocks, rest] : blocks;
  }
  if (!isPlainSwims(body))
    throw reader.source.ask(timings[0] ?? span, "one-time", "Put it inside the brackets, with its swim.");
  const whole: Step = {
    role: "work",
    distanceM: round(
      sum(body, (step) => step.distanceM ?? 0),
      4,
    ),
    parts: body,
  };
  return withTimings(inheriting(body.length === 1 ? (body[0] ?? whole) : whole, manner), phrase, reader);
}

export function blocksOf(phrase: Phrase, reader: Reader): Block[] {
  const { body, manner, turns, takesTurns, by, division, timings, span, restBetweenSets } = phrase;
  const { source, swimmer } = reader;
  const counts = [...phrase.counts];
  const swims = stepsIn(body).map((step) => inheriting(step, manner));
  const [first] = swims;
  const count = counts.at(-1) ?? 1;
  const isIndivisible = !first?.distanceM || !isWholeLengths(first.distanceM / turns.length, swimmer.pool);
  const alternates =
    turns.length > 0 &&
    !division &&
    !by &&
    (takesTurns === "by-repetition" || (count > 1 && (takesTurns !== undefined || isIndivisible)));
  if (by && turns.length === 0) throw source.ask(by, "misfit", 'Say what changes, as in "200 kick/swim by 25".');
  const fixed = timings.find(({ kind }) => kind === "interval");
  if (!phrase.isGroup && fixed && swims.length > 1 && swims.some((step) => !timed(step, fixed, false, reader).restS)) {
    throw source.ask(fixed, "one-time", 'Give it for each hundred, as in "on 1:45/100".');
  }
  function once(step: Step): Block[] {
    const [whole, ...others] = division
      ? divided(step, phrase, reader)
      : [turns.length > 0 && !alternates ? shared(step, phrase, reader) : step];
    if (whole && !isRepeat(whole) && others.length === 0) return withTimings(whole, phrase, reader);
    return ofGroup({ ...phrase, body: whole ? [whole, ...others] : [], turns: [], division: undefined }, reader);
  }
  let blocks: Block[];
  if (phrase.isGroup) blocks = ofGroup(phrase, reader);
  else if (alternates && first) {
    if (swims.length > 1 || count < turns.length) throw source.ask(span, "misfit", "Write out each swim.");
    if (takesTurns !== "by-repetition")
      source.assumptions.add(`${source.quote(span)} is read as taking turns by repetition.`);
    const each = turns.map((turn) => once(inheriting(inheriting(stepsIn(body)[0] ?? first, turn), manner)));
    blocks = [
      ...repeated(Math.floor(count / turns.length), each.flat()),
      ...each.slice(0, count % turns.length).flat(),
    ];
    counts.pop();
  } else blocks = swims.flatMap(once);
  // The rest between sets goes inside the outermost count, unless that is the set itself.
  const outer = counts.length > 1 || phrase.isGroup || swims.length > 1 ? (counts.shift() ?? 1) : 1;
  const set = counts.reduceRight((inner, times) => repeated(times, inner), blocks);
  return repeated(outer, restBetweenSets ? [...set, restBetweenSets] : set);
}

import type { Fitness } from "../../../src/domain/athlete/fitness.ts";
import { POOL_UNIT_M, poolOf, poolText } from "../../../src/domain/athlete/swim-speed.ts";
import { parseDurationS } from "../../../src/domain/measures/quantities.ts";
import { HOUR_S, KM_M, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { ReadText } from "../../../src/domain/ports/sport.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { LONGEST_TEXT, refuseLongText } from "../../../src/domain/workout/notation/length.ts";
import { readWorkout } from "../../../src/domain/workout/notation/parse.ts";
import { Source } from "../../../src/domain/workout/notation/source.ts";
import type { Block, Pool } from "../../../src/domain/workout/workout.ts";
import { cleanName } from "../../../src/text/clean-name.ts";
import { formatClock } from "../../../src/text/format.ts";
import { message } from "../../../src/text/message.ts";
import { TEST_FIGURE } from "../workouts/ability.ts";
import { cssTest } from "../workouts/library.ts";
import { roomFor } from "../workouts/progress.ts";
import { type Swimmer, swimmerOf } from "../workouts/swimmer.ts";
import { isRest, isTrial, prescriptionOf, stepsIn, timeS, totalOf } from "../workouts/timing.ts";
import { readBlocks } from "./grammar.ts";
import { sortOut } from "./labels.ts";
import { Lookahead } from "./lookahead.ts";
import { distancesM, HUNDRED_S } from "./meaning.ts";
import { printDistance } from "./print.ts";
import { withSharedTiming, withSharedUnit } from "./shared-words.ts";
import { type Token, tokenise } from "./tokens.ts";
import { saysAlone } from "./words.ts";

const MOST = { steps: 1000, distanceM: 350 * KM_M, durationS: 24 * HOUR_S, name: 100 };
const USUAL_TEST_S = 40 * MINUTE_S;
/** "Swim 45" in a plan's table. Only a round hundred could be a distance. */
const LONE_MINUTES = /^(?:easy )?(?:swim(?:ming)?:? )?(?:easy )?(?!100\b)([1-9]\d|1[0-8]\d)(?: easy)?(?: swim)?$/i;
const LONE_M = /^(?:swim )?(?:[1-46]0|[1345]5|90) ?m(?: easy| swim)*$/i;

function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\r\n?/g, "\n")
    .replace(/\t/g, "  ")
    .replace(/[^\S\n]/g, " ")
    .replace(/(?<=\S) +/g, " ")
    .replace(/[×✕]/g, "x")
    .replace(/[–—−]/g, "-")
    .replace(/[’′]/g, "'")
    .replace(/[”“]/g, '"')
    .replace(/、/g, ",")
    .replace(/\*\*|^#+ /gm, "")
    .trim()
    .replace(/^(?:[-•*]|1[.)]) +/, "");
}

/** The pool that the text names, or theirs. With neither, the text's own unit tells which of the usual two it is. */
function poolFor(tokens: readonly Token[], source: Source, { athlete, format }: Situation): Pool {
  const named = tokens.filter((token) => token.kind === "pool");
  for (const token of named) {
    if (!token.pool) throw source.refuse(token, "length", "A pool is from 10m to 140m long.");
    if (token.pool.lengthM !== named[0]?.pool?.lengthM) throw source.ask(token, "misfit", "Which pool is it?");
  }
  const [unit, ...others] = new Set(
    tokens.flatMap((token) => (token.kind === "length" && token.unit !== "lengths" && token.unit) || []),
  );
  return (
    named[0]?.pool ??
    poolOf(athlete, unit && others.length === 0 ? (unit === "yd" ? "imperial" : "metric") : format.units)
  );
}

function kindOf(steps: readonly Block[], ofTheWhole: readonly Token[], swimmer: Swimmer): string | undefined {
  const swims = stepsIn(steps).filter((step) => !isRest(step));
  const says = (kind: Token["kind"]): boolean => ofTheWhole.some((token) => token.kind === kind);
  if (says("test") || steps.some((block) => isTrial(block, swimmer))) return "test";
  if (swims.every(({ cues }) => cues?.includes("lesson"))) return "lesson";
  return says("long") ? "long" : undefined;
}

function refuseTooMuch(steps: readonly Block[], source: Source, swimmer: Swimmer): void {
  const whole = { from: 0, to: source.text.length };
  if (stepsIn(steps).every(isRest))
    throw new Refusal("invalid_argument", message("notation.empty"), 'Give one, such as "10x100 r20" or "30min".');
  if (totalOf(steps, () => 1) > MOST.steps)
    throw source.refuse(whole, message("notation.fault.too-many", { most: MOST.steps }), "Check the counts.");
  if (totalOf(steps, ({ distanceM = 0 }) => distanceM) > MOST.distanceM || timeS(steps, swimmer) > MOST.durationS) {
    throw source.refuse(whole, "too-much", "Check the counts and units.");
  }
}

function readSets(text: string, fitness: Fitness, situation: Situation): ReadText {
  const minutes = LONE_MINUTES.exec(text)?.[1];
  const source = new Source(minutes ? text.replace(minutes, `${minutes}min`) : text);
  if (minutes) source.assumptions.add(`The number in "${text}" is read as minutes.`);
  if (LONE_M.test(text)) throw source.ask({ from: 0, to: text.length }, "which-unit", 'Write "min" for minutes.');
  const all = tokenise(source.text);
  const setting = all.some(({ kind }) => kind === "open-water") ? "open-water" : undefined;
  if (setting && saysAlone(text))
    throw new Refusal("unsafe_plan", message("swimming.check.alone"), message("swimming.repair.company"));
  const { tokens, ofTheWhole, heading } = sortOut(all, source);
  const swimmer = swimmerOf(fitness, situation, { pool: poolFor(all, source, situation), setting });
  const reader = { source, swimmer };
  const spelt = withSharedTiming(withSharedUnit(tokens, swimmer.pool.unit, source), source);
  let steps = readBlocks(new Lookahead(spelt, reader));
  if (steps.length === 0 && ofTheWhole.some(({ kind }) => kind === "test")) {
    const able = { ...swimmer, standing: "able" as const };
    steps = cssTest(roomFor(able, USUAL_TEST_S, 0, Math.max(swimmer.unbrokenM, TEST_FIGURE)))?.steps ?? [];
    source.assumptions.add("The usual test is written out: an all-out 400 and 200, with a warm-up.");
  }
  refuseTooMuch(steps, source, swimmer);
  const prescription = prescriptionOf(steps, swimmer, { kind: kindOf(steps, ofTheWhole, swimmer) });
  const totals = ofTheWhole.flatMap((token) => (token.kind === "total" ? distancesM(token, reader) : []));
  const totalM = prescription.distanceM ?? 0;
  const isSubtotals = Math.abs(totals.reduce((sum, one) => sum + one, 0) - totalM) < 1;
  const statedM = totals.at(-1);
  if (statedM && !isSubtotals && Math.abs(statedM - totalM) >= 1) {
    source.assumptions.add(
      `The text gives a total of ${printDistance(statedM, swimmer)}, but its sets come to ${printDistance(totalM, swimmer)}. The sets are taken.`,
    );
  }
  const isPoolKnown = situation.athlete.pool ?? ofTheWhole.some(({ kind }) => kind === "pool");
  if (!isPoolKnown && !setting && totalM > 0)
    source.assumptions.add(`The pool is taken to be ${poolText(swimmer.pool)} (update_athlete: pool).`);
  return {
    prescription,
    assumptions: [...source.assumptions],
    name: heading && cleanName(heading, MOST.name),
    note: cleanName(source.remarks.join("; "), LONGEST_TEXT),
  };
}

/** A pace, or a range of them, that is bare or for 100 metres or yards. */
const SWIM_PACE = /@\s*(\d+:\d\d)(?:\s*-\s*(\d+:\d\d))?(?:\s*\/\s*100\s*(m|yds?|y)\b)?(?!\d|\s*\/)/gi;

/** The notation that all sports share, which has speeds, active recoveries and more ways to lay out a list. */
function readShared(text: string, fitness: Fitness, situation: Situation): ReadText {
  const perKm = text.replace(SWIM_PACE, (_, fast: string, slow: string | undefined, unit = "m") => {
    const hundredM = 100 * POOL_UNIT_M[unit.toLowerCase() === "m" ? "m" : "yd"];
    const paceOf = (pace: string): string => formatClock(((parseDurationS(pace) ?? 0) * KM_M) / hundredM);
    return `@${slow ? `${paceOf(fast)}-` : ""}${paceOf(slow ?? fast)}/km`;
  });
  const { steps, assumptions, name, note } = readWorkout(perKm, { units: situation.format.units });
  if (stepsIn(steps).some(({ target }) => (target?.pace?.fastSPerKm ?? Infinity) < 10 * HUNDRED_S.fastest)) {
    throw new Source(text).refuse({ from: 0, to: text.length }, "target", "Check the pace.");
  }
  const setting = tokenise(tidied(text)).some(({ kind }) => kind === "open-water") ? "open-water" : undefined;
  return { prescription: prescriptionOf(steps, swimmerOf(fitness, situation, { setting })), assumptions, name, note };
}

const SWIMMERS_WORDS =
  /\b(?:css|scy|scm|lcm|open[ -]water|freestyle|(?:back|breast)stroke|butterfly|buoy|paddles|\d+ ?(?:m|yds?) pool)\b|(?:00|25|50|75) ?(?:m|yds?)? (?:free|pull|im|breast)\b/i;

/** "10x400 on 2:00" could be on a track, so a text with no sport is a swim only by words that no runner uses. */
export function isPlainlySwim(text: string): boolean {
  return SWIMMERS_WORDS.test(text);
}

/** A swim as swimmers write it. Throws a `Refusal` that points at whatever is not wholly understood. */
export function readSwim(text: string, fitness: Fitness, situation: Situation): ReadText {
  refuseLongText(text);
  try {
    return readSets(tidied(text), fitness, situation);
  } catch (refused) {
    // A track's laps are not a pool's.
    if (!(refused instanceof Refusal) || refused.code === "unsafe_plan" || /\d ?laps?\b/i.test(text)) throw refused;
    try {
      return readShared(text, fitness, situation);
    } catch (error) {
      throw error instanceof Refusal ? refused : error;
    }
  }
}

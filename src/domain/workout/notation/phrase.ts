import { HOUR_S, KM_M, MILE_M, MINUTE_S } from "../../measures/units.ts";
import type { Step, StepRole, Target } from "../workout.ts";
import { hasClimb } from "../workout.ts";
import { addClimb, checkClimb } from "./climb.ts";
import type { Length, Token } from "./lexicon.ts";
import type { Source, Span } from "./source.ts";
import { withTarget } from "./targets.ts";
import { isLength } from "./tokens.ts";

/** Where a step stands, which settles what a bare number and a missing role mean. */
export type Place = "alone" | "in-set" | "recovery";

export const LONGEST: Required<Length> = { distanceM: 350 * KM_M, durationS: 24 * HOUR_S };
const SHORTEST: Required<Length> = { distanceM: 10, durationS: 3 };
const BARE_METRES = { least: 200, most: 1600 };
const LONGEST_ROUND_METRES = 5000;
/** Below these, "m" may as well be minutes or miles. */
export const SURELY_METRES = { alone: 100, inSet: 40 };
const RECOVERY_ROLES: readonly StepRole[] = ["jog", "walk", "stand", "spin"];

export function isRecoveryRole(token: Token | undefined): boolean {
  return token?.kind === "role" && RECOVERY_ROLES.includes(token.role);
}

/** "rec", "off" or "between": it can only be the recovery of a set. */
export function isNamedRecovery(phrase: readonly Token[]): boolean {
  return phrase.some(({ kind }) => ["recovery", "between", "between-sets", "back"].includes(kind));
}

export function spanOf(tokens: readonly Span[]): Span {
  return { from: tokens[0]?.from ?? 0, to: tokens.at(-1)?.to ?? 0 };
}

function lengthOf(token: Token, place: Place, source: Source): Length {
  if (token.kind === "number") {
    const { value } = token;
    const isMetres = Number.isInteger(value) && value >= BARE_METRES.least && value <= BARE_METRES.most;
    const isRoundMetres = value % 100 === 0 && value > 0 && value <= LONGEST_ROUND_METRES;
    if (place !== "alone" && !source.timed && (isMetres || isRoundMetres)) return { distanceM: value };
    if (value > Number.MAX_SAFE_INTEGER) throw source.refuse(token, "length", "Check the figure.");
    throw source.ask(
      token,
      "no-unit",
      `Write ${value}min, ${value}s, ${value}km or ${value} metres. A heart rate is a range (140-150bpm) or a ceiling (<150bpm).`,
    );
  }
  if (token.kind === "ladder") {
    throw source.refuse(token, "ladder", "Bracket it, as in 2x(400-800-400m r 1min).");
  }
  if (token.kind !== "length") return {};
  const { distanceM, durationS } = token.length;
  const [key, amount = 0] =
    distanceM === undefined ? (["durationS", durationS] as const) : (["distanceM", distanceM] as const);
  if (token.form === "m" && amount > 0 && amount < SURELY_METRES[place === "alone" ? "alone" : "inSet"]) {
    throw source.ask(token, "which-unit", `Write ${amount}min, ${amount}mi or ${amount} metres.`);
  }
  if (amount < SHORTEST[key] || amount > LONGEST[key]) {
    throw source.refuse(token, "length", "A step lasts from 3s to 24h, or from 10 metres to 350km.");
  }
  if (token.form === "clock" && place === "alone" && amount < 5 * MINUTE_S) {
    source.assumptions.add(`${source.quote(token)} is read as minutes and seconds. Hours are written 1h30.`);
  }
  return token.length;
}

function roleOf(phrase: readonly Token[], place: Place, source: Source): StepRole {
  const roles = new Set(phrase.flatMap((token) => (token.kind === "role" ? [token.role] : [])));
  // "Jog rest" is a jog, and a warm-up jog is a warm-up.
  if (roles.has("jog") || roles.has("walk")) {
    if (!phrase.some((token) => /^"stand/i.test(source.quote(token)))) roles.delete("stand");
  }
  if (roles.has("warmup") || roles.has("cooldown")) for (const easy of ["jog", "spin"] as const) roles.delete(easy);
  const [role, other] = roles;
  if (other) throw source.refuse(spanOf(phrase), "two-roles", "Keep one of WU, CD, jog, walk and rest.");
  if (role || place !== "recovery") return role ?? "work";
  if (source.timed) return source.timed.recovery;
  if (!phrase.some(({ kind }) => kind === "target")) {
    source.assumptions.add(
      `${source.quote(spanOf(phrase))} is read as a jog. Write "rest" or "walk" for another recovery.`,
    );
  }
  return "jog";
}

/** "400m in 90s" is a pace. */
function paceOfSplit({ distanceM }: Length, split: Token | undefined): Target | undefined {
  if (distanceM === undefined || split?.kind !== "length" || split.length.durationS === undefined) return undefined;
  const unitM = distanceM % 1 === 0 ? KM_M : MILE_M;
  const sPerKm = (Math.round((split.length.durationS * unitM) / distanceM) * KM_M) / unitM;
  return { pace: { fastSPerKm: sPerKm, slowSPerKm: sPerKm } };
}

function isTrackLength({ distanceM }: Length): boolean {
  return distanceM !== undefined && distanceM < BARE_METRES.most && distanceM !== KM_M;
}

function checkWhole(step: Step, span: Span, source: Source): void {
  if (step.distanceM === undefined && step.durationS === undefined && !step.untilLap) {
    throw source.ask(span, "no-length", 'Give it a time, a distance or "until lap".');
  }
  const { hr: _mayFallWhileStanding, ...moving } = step.target ?? {};
  if (step.role === "stand" && (step.distanceM !== undefined || Object.keys(moving).length > 0)) {
    throw source.refuse(span, "standing", 'Give it a time, or write "jog" or "walk".');
  }
}

function addSlope(step: Step, phrase: readonly Token[], place: Place, source: Source): void {
  const word = phrase.find((token) => token.kind === "target" && token.slope);
  if (word?.kind !== "target" || !word.slope) return;
  const { inclinePercent, ...intensity } = step.target ?? {};
  const { effort } = word.slope;
  const ways = [
    ...phrase.map((token) => token.kind === "target" && token.slope?.inclinePercent),
    inclinePercent,
    (step.ascentM ?? 0) - (step.descentM ?? 0),
  ].flatMap((figure) => (figure ? Math.sign(figure) : []));
  if (new Set(ways).size > 1) throw source.ask(word, "contradicts", 'Is it up or down? A descent is "-3% incline".');
  const added = {
    ...(inclinePercent === undefined && !hasClimb(step) && { inclinePercent: word.slope.inclinePercent }),
    ...(place === "in-set" && step.role === "work" && Object.keys(intensity).length === 0 && effort && { effort }),
  };
  const said = [
    added.inclinePercent && `a ${Math.abs(added.inclinePercent)}% ${added.inclinePercent > 0 ? "climb" : "descent"}`,
    added.effort && `RPE${added.effort}`,
  ].filter(Boolean);
  if (said.length === 0) return;
  source.assumptions.add(`${source.quote(word)} is read as ${said.join(" at ")}.`);
  step.target = { ...step.target, ...added };
}

/** "Jog down" and "equal rest" are as long as the work. The way back from a timed climb takes as long as it takes. */
function addWayBack(step: Step, { distanceM, durationS }: Step, phrase: readonly Token[], source: Source): void {
  const quoted = source.quote(spanOf(phrase));
  const isOpen = distanceM === undefined && !/equal/i.test(quoted);
  Object.assign(step, distanceM === undefined ? { durationS } : { distanceM }, isOpen && { untilLap: true });
  source.assumptions.add(
    `${quoted} is read as ${isOpen ? "until the lap button, and counted as " : ""}the length of the work before it.`,
  );
}

/** One step from its words, which may come in any order. `work` is the step that a recovery follows. */
export function stepOf(phrase: readonly Token[], place: Place, source: Source, work?: Step): Step {
  const link = phrase.find(({ kind }) => kind === "to" || (kind === "progression" && phrase.some(isLength)));
  if (link) throw source.refuse(link, "misfit", 'Write "10km progression from 5:40 to 4:50" as a step of its own.');
  const stray = phrase.find(({ kind }) => kind === "between" || kind === "between-sets");
  if (stray && place === "alone") throw source.refuse(stray, "no-set", 'Write "5x1km with 1min jog".');
  const here = isNamedRecovery(phrase) ? "recovery" : place;
  const step: Step = { role: roleOf(phrase, here, source) };
  let usualS: number | undefined;
  for (const [at, token] of phrase.entries()) {
    const next = phrase[at + 1];
    if (isLength(token) && phrase[at - 1]?.kind !== "in") {
      Object.assign(step, lengthOf(token, phrase.some(isRecoveryRole) ? "recovery" : here, source));
    } else if (token.kind === "target") {
      if (Object.keys(token.target).length > 0) step.target = withTarget(step.target, token.target, token, source);
      if (token.reading) source.assumptions.add(`${source.quote(token)} is read as ${token.reading}.`);
      if (token.target.pace && isTrackLength(step) && !/\/|per|pace/i.test(source.quote(token))) {
        source.assumptions.add(`${source.quote(token)} is read as a pace. A time for the distance is "800m in 3:00".`);
      }
      usualS ??= token.usualS;
    } else if (token.kind === "in") {
      const pace = paceOfSplit(step, next);
      if (!pace) throw source.refuse(token, "split", 'Write "400m in 90s".');
      step.target = withTarget(step.target, pace, next ?? token, source);
    } else if (token.kind === "at" && next?.kind !== "target") {
      throw source.ask(
        next ?? token,
        "not-a-target",
        source.timed
          ? "After @, give a target with its unit."
          : 'After @, give a zone, a pace, a heart-rate range or ceiling, an RPE or a speed. A time for the distance is "400m in 90s".',
      );
    } else if (token.kind === "lap") step.untilLap = true;
  }
  if (usualS !== undefined && place === "in-set" && !phrase.some(isLength) && !step.untilLap) {
    step.durationS = usualS;
    source.assumptions.add(`${source.quote(spanOf(phrase))} has no length, so each is taken as ${usualS}s.`);
  }
  addClimb(step, phrase, source);
  addSlope(step, phrase, here, source);
  if (work && phrase.some(({ kind }) => kind === "back") && !phrase.some(isLength))
    addWayBack(step, work, phrase, source);
  checkWhole(step, spanOf(phrase), source);
  checkClimb(step, spanOf(phrase), source);
  return step;
}

/** A step for each rung of the ladder among these words. */
export function rungsOf(phrase: readonly Token[], source: Source): Step[] {
  const ladder = phrase.find((token) => token.kind === "ladder");
  if (!ladder) return [];
  if (phrase.some(({ kind }) => kind === "in")) {
    throw source.refuse(spanOf(phrase), "one-time", "Give a pace, or write each step.");
  }
  return ladder.rungs.map((rung) =>
    stepOf(
      phrase.map((token) => (token === ladder ? { ...rung, ...spanOf([ladder]) } : token)),
      "in-set",
      source,
    ),
  );
}

import { goalRaces, isSameRace, type Race, racesIn, upcomingRaces } from "../../../src/domain/athlete/goal.ts";
import { KM_M, MARATHON_M, type Units, unitLengthM } from "../../../src/domain/measures/units.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { readWorkout } from "../../../src/domain/workout/notation/parse.ts";
import { printRacePace, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import type { KnownUnit, Reading, Vocabulary, Word } from "../../../src/domain/workout/notation/vocabulary.ts";
import { isRepeat, type Prescription, type Step, type Target, unroll } from "../../../src/domain/workout/workout.ts";
import { formatClock } from "../../../src/text/format.ts";
import { message } from "../../../src/text/message.ts";
import { type Pacing, ZONES } from "../fitness/pacing.ts";
import { prescriptionOf } from "../workouts/prescription.ts";
import { LONGEST_INTERVAL_S, legOf, profileOf } from "../workouts/profile.ts";
import { RUNNING_WORDS, spelt } from "./words.ts";

/** Neighbouring zones overlap. Two apart, as "easy" and 10K pace are, they cannot both be meant. */
function contradictsItself(step: Step, pacing: Pacing): boolean {
  const { zone, racePaceM, effort, pace, speedMPerS, inclinePercent } = step.target ?? {};
  const named = [zone && { zone }, racePaceM && { racePaceM }];
  const given = pacing.measured && (pace || speedMPerS) && { pace, speedMPerS, inclinePercent };
  const ranks = [...named, given].flatMap((target) =>
    target ? ZONES.indexOf(legOf({ ...step, target }, pacing).zone) : [],
  );
  const isEasyAndHard = zone === "E" && effort !== undefined && effort >= 7;
  return isEasyAndHard || Math.max(...ranks) - Math.min(...ranks) >= 2;
}

function goalWord(race: Race | undefined, units: Units): Word {
  if (!race) return { target: {}, lacks: "no-goal" };
  const { name, distanceM, targetTimeS } = race;
  if (!targetTimeS) {
    const reading = `${printRacePace(distanceM, units)} at today's fitness, since ${name} has no target time`;
    return { target: { racePaceM: distanceM }, reading };
  }
  const perUnitS = Math.round((targetTimeS * unitLengthM(units)) / distanceM);
  const sPerKm = (perUnitS * KM_M) / unitLengthM(units);
  const reading = `${formatClock(perUnitS)}/${units === "metric" ? "km" : "mi"}, the target for ${name}`;
  return { target: { pace: { fastSPerKm: sPerKm, slowSPerKm: sPerKm } }, reading };
}

/** A race's pace is that of the goal over that distance, where it has a target, and else what the fitness gives. */
function paceOf(target: Target, races: readonly Race[], pacing: Pacing): ReturnType<NonNullable<Vocabulary["paceOf"]>> {
  if (target.pace) return { sPerKm: target.pace.fastSPerKm, basis: "the goal" };
  const raceM = target.zone === "M" ? MARATHON_M : target.racePaceM;
  const goal = races.find(({ distanceM, targetTimeS }) => targetTimeS && raceM && isSameRace(distanceM, raceM));
  if (goal?.targetTimeS)
    return { sPerKm: (goal.targetTimeS * KM_M) / goal.distanceM, basis: `the target for ${goal.name}` };
  if (!pacing.measured) return undefined;
  return { sPerKm: legOf({ role: "work", distanceM: KM_M, target }, pacing).durationS, basis: "today's fitness" };
}

function vocabularyFor(pacing: Pacing, { athlete, goals, today, format }: Situation, ofTable?: KnownUnit): Vocabulary {
  const units = ofTable && ofTable.unit !== "min" ? (ofTable.unit === "mi" ? "imperial" : "metric") : format.units;
  const races = racesIn("running", upcomingRaces(goals, today));
  const marathon = races.find(({ distanceM }) => isSameRace(distanceM, MARATHON_M));
  const ofGoals = [
    ...spelt(
      ["goal pace", "goal race pace", "race pace", "target pace", "gp", "rp"],
      goalWord(goalRaces(races)[0], units),
    ),
    ...spelt(
      ["gmp", "mgp", "goal mp", "goal marathon pace", "marathon goal pace"],
      marathon ? goalWord(marathon, units) : { target: { racePaceM: MARATHON_M } },
    ),
  ];
  return {
    units,
    bare: ofTable ?? (athlete.units && { unit: units === "metric" ? "km" : "mi", from: "athlete" }),
    words: { ...RUNNING_WORDS, ...Object.fromEntries(ofGoals) },
    progression: [{ zone: "E" }, { zone: "LT1" }, { zone: "M" }],
    measure: (steps) => profileOf(steps, pacing),
    paceOf: (target) => paceOf(target, races, pacing),
  };
}

/** A plan's "6x800 w/ 400 jog" is hard work, and must count as such. Running between walks is not. */
function hardenRepetitions({ steps, assumptions }: Reading, pacing: Pacing): void {
  const isShort = (step: Step): boolean =>
    legOf({ ...step, target: { zone: "I" } }, pacing).durationS <= LONGEST_INTERVAL_S;
  const bareWorkIn = (group: Step[]): Step[] => {
    const work = [...new Set(group)].filter(({ role }) => role === "work");
    return group.some(({ role }) => role === "walk") ? [] : work.filter(({ target }) => !target);
  };
  const sets = steps.filter(isRepeat).map((set) => unroll(set.steps));
  const repeated = sets
    .filter((set) => new Set(set.filter(({ role }) => role === "work")).size === 1)
    .flatMap(bareWorkIn);
  const rungs = bareWorkIn(steps.flatMap((block) => (isRepeat(block) ? [] : block)));
  const isLadder =
    rungs.length >= 3 &&
    rungs.some(isShort) &&
    unroll(steps).every(({ role, target }) => role !== "work" || !target || target.zone === "E");
  for (const step of [...repeated, ...(isLadder ? rungs : [])]) {
    step.target = { zone: isShort(step) ? "I" : "T" };
    assumptions.push("Repetitions with no pace are read as I up to 5min, and as T when longer.");
  }
}

/** "5 mi pace", with no other length, is five miles at the goal's pace. */
const AT_PACE = /^(\d[\d.]* ?(?:miles?|mi|km|m)?) (?:race )?pace$/i;

/** `ofTable` is given for a cell of a plan's table. */
export function readRun(text: string, pacing: Pacing, situation: Situation, ofTable?: KnownUnit): Reading {
  const { units } = situation.format;
  const spelled = ofTable ? text.replace(AT_PACE, "$1 @goal pace") : text;
  const reading = readWorkout(spelled, vocabularyFor(pacing, situation, ofTable));
  if (ofTable) hardenRepetitions(reading, pacing);
  const torn = unroll(reading.steps).find((step) => contradictsItself(step, pacing));
  if (!torn) return reading;
  throw new Refusal(
    "invalid_argument",
    message("notation.torn", { step: printWorkout([torn], units) }),
    "Keep one of them, or make two steps.",
  );
}

/** An easy run that its author calls long is the week's long run, however short. */
export function prescriptionRead({ steps, kind }: Reading, pacing: Pacing): Prescription {
  const prescription = prescriptionOf(steps, pacing);
  return kind && prescription.kind === "easy" ? { ...prescription, kind } : prescription;
}

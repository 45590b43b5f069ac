import { legsOf, upcomingRaces } from "../../../src/domain/athlete/goal.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { ReadText } from "../../../src/domain/ports/sport.ts";
import { invalid } from "../../../src/domain/refusal.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { dividedInto } from "../../../src/domain/workout/notation/divided.ts";
import { refuseLongText } from "../../../src/domain/workout/notation/length.ts";
import { readWorkout } from "../../../src/domain/workout/notation/parse.ts";
import { printBand, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import type { KnownUnit, Vocabulary, Word } from "../../../src/domain/workout/notation/vocabulary.ts";
import { type Block, isRepeat, type Step, type Target, unroll } from "../../../src/domain/workout/workout.ts";
import { message } from "../../../src/text/message.ts";
import { estimatedShare, middleOf, type Rider, raceBand, shareOf } from "../workouts/intensity.ts";
import { overUnder } from "../workouts/ladders.ts";
import { distanceOf, effortsOf, rideOf, timeOf } from "../workouts/profile.ts";
import { withoutIdioms } from "./idioms.ts";
import { checkPower } from "./limits.ts";
import { OVER_UNDER, RIDE_SPELLINGS, RIDE_WORDS } from "./words.ts";

const HELP =
  "Reword it, or keep it for a note. A step is a length (10min, 1h30, 40km, until lap) with an optional WU, CD or spin, and targets after @ (95%, 88-94%, 250W, Z2, tempo, sweet spot, threshold, VO2max, ramp 50-80%, 90rpm, 140-150bpm, RPE6). A set is 3x(12min @90%, 4min spin).";

/** A common time for each triathlon's ride, in hours. */
const TRIATHLON_HOURS = { olympic: 1.3, "70.3": 3, him: 3, "half ironman": 3, im: 6, ironman: 6 };

function atRaceEffort(names: readonly string[], word: Word): [string, Word][] {
  return names.flatMap((name) =>
    ["pace", "power", "effort", "watts", "intensity"].map((noun): [string, Word] => [`${name} ${noun}`, word]),
  );
}

function raceWord(durationS: number, isBeforeRun: boolean, basis: string, rider: Rider): Word {
  const powerShare = raceBand(durationS, isBeforeRun, rider);
  return { target: { powerShare }, reading: `${printBand(powerShare, undefined, 100)}% of FTP, ${basis}` };
}

function goalWord(rider: Rider): Word {
  const { goals, today } = rider.situation;
  const races = upcomingRaces(goals, today).filter((race) => legsOf(race).some(({ sport }) => sport === "cycling"));
  const race = races.find(({ priority }) => priority === "A") ?? races[0];
  if (!race) return { target: {}, lacks: "no-goal" };
  const distanceM = sum(legsOf(race), (leg) => (leg.sport === "cycling" ? leg.distanceM : 0));
  const durationS = timeOf(effortsOf([{ role: "work", distanceM }], rider));
  return raceWord(durationS, legsOf(race).at(-1)?.sport !== "cycling", `for ${race.name}`, rider);
}

function raceWords(rider: Rider): [string, Word][] {
  return [
    ...atRaceEffort(["race", "goal", "goal race"], goalWord(rider)),
    ...Object.entries(TRIATHLON_HOURS).flatMap(([name, hours]) =>
      atRaceEffort([name, `${name} race`], raceWord(hours * HOUR_S, true, "a usual effort for that race", rider)),
    ),
  ];
}

function isEasy(target: Target, rider: Rider): boolean {
  return (estimatedShare({ role: "work", target }, MINUTE_S, rider) ?? Infinity) < (rider.floors[2] ?? 0);
}

function vocabularyFor(rider: Rider, ofTable: KnownUnit | undefined): Vocabulary {
  const [under = {}, over = {}] = overUnder(rider).map(({ target }) => target);
  return {
    units: rider.situation.format.units,
    // A table's kilometres are its runs'.
    bare: { unit: "min", from: ofTable?.unit === "min" ? ofTable.from : "athlete" },
    words: {
      ...RIDE_WORDS,
      under: { target: under, isEveryday: true },
      over: { target: over, isEveryday: true },
      ...Object.fromEntries(raceWords(rider)),
    },
    spellings: RIDE_SPELLINGS,
    timed: { recovery: "spin", isEasy: (target) => isEasy(target, rider) },
    help: HELP,
    progression: [{ zone: "easy" }, { zone: "endurance" }, { zone: "tempo" }],
    measure(steps) {
      const efforts = effortsOf(steps, rider);
      return { durationS: timeOf(efforts), distanceM: distanceOf(efforts, rider) };
    },
  };
}

/** With no FTP, a second step at this share of the first one's watts is more work, and no recovery. */
const LEAST_WORK_SHARE = 0.8;

/** What follows a slash is a recovery only when it is easy. A whole ride of spinning is an easy ride. */
function settleRecoveries(blocks: readonly Block[], rider: Rider): void {
  const steps = unroll(blocks);
  const [only] = steps.filter(({ role }) => role !== "transition");
  if (only?.role === "spin" && steps.every((step) => step === only || step.role === "transition"))
    Object.assign(only, {
      role: "work",
      target: { ...(!shareOf(only.target ?? {}, rider) && { zone: "easy" }), ...only.target },
    });
  for (const [at, step] of steps.entries()) {
    if (step.role !== "spin") continue;
    const share = estimatedShare(step, MINUTE_S, rider);
    const [watts, before] = [step.target?.powerW, steps[at - 1]?.target?.powerW];
    const isWork =
      share === undefined
        ? watts && before && watts.low >= before.low * LEAST_WORK_SHARE
        : share >= (rider.floors[2] ?? 0);
    if (isWork) step.role = "work";
  }
}

/** Fills the efforts that were only called over-unders. */
function withOverUnders(blocks: readonly Block[], rider: Rider, isInSet = false): Block[] {
  return blocks.flatMap((block) => {
    if (isRepeat(block)) return { ...block, steps: withOverUnders(block.steps, rider, true) };
    const isBare = block.role === "work" && !block.target && (isInSet || !blocks.some(isRepeat));
    return isBare && block.durationS ? dividedInto(block.durationS, overUnder(rider)) : block;
  });
}

/** Two ways of giving the power may differ by this share of FTP, as a zone and a figure near it do. */
const MOST_APART_SHARE = 0.15;

function contradictsItself({ target = {} }: Step, rider: Rider): boolean {
  const { zone, powerShare, powerW, ramp } = target;
  const bands = [{ zone }, { powerShare }, { powerW }].flatMap((one) => shareOf(one, rider) ?? []);
  return (
    !ramp &&
    bands.some((one) => bands.some((other) => middleOf(one) - other.high > MOST_APART_SHARE && one.low > other.high))
  );
}

const OF_RIDING = /\bftp\b|\d ?rpm\b|\bsweet[ -]?spot\b|\bsst\b|\b(?:zwift|turbo)\b/i;
const OF_POWER =
  /\d ?(?:w\b(?!\/)|watts?\b)|(?<![\d.])(?:[4-9]\d|\d{3}) ?%(?! ?(?:of )?(?:hr|max|mhr|lthr|effort|heart|m?p\b|\d))/i;

/** Runners have power meters too, so watts and percentages mean a ride only from someone whose FTP is known. */
export function isPlainlyRide(text: string, { athlete, plan }: Situation): boolean {
  const hasFtp = (athlete.statedFitness?.cycling ?? plan?.fitness.cycling)?.score !== undefined;
  return !/\b(?:run|jog|strides)/i.test(text) && (OF_RIDING.test(text) || (hasFtp && OF_POWER.test(text)));
}

/** `ofTable` is given for a cell of a plan's table. */
export function readRide(written: string, rider: Rider, ofTable?: KnownUnit): ReadText {
  refuseLongText(written);
  const { units } = rider.situation.format;
  if (/\d[^(:\n]*\brun\b[^):]*$|^run\b/i.test(written))
    throw invalid(
      "The text is a run, and the sport is cycling.",
      'Give sport "running", or write a brick as "60min bike + 15min run".',
    );
  const plain = withoutIdioms(written, rider);
  const { name, note, kind, setting, ...reading } = readWorkout(plain.text, vocabularyFor(rider, ofTable));
  const assumptions = [...plain.assumptions, ...reading.assumptions];
  settleRecoveries(reading.steps, rider);
  const steps = new RegExp(OVER_UNDER, "i").test(plain.text) ? withOverUnders(reading.steps, rider) : reading.steps;
  if (JSON.stringify(steps) !== JSON.stringify(reading.steps))
    assumptions.push(`Over-unders are read as rounds of ${printWorkout(overUnder(rider), units)}.`);

  const torn = unroll(steps).find((step) => contradictsItself(step, rider));
  if (torn)
    throw invalid(
      message("notation.torn", { step: printWorkout([torn], units) }),
      "Keep one of them, or make two steps.",
    );
  const warnings = checkPower(steps, rider);
  const ride = rideOf(steps, rider, { setting, kind: kind === "test" ? kind : undefined });
  return { prescription: kind && ride.kind === "easy" ? { ...ride, kind } : ride, assumptions, warnings, name, note };
}

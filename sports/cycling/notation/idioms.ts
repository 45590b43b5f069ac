import { heartRateAnchors } from "../../../src/domain/athlete/heart-rate.ts";
import { parseDurationS } from "../../../src/domain/measures/quantities.ts";
import { Refusal } from "../../../src/domain/refusal.ts";
import { printDuration, printWorkout } from "../../../src/domain/workout/notation/print.ts";
import { rideThresholdHr } from "../fitness/zones.ts";
import { heartRateOf, middleOf, type Rider } from "../workouts/intensity.ts";
import { type TestName, testRide } from "../workouts/library.ts";
import { printHeartRate } from "../workouts/targets.ts";
import { OVER_UNDER } from "./words.ts";

// Shorthand that stands for several steps, or depends on the athlete, written out in the plain notation.

type Expand = (groups: (string | undefined)[], rider: Rider) => string | undefined;

const re = String.raw;
const TIME = re`\d+(?:\.\d+)? ?(?:h(?:ours?|rs?)?(?:\d\d)?|min(?:ute)?s?|m|'|s(?:ec(?:ond)?s?)?|")(?![a-z])`;
const POWER_PAIR = re`(\d{2,4}) ?(?:%|w)? ?/ ?(\d{2,4}) ?(%|w\b)(?: ?ftp)?`;
const ONE_TARGET = re`[\d-]+ ?(?:%(?: ?ftp)?|w(?:atts)?\b)|z[1-7]|vo2(?: ?max)?|rpe ?\d+|all[ -]out|hard`;
const WORDS = re`[^,;()\n]*?`;

/** In "30s @400W, 30s @100W x10" the count is for both, where the first is no longer than this. */
const LONGEST_PAIRED_S = 300;

function secondsIn(time = ""): number {
  return parseDurationS(time.toLowerCase().replace(/m$/, "min")) ?? 0;
}

const ofHeartRate: Expand = ([low, high, anchor = ""], { situation }) => {
  const isThreshold = /lt|thr/i.test(anchor);
  const bpm = (isThreshold ? rideThresholdHr(situation) : heartRateAnchors(situation).maxHr)?.bpm;
  if (!bpm) {
    const cause = `A share of ${isThreshold ? "threshold" : "maximum"} heart rate is given, and that is not known.`;
    throw new Refusal("needs_answer", cause, "Ask the athlete. Give it to update_athlete, or write 140-150bpm.");
  }
  const ends = high ? [Number(low), Number(high)] : [Number(low) - 2, Number(low) + 2];
  return `${ends.map((percent) => Math.round((percent * bpm) / 100)).join("-")}bpm`;
};

const halfOfZone: Expand = ([upper, number], { bands }) => {
  const band = bands.get(`Z${number}`);
  const ends = band && (upper ? [middleOf(band), band.high] : [band.low, middleOf(band)]);
  return ends && `${ends.map((share) => Math.round(share * 100)).join("-")}%`;
};

const TEST_MIN = 50;

/** A test that is only named is the library's. */
function namedTest(name: TestName, title: string): Expand {
  return (_, rider) => {
    const ride = testRide(name, TEST_MIN, rider);
    return ride && `${title}: ${printWorkout(ride.steps, rider.situation.format.units)}`;
  };
}

const IDIOMS: readonly (readonly [RegExp, Expand])[] = (
  [
    [re`^(?:ftp )?ramp test$`, namedTest("ramp-test", "Ramp test")],
    [re`^ftp test$`, namedTest("ftp-test", "FTP test")],
    [re`(?<=\b(?:first|last|final) )(half[ -](?:an )?)?hour\b`, ([half]) => (half ? "30min" : "1h")],
    [re`\b1:1 (?:work[:/ -]+(?:to )?)?(?:rest|recovery)(?: ratio)?`, () => "equal recovery"],
    [re`(?<!min |s |' )\b(?:full|complete) (?:recovery|rest)\b(?! ?\(?\d)`, () => "recovery until lap"],
    [
      re`(?<!\bon.*|${TIME} )\boff (${TIME})(?: (?:rest|recovery))?(?= ?(?:$|[,;+)\n]))`,
      ([time]) => `with ${time} spin`,
    ],
    [re`\b(?:(upper|high|top of)|lower|low|bottom of)[ -](?:z|zone ?)([1-5])\b`, halfOfZone],
    [re`\b(?:(?:low|high) cadence|big gear|over-?gear)[ @,]*(?:at )?(\d[\d -]*rpm)`, ([rpm]) => `@${rpm}`],
    // A cadence after the recovery is for the work.
    [
      re`(?<=[x×][^,;()\n]*), (${TIME} (?:ri|rbi|rest|rec(?:overy)?|easy)), ((?:cadence [\d-]+|@? ?[\d-]+ ?rpm))(?= ?(?:$|[,;\n]))`,
      ([recovery, cadence]) => ` ${cadence}, ${recovery}`,
    ],
    [
      re`([1-6][05]/[1-6][05]'?s?)\) ?(?:@|at) ?${POWER_PAIR}`,
      ([pair, hard, easy, unit]) => `${pair} @${hard}/${easy}${unit})`,
    ],
    // "2:30 Z2" is a ride of hours, where it is the only clock time.
    [
      re`(?<=^[a-z :]*)([0-7]):([0-5]\d)(?![\d:])(?!.*\d:\d\d)(?! ?(?:@ ?)?1\d\d ?%| ?min)(?: ?h(?:ours?|rs?)?\b)?`,
      ([hours, minutes]) => `${hours}h${minutes}`,
    ],
    [
      re`(\d{2,3})(?: ?%? ?- ?(\d{2,3}))? ?% ?(?:of )?(lthr|fthr|threshold (?:hr|heart rate)|(?:max(?:imum)? ?)?(?:hr|heart rate)(?: ?max)?|mhr)\b(?! ?[<\d])`,
      ofHeartRate,
    ],
    [
      re`\b(?:hr ?(?:z|zone ?)([1-4])|(?:z|zone ?)([1-4]) (?:hr|heart rate))\b(?! ?[<\d])`,
      ([before, after], rider) => {
        const zone = `Z${before ?? after}`;
        const hr = heartRateOf({ role: "work", target: { zone } }, rider);
        return hr ? printHeartRate(hr) : zone;
      },
    ],
    [
      re`${OVER_UNDER} ?(?:@|at)? ?\(?${POWER_PAIR}\)?`,
      ([first, second, unit]) => {
        const [under, over] = [Number(first), Number(second)].sort((a, b) => a - b);
        return `as (2min @${under}${unit}, 1min @${over}${unit})`;
      },
    ],
    [
      re`(?<=[x×] ?|\( ?|of )([1-6][05])(?:s|")? ?/ ?([1-6][05])(?:'?s(?:ecs?)?|")?(?![\w%'/])(?: ?(?:@|at)? ?${POWER_PAIR}| ?(?:@|at)? ?(${ONE_TARGET}))?`,
      ([on, off, hard, easy, unit, target = "RPE8"]) =>
        hard ? `(${on}s @${hard}${unit}, ${off}s @${easy}${unit})` : `(${on}s @${target}, ${off}s spin)`,
    ],
    [re`^(${TIME}[^:,;()\n]{0,20}): (?=\d+ ?[x×])`, ([whole]) => `${whole} incl. `],
    [
      re`(?<=^|[,;+\n] ?)(${TIME})(${WORDS}) ?[,/] ?(${TIME})(${WORDS}) [x×] ?(\d+)(?= ?(?:$|[,;+\n]))`,
      ([on, hard = "", off, easy = "", count]) => {
        const isPair = secondsIn(on) <= LONGEST_PAIRED_S && secondsIn(off) <= 4 * secondsIn(on);
        return isPair && !/wu|warm|easy|[x×] ?\d/i.test(hard) ? `${count}x(${on}${hard}, ${off}${easy})` : undefined;
      },
    ],
    [
      re`\d ?(?:w|watts?) ?(?:/|per) ?kg`,
      () => {
        throw new Refusal(
          "needs_answer",
          "Watts per kilogram are not read.",
          "Multiply by the athlete's weight, and give the watts.",
        );
      },
    ],
    [re`\bramp (${TIME}) (?=@? ?\d|from)`, ([time]) => `${time} ramp `],
    [
      re`(${TIME}) on ?[/,]? ?(${TIME}) off ?(?:@|at) ?(${ONE_TARGET})`,
      ([on, off, target]) => `${on} @${target} / ${off} off`,
    ],
    [
      re`(${TIME})(${WORDS}) (?:with|w/|incl\.?|including) (?:an? )?(${TIME})(${WORDS}) every (${TIME})`,
      ([whole, held, burst, hard = "", every]) => {
        const gapS = secondsIn(every) - secondsIn(burst);
        return gapS > 0 ? `${whole} as (${printDuration(gapS)}${held}, ${burst}${hard})` : undefined;
      },
    ],
  ] satisfies [string, Expand][]
).map(([pattern, expand]) => [new RegExp(pattern, "gi"), expand]);

export function withoutIdioms(text: string, rider: Rider): { text: string; assumptions: string[] } {
  const assumptions: string[] = [];
  const written = IDIOMS.reduce(
    (soFar, [pattern, expand]) =>
      soFar.replace(pattern, (idiom: string, ...found: unknown[]) => {
        const plain = expand(
          found.slice(0, -2).map((group) => (typeof group === "string" ? group : undefined)),
          rider,
        );
        if (plain) assumptions.push(`"${idiom.trim()}" is read as ${plain.trim()}.`);
        return plain ?? idiom;
      }),
    text,
  );
  return { text: written, assumptions };
}

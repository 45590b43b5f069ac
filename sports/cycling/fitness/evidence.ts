import type { Activity, PowerBest } from "../../../src/domain/activity/activity.ts";
import { bestOfEachLength } from "../../../src/domain/activity/recording/power.ts";
import { isAssisted } from "../../../src/domain/activity/recording/ride-measures.ts";
import { statementsOf } from "../../../src/domain/athlete/athlete.ts";
import type { PowerSource } from "../../../src/domain/athlete/fitness.ts";
import { FTP_W } from "../../../src/domain/athlete/ftp.ts";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { byDate, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { interpolate, maxBy } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import { matchingOf } from "../../../src/domain/plan/matching/matching.ts";
import type { RuleBook } from "../../../src/domain/rules.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import { everyActivityIn } from "../../../src/domain/situation.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import { unroll } from "../../../src/domain/workout/workout.ts";
import { criticalPowerOf } from "./critical-power.ts";
import { RIDE_FITNESS_RULES } from "./rules.ts";

/** One reason to believe an FTP. A test or the athlete's word replaces all before it, and a ride can only raise it. */
export interface FtpEvidence {
  kind: PowerSource["kind"];
  date: Day;
  ftpW: number;
  /** The effort that it was worked out from. */
  effort?: PowerBest;
  activityId?: string;
}

const [RAMP_S, SHORT_TEST_S, TEST_S] = [MINUTE_S, 8 * MINUTE_S, 20 * MINUTE_S];
const RAMP_NAME = /\bramp(e|en)?[\s-]?test|test (de )?(la )?ramp|ランプテスト|램프 ?테스트|斜坡[测測]/i;
const TEST_NAME =
  /(\bftp\b|\b(8|20)[\s-]?min).{0,20}\b(test)\b|\btest\b.{0,12}(\bftp\b|\b(8|20)[\s-]?min)|ftp ?(テスト|테스트|[测測][试試])/i;
const SHORT_TEST_NAME = /\b(2x)?8[\s-]?min/i;

export function isAnchor({ kind }: Pick<FtpEvidence, "kind">): boolean {
  return kind === "test" || kind === "ramp" || kind === "stated";
}

export function isNamedTest({ name = "" }: Activity): boolean {
  return RAMP_NAME.test(name) || TEST_NAME.test(name);
}

/** Oldest first, without e-bike rides. */
export function ownRides(activities: readonly Activity[]): Activity[] {
  return activities.filter((one) => one.sport === "cycling" && !isAssisted(one));
}

/** FTP's share of an all-out effort this long. */
function ftpShare(durationS: number, rules: RuleBook): number {
  const rule = rules.numbers(RIDE_FITNESS_RULES)["ftp-tests"];
  return interpolate(
    [
      [SHORT_TEST_S, rule.eight_minute_share],
      [TEST_S, rule.twenty_minute_share],
      [HOUR_S, 1],
    ],
    durationS,
  );
}

function fromBest(
  kind: FtpEvidence["kind"],
  { id, date }: Activity,
  efforts: readonly PowerBest[],
  rules: RuleBook,
): FtpEvidence | undefined {
  const all = efforts.map((effort) => ({
    kind,
    date,
    effort,
    activityId: id,
    ftpW: effort.watts * ftpShare(effort.durationS, rules),
  }));
  return maxBy(all, ({ ftpW }) => ftpW);
}

function effortsIn({ powerBests, avgPowerW, durationS }: Activity): PowerBest[] {
  return powerBests ?? (avgPowerW ? [{ durationS, watts: avgPowerW }] : []);
}

/** The length of the effort that counts, if the ride was a test. */
function testLengthS(ride: Activity, planned: Workout | undefined, rules: RuleBook): number | undefined {
  const { name = "", race, durationS } = ride;
  if (RAMP_NAME.test(name)) return RAMP_S;
  if (TEST_NAME.test(name)) return SHORT_TEST_NAME.test(name) ? SHORT_TEST_S : TEST_S;
  if (race === false || ride.leg?.isRace) return undefined;
  if (planned) {
    const work = unroll(planned.steps).filter(({ role }) => role === "work");
    const lasts = (lengthS: number): boolean => work.some((step) => step.durationS === lengthS && !step.target?.ramp);
    if (/ramp/i.test(planned.template ?? planned.name ?? "")) return RAMP_S;
    return [TEST_S, SHORT_TEST_S].find(lasts) ?? (work.some(({ target }) => target?.ramp) ? RAMP_S : TEST_S);
  }
  // A longer race is ridden in a bunch or paced, so it shows only a lower bound.
  const isTimeTrial = race && durationS <= rules.numbers(RIDE_FITNESS_RULES)["ftp-tests"].longest_race_min * MINUTE_S;
  return isTimeTrial ? (durationS < TEST_S ? SHORT_TEST_S : TEST_S) : undefined;
}

function testIn(ride: Activity, planned: Workout | undefined, rules: RuleBook): FtpEvidence | undefined {
  const rule = rules.numbers(RIDE_FITNESS_RULES)["ftp-tests"];
  const { date, powerBests, powerFaults = [], race, durationS } = ride;
  const lengthS = testLengthS(ride, planned, rules);
  // A gap in the readings would pass for lost fitness.
  if (lengthS === undefined || powerFaults.some(({ kind }) => kind !== "spikes")) return undefined;
  if (lengthS === RAMP_S) {
    const effort = effortsIn(ride).find((one) => one.durationS === RAMP_S);
    return effort && { kind: "ramp", date, effort, activityId: ride.id, ftpW: effort.watts * rule.ramp_share };
  }
  if (powerBests)
    return fromBest(
      "test",
      ride,
      powerBests.filter((best) => best.durationS >= lengthS),
      rules,
    );
  // A longer ride's average has the warm-up in it.
  const longestMin = race && !planned ? rule.longest_race_min : rule.longest_average_min;
  const isAllTest = durationS >= SHORT_TEST_S && durationS <= longestMin * MINUTE_S;
  return isAllTest ? fromBest("test", ride, effortsIn(ride), rules) : undefined;
}

function plannedTests(situation: Situation): Map<string, Workout> {
  const due = (situation.plan?.workouts ?? []).filter(
    ({ sport, kind, date }) => sport === "cycling" && kind === "test" && date <= situation.today,
  );
  return new Map(
    due.flatMap((workout) => {
      const { state, activities } = matchingOf(situation).outcomeOf(workout);
      // The warm-up may be a recording of its own.
      const hardest = maxBy(activities, (ride) => ride.normalizedPowerW ?? ride.avgPowerW ?? 0);
      const isTold = hardest?.origin === "athlete" && state === "partial";
      return hardest && (state === "done" || isTold) ? [[hardest.id, workout] as const] : [];
    }),
  );
}

/** The least FTP that can hold a whole ride's normalised power for so long. */
export function byWholeRide(
  { id, date, durationS, normalizedPowerW: watts }: Activity,
  rules: RuleBook,
): FtpEvidence | undefined {
  const rule = rules.numbers(RIDE_FITNESS_RULES)["ftp-from-rides"];
  if (!watts || durationS < HOUR_S) return undefined;
  const mostIntensity = interpolate(
    [
      [HOUR_S, rule.one_hour_intensity],
      [2 * HOUR_S, rule.two_hour_intensity],
      [4 * HOUR_S, rule.four_hour_intensity],
    ],
    durationS,
  );
  return { kind: "ride", date, effort: { durationS, watts }, activityId: id, ftpW: watts / mostIntensity };
}

/** `recent` ends with the ride. The line may not promise more than was held for 20 minutes. */
function byCriticalPower(date: Day, recent: readonly Activity[], rules: RuleBook): FtpEvidence | undefined {
  const bests = bestOfEachLength(recent.flatMap(({ powerBests = [] }) => powerBests));
  const fit = recent.at(-1)?.powerBests?.some((own) => bests.includes(own)) && criticalPowerOf(bests, rules);
  if (!fit) return undefined;
  const { ftp_share } = rules.numbers(RIDE_FITNESS_RULES)["critical-power"];
  const heldW = bests.find(({ durationS }) => durationS === TEST_S)?.watts ?? Infinity;
  return { kind: "critical-power", date, ftpW: Math.min(heldW, fit.watts * ftp_share) };
}

function gather(situation: Situation): FtpEvidence[] {
  const { rules, athlete } = situation;
  const { "ftp-tests": tests, "ftp-from-rides": rule } = rules.numbers(RIDE_FITNESS_RULES);
  const rides = ownRides(everyActivityIn("cycling", situation)).filter((ride) => effortsIn(ride).length > 0);
  const planned = rides.length > 0 ? plannedTests(situation) : undefined;
  const said = statementsOf(athlete.statedFitness?.cycling);
  const found: FtpEvidence[] = [];
  let recent: Activity[] = [];
  for (const ride of rides) {
    const { date } = ride;
    const isLately = (other: { date: Day }): boolean => daysBetween(other.date, date) <= rule.window_days;
    const isSinceWord = (other: Activity): boolean =>
      said.every(({ statedOn }) => other.date > statedOn || date <= statedOn);
    recent = [...recent.filter((other) => isLately(other) && isSinceWord(other)), ride];
    const test = testIn(ride, planned?.get(ride.id), rules);
    const shown =
      test &&
      found.filter(({ kind, date: day }) => kind !== "critical-power" && daysBetween(day, date) <= tests.retest_days);
    const isOffDay = test && shown?.some(({ ftpW }) => test.ftpW < ftpW * (1 - tests.off_day_share));
    if (test && (!isOffDay || ride.confirmed)) {
      found.push(test);
      recent = [];
      continue;
    }
    // An easy ride's average would make a first FTP far too low.
    const isTelling =
      ride.powerBests || ride.durationS <= tests.longest_average_min * MINUTE_S || said.length > 0 || found.length > 0;
    const long = effortsIn(ride).filter(({ durationS }) => isTelling && durationS >= TEST_S);
    const isTested = said.some(({ statedOn }) => statedOn <= date) || found.some(isAnchor);
    const bounds = [
      fromBest("ride", ride, long, rules),
      byCriticalPower(date, recent, rules),
      isTelling && !isTested ? byWholeRide(ride, rules) : undefined,
    ];
    found.push(...bounds.filter((one) => one !== undefined));
  }
  // On the day of a test, the athlete's word comes after it.
  const stated = said.map(({ statedOn, score }): FtpEvidence => ({ kind: "stated", date: statedOn, ftpW: score }));
  return [...found.filter(({ ftpW }) => ftpW >= FTP_W.low && ftpW <= FTP_W.high), ...stated].toSorted(byDate);
}

/** A situation never changes, and loads, zones and charts all ask. */
const gathered = new WeakMap<Situation, FtpEvidence[]>();

/** Oldest first, through the whole record. */
export function ftpEvidence(situation: Situation): FtpEvidence[] {
  const evidence = gathered.get(situation) ?? gather(situation);
  gathered.set(situation, evidence);
  return evidence;
}

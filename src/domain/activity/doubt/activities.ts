import { groupBy } from "../../measures/numbers.ts";
import type { DoubtCapability, Stated } from "../../ports/doubts.ts";
import type { RuleBook } from "../../rules.ts";
import type { Activity, Doubt } from "../activity.ts";
import { Reuse } from "../reuse.ts";
import { presumedMPerS } from "../untimed.ts";
import { likelyDateOf } from "./dates.ts";
import { type Misfit, misfitOf } from "./figures.ts";
import { daysApart, type Entry, entryOf, Peers } from "./peers.ts";
import type { IntendedAround } from "./planned.ts";
import { DOUBT_RULES, type DoubtNumbers } from "./rules.ts";

interface Waiting extends Misfit {
  entry: Entry;
  /** Its index among the sport's activities. */
  at: number;
}

/** The pending outliers that, with the latest, show a real change in the athlete's level (doubt-new-normal). */
function newNormal(latest: Waiting, waiting: readonly Waiting[], numbers: DoubtNumbers): Waiting[] {
  const { count, agree_share, past_limit_share } = numbers["doubt-new-normal"];
  const { about } = latest.doubt;
  if (about === "slow" || about === "climb") return [];
  const figure = about === "far" ? "distanceM" : "level";
  const alike = waiting.filter(
    ({ doubt, entry }) => doubt.about === about && Math.abs(entry[figure] / latest.entry[figure] - 1) <= agree_share,
  );
  if (new Set(alike.map(({ entry }) => entry.activity.date)).size < count) return [];
  if (about === "far" || alike.every(({ entry }) => entry.activity.race)) return alike;
  const isMost = alike.length * 2 > latest.at - (alike[0]?.at ?? 0) + 1;
  return isMost && (latest.excess ?? 0) <= 1 + past_limit_share ? alike : [];
}

/** Drops the outliers. Later activities are not checked yet, and one typo must not make another look normal. */
function inLine(entries: readonly Entry[], numbers: DoubtNumbers, around: IntendedAround): Entry[] {
  return entries.filter((entry) => {
    const others = new Peers(numbers).shownAround(entry, () => entries.filter((one) => one !== entry));
    return entry.activity.confirmed || !misfitOf(entry, others, numbers, around);
  });
}

function judgeSport(activities: readonly Activity[], rules: RuleBook, around: IntendedAround): Map<Activity, Doubt> {
  const doubts = new Map<Activity, Doubt>();
  const numbers = rules.numbers(DOUBT_RULES);
  const mPerS = activities[0] ? presumedMPerS(activities[0].sport, [], rules) : 0;
  const entries = activities.map((activity) => entryOf(activity, mPerS, numbers));
  const peers = new Peers(numbers);
  let waiting: Waiting[] = [];
  for (const [at, entry] of entries.entries()) {
    const following = (): Entry[] =>
      inLine(entries.slice(at + 1, at + 1 + 2 * numbers.doubt.least_peers), numbers, around);
    const misfit = entry.activity.confirmed
      ? undefined
      : misfitOf(entry, peers.shownAround(entry, following), numbers, around);
    // A race's leg is often the longest yet.
    if (!misfit || (entry.activity.leg?.isRace && misfit.doubt.about === "far")) {
      peers.add(entry);
      continue;
    }
    doubts.set(entry.activity, misfit.doubt);
    const latest = { ...misfit, entry, at };
    waiting = [
      ...waiting.filter((one) => daysApart(one.entry, entry) <= numbers["doubt-new-normal"].within_days),
      latest,
    ];
    const normal = newNormal(latest, waiting, numbers);
    for (const one of normal) {
      doubts.delete(one.entry.activity);
      peers.add(one.entry);
    }
    waiting = waiting.filter((one) => !normal.includes(one));
  }
  return doubts;
}

/** The whole record, oldest first, with a `doubt` on each activity that does not fit the rest. */
export function withDoubts(
  held: readonly Activity[],
  rules: RuleBook,
  sports: readonly { name: string; doubts?: DoubtCapability }[],
  stated: Stated = {},
  around: IntendedAround = () => [],
  reuse = new Reuse(),
): Activity[] {
  const numbers = rules.numbers(DOUBT_RULES);
  /** Each sport is judged apart, so a new run leaves what is known of the swims. */
  function bySport<Found>(
    step: string,
    activities: readonly Activity[],
    judge: (own: readonly Activity[], sport: DoubtCapability) => Iterable<Found> | undefined,
  ): Found[] {
    return [...groupBy(activities, ({ sport }) => sport)].flatMap(([sport, own]) =>
      reuse.of(`${step} ${sport}`, own, () => [
        ...(judge(own, sports.find(({ name }) => name === sport)?.doubts ?? {}) ?? []),
      ]),
    );
  }
  const sound = held.filter(({ suspect }) => suspect === undefined);
  const assisted = new Set(bySport("assisted", sound, (own, sport) => sport.seemAssisted?.(own, numbers)));
  const all = held.map(
    (one): Activity => (assisted.has(one) ? reuse.of(one.id, [one], () => ({ ...one, seemsAssisted: true })) : one),
  );
  const possible = all.filter(({ suspect, part }) => suspect === undefined && part === undefined);
  const doubts = new Map(bySport("recording", possible, (own, sport) => sport.ofRecording?.(own, stated, numbers)));
  possible.forEach((activity, at) => {
    const likelyDate = activity.confirmed ? undefined : likelyDateOf(possible, at, numbers);
    if (likelyDate) doubts.set(activity, { about: "date", likelyDate });
  });
  const dated = possible.filter((activity) => !doubts.has(activity));
  const ofFigures = bySport("figures", dated, (own, sport) => {
    const misfits = judgeSport(own, rules, around);
    const standing = own.filter((activity) => !misfits.has(activity));
    return [...misfits, ...(sport.ofMeasures?.(standing, stated, numbers, rules) ?? [])];
  });
  for (const [activity, doubt] of ofFigures) doubts.set(activity, doubt);
  return all.map((activity) => (doubts.has(activity) ? { ...activity, doubt: doubts.get(activity) } : activity));
}

/** True for an activity that is neither suspect nor doubted, and so counts in fitness, records, volume and load. */
export function isBelieved({ suspect, doubt }: Activity): boolean {
  return suspect === undefined && doubt === undefined;
}

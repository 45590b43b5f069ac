import { type Activity, SPORT_NAMES, type SportName } from "../../domain/activity/activity.ts";
import { isBelieved } from "../../domain/activity/doubt/activities.ts";
import { isTraining } from "../../domain/activity/multisport.ts";
import { fold, placeOf, termsOf } from "../../domain/athlete/text-search.ts";
import { DEFAULT_SPORT, trainedSports } from "../../domain/athlete/trained-sports.ts";
import { fastestMark, oncePerSession } from "../../domain/history/marks.ts";
import { fastestOf, isAbout } from "../../domain/history/ranking.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import { groupBy, maxBy } from "../../domain/measures/numbers.ts";
import type { Mark } from "../../domain/ports/review.ts";
import { Refusal } from "../../domain/refusal.ts";
import { datedIn } from "../../domain/review/record.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";

export interface Search {
  from?: Day | undefined;
  to?: Day | undefined;
  sport?: SportName | undefined;
  query?: string | undefined;
  race?: boolean | undefined;
  distanceM?: number | undefined;
  /** Distances are to be added up or paces compared, which has no meaning across sports. */
  isOneSport?: boolean;
  /** With a distance: find the times over it that are fit for a record, also inside longer activities. */
  wantsTimes?: boolean;
}

export interface Found {
  /** Oldest first, suspect and doubted ones included. */
  all: Activity[];
  believed: Activity[];
  /** Set when one sport was asked for, or chosen. */
  sport?: SportName | undefined;
  /** How many matches in other sports that choice left out. */
  otherSports: number;
  terms: string[];
  /** The time of each believed activity, when times were wanted and the sport keeps records. */
  marks?: ReadonlyMap<Activity, Mark>;
}

/** Folding is the slow part of a search, and an unchanged activity is the same object from call to call. */
class FoldedWords {
  readonly #held = new WeakMap<Activity, string>();
  of(activity: Activity): string {
    const words = this.#held.get(activity) ?? fold(`${activity.name ?? ""}\n${activity.note ?? ""}`);
    this.#held.set(activity, words);
    return words;
  }
}

function mainSport(activities: readonly Activity[], situation: Situation): SportName | undefined {
  const bySport = groupBy(activities, ({ sport }) => sport);
  if (bySport.size === 0) return undefined;
  const trained = [...trainedSports(situation), DEFAULT_SPORT] satisfies SportName[];
  return trained.find((sport) => bySport.has(sport)) ?? maxBy(SPORT_NAMES, (sport) => bySport.get(sport)?.length ?? 0);
}

function matching({ history }: Coach, { from, to, sport, query, race }: Search): Pick<Found, "all" | "terms"> {
  if (from && to && from > to) {
    throw new Refusal("invalid_argument", `from (${from}) is after to (${to}).`, "Give the earlier date as from.");
  }
  const terms = termsOf(query ?? "");
  if (query !== undefined && terms.length === 0)
    throw new Refusal("invalid_argument", "query has no word to look for.", 'Give a word, such as "parkrun".');
  const words = history.keeper.one(FoldedWords);
  const all = datedIn(history.all(), { from: from ?? "0000-01-01", to: to ?? "9999-12-31" }).filter(
    (activity) =>
      (sport === undefined || activity.sport === sport) &&
      (race === undefined || race === Boolean(activity.race)) &&
      terms.every((term) => placeOf(term, words.of(activity)) >= 0),
  );
  return { all, terms };
}

export function searchHistory(coach: Coach, situation: Situation, search: Search): Found {
  const { distanceM, wantsTimes, race } = search;
  const { all: matches, terms } = matching(coach, search);
  const isWantedLength = (activity: Activity): boolean => distanceM === undefined || isAbout(distanceM, activity);
  // A 10K race is one of that length, and not the first part of a half marathon.
  const candidates = wantsTimes && !race ? matches : matches.filter(isWantedLength);
  const sport = search.sport ?? (search.isOneSport ? mainSport(candidates, situation) : undefined);
  const own = sport ? candidates.filter((activity) => activity.sport === sport) : candidates;
  const otherSports = candidates.filter((activity) => activity.sport !== sport && isWantedLength(activity)).length;
  const found = { sport, terms, otherSports: sport ? otherSports : 0 };
  const review = coach.sports.find(({ name }) => name === sport)?.review;
  if (!wantsTimes || distanceM === undefined || !review?.marks) {
    const all = own.filter(isWantedLength);
    return { ...found, all, believed: all.filter((one) => isBelieved(one) && isTraining(one)) };
  }
  const times = oncePerSession(review.marks(distanceM, own.filter(isBelieved), situation), situation.rules);
  const marks = new Map(times.map((mark) => [mark.activity, mark]));
  const all = own.filter((activity) => marks.has(activity) || (!isBelieved(activity) && isWantedLength(activity)));
  return { ...found, all, believed: [...marks.keys()], marks };
}

/** The fastest of some of the believed activities that were found, oldest first. */
export function bestAmong(activities: readonly Activity[], { marks }: Found): Mark | undefined {
  if (marks) return fastestMark(activities.flatMap((activity) => marks.get(activity) ?? []));
  const activity = fastestOf(activities);
  return activity && { activity, distanceM: activity.distanceM ?? 0, durationS: activity.durationS, basis: "whole" };
}

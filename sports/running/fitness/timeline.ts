import type { Activity } from "../../../src/domain/activity/activity.ts";
import { HEART_RATE_RULES, learnedMaxHr, maxHrByAge } from "../../../src/domain/athlete/heart-rate.ts";
import { byDate, daysBetween } from "../../../src/domain/measures/calendar.ts";
import { everyActivityIn, HISTORY_DAYS, type Situation } from "../../../src/domain/situation.ts";
import { type RaceResult, raceResults } from "./evidence.ts";
import { fitnessRules } from "./rules.ts";
import { type Sample, sampleOf } from "./samples.ts";
import { type Signs, signsOf } from "./signs.ts";

/** The signs of fitness through a whole record, and its races. Nothing in it depends on a fitted number. */
export interface Timeline {
  /** Oldest first. Each rests only on runs up to its date. */
  signs: Signs[];
  races: RaceResult[];
}

/** Every day of ten years would be slow, so older days are read this far apart, and before each race. */
const OLD_STEP_DAYS = 14;
/** A learned maximum moves slowly, and takes a sort of two years' runs. */
const MAX_HR_STEP_DAYS = 7;

function maxHrReader(samples: readonly Sample[], situation: Situation): (upTo: number) => number | undefined {
  const { athlete, rules } = situation;
  const { learning_days } = rules.numbers(HEART_RATE_RULES)["heart-rate-anchors"];
  let held: { step: number; bpm: number | undefined } | undefined;
  return (upTo) => {
    const last = samples[upTo];
    if (athlete.maxHr || !last) return athlete.maxHr;
    const step = Math.floor(last.day / MAX_HR_STEP_DAYS);
    if (held?.step === step && held.bpm) return held.bpm;
    const averagesBpm: number[] = [];
    for (let at = upTo, run = samples[at]; run && last.day - run.day <= learning_days; run = samples[--at]) {
      if (run.avgHr) averagesBpm.push(run.avgHr);
    }
    const learned = learnedMaxHr(averagesBpm, rules);
    const byAge = learned?.isFromHardRuns ? 0 : (maxHrByAge(situation, last.date) ?? 0);
    held = { step, bpm: Math.max(learned?.bpm ?? 0, byAge) || undefined };
    return held.bpm;
  };
}

/** A change to the record alters only the days whose window holds it, so the signs of every other day are kept. */
class KeptSigns {
  #key = "";
  /** By the last run of the window. */
  #days = new WeakMap<Activity, { runs: readonly Activity[]; maxHr: number | undefined; signs: Signs | undefined }>();

  /** `key` stands for everything else that the signs rest on. */
  under(key: string): this {
    if (key !== this.#key) [this.#key, this.#days] = [key, new WeakMap()];
    return this;
  }

  of(runs: readonly Activity[], maxHr: number | undefined, workOut: () => Signs | undefined): Signs | undefined {
    const last = runs.at(-1);
    const held = last && this.#days.get(last);
    const isSame = held?.runs.length === runs.length && held.runs.every((run, at) => run === runs[at]);
    if (isSame && held.maxHr === maxHr) return held.signs;
    const signs = workOut();
    if (last) this.#days.set(last, { runs, maxHr, signs });
    return signs;
  }
}

export function timelineOf(situation: Situation, planned: readonly RaceResult[]): Timeline {
  const rules = fitnessRules(situation);
  const runs = everyActivityIn("running", situation);
  const races = [...raceResults(runs), ...planned].toSorted(byDate);
  const [raceIds, raceDays] = [new Set(races.map((race) => race.activityId)), new Set(races.map((race) => race.date))];
  const firstDay = runs[0]?.date ?? situation.today;
  const samples = runs.map((run) => sampleOf(raceIds.has(run.id) ? { ...run, race: true } : run, firstDay, rules));
  const dailyFrom = daysBetween(firstDay, situation.today) - HISTORY_DAYS;
  const maxHrUpTo = maxHrReader(samples, situation);

  const kept = (situation.keeper?.one(KeptSigns) ?? new KeptSigns()).under(JSON.stringify([rules, [...raceIds]]));
  const signs: Signs[] = [];
  let from = 0;
  for (const [at, { day }] of samples.entries()) {
    const next = samples[at + 1];
    if (next?.day === day) continue;
    const endsStep = !next || Math.floor(next.day / OLD_STEP_DAYS) > Math.floor(day / OLD_STEP_DAYS);
    if (day < dailyFrom && !endsStep && !raceDays.has(next.date)) continue;
    while (day - (samples[from]?.day ?? day) > rules["fitness-from-training"].window_days) from += 1;
    const maxHr = maxHrUpTo(at);
    const found = kept.of(runs.slice(from, at + 1), maxHr, () => signsOf(samples.slice(from, at + 1), maxHr, rules));
    if (found) signs.push(found);
  }
  return { signs, races };
}

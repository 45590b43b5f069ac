import { SPORT_NAMES } from "./activity.ts";
import { isDay } from "./calendar.ts";
import { capitalise } from "./format.ts";
import type { HealthIssue } from "./health.ts";
import { guidanceOn } from "./health-guidance.ts";
import { datesIn } from "./language.ts";
import type { Direction, Plan } from "./plan.ts";
import type { Situation } from "./situation.ts";
import type { Sport, WordingCapability } from "./sport.ts";
import { sharedWords } from "./words/index.ts";

// What is stored or worked out in English, put into `situation.language`. The athlete's own words pass through untouched.
// This loads the catalogues, so nothing that the tool list imports may import it.
// A sport's name is `situation.format.terms.sports[sport]`.

function firstWording<T>(sports: readonly Sport[], ask: (wording: WordingCapability) => T | undefined): T | undefined {
  return sports.map(({ wording = {} }) => ask(wording)).find((answer) => answer !== undefined);
}

export function healthAdvice(issue: HealthIssue, situation: Situation): string {
  return guidanceOn(issue, situation, sharedWords(situation).health).advice;
}

export function directionText(direction: Direction, sports: readonly Sport[], situation: Situation): Direction {
  return firstWording(sports, (wording) => wording.direction?.(direction, situation)) ?? direction;
}

/** For an analysis's `type`, which is the sport's name where the sport has no analysis. */
export function activityTypeName(type: string, sports: readonly Sport[], situation: Situation): string {
  const sport = SPORT_NAMES.find((name) => name === type);
  if (sport) return situation.format.terms.sports[sport];
  return capitalise(firstWording(sports, (wording) => wording.activityType?.(type, situation)) ?? type);
}

export function exerciseName(name: string, sports: readonly Sport[], situation: Situation): string {
  return firstWording(sports, (wording) => wording.exercise?.(name, situation)) ?? name;
}

/** Only a name that Stridebook made up is translated. An archived plan's summary has no more than the name. */
export function planName(plan: Pick<Plan, "name"> & Partial<Plan>, situation: Situation): string {
  const { name, isRenamed, races = [] } = plan;
  const { language = "en" } = situation;
  if (isRenamed || language === "en") return name;
  const day = name.split(" ").at(-1) ?? "";
  const kind = (["cycleFrom", "ownPlanFrom"] as const).find((key) => sharedWords({})[key](day) === name);
  if (kind && isDay(day)) return sharedWords(situation)[kind](datesIn(language).short(day));
  const raceNames = races.map((race) => race.name).filter((race) => name.includes(race));
  return raceNames.join(" and ") === name ? new Intl.ListFormat(language).format(raceNames) : name;
}

/** The plan with its name, its directions and the planner's notes translated. For showing, never for storing. */
export function planAsRead<P extends Plan>(plan: P, sports: readonly Sport[], situation: Situation): P {
  return {
    ...plan,
    name: planName(plan, situation),
    directions: plan.directions.map((direction) => directionText(direction, sports, situation)),
    workouts: plan.workouts.map((workout) => {
      const { note } = workout;
      const translated = note && firstWording(sports, (wording) => wording.note?.(note, situation));
      return translated ? { ...workout, note: translated } : workout;
    }),
  };
}

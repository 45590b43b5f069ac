import { known } from "../../domain/activity/merging/merge-facts.ts";
import { type Race, TRAIL_RACE, upcomingRaces } from "../../domain/athlete/goal.ts";
import { stopsRaceTalk } from "../../domain/athlete/health/health-guidance.ts";
import { effortM } from "../../domain/measures/grade.ts";
import { KM_M, MINUTE_S } from "../../domain/measures/units.ts";
import { eventOf, refuseClimb, refuseUnplannable, whyImpossibleTime } from "../../domain/plan/events.ts";
import type { EventKind } from "../../domain/ports/event.ts";
import type { InputFile } from "../../domain/ports/provider.ts";
import type { Contest, CourseProfile, HeightUnit, Hill, RacePlan, RaceRequest } from "../../domain/ports/racing.ts";
import { invalid, namingArgument, Refusal } from "../../domain/refusal.ts";
import type { RuleBook } from "../../domain/rules.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Coach } from "../coach.ts";
import { situationOf } from "../situation.ts";
import { avoidsFoodFigures } from "./food-figures.ts";
import { keepRacePlan, keptRacePlan, type RaceFacts } from "./kept-race-plan.ts";
import { hasClimbOf, isOver, type NamedRace, raceNamed, racingMethod, supposedEvent } from "./predict-race.ts";
import { targetMeant } from "./set-goal.ts";

export interface RaceDayQuestion extends Partial<Omit<RaceRequest, "date" | "course" | "distanceM" | "legs">> {
  goalId?: string;
  distance?: string;
  event?: string;
  courseFiles?: AsyncIterable<InputFile>;
  courseUnit?: HeightUnit;
  hills?: Hill[];
  /** True to work the plan out without keeping it. */
  onlyLooks?: boolean;
}

export interface RaceDay {
  situation: Situation;
  /** Absent for a what-if, which is not kept. */
  race?: Race;
  /** Absent while a health issue rules out race advice. */
  planned?: { plan: RacePlan; named: NamedRace; recalled: (keyof RaceFacts)[]; course?: RaceFacts["course"] };
}

/** Slower than a stroll. */
const SLOWEST_S_PER_KM = 20 * MINUTE_S;

function raceMeant(
  coach: Coach,
  question: RaceDayQuestion,
  { goals, today }: Situation,
): { race?: Race; named?: NamedRace } {
  const { goalId, distance, event, ascentM } = question;
  const races = upcomingRaces(goals, today);
  const candidates = races.filter(({ id }) => goalId === undefined || id === goalId);
  const named = distance === undefined ? undefined : raceNamed(coach, distance, event, candidates);
  const kind = event === undefined ? undefined : eventOf({ event }, coach.sports);
  const fits = (race: Race): boolean => (named ? isOver(named, race) : !kind || eventOf(race, coach.sports) === kind);
  if (goalId === undefined) {
    const race = races.find((one) => fits(one) && (!named || hasClimbOf(ascentM, one)));
    return { race, named: race ?? named };
  }
  const race = races.find(({ id }) => id === goalId);
  if (!race) {
    const held = races.map(({ id, name }) => `${id} (${name})`).join(", ");
    throw new Refusal(
      "not_found",
      `There is no coming race with the id ${JSON.stringify(goalId)}.`,
      held ? `Give one of these: ${held}.` : "Add the race with set_goal, or give distance for a what-if.",
    );
  }
  if (!fits(race)) {
    const given = named ? "distance" : "event";
    throw invalid(`${given} is not that of goal ${race.id}.`, `Give only one of goal_id and ${given}.`);
  }
  return { race, named: race };
}

function refuseTarget(
  coach: Coach,
  event: EventKind,
  { distanceM, legs, ascentM }: Contest,
  durationS: number,
  rules: RuleBook,
): void {
  const isTooSlow = !event.possibleTimes && durationS > (effortM({ distanceM, ascentM }) / KM_M) * SLOWEST_S_PER_KM;
  const why = isTooSlow
    ? "it is slower than a walk"
    : whyImpossibleTime(event, { distanceM, legs, durationS }, coach.sports, rules);
  if (why === undefined) return;
  throw invalid(`target_time cannot be right: ${why}.`, '"3:45" is minutes and seconds; hours are "3:45:00".');
}

async function readCourse(
  { providers }: Coach,
  files: AsyncIterable<InputFile>,
  unit?: HeightUnit,
): Promise<CourseProfile> {
  const found: InputFile[] = [];
  for await (const file of files) if (found.push(file) > 1) break;
  const [file, another] = found;
  if (!file || another)
    throw invalid("course must be one file, not a folder.", "Give the path of the GPX file itself.");
  const reader = providers.find(({ decodeCourse }) => decodeCourse);
  if (!reader?.decodeCourse) throw new Error("A provider must offer decodeCourse.");
  return reader.decodeCourse(file, unit).catch((error: unknown) => {
    throw namingArgument("course", error);
  });
}

function refuseUnused(
  { surface, stations, startS, dark }: RaceFacts,
  { byLegs, byStages }: RacePlan,
  isTrail: boolean,
): void {
  if (byStages) return;
  const fix =
    'Leave it out. If the race is on trails, give the goal event: "trail" with set_goal, or add terrain to a what-if.';
  if (surface && !isTrail) throw invalid("terrain is for a trail race.", fix);
  if (!byLegs && (stations ?? startS ?? dark) !== undefined)
    throw invalid("stations, start and dark are for a trail race or an ultra.", fix);
}

function planFrom(coach: Coach, question: RaceDayQuestion, reported: RaceFacts): RaceDay {
  const situation = situationOf(coach);
  const { race, named } = raceMeant(coach, question, situation);
  if (!named)
    throw new Refusal("needs_answer", "No race is coming up.", "Add it with set_goal, or give distance for a what-if.");
  if (race && !hasClimbOf(question.ascentM, race))
    throw invalid(`climb is not that of goal ${race.id}.`, "Change it with set_goal, or add distance for a what-if.");
  const ascentM = race ? race.ascentM : question.ascentM;
  const { distanceM, legs } = named;
  const event = race ?? supposedEvent({ ...named, ascentM, surface: question.surface });
  const kind = eventOf(event, coach.sports);
  refuseUnplannable(distanceM, kind, "distance", situation);
  refuseClimb({ ...named, ascentM }, kind, situation);
  const askedS = question.targetTimeS && targetMeant(question.targetTimeS, named, kind, situation.rules);
  if (askedS !== undefined) refuseTarget(coach, kind, { ...named, ascentM }, askedS, situation.rules);
  const targetTimeS = askedS ?? race?.targetTimeS;
  if (question.insist && targetTimeS === undefined) throw invalid("insist needs a target.", "Add target_time.");

  const facts = { ...(race && keptRacePlan(coach.store, race)?.facts), ...reported };
  const { altitudeM, ...rest } = facts;
  const { insist, splitM } = question;
  const conditions = { ...question.conditions, altitudeM };
  const withoutFoodFigures = avoidsFoodFigures(coach, situation);
  const request = {
    withoutFoodFigures,
    ...rest,
    distanceM,
    legs,
    ascentM,
    date: race?.date,
    targetTimeS,
    insist,
    splitM,
    conditions,
  };
  const plan = racingMethod(coach, event).planRace(request, situation);
  if (!plan.byStages && question.conditions?.waterC !== undefined)
    throw invalid("water is for a race with a swim.", "Leave it out.");
  refuseUnused(reported, plan, event.event === TRAIL_RACE);
  if (race && !question.onlyLooks) keepRacePlan(coach.store, { race, madeOn: situation.today, facts, plan });
  const recalled = (Object.keys(facts) as (keyof RaceFacts)[]).filter((name) => !(name in reported));
  return { situation, race, planned: { plan, named, recalled, course: facts.course } };
}

/** Readiness, splits and fuelling. A goal's plan is kept, with the course and fuelling that later calls build on. */
export async function planRaceDay(coach: Coach, question: RaceDayQuestion): Promise<RaceDay> {
  const before = situationOf(coach);
  if (stopsRaceTalk(before)) return { situation: before };
  const { courseFiles, courseUnit, hills, carbsGPerH, gelG, conditions, surface, stations, startS, dark } = question;
  if (courseUnit && !courseFiles) throw invalid("course_unit needs course.", "Give the GPX file again.");
  if (courseFiles && hills) throw invalid("course and hills say the same thing.", "Give only one of them.");
  const course = courseFiles ? await readCourse(coach, courseFiles, courseUnit) : hills && { hills };
  const reported = known({
    course,
    carbsGPerH,
    gelG,
    altitudeM: conditions?.altitudeM,
    surface,
    stations,
    startS,
    dark,
  });
  const planned = (): RaceDay => planFrom(coach, question, reported);
  return question.onlyLooks ? planned() : coach.store.transaction(planned);
}

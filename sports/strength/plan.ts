import { openMaternity } from "../../src/domain/athlete/health/maternity.ts";
import { DEFAULT_SPORT, sportsInPlay } from "../../src/domain/athlete/trained-sports.ts";
import { addDays, byDate, type Day, isWithin, weekFrom } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { MINUTE_S } from "../../src/domain/measures/units.ts";
import { isBlocking } from "../../src/domain/plan/finding.ts";
import type { Phase, PlanDraft, PlanWeek } from "../../src/domain/plan/plan.ts";
import { applyRepairs } from "../../src/domain/plan/repairer.ts";
import type { OpenWeek, PlanRequest } from "../../src/domain/ports/schedule.ts";
import type { Situation } from "../../src/domain/situation.ts";
import { HEAVY_LEGS, type OwnSession, type StrengthSettings } from "../../src/domain/workout/lift.ts";
import type { Prescription, Workout } from "../../src/domain/workout/workout.ts";
import { capitalise, formatCount } from "../../src/text/format.ts";
import { message } from "../../src/text/message.ts";
import { checkStrength } from "./check.ts";
import { type Design, designSession, setsShare } from "./design.ts";
import { type Diary, diaryOf, whyNoLegs } from "./diary.ts";
import { exerciseNamed } from "./exercises.ts";
import { withLoads } from "./loads.ts";
import { isRecovering, legDayScore, mayLiftLegs, missingFor, otherDayScore, timeOn } from "./placement.ts";
import { LEAST_SESSION_S, prescriptionOf, shortenTo, UPPER_BODY } from "./prescription.ts";
import { rulesOf } from "./rules.ts";
import { fewerSetsNote } from "./wording.ts";
import { strengthWorkouts } from "./workouts.ts";

type Content = Prescription & Pick<Workout, "name" | "note" | "setsPercent">;

/** A session that a week should hold. */
interface Wish {
  legs: boolean;
  /** Undefined when it cannot be done on that day. */
  on(day: Day, timeS: number): Content | undefined;
  otherwise?: Wish;
}

const UNWRITTEN_SESSION_S = 45 * MINUTE_S;

function designed(design: Design, week: PlanWeek, diary: Diary): Wish {
  const legs = design !== "support";
  return {
    legs,
    on(day, timeS) {
      const restsLegs = !legs && (whyNoLegs(day, diary) || isRecovering(day, diary));
      const session = designSession(restsLegs ? "upper" : design, day, week, diary);
      // Jumps open a session, and are the first thing to go when time is short.
      const lifts = session.lifts?.filter(({ exercise }) => exerciseNamed(exercise).pattern !== "jump") ?? [];
      return session.durationS <= timeS ? session : shortenTo(prescriptionOf(lifts, session.template), timeS);
    },
    otherwise: legs ? designed("support", week, diary) : undefined,
  };
}

function designsFor(count: number, phase: Phase): Design[] {
  if (count === 0) return [];
  if (count === 1 || phase === "race" || phase === "recovery") return ["whole"];
  if (phase === "peak" || phase === "taper") return ["legs", "support"];
  const legs: Design[] = ["squat", "hinge"];
  return range(count).map((at) => legs[at] ?? "support");
}

function own({ name, heavyLegs, lifts }: OwnSession, week: PlanWeek, diary: Diary): Wish {
  const { log, situation } = diary;
  const share = setsShare(week, diary);
  const written = prescriptionOf(withLoads(lifts, log, situation), "own");
  const session = { ...written, name, kind: heavyLegs ? HEAVY_LEGS : written.kind };
  const setsPercent = Math.round(share * 100);
  const fewerSets = fewerSetsNote(setsPercent);
  const note = share < 1 ? { note: fewerSets, setsPercent, published: { note: fewerSets } } : {};
  return {
    legs: session.kind === HEAVY_LEGS,
    on(day, timeS) {
      const durationS = lifts.length > 0 ? session.durationS : Math.min(timeS, UNWRITTEN_SESSION_S);
      const isBarred = session.kind !== UPPER_BODY && whyNoLegs(day, diary);
      return durationS > timeS || isBarred || missingFor(session, day, situation).length > 0
        ? undefined
        : { ...session, ...note, durationS };
    },
  };
}

/** A programme longer than the week is taken in turn. */
function wishesFor(week: PlanWeek, weekAt: number, count: number, diary: Diary): Wish[] {
  const programme = diary.situation.athlete.strength?.programme;
  if (!programme) return designsFor(count, week.phase).map((design) => designed(design, week, diary));
  return range(count)
    .flatMap((at) => programme[(weekAt * count + at) % programme.length] ?? [])
    .map((session) => own(session, week, diary))
    .toSorted((a, b) => Number(b.legs) - Number(a.legs));
}

function place(wish: Wish, days: readonly Day[], diary: Diary): (Content & { date: Day }) | undefined {
  const open = days.filter((day) => timeOn(day, diary) >= LEAST_SESSION_S && (!wish.legs || mayLiftLegs(day, diary)));
  const scores = new Map(open.map((day) => [day, (wish.legs ? legDayScore : otherDayScore)(day, diary)]));
  for (const date of open.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))) {
    const content = wish.on(date, timeOn(date, diary));
    if (content) return { ...content, date };
  }
  return undefined;
}

function askedFor({ perWeek, programme, days }: StrengthSettings, situation: Situation): number {
  const { usual_sessions, most_sessions } = rulesOf(situation)["strength-frequency"];
  return perWeek ?? programme?.length ?? Math.min(days?.length ?? usual_sessions, most_sessions);
}

/** About what one of the planner's sessions takes, or one of the athlete's own. */
const USUAL_SESSION_S = 40 * MINUTE_S;

export function liftingWeekS(situation: Situation): number {
  const { strength } = situation.athlete;
  const { most_sessions } = rulesOf(situation)["strength-frequency"];
  return strength ? Math.min(askedFor(strength, situation), most_sessions) * USUAL_SESSION_S : 0;
}

/** The week's new sessions, and whether any that was wished for found no day. */
function planWeek(
  { week, days }: OpenWeek,
  wishes: readonly Wish[],
  whole: Diary,
  request: PlanRequest,
): { workouts: Workout[]; isShort: boolean } {
  const { plan } = whole;
  const span = weekFrom(week.start);
  // Sessions that were missed count too, so that they are not made up.
  const held = plan.workouts
    .filter(({ sport }) => sport === "strength")
    .map(({ date, kind }) => ({ date, isHeavy: kind === HEAVY_LEGS }));
  const sofar = [
    ...whole.visits,
    ...held.filter(({ date }) => !whole.visits.some((visit) => visit.date === date)),
  ].filter(({ date }) => isWithin(date, span));
  const left = [...wishes];
  for (const { isHeavy } of sofar)
    left.splice(
      left.findIndex(({ legs }) => legs === isHeavy),
      1,
    );

  const recent = addDays(week.start, -7);
  const diary = { ...whole, visits: whole.visits.filter(({ date }) => date >= recent) };
  const workouts: Workout[] = [];
  let isShort = false;
  for (const wish of left) {
    const first = place(wish, days, diary);
    const isSpare = wish.otherwise && workouts.filter(({ kind }) => kind !== HEAVY_LEGS).length < 2;
    const content = first ?? (isSpare && wish.otherwise ? place(wish.otherwise, days, diary) : undefined);
    isShort ||= !first;
    if (!content) continue;
    const workout: Workout = {
      ...content,
      id: request.nextId(),
      priority: content.kind === UPPER_BODY && content.template !== "own" ? "optional" : "normal",
    };
    workouts.push(workout);
    // Light leg work is spaced like heavy.
    for (const { visits } of [diary, whole])
      visits.push({ date: workout.date, isHeavy: Boolean(first && wish.legs), workout });
  }
  return { workouts, isShort: isShort && days.length === 7 && (week.phase === "base" || week.phase === "build") };
}

export function planStrength(
  draft: PlanDraft,
  open: readonly OpenWeek[],
  situation: Situation,
  request: PlanRequest,
): PlanDraft {
  const { strength, equipment } = situation.athlete;
  if (!strength || openMaternity(situation.health)) return draft;
  const diary = diaryOf(draft.plan, situation);
  const asked = askedFor(strength, situation);
  const count = Math.min(asked, rulesOf(situation)["strength-frequency"].most_sessions);
  const weeks = open.map((slots, at) => planWeek(slots, wishesFor(slots.week, at, count, diary), diary, request));

  // The sort is stable, so on a shared day the run stays first.
  const laidDown = {
    ...draft.plan,
    workouts: [...draft.plan.workouts, ...weeks.flatMap(({ workouts }) => workouts)].toSorted(byDate),
  };
  const faults = checkStrength(laidDown, situation).filter(isBlocking);
  const plan =
    faults.length === 0
      ? laidDown
      : applyRepairs(laidDown, {
          situation,
          workoutsOf: () => strengthWorkouts,
          findings: (candidate) => checkStrength(candidate, situation),
        });
  const [first = DEFAULT_SPORT, ...others] = sportsInPlay(situation, plan);
  const isEquipmentUnknown = !equipment && !strength.programme;
  const shortWeeks = weeks.filter(({ isShort }) => isShort).length;
  const said = <Line>(...lines: (Line | false | undefined)[]): Line[] => lines.flatMap((line) => (line ? [line] : []));
  return {
    plan,
    assumptions: said(
      ...draft.assumptions,
      `${capitalise(others.length > 0 ? "endurance training" : first)} is primary and lifting serves it: up to ${formatCount(count, "session")} a week, with fewer sets in cutback weeks and towards a race, and no heavy legs just before a key ${diary.isMixed ? "workout" : "run"}. Loads rise only once logged sets have earned it.`,
      isEquipmentUnknown &&
        diary.usedEquipment.length > 0 &&
        `Lifts with what their log shows: ${diary.usedEquipment.join(", ")} (update_athlete: equipment).`,
    ),
    cautions: said(
      ...draft.cautions,
      asked > count && message("caution.fewer-lifts", { asked, count }),
      shortWeeks > 0 &&
        message(diary.isMixed ? "caution.no-room-to-lift" : "caution.no-day-to-lift", { weeks: shortWeeks }),
      faults[0] && message("caution.changed-for-rule", { finding: faults[0].message }),
    ),
    questions: said(
      ...draft.questions,
      isEquipmentUnknown &&
        diary.usedEquipment.length === 0 &&
        "What can they lift with? Until then it is body weight (update_athlete: equipment).",
      diary.log.size === 0 &&
        !strength.programme &&
        equipment?.some((item) => item !== "treadmill" && item !== "bands") &&
        "What have they lifted lately? No load is set without it (log_strength).",
    ),
  };
}

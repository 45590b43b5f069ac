import { formatDay } from "../../../text/format.ts";
import { type Message, message } from "../../../text/message.ts";
import { AMBITIONS, weekStartOf } from "../../athlete/athlete.ts";
import { fitnessIn } from "../../athlete/fitness.ts";
import { boneReturnsOf } from "../../athlete/health/bone-return.ts";
import { addDays, type Day, earlier, isWithin, startOfWeek, weekFrom } from "../../measures/calendar.ts";
import { highest, sum } from "../../measures/numbers.ts";
import { invalid } from "../../refusal.ts";
import { offersFitness } from "../../sports.ts";
import type { Workout } from "../../workout/workout.ts";
import { timedGoals } from "../by-time/needs.ts";
import { CLUB_TEMPLATE } from "../commitments.ts";
import { addedFindings } from "../finding.ts";
import { ambitionOf, isFullWeek, isTrainingPhase, type Plan, type PlanWeek, type PlanWishes } from "../plan.ts";
import { fingerprint, isPast, REPLANNING_RULES } from "../plan-history.ts";
import { withPrescription } from "../repairer.ts";
import type { ChangeOf, Edited, Editor, Judge } from "./change.ts";
import { differences } from "./difference.ts";
import { judgePlan, workoutsIn } from "./judge.ts";
import { refuseFarDay, withWorkouts } from "./places.ts";
import { freshPlan, obstacleTo, rebuilt } from "./rebuild.ts";
import { repair } from "./repairs.ts";

// "Make it harder", "more speed" and "easier". A wish that changes nothing is not kept, and says why.

type Wish = "harder" | "speed" | "easier";

function unmet(plan: Plan, wish: Wish, why: Message): Edited {
  return { plan, cautions: [message("wish.unmet", { wish, why })] };
}

function inWeek({ start }: PlanWeek, { workouts }: Plan): Workout[] {
  return workouts.filter(({ date }) => isWithin(date, weekFrom(start)));
}

/** Enough more to cross whichever line the plan already stands at. */
const PROBE_MULTIPLE = 1.12;

/** The first rule that more running in these weeks would run into. */
function bindingRule(plan: Plan, weeks: readonly PlanWeek[], judge: Judge): string | undefined {
  const open = weeks.flatMap((week) => inWeek(week, plan)).filter(({ raceId, lifts }) => !raceId && !lifts);
  const workouts = plan.workouts.map((one) =>
    open.includes(one)
      ? { ...one, distanceM: (one.distanceM ?? 0) * PROBE_MULTIPLE, durationS: one.durationS * PROBE_MULTIPLE }
      : one,
  );
  return addedFindings(judgePlan(plan, judge), judgePlan({ ...plan, workouts }, judge))[0]?.rule;
}

/** A peak this near the athlete's own cap is held by it. */
const AT_CAP_SHARE = 0.9;

function atOwnCap(plan: Plan, judge: Judge): Message | undefined {
  const { today, athlete } = judge.situation;
  const full = plan.weeks.filter((week) => addDays(week.start, 6) >= today && isFullWeek(week, plan));
  const peakM = highest(full, (week) => sum(inWeek(week, plan), ({ distanceM = 0 }) => distanceM));
  const { maxWeeklyM = Infinity, weeklyTimeS = Infinity } = athlete;
  if (timedGoals(plan.races, judge)(today)) {
    const peakS = highest(full, (week) => sum(inWeek(week, plan), ({ durationS }) => durationS));
    return peakS >= AT_CAP_SHARE * weeklyTimeS
      ? message("wish.timeCap", { most: { durationS: weeklyTimeS } })
      : undefined;
  }
  return peakM >= AT_CAP_SHARE * maxWeeklyM ? message("wish.cap", { most: { distanceM: maxWeeklyM } }) : undefined;
}

function whyNoChange(plan: Plan, wish: Wish, judge: Judge): Message {
  const { today, athlete } = judge.situation;
  const coming = plan.weeks.filter(({ start }) => addDays(start, 6) >= today);
  const full = coming.filter((week) => isFullWeek(week, plan));
  const open = full.filter(({ isEdited }) => !isEdited);
  if (full.length > 0 && open.length === 0) return message("wish.edited");
  if (wish === "easier") return message("wish.least");
  if (boneReturnsOf(judge.situation).some(({ flatTo }) => flatTo >= today))
    return message("wish.rule", { rule: "bone-return" });
  if (coming[0]?.phase === "run-walk") return message("wish.rule", { rule: "beginner" });
  if (coming[0]?.phase === "return") return message("wish.rule", { rule: "return-to-running" });
  if (full.length === 0) return message("wish.late");
  if (wish === "speed" && plan.workouts.some(({ template, quality }) => quality && template === CLUB_TEMPLATE))
    return message("wish.commitments");
  const isByTime = timedGoals(plan.races, judge)(today) !== undefined;
  if (wish === "speed" && isByTime) return message("wish.rule", { rule: "hard-day-count" });
  if (wish === "speed")
    return athlete.maxHardRuns === 0 || athlete.avoid?.includes("intervals")
      ? message("wish.avoided")
      : message("wish.rule", { rule: "quality-count" });
  return (
    atOwnCap(plan, judge) ??
    message("wish.rule", { rule: bindingRule(plan, open, judge) ?? (isByTime ? "time-plan" : "peak-volume") })
  );
}

/** A plan that grows by less than this is no harder. */
const LEAST_FELT_SHARE = 0.015;

/** More speed takes a changed workout, and a harder plan takes more running or more hard runs. */
function isFelt(wish: Wish, before: Plan, after: Plan): boolean {
  if (wish === "speed") return differences(before, after).some((change) => change.after?.quality);
  const changed = differences(before, after);
  const from = changed[0]?.date ?? after.endDate;
  const coming = ({ workouts }: Plan): Workout[] => workouts.filter(({ date }) => date >= from);
  const timeS = (plan: Plan): number => sum(coming(plan), ({ durationS }) => durationS);
  const hardRuns = (plan: Plan): number => coming(plan).filter(({ quality }) => quality).length;
  return (
    wish === "easier" || timeS(after) > timeS(before) * (1 + LEAST_FELT_SHARE) || hardRuns(after) > hardRuns(before)
  );
}

/** Rebuilds the weeks on which the wish has an effect, and no others. */
function granted(plan: Plan, wish: Wish, wishes: PlanWishes, editor: Editor): Edited {
  const obstacle = obstacleTo(plan, editor);
  if (obstacle) return unmet(plan, wish, message(`wish.${obstacle}`));
  const hasNoBuildLeft = plan.weeks.every(
    (week) => addDays(week.start, 6) < editor.situation.today || !isTrainingPhase(week.phase),
  );
  if (hasNoBuildLeft && wish !== "easier") return unmet(plan, wish, whyNoChange(plan, wish, editor));
  const wished = { ...plan, wishes: { ...plan.wishes, ...wishes } };
  const [without, fresh] = [freshPlan(plan, editor), freshPlan(wished, editor)];
  const contentIn = (week: PlanWeek, one: Plan): string =>
    fingerprint(inWeek(week, one).map(({ id, ...content }) => content));
  const isMoved = (week: PlanWeek): boolean => contentIn(week, without) !== contentIn(week, fresh);
  const edited = rebuilt(wished, fresh, (week) => (isMoved(week) ? "exact" : "keep"), editor);
  const isTouched = differences(plan, edited.plan).some(({ date }) =>
    plan.weeks.some((week) => isWithin(date, weekFrom(week.start)) && isMoved(week)),
  );
  const hasEffect = isTouched && isFelt(wish, plan, edited.plan);
  if (!hasEffect) return unmet(plan, wish, whyNoChange(plan, wish, editor));
  const capped = wish === "harder" ? atOwnCap(plan, editor) : undefined;
  return capped ? { ...edited, cautions: [...edited.cautions, capped] } : edited;
}

function stepped(plan: Plan, wish: "harder" | "easier", editor: Editor): Edited {
  const { athlete } = editor.situation;
  const ambition = AMBITIONS[AMBITIONS.indexOf(ambitionOf(plan, athlete)) + (wish === "harder" ? 1 : -1)];
  if (!ambition) return unmet(plan, wish, message("wish.already", { wish }));
  return granted(plan, wish, { ambition, profileAmbition: athlete.ambition }, editor);
}

export function harder(plan: Plan, editor: Editor): Edited {
  return stepped(plan, "harder", editor);
}

export function moreSpeed(plan: Plan, editor: Editor): Edited {
  if (plan.wishes?.moreSpeed) return unmet(plan, "speed", message("wish.already", { wish: "speed" }));
  return granted(plan, "speed", { moreSpeed: true }, editor);
}

/** Shortening rounds down, so its bound is this much above the aim. */
const ROUNDING_SHARE = 0.04;

function lightened(workout: Workout, plan: Plan, { sports, situation }: Judge): Workout {
  const { easier_share, easier_work_share } = situation.rules.numbers(REPLANNING_RULES).replanning;
  const sport = workoutsIn(workout.sport, sports);
  const fitness = fitnessIn(plan, workout.sport);
  // A fixed session's length is not ours to change, but it can be run easy.
  if (workout.template === CLUB_TEMPLATE)
    return withPrescription(workout, sport.ease(workout, fitness, situation) ?? workout);
  const calmed = (): ReturnType<typeof sport.ease> =>
    sport.lighten?.(workout, easier_work_share, fitness, situation) ?? sport.ease(workout, fitness, situation);
  const calm = (workout.quality && calmed()) || workout;
  const most = { durationS: workout.durationS * (easier_share + ROUNDING_SHARE) };
  const shorter = sport.shorten(calm, most, fitness, situation) ?? calm;
  return withPrescription(shorter.kind === workout.kind ? workout : { ...workout, name: undefined }, shorter);
}

/** Lightens the days up to `to`. Races, easy commitments, lifting and days that are already eased stay as they are. */
function easedTo(to: Day, plan: Plan, editor: Editor): Edited {
  const { situation, sports } = editor;
  const isEased = (day: Day): boolean =>
    plan.weeks.some(({ start, easedTo }) => easedTo && isWithin(day, { from: start, to: easedTo }));
  const coming = plan.workouts.filter(
    (one) => one.date <= to && !isPast(one, situation) && offersFitness(one.sport, sports) && !one.raceId,
  );
  const open = coming.filter(
    ({ date, template, quality }) => !isEased(date) && (quality || template !== CLUB_TEMPLATE),
  );
  const workouts = plan.workouts.map((one) => (open.includes(one) ? lightened(one, plan, editor) : one));
  const weeks = plan.weeks.map((week) =>
    open.some(({ date }) => isWithin(date, weekFrom(week.start)))
      ? { ...week, easedTo: earlier(to, addDays(week.start, 6)) }
      : week,
  );
  const eased = withWorkouts({ ...plan, weeks }, workouts);
  if (differences(plan, eased).length > 0) return repair(eased, judgePlan(plan, editor), editor);
  const why = coming.some(({ date }) => isEased(date)) ? "wish.eased" : "wish.nothing-left";
  return unmet(plan, "easier", message(why, { day: { day: to } }));
}

/** A few lighter days, or with `to` at the plan's last race or end, a gentler plan. */
export function easier(plan: Plan, { to }: ChangeOf<"easier">, editor: Editor): Edited {
  const { situation } = editor;
  const { today, athlete } = situation;
  if (to === undefined) return easedTo(addDays(startOfWeek(today, weekStartOf(athlete)), 6), plan, editor);
  if (to < today) throw invalid(`to ${to} is over: today is ${formatDay(today)}.`, "Give the last day to ease.");
  refuseFarDay(to, situation);
  const isForGood = to >= (plan.races.at(-1)?.date ?? plan.endDate);
  // A plan that cannot be rebuilt can still be lightened day by day.
  return isForGood && !obstacleTo(plan, editor) ? stepped(plan, "easier", editor) : easedTo(to, plan, editor);
}

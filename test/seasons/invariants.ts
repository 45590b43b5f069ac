import { readFileSync } from "node:fs";
import { join } from "node:path";
import { weekViews } from "../../src/coach/planning/week-views.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { findingsOn } from "../../src/coach/sports.ts";
import { isBlocking, isSamePlace } from "../../src/domain/plan/finding.ts";
import { fingerprint, isPast } from "../../src/domain/plan/plan-history.ts";

// What must hold after every day. Each check returns what does not.

export function pastIsUnchanged({ plan, today }, remembered: Map<string, string>) {
  const told = (day) =>
    fingerprint(plan.workouts.filter(({ date }) => date === day).map(({ fitness, ...workout }) => workout));
  const changed = [...remembered]
    .filter(([day, was]) => day < today && told(day) !== was)
    .map(([day]) => `the past changed on ${day}`);
  remembered.set(today, told(today));
  return changed;
}

/** The limits that the plan breaks, other than those that the athlete has accepted. */
function brokenLimits(coach) {
  const situation = situationOf(coach);
  const { plan } = situation;
  return findingsOn(coach, plan, situation).filter(
    (finding) => isBlocking(finding) && !plan.accepted?.some((one) => isSamePlace(one, finding)),
  );
}

export function todayIsSafeOrAdvisedAgainst(coach, { advice }) {
  const { plan, today } = situationOf(coach);
  const isToday = ({ subject }) => plan.workouts.some(({ id, date }) => id === subject && date === today);
  const broken = advice.action === "proceed" ? brokenLimits(coach).filter(isToday) : [];
  return broken.map(({ rule, subject }) => `${subject} is advised, and breaks ${rule}`);
}

export function limitsAreKept(coach) {
  return brokenLimits(coach).map(({ rule, subject }) => `the weekly proposal leaves ${rule} at ${subject}`);
}

export function totalsAddUp(coach, situation, ranM: number) {
  const { plan, activities } = situation;
  const total = (items) =>
    Math.round(
      items.reduce((sum, { sport = "running", distanceM = 0 }) => sum + (sport === "running" ? distanceM : 0), 0),
    );
  const weeks = weekViews(coach, situation, plan);
  return [
    (weeks.flatMap(({ workouts }) => workouts).length !== plan.workouts.length ||
      (plan.workouts.every(({ sport }) => sport === "running") && Math.abs(total(weeks) - total(plan.workouts)) > 1)) &&
      "the weeks do not add up to the workouts",
    Math.abs(total(activities) - ranM) > activities.length * 10 &&
      `${total(activities)} m are on record, and ${Math.round(ranM)} m were run`,
  ].filter(Boolean);
}

export function notebookAgrees(coach, situation) {
  const week = weekViews(coach, situation, situation.plan).find(({ horizon }) => horizon === "firm");
  if (!week) return [];
  const page = readFileSync(join(coach.notebook.folder, "weeks", `${week.start}.md`), "utf8");
  const boxes = page.match(/^- \[.\].*/gm) ?? [];
  const ticked = week.workouts.filter(({ outcome }) => ["done", "reported"].includes(outcome.state)).length;
  const partial = week.workouts.filter(({ outcome }) => outcome.state === "partial").length;
  const ticks = boxes.filter((line) => line.startsWith("- [x]")).length;
  return [
    ...week.workouts
      .filter(({ text }) => !page.includes(text))
      .map(({ workout }) => `${workout.id} is not in the notebook as planned`),
    ...(ticks < ticked || ticks > ticked + partial
      ? [`${ticks} boxes are ticked, and ${ticked} workouts are done`]
      : []),
  ];
}

/** `approved` is each workout's day as the athlete last said yes to it. */
export function calendarHolds(fake, approved: Map<string, string>, situation) {
  const { today, plan } = situation;
  const held = fake.calendar
    .entries()
    .flatMap(({ isOurs, date = "no day" }) => (isOurs && date > today ? date : []))
    .sort();
  const wanted = [...approved.values()].filter((date) => date > today).sort();
  const planned = [...approved].filter(
    ([id, date]) =>
      date > today &&
      !plan.workouts.some((workout) => workout.id === id && workout.date === date && !isPast(workout, situation)),
  );
  return [
    held.join() !== wanted.join() && `the calendar holds ${held}, and ${wanted} were approved`,
    planned.length > 0 && `the calendar still holds ${planned.map(([id]) => id)}, which the plan does not`,
    fake.calendar.entries().filter(({ isOurs }) => !isOurs).length !== 1 && "the athlete's own entry is gone",
  ].filter(Boolean);
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { createCoach } from "../../src/app.ts";
import type { Coach } from "../../src/coach/coach.ts";
import { proposeChange } from "../../src/coach/planning/propose-change.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { findingsOn } from "../../src/coach/sports.ts";
import { known } from "../../src/domain/activity/merging/merge-facts.ts";
import {
  addDays,
  type Day,
  daysBetween,
  isWithin,
  startOfWeek,
  type Weekday,
  weekdayOf,
  weekFrom,
} from "../../src/domain/measures/calendar.ts";
import { range, round } from "../../src/domain/measures/numbers.ts";
import { HALF_MARATHON_M, KM_M, MINUTE_S } from "../../src/domain/measures/units.ts";
import { differences } from "../../src/domain/plan/edits/difference.ts";
import { isBlocking } from "../../src/domain/plan/finding.ts";
import type { Plan } from "../../src/domain/plan/plan.ts";
import type { Workout } from "../../src/domain/workout/workout.ts";
import { formatClock, formatDay } from "../../src/text/format.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { frontendOnto } from "../../test/support/frontend.ts";
import { csvOf, type LoggedRun, type Runner } from "../real-logs.ts";

// One real runner's twelve weeks before a race, lived through the tools by someone who answers nothing, and
// accepts only each weekly review's proposal.

const SEASON_DAYS = 84;
const LEAST_EARLIER_DAYS = 30;
const LEAST_EARLIER_RUNS = 4;

const lines = z.array(z.string()).default([]);
const workoutShape = z.object({ id: z.string(), title: z.string(), total: z.string(), outcome: z.string().optional() });
const morningShape = z.object({
  today: z.object({ workouts: z.array(workoutShape).default([]) }),
  advice: z.object({ action: z.string(), reasons: lines }),
  unsettled: z.unknown().optional(),
  plan_problems: z.unknown().optional(),
  questions: lines,
  next_steps: lines,
});
const zonesShape = z.object({ paces: z.record(z.string(), z.string()).default({}) });
const reviewShape = z.object({
  verdict: z.string(),
  reasons: lines,
  plan: z.object({ workouts: lines, unplanned: lines }).optional(),
  proposal: z.object({ proposal_id: z.string().optional(), summary: z.string().optional(), changes: lines }).optional(),
});

/** The plan once a weekly review's proposal has been accepted. */
export interface Refit {
  /** The weeks that are left, and those of them that break a limit. */
  weeks: number;
  brokenWeeks: number;
  /** The workouts that were left, those that changed, those in the next 14 days, and those that a second refit changes. */
  workouts: number;
  changed: number;
  changedSoon: number;
  changedAgain: number;
  /** This week's training runs. */
  comingM: number[];
  /** The days of the long runs up to the race. */
  longDays: Weekday[];
}

function refitOf(coach: Coach, before: Plan, raceDay: Day): Refit {
  const situation = situationOf(coach);
  const { today, plan = before } = situation;
  const weeks = plan.weeks.filter(({ start }) => start >= today);
  const broken = findingsOn(coach, plan, situation).filter(isBlocking);
  const changed = differences(before, plan);
  const again = proposeChange(coach, "Again", [{ op: "refit" }]).proposal.plan;
  const training = plan.workouts.filter(({ date, raceId }) => date >= today && date < raceDay && !raceId);
  return {
    weeks: weeks.length,
    brokenWeeks: weeks.filter(({ start }) => broken.some(({ date }) => isWithin(date, weekFrom(start)))).length,
    workouts: before.workouts.filter(({ date }) => date >= today).length,
    changed: changed.length,
    changedSoon: changed.filter(({ date }) => daysBetween(today, date) < 14).length,
    changedAgain: differences(plan, again).length,
    comingM: training.flatMap(({ date, distanceM = 0 }) => (isWithin(date, weekFrom(today)) ? distanceM : [])),
    longDays: training.flatMap(({ date, kind }) => (kind === "long" ? weekdayOf(date) : [])),
  };
}

export interface LivedDay {
  date: Day;
  asksAboutMatching: boolean;
  hasPlanProblems: boolean;
  /** A long or hard run, other than the goal race, was to be run. */
  advisesDemanding: boolean;
  thresholdSPerKm: number | undefined;
  /** Of the week that ended yesterday. */
  verdict?: string;
  refit?: Refit;
}

export interface Season {
  runner: string;
  days: LivedDay[];
}

/** The latest half marathon or marathon with a month of running before its twelve weeks, or else the latest such race. */
export function raceOf({ runs }: Runner): LoggedRun | undefined {
  const races = runs.filter(({ race, date }) => {
    const earlier = runs.filter((run) => daysBetween(run.date, date) > SEASON_DAYS);
    const spanDays = daysBetween(earlier[0]?.date ?? date, date) - SEASON_DAYS;
    return race && earlier.length >= LEAST_EARLIER_RUNS && spanDays >= LEAST_EARLIER_DAYS;
  });
  return races.findLast(({ distanceM }) => distanceM >= Math.floor(HALF_MARATHON_M)) ?? races.at(-1);
}

function describeRun({ distanceM, durationS, avgHr, race }: LoggedRun): string {
  const pace = `${formatClock((durationS / distanceM) * KM_M)}/km`;
  return [`${round(distanceM / KM_M, 1)}km`, formatClock(durationS), pace, avgHr, race && "race"]
    .filter(Boolean)
    .join(" ");
}

/** Returns the season, and a diary of it to read. */
export async function replaySeason(
  runner: Runner,
  race: LoggedRun,
  folder: string,
): Promise<Season & { diary: string[] }> {
  const env = { STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_PLANS: join(folder, "plans") };
  const start = addDays(race.date, -SEASON_DAYS);
  let now = `${start}T05:00:00Z`;
  const coach = { ...(await createCoach({ env, cwd: folder })), now: (): Date => new Date(now) };
  const frontend = frontendOnto(coach, folder, env);
  const diary: string[] = [];
  async function call(tool: string, args: object = {}): Promise<unknown> {
    const { text, isError } = await callTool(frontend, tool, args);
    // A real log has rows that cannot be true, and refusing them is right.
    if (isError && tool === "log_activity") diary.push(`    refused: ${text}`);
    else if (isError) throw new Error(`${runner.id} ${now} ${tool}: ${text}`);
    return JSON.parse(text);
  }

  async function liveMorning(date: Day): Promise<LivedDay> {
    const morning = morningShape.parse(await call("check_in"));
    const { advice, questions, next_steps, unsettled, plan_problems } = morning;
    const paces = Object.entries(zonesShape.parse(await call("get_zones")).paces);
    const pace = /(\d+):(\d\d)/.exec(paces.find(([zone]) => /^T\b|threshold/i.test(zone))?.[1] ?? "");
    const toDo = morning.today.workouts.filter(({ outcome }) => !outcome).map(({ id }) => id);
    const isDemanding = ({ id, kind, template, quality, durationS }: Workout): boolean =>
      toDo.includes(id) && kind !== "race" && (quality || /long/.test(kind + template) || durationS >= 90 * MINUTE_S);
    const planned = morning.today.workouts.map(
      ({ id, title, total, outcome = "" }) => `${id} ${title} ${total} ${outcome}`,
    );
    const said = [unsettled, plan_problems].filter(Boolean).map((part) => JSON.stringify(part));
    diary.push(
      `${formatDay(date)} T ${pace?.[0]} [${planned.join("; ").trim()}] ${advice.action}: ${advice.reasons.join(" ")}`,
      ...[...questions, ...said, ...next_steps].map((line) => `    > ${line}`),
    );
    return {
      date,
      asksAboutMatching:
        unsettled !== undefined || [...questions, ...next_steps].some((line) => /match_activity/.test(line)),
      hasPlanProblems: plan_problems !== undefined,
      advisesDemanding:
        ["proceed", "reduce"].includes(advice.action) &&
        (coach.store.plans.current()?.workouts ?? []).some(isDemanding),
      thresholdSPerKm: pace ? Number(pace[1]) * MINUTE_S + Number(pace[2]) : undefined,
    };
  }

  async function reviewWeekBefore(date: Day): Promise<Pick<LivedDay, "verdict" | "refit">> {
    const before = coach.store.plans.current();
    const week = { from: addDays(date, -7), to: addDays(date, -1) };
    const { verdict, reasons, plan, proposal } = reviewShape.parse(await call("review_training", week));
    diary.push(
      `  REVIEW ${verdict}: ${reasons.join(" ")}`,
      `    ${plan?.workouts.join("; ")}; unplanned: ${plan?.unplanned.join("; ")}`,
      ...[proposal?.summary ?? [], proposal?.changes ?? []].flat().map((line) => `    + ${line}`),
    );
    if (proposal?.proposal_id) await call("apply_plan", { proposal_id: proposal.proposal_id });
    return { verdict, refit: before && proposal && refitOf(coach, before, race.date) };
  }

  await call("update_athlete", { timezone: "UTC" });
  const file = join(folder, "log.csv");
  writeFileSync(file, csvOf(runner.runs.filter(({ date }) => date < start)));
  await call("import_files", { paths: [file] });
  await call("set_goal", { name: "Goal race", date: race.date, distance: `${race.distanceM}m` });
  await call("apply_plan", z.object({ proposal_id: z.string() }).parse(await call("propose_plan")));

  const days: LivedDay[] = [];
  for (const at of range(SEASON_DAYS + 1)) {
    const date = addDays(start, at);
    now = `${date}T05:00:00Z`;
    // Calendar weeks, as an athlete reviews them, so the first few days belong to none.
    const review = at >= 7 && startOfWeek(date, "mon") === date ? await reviewWeekBefore(date) : {};
    days.push({ ...(await liveMorning(date)), ...review });
    now = `${date}T21:00:00Z`;
    for (const run of runner.runs.filter((one) => one.date === date)) {
      diary.push(`    ran ${describeRun(run)}`);
      await call("log_activity", {
        date,
        sport: "running",
        distance: `${run.distanceM}m`,
        duration: `${run.durationS}s`,
        ...known({ avg_hr: run.avgHr && Math.round(run.avgHr), race: run.race || undefined }),
      });
    }
  }
  coach.store.close();
  return { runner: runner.id, days, diary };
}

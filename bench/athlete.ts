import { join } from "node:path";
import { createCoach } from "../src/app.ts";
import type { Coach } from "../src/coach/coach.ts";
import { writeJournal } from "../src/coach/daily/journal.ts";
import { recordActivities } from "../src/coach/records/record-activity.ts";
import { situationOf } from "../src/coach/situation.ts";
import type { ActivityDetail, SourceRecord } from "../src/domain/activity/activity.ts";
import { addDays } from "../src/domain/measures/calendar.ts";
import { range, round } from "../src/domain/measures/numbers.ts";
import { HALF_MARATHON_M } from "../src/domain/measures/units.ts";
import { callTool } from "../src/tools/wrapper.ts";
import { frontendOnto } from "../test/support/frontend.ts";

export const TEN_YEARS_DAYS = 3653;
export const BENCH_TODAY = "2027-01-07";
const PLANNED_DAYS_AGO = 10;
/** Ten years of these are 5,000 activities. */
const ACTIVITIES_A_DAY = 1.37;
const DAYS_BETWEEN_RACES = 56;
const RECORDED_DAYS = 14;
const DAYS_BETWEEN_ENTRIES = 2;

export interface BenchAthlete {
  coach: Coach;
  /** Names its home and its plans folder. */
  env: Record<string, string>;
  /** The reply's text. It throws on an error. */
  call(tool: string, args?: object): Promise<string>;
}

/** A sample for every second, and a lap for every kilometre. */
function recordingOf(distanceM: number, durationS: number, avgHr: number): ActivityDetail {
  const timeS = range(durationS + 1);
  const speed = distanceM / durationS;
  const lapS = 1000 / speed;
  return {
    laps: range(distanceM / 1000).map((at) => ({ startS: Math.round(at * lapS), durationS: lapS, distanceM: 1000 })),
    streams: {
      timeS,
      distanceM: timeS.map((atS) => round(speed * (atS - Math.cos(atS / 20) + 1), 1)),
      speedMPerS: timeS.map((atS) => round(speed * (1 + Math.sin(atS / 20) / 20), 3)),
      hr: timeS.map((atS) => Math.round(avgHr + 4 * Math.sin(atS / 45))),
      altitudeM: timeS.map((atS) => round(80 + 6 * Math.sin(atS / 300), 1)),
      cadenceSpm: timeS.map((atS) => 170 + (atS % 5)),
    },
  };
}

function entryOn(daysAgo: number): Parameters<typeof writeJournal>[2] {
  const tag = daysAgo % 100 === 0 ? "lesson" : daysAgo % 10 === 0 ? "decision" : "note";
  const text = `Outing ${daysAgo}: the legs were heavy for the first half hour, and came round after an early breakfast.`;
  return { tag, text, date: addDays(BENCH_TODAY, -daysAgo) };
}

function activityOn(daysAgo: number, isRun: boolean): SourceRecord {
  const date = addDays(BENCH_TODAY, -daysAgo);
  const start = `${date}T${isRun ? "06" : "17"}:30:00Z`;
  const distanceM = isRun ? (daysAgo % 7 === 4 ? 18_000 : 6000 + (daysAgo % 5) * 1000) : 20_000;
  const durationS = Math.round(distanceM * (isRun ? 0.32 + (daysAgo % 4) / 100 : 0.14));
  const facts = {
    date,
    start,
    distanceM,
    durationS,
    avgHr: 135 + (daysAgo % 11),
    maxHr: 170,
    name: `Outing ${daysAgo}`,
  };
  return {
    source: "watch",
    key: start,
    origin: "device",
    facts: { ...facts, sport: isRun ? "running" : "cycling" },
    ...(isRun && daysAgo <= RECORDED_DAYS && { detail: recordingOf(distanceM, durationS, facts.avgHr) }),
  };
}

/** Twice a week. */
function swimOn(daysAgo: number): SourceRecord[] {
  const date = addDays(BENCH_TODAY, -daysAgo);
  const start = `${date}T12:00:00Z`;
  const facts = { sport: "swimming", date, start, distanceM: 2000, durationS: 2500 + (daysAgo % 9) * 20 } as const;
  return [1, 5].includes(daysAgo % 7) ? [{ source: "watch", key: start, origin: "device", facts }] : [];
}

/** A 5K, a 10K and a half marathon in turn, from which the athlete's own forecast is learned. */
function raceOn(daysAgo: number): SourceRecord {
  const run = activityOn(daysAgo, true);
  const distanceM = [5000, 10_000, HALF_MARATHON_M][Math.floor(daysAgo / DAYS_BETWEEN_RACES) % 3] ?? 5000;
  const durationS = Math.round(2600 * (distanceM / 10_000) ** 1.07) + (daysAgo % 40);
  return { ...run, facts: { ...run.facts, distanceM, durationS, avgHr: 172, maxHr: 185, race: true } };
}

interface Habits {
  /** Races every eight weeks. */
  races?: boolean;
  /** Swims as well, and the plan is for a triathlon. */
  isTriathlete?: boolean;
}

/** A watch's readings, which vary with `turn` inside the usual band. */
export function readingsOn(date: string, turn: number): Parameters<Coach["store"]["wellness"]["put"]>[0] {
  const readings = {
    hrvRmssdMs: 55 + ((turn * 7) % 13),
    restingHr: 47 + (turn % 3),
    sleepS: 25_200 + (turn % 5) * 900,
  };
  return { date, source: "watch", ...readings };
}

/** A new home, in which it is always early in the morning of `today`. */
export async function emptyAthlete(folder: string, today: () => string): Promise<BenchAthlete> {
  const env = { STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_PLANS: join(folder, "plans") };
  const coach = { ...(await createCoach({ env, cwd: folder })), now: (): Date => new Date(`${today()}T05:00:00Z`) };
  const frontend = frontendOnto(coach, folder, env);
  async function call(tool: string, args: object = {}): Promise<string> {
    const { text, isError } = await callTool(frontend, tool, args);
    if (isError) throw new Error(`${tool}: ${text}`);
    return text;
  }
  return { coach, env, call };
}

/** A generated athlete with this much history of runs, rides, mornings and journal, ten days into a marathon plan. */
export async function benchAthlete(
  folder: string,
  days: number,
  raceDate = "2027-05-02",
  { races, isTriathlete }: Habits = {},
): Promise<BenchAthlete> {
  let today = addDays(BENCH_TODAY, -PLANNED_DAYS_AGO);
  const { coach, env, call } = await emptyAthlete(folder, () => today);
  function live(daysAgo: readonly number[]): void {
    const records = daysAgo.flatMap((ago) => [
      ...(ago % 7 === 3 ? [] : [races && ago % DAYS_BETWEEN_RACES === 46 ? raceOn(ago) : activityOn(ago, true)]),
      ...(isTriathlete ? swimOn(ago) : []),
      ...((ago * (ACTIVITIES_A_DAY - 6 / 7)) % 1 < ACTIVITIES_A_DAY - 6 / 7 ? [activityOn(ago, false)] : []),
    ]);
    coach.store.transaction(() => {
      const situation = situationOf(coach);
      recordActivities(coach, situation, records);
      for (const ago of daysAgo.toReversed()) {
        if (ago % DAYS_BETWEEN_ENTRIES === 0) writeJournal(coach, situation, entryOn(ago));
        coach.store.wellness.put(readingsOn(addDays(BENCH_TODAY, 1 - ago), ago));
      }
    });
  }

  await call("update_athlete", { timezone: "UTC", birth_year: 1990, max_hr: 188, resting_hr: 48 });
  live(range(days - PLANNED_DAYS_AGO).map((at) => at + PLANNED_DAYS_AGO + 1));
  await call("log_activity", {
    date: addDays(today, -14),
    sport: "running",
    distance: "10km",
    duration: "43:00",
    race: true,
  });
  if (isTriathlete) await call("update_athlete", { ftp: "220W", css: "1:55/100m", weekly_time: "9h" });
  const goal = isTriathlete
    ? { name: "Lake triathlon", event: "triathlon", distance: "olympic" }
    : { name: "City marathon", distance: "marathon" };
  await call("set_goal", { ...goal, date: raceDate, priority: "A" });
  await call("apply_plan", { proposal_id: JSON.parse(await call("propose_plan")).proposal_id });
  today = BENCH_TODAY;
  live(range(PLANNED_DAYS_AGO).map((at) => at + 1));
  return { coach, env, call };
}

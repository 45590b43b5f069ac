import { recordActivities } from "../../src/coach/records/record-activity.ts";
import { situationOf } from "../../src/coach/situation.ts";
import type { SourceRecord, SportName } from "../../src/domain/activity/activity.ts";
import { addDays, daysBetween } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../src/domain/measures/units.ts";
import { emptyAthlete, readingsOn } from "../athlete.ts";
import type { Exchange } from "./usual-calls.ts";

// Generated athletes who do just what their plan says, read in a peak week, when its workouts are at their longest.

const HISTORY_DAYS = 56;
const PLANNED_ON = "2026-12-28";
const PEAK_MONDAY = "2027-02-22";
const RACE_DATE = "2027-03-21";
const A_YEAR_ON = "2028-02-27";
const TRANSITION_S = 2 * MINUTE_S;
const BETWEEN_WORKOUTS_S = 4 * HOUR_S;
const EASY_M_PER_S: Partial<Record<SportName, number>> = { running: 3, cycling: 7.5, swimming: 0.75 };

interface Follower {
  profile: object;
  goal: object;
  /** Before the plan, from Monday to Sunday. */
  usualMinutes: Partial<Record<SportName, number>>[];
  /** What they ask after their week of check-ins. */
  asks?(send: Send, latest: (sport: SportName) => string | undefined): Promise<void>;
}

type Send = (tool: string, args?: object) => Promise<Record<string, string>>;

export const RUNNER: Follower = {
  profile: {},
  goal: { distance: "marathon" },
  usualMinutes: [0, 60, 50, 65, 40, 45, 120].map((running) => (running > 0 ? { running } : {})),
};

export const TRIATHLETE: Follower = {
  profile: { ftp: "240W", css: "1:50/100m", pool: "25m", weekly_time: "11h" },
  goal: { event: "triathlon", distance: "half" },
  usualMinutes: [
    { swimming: 45 },
    { running: 50, cycling: 60 },
    { swimming: 45, running: 40 },
    { cycling: 75 },
    { swimming: 45 },
    { cycling: 150 },
    { running: 85 },
  ],
  async asks(send, latest) {
    for (const tool of ["get_context", "get_plan", "list_activities", "plan_race_day"]) await send(tool);
    for (const sport of ["running", "cycling", "swimming"] as const) {
      await send("get_zones", { sport });
      await send("analyze_activity", { id: latest(sport) });
    }
    for (const period of ["last_week", "last_cycle"]) await send("review_training", { period });
    await send("predict_race", { event: "triathlon", distance: "half" });
    await send("check_workout", { text: "90min bike Z2 + 20min run off the bike" });
    await send("propose_change", { reason: "A tiring week at work", changes: [{ op: "easier" }] });
    await send("apply_delivery", { proposal_id: (await send("propose_delivery", { to: "files" })).proposal_id });
    await send("set_goal", { name: "Next year", date: A_YEAR_ON, event: "triathlon", distance: "full" });
    await send("get_plan", { proposal_id: (await send("propose_plan")).proposal_id });
  },
};

/** One after another from 06:00, as a watch would record them. */
function recordsOf(date: string, workouts: { sport: SportName; durationS: number; brick?: string }[]): SourceRecord[] {
  let atS = 0;
  return workouts.map(({ sport, durationS, brick }, at) => {
    const start = new Date(Date.parse(`${date}T06:00:00Z`) + atS * 1000).toISOString().replace(".000", "");
    atS += Math.round(durationS) + (brick && brick === workouts[at + 1]?.brick ? TRANSITION_S : BETWEEN_WORKOUTS_S);
    const amount = { durationS: Math.round(durationS), distanceM: Math.round(durationS * (EASY_M_PER_S[sport] ?? 0)) };
    const power = sport === "cycling" && { avgPowerW: 160, normalizedPowerW: 170 };
    const facts = { sport, date, start, name: `Morning ${sport}`, ...amount, avgHr: 138, maxHr: 165, ...power };
    return { source: "watch", key: start, origin: "device", facts };
  });
}

/** Every call, from the first to a week of check-ins and what follows it. */
export async function followerExchanges(folder: string, follower: Follower): Promise<Exchange[]> {
  let today = addDays(PLANNED_ON, -HISTORY_DAYS);
  const { coach, call } = await emptyAthlete(folder, () => today);
  const { store } = coach;
  // Only the replies are measured, and the pages are much of the cost.
  coach.notebook.publish = async () => [];
  const exchanges: Exchange[] = [];
  const send: Send = async (tool, args = {}) => {
    const reply = await call(tool, args);
    exchanges.push({ tool, args, reply });
    return JSON.parse(reply);
  };
  function liveUntil(morning: string, recordsOn: (date: string, at: number) => SourceRecord[]): void {
    const days = range(daysBetween(today, morning)).map((at) => addDays(today, at));
    today = morning;
    store.transaction(() => {
      recordActivities(coach, situationOf(coach), days.flatMap(recordsOn));
      for (const date of days) store.wellness.put(readingsOn(addDays(date, 1), daysBetween(date, RACE_DATE)));
    });
  }
  const asUsual = (date: string, at: number): SourceRecord[] =>
    recordsOf(
      date,
      Object.entries(follower.usualMinutes[at % 7] ?? {}).map(([sport, minutes]) => ({
        sport: sport as SportName,
        durationS: minutes * MINUTE_S,
      })),
    );
  const asPlanned = (day: string): SourceRecord[] =>
    recordsOf(day, store.plans.current()?.workouts.filter(({ date }) => date === day) ?? []);
  const latest = (sport: SportName): string | undefined =>
    store.activities.between({ from: PEAK_MONDAY, to: today }).findLast((activity) => activity.sport === sport)?.id;

  try {
    liveUntil(PLANNED_ON, asUsual);
    await send("update_athlete", { timezone: "UTC", birth_year: 1990, max_hr: 188, ...follower.profile });
    const result = { sport: "running", distance: "10km", duration: "45:00", race: true };
    await send("log_activity", { date: addDays(today, -16), ...result });
    await send("set_goal", { name: "Lakeside", date: RACE_DATE, ...follower.goal });
    await send("apply_plan", { proposal_id: (await send("propose_plan")).proposal_id });
    for (const day of range(7)) {
      liveUntil(addDays(PEAK_MONDAY, day), asPlanned);
      await send("check_in");
    }
    liveUntil(addDays(today, 1), asPlanned);
    await follower.asks?.(send, latest);
    return exchanges;
  } finally {
    store.close();
  }
}

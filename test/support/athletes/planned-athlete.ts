import { addDays } from "../../../src/domain/measures/calendar.ts";
import { prepared } from "../prepared.ts";

/** Monday 2027-01-04, and a plan written out so that tests know each day. */
const MONDAY = "2027-01-04";
export const dayOf = (offset: number) => addDays(MONDAY, offset);

const WEEK = [
  [1, "15min @E, 4x(1km @T, 1min jog), 10min @E"],
  [2, "8km @E"],
  [3, "8km @E"],
  [5, "6km @E"],
  [6, "15km @E"],
] as const;

const withPlan = prepared(`${MONDAY}T07:00:00Z`, async ({ call }) => {
  await call("update_athlete", { timezone: "UTC", weekly_distance: "48km", runs_per_week: 5, longest_run: "16km" });
  await call("log_activity", { date: dayOf(-20), sport: "running", distance: "10km", duration: "44:00", race: true });
  const workouts = [0, 7].flatMap((week) => WEEK.map(([day, text]) => ({ date: dayOf(week + day), text })));
  await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
});

/** w1 is Tuesday's threshold run, w2 and w3 are easy, and w5 is Sunday's long run. */
export const plannedAthlete = async (env: Record<string, string> = {}) => living(await withPlan(undefined, env));

/** Makes planned athletes who have all been through `prepare`, which runs once. */
export function plannedAthleteAfter(prepare: (athlete) => Promise<unknown>) {
  const after = prepared(`${MONDAY}T07:00:00Z`, (coach) => prepare(living(coach)), withPlan);
  return async () => living(await after());
}

function living(coach) {
  const { call, setNow } = coach;
  return {
    ...coach,
    goTo: (offset: number, time = "07:00") => setNow(`${dayOf(offset)}T${time}:00Z`),
    ran: (offset: number, distance: string, duration: string, more = {}) =>
      call("log_activity", { date: dayOf(offset), sport: "running", distance, duration, ...more }),
  };
}

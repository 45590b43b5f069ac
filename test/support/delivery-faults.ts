import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCoach } from "../../src/app.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import type { Workout } from "../../src/domain/workout/workout.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import type { FakeService, Fault } from "../fakes/fake.ts";
import { frontendOnto } from "./frontend.ts";
import { callers } from "./replies.ts";

// One delivery that creates, rewrites, moves and withdraws, broken at a chosen request. The tests and the benchmark share it.

const HARD = "15min @E, 3x(1km @T, 1min jog), 10min @E";
const RUNNING = { timezone: "UTC", weekly_distance: "40km", runs_per_week: 4, longest_run: "14km" };

const LAST_DAY = "2027-01-17";

export interface Story {
  athlete: object;
  goal?: object;
  /** Absent for a plan that is generated. */
  workouts?: object[];
  /** Between them they add a workout, rewrite one, move one and withdraw one. */
  changes(planned: readonly Workout[]): object[];
}

export const RUNNER: Story = {
  athlete: RUNNING,
  workouts: ["05", "08", "12"].map((day) => ({ date: `2027-01-${day}`, text: HARD })),
  changes: () => [
    { op: "replace", id: "w1", text: "15min @E, 2x(1km @T, 1min jog), 10min @E" },
    { op: "move", id: "w2", date: "2027-01-09" },
    { op: "skip", id: "w3" },
    { op: "add", date: "2027-01-14", text: HARD },
  ],
};

/** A generated fortnight, with a yard pool, two workouts on some days, and bricks. */
export const TRIATHLETE: Story = {
  athlete: {
    ...RUNNING,
    ftp: "220W",
    css: "1:50/100yd",
    pool: "25yd",
    weekly_time: "9h",
    training_now: [
      { sport: "cycling", weekly_time: "4h", longest: "2h30" },
      { sport: "swimming", weekly_time: "2h", longest: "1h" },
    ],
  },
  goal: { event: "triathlon", name: "Lake Tri", distance: "olympic", date: "2027-02-21" },
  changes(planned) {
    const [ride, swim] = ["cycling", "swimming"].map((one) =>
      planned.find(({ sport, brick }) => sport === one && !brick),
    );
    return [
      { op: "replace", id: ride.id, text: "indoor: 10min ramp 50-65%, 30min @65% 90rpm" },
      { op: "move", id: swim.id, date: addDays(swim.date, 1) },
      // The ride before it is then no longer half of a brick, and is renamed.
      { op: "skip", id: planned.filter(({ brick }) => brick)[1].id },
      { op: "add", date: "2027-01-13", sport: "cycling", text: "10min ramp 50-65%, 20min @150W" },
    ];
  },
};

export interface Breakage {
  /** Counted from the first request of the delivery. */
  at: number;
  fault: Fault;
  /** Makes the first attempt, when that is not to be in this process. */
  attempt?(env: Record<string, string>, proposalId: string): Promise<void>;
}

/** Returns what is wrong at the end, and how many requests the first attempt made. It closes the fake. */
export async function deliverThrough(fake: FakeService, folder: string, breakage?: Breakage, story = RUNNER) {
  const home = join(folder, "home");
  const env = {
    ...fake.env,
    STRIDEBOOK_HOME: home,
    STRIDEBOOK_PLANS: join(folder, "plans"),
    STRIDEBOOK_NOW: "2027-01-04T07:00:00Z",
  };
  mkdirSync(join(home, "credentials"), { recursive: true });
  writeFileSync(join(home, "credentials", `${fake.name}.json`), JSON.stringify(fake.credentials));
  const coach = await createCoach({ env, cwd: folder });
  const frontend = frontendOnto(coach, folder, env);
  const { call } = callers((tool, args) => callTool(frontend, tool, args));
  const applied = async (tool, args) => {
    const { proposal_id, findings } = await call(tool, args);
    await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
  };
  const planned = () => coach.store.plans.latest().workouts.filter(({ date }) => date <= LAST_DAY);
  const { calendar, server } = fake;
  try {
    calendar.addOwn("2027-01-07", "Club run", "workout");
    calendar.addOwn("2027-01-10", "Park race", "race");
    const own = () => JSON.stringify(calendar.entries().filter(({ isOurs }) => !isOurs));
    const ownBefore = own();
    await call("update_athlete", story.athlete);
    await call("log_activity", {
      date: "2026-12-15",
      sport: "running",
      distance: "10km",
      duration: "44:00",
      race: true,
    });
    if (story.goal) await call("set_goal", story.goal);
    await applied("propose_plan", { workouts: story.workouts });
    await call("apply_delivery", { proposal_id: (await call("propose_delivery", { include: "all" })).proposal_id });
    await applied("propose_change", { reason: "life", changes: story.changes(planned()) });
    const { proposal_id } = await call("propose_delivery");

    const first = server.requests.length;
    server.fault = (_request, index) => (breakage && index === first + breakage.at ? breakage.fault : undefined);
    await (breakage?.attempt ? breakage.attempt(env, proposal_id) : call("apply_delivery", { proposal_id }));
    const requests = server.requests.length - first;
    server.fault = undefined;

    const { workouts } = await call("apply_delivery", { proposal_id });
    const days = calendar
      .entries()
      .flatMap(({ isOurs, date = "no day" }) => (isOurs ? date : []))
      .sort();
    const after = await call("propose_delivery");
    const [ids, approvedDays] = [planned().map(({ id }) => id), planned().map(({ date }) => date)];
    const faults = [
      workouts
        .map(({ state }) => state)
        .sort()
        .join() !== `${"accepted,".repeat(ids.length)}withdrawn` && `states ${JSON.stringify(workouts)}`,
      days.join() !== approvedDays.join() && `entries on ${days}`,
      after.calendars[0].unchanged !== ids.join(", ") && `content ${JSON.stringify(after.calendars)}`,
      own() !== ownBefore && "the athlete's own entries changed",
    ].filter(Boolean);
    return { requests, faults: faults.map((fault) => `request ${breakage?.at}: ${fault}`) };
  } finally {
    coach.store.close();
    server.close();
  }
}

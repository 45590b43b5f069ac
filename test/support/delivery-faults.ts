import { cpSync, mkdirSync, writeFileSync } from "node:fs";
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

/** The athlete's own entries, which a delivery must leave alone. Returns the way to see them. */
function withOwnEntries({ calendar }: FakeService): () => string {
  calendar.addOwn("2027-01-07", "Club run", "workout");
  calendar.addOwn("2027-01-10", "Park race", "race");
  return () => JSON.stringify(calendar.entries().filter(({ isOurs }) => !isOurs));
}

async function chatIn(folder: string, fake: FakeService) {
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
  // Nothing here looks at the notebook, and its pages are most of the cost.
  coach.notebook.publish = async () => [];
  // Only another process is ever killed, so this one need not wait for the disk.
  coach.store.database.script("PRAGMA synchronous = OFF");
  const frontend = frontendOnto(coach, folder, env);
  return {
    ...callers((tool, args) => callTool(frontend, tool, args)),
    env,
    planned: () => coach.store.plans.latest().workouts.filter(({ date }) => date <= LAST_DAY),
    close() {
      coach.store.close();
      fake.server.close();
    },
  };
}

/** A first delivery, the story's changes, and the preview of a second. */
async function proposeSecond(fake: FakeService, folder: string, story: Story): Promise<string> {
  const { call, planned, close } = await chatIn(folder, fake);
  const applied = async (tool, args) => {
    const { proposal_id, findings } = await call(tool, args);
    await call("apply_plan", { proposal_id, accept: findings.map(({ rule }) => ({ rule, reason: "a test" })) });
  };
  try {
    withOwnEntries(fake);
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
    return (await call("propose_delivery")).proposal_id;
  } finally {
    close();
  }
}

/**
 * Sets the story up once, in `origin`. Returns the way to make its second delivery, on a copy of the home and of the
 * service. That gives what is wrong at the end, the calendar's entries, and how many requests the first attempt made.
 */
export async function pendingDelivery(start: () => Promise<FakeService>, origin: string, story = RUNNER) {
  const original = await start();
  const proposal_id = await proposeSecond(original, origin, story);

  return async (folder: string, breakage?: Breakage) => {
    const fake = await start();
    const { calendar, server } = fake;
    const own = withOwnEntries(fake);
    const ownBefore = own();
    server.replay(original.server.requests);
    cpSync(origin, folder, { recursive: true });
    const { call, env, planned, close } = await chatIn(folder, fake);
    try {
      server.fault = (_request, index) => (breakage && index === breakage.at ? breakage.fault : undefined);
      await (breakage?.attempt ? breakage.attempt(env, proposal_id) : call("apply_delivery", { proposal_id }));
      const requests = server.requests.length;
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
      return {
        requests,
        entries: calendar.entries(),
        faults: faults.map((fault) => `request ${breakage?.at}: ${fault}`),
      };
    } finally {
      close();
    }
  };
}

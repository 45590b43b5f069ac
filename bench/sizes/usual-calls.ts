import { addDays } from "../../src/domain/measures/calendar.ts";
import { BENCH_TODAY, type BenchAthlete } from "../athlete.ts";

type Send = (tool: string, args?: object) => Promise<string>;

/** Moves the plan's first easy run from next week on to a free day beside it. */
async function moveOneRun({ coach }: BenchAthlete, send: Send): Promise<void> {
  const workouts = coach.store.plans.current()?.workouts ?? [];
  const [change] = workouts
    .filter(({ date, kind }) => date > addDays(BENCH_TODAY, 3) && kind === "easy")
    .flatMap(({ id, date }) => [1, -1].map((days) => ({ op: "move", id, date: addDays(date, days) })))
    .filter((move) => !workouts.some(({ date }) => date === move.date));
  const preview = await send("propose_change", { reason: "A late meeting at work that day", changes: [change] });
  await send("apply_plan", { proposal_id: JSON.parse(preview).proposal_id });
}

/**
 * Every tool but import, export, erasure and `check_connections`, with its defaults where it has them.
 * Each `round` writes something new, so that no write is a repeat.
 */
export async function callEveryTool(athlete: BenchAthlete, send: Send, round: number): Promise<void> {
  const { store } = athlete.coach;
  const ask = async (tool: string, args?: object): Promise<Record<string, string>> =>
    JSON.parse(await send(tool, args));
  const lately = { from: addDays(BENCH_TODAY, -7), to: BENCH_TODAY };
  const longRun = store.activities.between(lately).find(({ distanceM }) => distanceM === 18_000);
  const pastWorkout = store.plans.current()?.workouts.findLast(({ date }) => date < BENCH_TODAY);

  for (const tool of ["check_in", "get_context", "get_guide", "get_plan", "get_zones", "list_activities"])
    await send(tool);
  for (const tool of ["review_training", "search_journal", "plan_race_day", "propose_plan"]) await send(tool);
  await send("analyze_activity", { id: longRun?.id });
  await send("predict_race", { distance: "marathon" });
  await send("check_workout", { text: "2km WU, 5x(1km @T, 1min jog), 10min CD" });
  await moveOneRun(athlete, send);
  await send("apply_delivery", { proposal_id: (await ask("propose_delivery", { to: "files" })).proposal_id });

  await send("update_athlete", { name: `Runner ${round}` });
  await send("set_goal", { id: store.goals.all()[0]?.id, target_time: `3:${30 + round}:00` });
  await send("debrief_activity", { id: longRun?.id, effort: 4 + (round % 2) });
  await send("match_activity", { workout_id: pastWorkout?.id, state: round % 2 ? "done" : "partial" });
  await send("log_wellness", { resting_hr: 47 + (round % 2) });
  await send("log_strength", { date: addDays(BENCH_TODAY, -round), sets: "squat 3x5 @60kg" });
  await send("add_journal_entry", { text: `New shoes, pair ${round}` });
  await send("log_activity", { date: BENCH_TODAY, sport: "swimming", duration: `${20 + round}min` });
  await send("retract_record", { id: store.activities.between(lately).find(({ sport }) => sport === "swimming")?.id });
  await send("log_health", { kind: "pain", area: "left calf", level: 2, note: "Tight on the stairs" });
  await send("retract_record", { id: store.health.all().at(-1)?.id });
}

export interface Exchange {
  tool: string;
  args: object;
  reply: string;
}

/** One call of every tool, in order. */
export async function usualExchanges(athlete: BenchAthlete): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  async function send(tool: string, args: object = {}): Promise<string> {
    const reply = await athlete.call(tool, args);
    exchanges.push({ tool, args, reply });
    return reply;
  }
  await callEveryTool(athlete, send, 0);
  return exchanges;
}

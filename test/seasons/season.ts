import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCoach } from "../../src/app.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { addDays, startOfWeek } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { instantAt } from "../../src/domain/measures/time-zone.ts";
import { formatHours } from "../../src/text/format.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { fakeGarmin } from "../fakes/garmin.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { frontendOnto } from "../support/frontend.ts";
import { callers } from "../support/replies.ts";
import { athleteOf } from "./athlete.ts";
import {
  calendarHolds,
  limitsAreKept,
  notebookAgrees,
  pastIsUnchanged,
  todayIsSafeOrAdvisedAgainst,
  totalsAddUp,
} from "./invariants.ts";

const MISSED_SHARE = 0.2;
const TRIP_DAYS = 5;

/** One athlete, living a season through the tools and saying yes to whatever the coach offers. */
class Season {
  faults: string[] = [];
  /** A line a day, for a coach to read. */
  diary: string[] = [];
  repairs = 0;
  ranM = 0;
  approved = new Map<string, string>();
  past = new Map<string, string>();

  constructor(athlete, fake, folder) {
    Object.assign(this, {
      athlete,
      fake,
      folder,
      dice: athlete.dice,
      day: athlete.start,
      zone: athlete.timezone,
      notes: [],
    });
  }

  async open() {
    const { fake, folder } = this;
    const env = { ...fake.env, STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_PLANS: join(folder, "plans") };
    mkdirSync(join(folder, "home/credentials"), { recursive: true });
    writeFileSync(join(folder, "home/credentials", `${fake.name}.json`), JSON.stringify(fake.credentials));
    this.at("07:00");
    this.coach = { ...(await createCoach({ env, cwd: folder })), now: () => new Date(this.now) };
    const frontend = frontendOnto(this.coach, folder, env);
    this.call = callers((tool, args) => callTool(frontend, tool, args)).call;
  }

  at(time) {
    this.now = instantAt(`${this.day}T${time}`, this.zone);
  }

  async accept(tool, args, why) {
    const { proposal_id, findings, changes = [] } = await this.call(tool, args);
    const blocking = findings.filter(({ severity }) => severity !== "note");
    if (blocking[0])
      return this.faults.push(`${this.day}: ${why} has a ${blocking[0].severity}: ${blocking[0].message}`);
    this.notes.push(`${why} (${changes.length})`);
    await this.call("apply_plan", { proposal_id });
  }

  change(op) {
    return this.accept("propose_change", { reason: op.op, changes: [op] }, op.op);
  }

  async onboard() {
    const { weeklyKm, runsPerWeek, tenKmS, timezone, units, weekStart, race, lifts, start, rideMin, swimMin } =
      this.athlete;
    await this.call("update_athlete", {
      timezone,
      units,
      week_start: weekStart,
      birth_year: 1985,
      ...this.athlete.profile,
      ...(lifts && { strength: { per_week: 2 } }),
    });
    const runDays = [0, 2, 4, 5, 1, 3].slice(0, runsPerWeek);
    const rows = Array.from({ length: 42 }, (_, ago) => ago)
      .filter((ago) => runDays.includes(ago % 7))
      .map((ago) => {
        const km = Math.round((weeklyKm / (runsPerWeek + 0.6)) * (ago % 7 === 0 ? 1.6 : 1));
        this.ranM += km * 1000;
        return `${addDays(start, -1 - ago)},${km},${formatHours((km * tenKmS * 1.27) / 10)}`;
      });
    this.log = join(this.folder, "log.csv");
    const others = range(42).flatMap((ago) => {
      const [sport, minutes, kmPerH] = ago % 7 === 1 || ago % 7 === 4 ? ["Ride", rideMin, 26] : ["Swim", swimMin, 2.4];
      const isDay = minutes > 0 && [1, 3, 4, 5].includes(ago % 7);
      return isDay
        ? `${addDays(start, -1 - ago)},${((minutes * kmPerH) / 60).toFixed(1)},${formatHours(minutes * 60)},${sport}`
        : [];
    });
    writeFileSync(
      this.log,
      ["date,distance (km),time,sport", ...rows.map((row) => `${row},Run`), ...others].join("\n"),
    );
    await this.call("import_files", { paths: [this.log] });
    await this.call("log_activity", {
      date: addDays(start, -21),
      sport: "running",
      distance: "10km",
      duration: formatHours(tenKmS),
      race: true,
    });
    this.ranM += 10_000;
    if (race) await this.call("set_goal", { name: "The race", ...race, priority: "A" });
    await this.accept("propose_plan", {}, "plan");
    this.fake.calendar.addOwn(addDays(start, 9), "Club run", "workout");
  }

  async lifeHappens(index) {
    const { fallsIllOn, getsHurtOn, travelsOn, changesGoalOn, race, timezone } = this.athlete;
    const { call, day } = this;
    const report = async (issue) => (await call("log_health", issue)).id;
    if (index === fallsIllOn) this.illness = await report({ kind: "illness", note: "flu", flags: ["fever"] });
    if (index === fallsIllOn + 3) await report({ id: this.illness, resolved: true });
    if (index === getsHurtOn)
      this.pain = await report({ kind: "pain", note: "tight", area: "calf", level: this.dice.pick([3, 6]) });
    if (index === getsHurtOn + 6) await report({ id: this.pain, resolved: true });
    if (index === travelsOn - 2)
      await this.change({
        op: "away",
        from: addDays(day, 2),
        to: addDays(day, 1 + TRIP_DAYS),
        max_time: "45min",
        timezone: "Asia/Tokyo",
      });
    this.zone = index >= travelsOn && index < travelsOn + TRIP_DAYS ? "Asia/Tokyo" : timezone;
    if (index === changesGoalOn && race)
      await call("set_goal", { name: "The race", event: "road", distance: "10km", date: race.date, priority: "A" });
    if (index === this.athlete.mistypesOn) {
      this.typo = await call("log_activity", {
        date: addDays(day, -1),
        sport: "running",
        distance: "85km",
        duration: "8:30:00",
        start_time: "05:00",
      });
      if (!this.typo.doubt) this.faults.push(`${day}: a run of 85 km was believed`);
    }
    if (index === this.athlete.mistypesOn + 2) await call("retract_record", { id: this.typo.activity.id });
    if (index % 17 === 16 && (await call("import_files", { paths: [this.log] })).added > 0)
      this.faults.push(`${day}: a second import added runs`);
  }

  async deliver() {
    const { proposal_id } = await this.call("propose_delivery");
    const { workouts } = await this.call("apply_delivery", { proposal_id });
    const { plan } = situationOf(this.coach);
    for (const { id, state, problem } of workouts) {
      if (state === "accepted") this.approved.set(id, plan.workouts.find((workout) => workout.id === id).date);
      else if (state === "withdrawn") this.approved.delete(id);
      else this.faults.push(`${this.day}: ${id} is ${state}: ${problem}`);
    }
  }

  async reviewWeek() {
    const { proposal } = await this.call("review_training");
    if (proposal?.proposal_id) await this.call("apply_plan", { proposal_id: proposal.proposal_id });
    if (proposal) this.faults.push(...limitsAreKept(this.coach).map((fault) => `${this.day}: ${fault}`));
  }

  async morning(index) {
    const isRough = this.dice.chance(0.12);
    const feel = isRough ? { sleep: "5h20", ...(this.dice.chance(0.5) && { feel: ["tired"] }) } : { sleep: "7h30" };
    const brief = await this.call("check_in", feel);
    if (brief.today.date !== this.day) this.faults.push(`${this.day}: the coach says that it is ${brief.today.date}`);
    this.faults.push(...todayIsSafeOrAdvisedAgainst(this.coach, brief).map((fault) => `${this.day}: ${fault}`));
    const steps = String(brief.next_steps ?? "");
    const version = situationOf(this.coach).plan.version;
    if (brief.advice.proposal_id) await this.call("apply_plan", { proposal_id: brief.advice.proposal_id });
    if (/propose_plan/.test(steps)) await this.accept("propose_plan", {}, "plan");
    else
      for (const op of ["roll", "refit", "fitness"].filter((word) => steps.includes(`with ${word}`)))
        await this.change({ op });
    this.repairs += Number(/refit/.test(steps));
    if (index > 0 && startOfWeek(this.day, this.athlete.weekStart) === this.day) await this.reviewWeek();
    for (const { planned, done } of brief.unsettled ?? []) {
      await this.call("match_activity", {
        workout_id: planned[0].split(" ")[0],
        activity_ids: [done[0].split(" ")[0]],
      });
    }
    if (
      index % 7 === 0 ||
      brief.stale_deliveries ||
      this.notes.length > 0 ||
      situationOf(this.coach).plan.version !== version
    )
      await this.deliver();
    return brief;
  }

  tick({ id, date }) {
    const file = join(this.coach.notebook.folder, "weeks", `${startOfWeek(date, this.athlete.weekStart)}.md`);
    const items = readFileSync(file, "utf8").split(/^(?=- \[)/m);
    writeFileSync(
      file,
      items.map((item) => (new RegExp(`\\b${id}\\b`).test(item) ? item.replace("- [ ]", "- [x]") : item)).join(""),
    );
  }

  /** What they really did, so they stand by it when asked. */
  async tell(activity) {
    const logged = await this.call("log_activity", activity);
    if (logged.doubt) await this.call("log_activity", { id: logged.activity.id, confirmed: true });
  }

  async train(workout, clock) {
    const { records, runsEasyTooFast } = this.athlete;
    if (workout.kind !== "race" && this.dice.chance(MISSED_SHARE)) return "missed";
    if (["cycling", "swimming"].includes(workout.sport) && (records !== "ticks" || workout.kind === "race")) {
      const durationS = Math.round(workout.durationS * (0.96 + this.dice.roll() * 0.1));
      const distanceM = workout.distanceM ?? Math.round(durationS * (workout.sport === "cycling" ? 0.72 : 0.06)) * 10;
      const told = {
        date: this.day,
        sport: workout.sport,
        distance: `${Math.round(distanceM)}m`,
        duration: formatHours(durationS),
      };
      await this.tell({
        ...told,
        start_time: clock,
        race: workout.kind === "race",
        ...(workout.quality && { effort: 7 }),
      });
      return `${workout.sport} ${Math.round(durationS / 60)}min`;
    }
    if (workout.sport !== "running")
      return (await this.call("match_activity", { workout_id: workout.id, state: "done" })).state;
    if (records === "ticks" && workout.kind !== "race") return this.tick(workout) ?? "ticked";
    const distanceM =
      Math.round((workout.distanceM * (workout.kind === "race" ? 1 : 0.96 + this.dice.roll() * 0.1)) / 10) * 10;
    const durationS = Math.round(
      ((workout.durationS * distanceM) / workout.distanceM) * (runsEasyTooFast && !workout.quality ? 0.92 : 1),
    );
    this.ranM += distanceM;
    const told = {
      date: this.day,
      sport: "running",
      distance: `${distanceM}m`,
      duration: formatHours(durationS),
      start_time: clock,
    };
    // The fakes keep their clocks in UTC.
    if (records === "watch" && workout.kind !== "race")
      this.fake.addRun({ start: `${this.day}T${clock}:00Z`, distanceM, durationS });
    else await this.tell({ ...told, race: workout.kind === "race" });
    return `${(distanceM / 1000).toFixed(1)}km`;
  }

  async live(index) {
    this.notes = [];
    this.at("07:00");
    await this.lifeHappens(index);
    this.at("07:00");
    const brief = await this.morning(index);
    this.at("21:00");
    const toDo = situationOf(this.coach).plan.workouts.filter(({ date }) => date === this.day);
    const done = [];
    let minute = toDo.length > 2 ? 7 * 60 + 30 : 10 * 60;
    for (const workout of toDo) {
      const clock = [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
      done.push(`${workout.kind} ${await this.train(workout, clock)}`);
      minute += Math.ceil((1.07 * workout.durationS) / 60) + (workout.brick || workout.raceId ? 3 : 150);
    }
    await this.call("check_in");

    const situation = situationOf(this.coach);
    const faults = [
      ...pastIsUnchanged(situation, this.past),
      ...totalsAddUp(this.coach, situation, this.ranM),
      ...notebookAgrees(this.coach, situation),
      ...calendarHolds(this.fake, this.approved, situation),
    ];
    this.faults.push(...faults.map((fault) => `${this.day}: ${fault}`));
    const problems = (brief.plan_problems ?? []).map(({ rule }) => rule);
    this.diary.push([this.day, brief.advice.action, ...done, ...problems, ...this.notes].join(" | "));
    this.day = addDays(this.day, 1);
  }
}

/** It stops at the first day with a fault, since the later ones would only repeat it. */
export async function liveSeason(seed: number, weeks: number, folder: string) {
  const athlete = athleteOf(seed, weeks);
  const season = new Season(athlete, await (seed % 2 === 0 ? fakeIntervals() : fakeGarmin()), folder);
  await season.open();
  try {
    await season.onboard();
    for (let index = 0; index < athlete.days && season.faults.length === 0; index++) await season.live(index);
  } catch (error) {
    season.faults.push(`${season.day}: ${error.message}`);
  } finally {
    season.coach.store.close();
    season.fake.server.close();
  }
  const { faults, diary, repairs } = season;
  return { faults: faults.map((fault) => `season ${seed}, ${fault}`), diary, repairs, athlete };
}

import { SPORTS } from "../../src/app.ts";
import { isWithin, weekdayOf, weekFrom } from "../../src/domain/measures/calendar.ts";
import { groupBy, sum } from "../../src/domain/measures/numbers.ts";
import { judgePlan, workoutsIn } from "../../src/domain/plan/edits/judge.ts";
import type { Workout } from "../../src/domain/workout/workout.ts";
import { say } from "../../src/text/say.ts";
import { timedDraftFor } from "../../test/support/athletes/multisport-athletes.ts";
import { audit } from "../../test/support/athletes/multisport-limits.ts";
import { athleteNamed } from "./athletes.ts";

// `npx tsx bench/multisport/show.ts [--brief] NAME…` prints each athlete's plan, week by week.

const isBrief = process.argv.includes("--brief");
const clock = (timeS: number): string =>
  `${Math.floor(timeS / 3600)}:${String(Math.floor(timeS / 60) % 60).padStart(2, "0")}`;
const total = (workouts: Workout[]): string =>
  clock(sum(workouts, ({ kind, durationS }) => (kind === "race" ? 0 : durationS)));

for (const name of process.argv.slice(2).filter((word) => word !== "--brief")) {
  const situation = athleteNamed(name);
  const { plan, assumptions, cautions, questions } = timedDraftFor(situation);
  const findings = judgePlan(plan, { sports: SPORTS, situation });
  const { athlete, health, today } = situation;
  console.log(`# ${name}, ${weekdayOf(today)} ${today}`, JSON.stringify([athlete, health]).replaceAll('"', ""));
  for (const race of plan.races)
    console.log(`${race.name} (${race.priority}): ${race.distanceM} m on ${weekdayOf(race.date)} ${race.date}`);
  for (const line of [...assumptions, ...cautions.map((caution) => say(caution, situation)), ...questions])
    console.log(`- ${line}`);
  for (const [kind, [one, ...others]] of groupBy(findings, ({ severity, rule }) => `${severity}, ${rule}`))
    if (one)
      console.log(
        `Finding (${kind}, 1 of ${others.length + 1}): ${say(one.message, situation)} ${say(one.repair, situation)}`,
      );
  console.log(audit(plan, situation));
  for (const [at, { start, phase, cutback }] of plan.weeks.entries()) {
    const week = plan.workouts.filter(({ date }) => isWithin(date, weekFrom(start)));
    const bySport = [...groupBy(week, ({ sport }) => sport)]
      .map(([sport, own]) => `${sport.slice(0, 2)} ${total(own)}`)
      .toSorted();
    const lines = week.map((workout) => {
      const { date, sport, durationS, quality, brick } = workout;
      const { title, text } = workoutsIn(sport, SPORTS).card(workout, plan.fitness[sport] ?? {}, situation);
      const lead = `${weekdayOf(date)} ${brick ? "+" : ""}${sport.slice(0, 2)}${quality ? "!" : ""} ${Math.round(durationS / 60)}`;
      return isBrief ? lead : `\n  ${lead} ${title}: ${text}`;
    });
    console.log(
      `${at + 1}. ${start} ${phase}${cutback ? " cutback" : ""} ${total(week)} (${bySport.join(", ")}) ${lines.join(isBrief ? ", " : "")}`,
    );
  }
}

import { planRaceDay } from "../../coach/planning/plan-race-day.ts";
import { type Curve, interpolate, range } from "../../domain/measures/numbers.ts";
import type { Course } from "../../domain/ports/racing.ts";
import { courseFacts, goalDistance } from "../../text/race-text.ts";
import { card } from "../../views/chat/parts.ts";
import { raceView } from "../../views/chat/race.ts";
import { type Content, html } from "../../views/dashboard/html.ts";
import { dotted } from "../../views/dashboard/parts.ts";
import { healthCard } from "../../views/dashboard/today.ts";
import { planRaceDayTool, raceQuestionOf } from "../record/plan-race-day.ts";
import { argumentsOf, chartOptions, pageOf, type Reading } from "./reading.ts";

const PROFILE_STEPS = 180;

/** A road course's file has far more points than a chart has room for. */
function profileOf(course: Course | undefined): Curve | undefined {
  if (!course || "hills" in course || course.heights.length === 0) return undefined;
  return range(PROFILE_STEPS + 1).map((step) => {
    const atM = (course.lengthM * step) / PROFILE_STEPS;
    return [atM, interpolate(course.heights, atM)];
  });
}

export async function draw({ coach, situation, id, args }: Reading): Promise<Content> {
  const page = pageOf(situation);
  const { words, dates, format } = page;
  const only = (text: string): Content => [
    healthCard(page),
    card(words("notebook.race.title"), undefined, html`<p>${text}</p>`),
  ];
  // A view opens no file, since a client asks before a path is read. A goal has kept its course, and a what-if has not.
  const { course: path, course_unit: _unit, ...asked } = args;
  if (path !== undefined && id === undefined) return only(words("chat.race.fromFile"));
  const question = raceQuestionOf(argumentsOf(planRaceDayTool, id === undefined ? asked : { ...asked, goal_id: id }));
  const { race, planned } = await planRaceDay(coach, { ...question, onlyLooks: true });
  if (!planned) return only(words("notebook.race.onHold"));
  const { plan, named, course } = planned;
  const heights = plan.byLegs?.heights ?? profileOf(course);
  const stationsM = plan.byLegs?.legs.flatMap(({ name, toM }) => (name === undefined ? [] : toM)) ?? [];
  const chart =
    heights &&
    (await import("../../views/charts/index.ts")).courseChart({ heights, stationsM }, chartOptions(situation));
  return raceView(
    {
      about: race ? dotted([dates.full(race.date), ...courseFacts(race, format)]) : words("notebook.race.title"),
      name: race?.name ?? goalDistance(named, format),
      distanceM: named.distanceM,
      plan,
      chart,
    },
    page,
  );
}

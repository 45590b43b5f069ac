import { round } from "../../domain/measures/numbers.ts";
import { MINUTE_S, unitLengthM } from "../../domain/measures/units.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { doneText, plannedText } from "../../domain/plan/week-text.ts";
import type { Situation } from "../../domain/situation.ts";
import { FILES, link, weekFile } from "../links.ts";
import { callout, inline, lines, type Part, plain, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Voice } from "./page.ts";
import { page } from "./page.ts";
import { isNear, sportItems, total, workoutItems, workoutRemarks } from "./workout-items.ts";

function keyCallout(view: WorkoutView, voice: Voice): Part {
  const title = inline([voice.dates.withWeekday(view.workout.date), plain(view.title)]);
  return callout("tip", title, [lines([view.purpose && plain(view.purpose), ...workoutRemarks(view, voice)])]);
}

export function weekPages(weeks: readonly WeekView[], plan: Plan, situation: Situation, voice: Voice): Page[] {
  const { format } = situation;
  const { words } = voice;
  return weeks.map((week, index) => {
    const { start, end, number, phase, cutback, horizon, byTime } = week;
    const fileName = weekFile(start);
    const [previous, next] = [weeks[index - 1], weeks[index + 1]];
    const length = (metres: number): number | undefined =>
      byTime || week.bySport ? undefined : round(metres / unitLengthM(format.units), 1);
    const unit = format.units === "imperial" ? "mi" : "km";
    const explained = isNear(week) ? week.workouts.filter(({ workout }) => workout.priority === "key") : [];
    return page({
      fileName,
      kind: "week",
      title: inline([words("notebook.week.title", { number }), voice.dates.span(start, end)]),
      language: voice.language,
      properties: {
        week: number,
        start,
        end,
        phase,
        [`planned_${unit}`]: length(week.distanceM),
        [`done_${unit}`]: week.done.distanceM > 0 ? length(week.done.distanceM) : undefined,
        planned_climb_m: Math.round(week.ascentM) || undefined,
        done_climb_m: Math.round(week.done.ascentM) || undefined,
        planned_minutes: Math.round(week.durationS / MINUTE_S),
        ...Object.fromEntries(
          (week.bySport ?? []).flatMap(({ sport, planned, done }) => [
            [`planned_${sport}_minutes`, Math.round(planned.durationS / MINUTE_S)],
            [`done_${sport}_minutes`, Math.round(done.durationS / MINUTE_S) || undefined],
          ]),
        ),
      },
      parts: [
        inline([
          previous &&
            link(`← ${words("notebook.week.title", { number: previous.number })}`, fileName, weekFile(previous.start)),
          link(words("notebook.links.plan"), fileName, FILES.plan),
          next && link(`${words("notebook.week.title", { number: next.number })} →`, fileName, weekFile(next.start)),
        ]),
        lines([
          inline([
            `**${words(`phase.${phase}`)}**`,
            cutback && words("notebook.week.cutback"),
            week.durationS > 0 &&
              (week.isTrail
                ? plannedText(week, format)
                : total(week, !byTime && week.distanceM > 0 && format.distance(week.distanceM), format, voice)),
            week.done.count > 0 && words("notebook.week.done", { distance: doneText(week.done, week, format) }),
          ]),
          ...sportItems(week, format),
          (horizon === "outlook" || horizon === "outline") && words(`notebook.week.${horizon}`),
        ]),
        section(2, words("notebook.week.workouts"), [
          workoutItems(week, plan, situation, voice),
          isNear(week) && `*${words("notebook.week.hint")}*`,
        ]),
        ...explained.map((view) => keyCallout(view, voice)),
        notesSection(words),
      ],
    });
  });
}

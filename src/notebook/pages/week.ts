import { round } from "../../domain/numbers.ts";
import type { Plan } from "../../domain/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import { MINUTE_S, unitLengthM } from "../../domain/units.ts";
import { FILES, link, weekFile } from "../links.ts";
import { callout, inline, lines, type Part, plain, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Voice } from "../words/words.ts";
import { page } from "./page.ts";
import { isNear, total, workoutItems } from "./workout-items.ts";

function keyCallout({ workout, title, purpose, fallback, fuelling }: WorkoutView, { words, dates }: Voice): Part {
  const remark = (label: string, text: string | undefined): Part => text && `*${label}:* ${plain(text)}`;
  return callout("tip", inline([dates.withWeekday(workout.date), plain(title)]), [
    lines([purpose && plain(purpose), remark(words.week.fallback, fallback), remark(words.week.fuelling, fuelling)]),
  ]);
}

export function weekPages(weeks: readonly WeekView[], plan: Plan, situation: Situation, voice: Voice): Page[] {
  const { format } = situation;
  const words = voice.words.week;
  return weeks.map((week, index) => {
    const { start, end, number, phase, cutback, horizon, byTime } = week;
    const fileName = weekFile(start);
    const [previous, next] = [weeks[index - 1], weeks[index + 1]];
    const length = (metres: number): number | undefined =>
      byTime ? undefined : round(metres / unitLengthM(format.units), 1);
    const unit = format.units === "imperial" ? "mi" : "km";
    const explained = isNear(week) ? week.workouts.filter(({ workout }) => workout.priority === "key") : [];
    return page({
      fileName,
      kind: "week",
      title: inline([words.title(number), voice.dates.span(start, end)]),
      language: voice.language,
      properties: {
        week: number,
        start,
        end,
        phase,
        [`planned_${unit}`]: length(week.distanceM),
        [`done_${unit}`]: week.doneM > 0 ? length(week.doneM) : undefined,
        planned_minutes: Math.round(week.durationS / MINUTE_S),
      },
      parts: [
        inline([
          previous && link(`← ${words.title(previous.number)}`, fileName, weekFile(previous.start)),
          link(voice.words.links.plan, fileName, FILES.plan),
          next && link(`${words.title(next.number)} →`, fileName, weekFile(next.start)),
        ]),
        lines([
          inline([
            `**${words.phases[phase]}**`,
            cutback && words.cutback,
            week.durationS > 0 && total(week, byTime, format, voice),
            !byTime && week.doneM > 0 && words.done(format.distance(week.doneM)),
          ]),
          (horizon === "outlook" || horizon === "outline") && words[horizon],
        ]),
        section(2, words.workouts, [workoutItems(week, plan, situation, voice), isNear(week) && `*${words.hint}*`]),
        ...explained.map((view) => keyCallout(view, voice)),
        notesSection(voice.words),
      ],
    });
  });
}

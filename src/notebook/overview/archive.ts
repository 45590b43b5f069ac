import { isSetByTime } from "../../domain/athlete/fitness.ts";
import { isWithin, weekFrom, weeksAndDays } from "../../domain/measures/calendar.ts";
import { sum } from "../../domain/measures/numbers.ts";
import type { PlanWeek } from "../../domain/plan/plan.ts";
import { planName } from "../../domain/plan/plan-name.ts";
import { bullets, callout, inline, lines, type Part, plain, plainLines, section, table } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { page } from "../pages/page.ts";
import { archiveFile, type EndedPlan, goalFacts, phaseCell, unbroken, type View } from "./view.ts";

export function archivePage(view: View, ended: EndedPlan): Page {
  const { plan, on, result } = ended;
  const { situation, words, dates, primarySport } = view;
  const { format, language } = situation;

  const row = (week: PlanWeek, at: number): Part[] => {
    const days = weekFrom(week.start);
    const timed = ended.timedSportsOn(week.start);
    const counted = timed.length > 0 ? timed : [primarySport];
    const own = plan.workouts.filter(({ sport, date }) => counted.includes(sport) && isWithin(date, days));
    const total =
      timed.length > 0 || isSetByTime(plan.fitness[primarySport])
        ? format.duration(sum(own, ({ durationS }) => durationS))
        : format.distance(sum(own, ({ distanceM = 0 }) => distanceM));
    return [unbroken(`${at + 1} · ${dates.short(week.start)}`), phaseCell(week, view), unbroken(total)];
  };
  return page({
    fileName: archiveFile(ended),
    kind: "archive",
    title: plain(planName(plan, situation)),
    language,
    properties: { version: plan.version, start: plan.startDate, end: plan.endDate, weeks: plan.weeks.length },
    parts: [
      inline([
        words("notebook.season.ended", { day: dates.full(on) }),
        words("notebook.season.length", weeksAndDays({ from: plan.startDate, to: plan.endDate })),
      ]),
      callout("note", words("notebook.season.result"), [plainLines(result)]),
      bullets(plan.races.map((race) => lines([`**${plain(race.name)}**`, goalFacts(race, view)]))),
      section(2, words("notebook.season.weeks"), [
        table(
          [words("notebook.season.week"), words("notebook.season.phase"), words("chart.planned")],
          plan.weeks.map(row),
        ),
        plan.weeks.some(({ cutback }) => cutback) && `*${words("notebook.season.cutbackKey")}*`,
      ]),
    ],
  });
}

import type { SportName } from "../../domain/activity/sport-names.ts";
import { DEFAULT_SPORT, ENDURANCE_SPORTS, sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import { addDays, earlier, weeksAndDays } from "../../domain/measures/calendar.ts";
import type { Direction, Plan } from "../../domain/plan/plan.ts";
import { planName } from "../../domain/plan/plan-name.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import { doneText, plannedText, sportsText } from "../../domain/plan/week-text.ts";
import type { SportZones } from "../../domain/ports/sport.ts";
import type { MessageKey } from "../../text/message.ts";
import { FILES, link, weekFile } from "../links.ts";
import { bullets, callout, inline, lines, type Part, plain, section, table } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { page } from "../pages/page.ts";
import { targetsTitle, zoneHeading } from "../pages/zones.ts";
import {
  archiveFile,
  CALENDAR_FILE,
  chart,
  goalFacts,
  phaseCell,
  raceFile,
  sentenceCase,
  unbroken,
  type View,
} from "./view.ts";

const DIRECTION_DAYS = 28;
function legendOf(sports: readonly SportName[]): MessageKey[] {
  const others = ENDURANCE_SPORTS.filter((sport) => sport !== DEFAULT_SPORT).filter((sport) => sports.includes(sport));
  return [
    ...(sports.includes("running") ? (["notebook.legend.zones", "notebook.legend.repeats"] as const) : []),
    ...others.map((sport) => `notebook.legend.${sport}` as const),
    others.length > 0 ? "notebook.legend.keyWorkouts" : "notebook.legend.priorities",
  ];
}

function directionParts(directions: readonly Direction[], plan: Plan, { situation, words, dates }: View): Part[] {
  const spanOf = (at: number): string => {
    const from = directions[at]?.from ?? plan.startDate;
    const next = directions[at + 1]?.from ?? addDays(from, DIRECTION_DAYS);
    return dates.span(from, earlier(addDays(next, -1), plan.endDate));
  };
  const current = Math.max(
    0,
    directions.findLastIndex(({ from }) => from <= situation.today),
  );
  const now = directions[current];
  const aims = (["improve", "maintain", "measure"] as const).map(
    (key) => now && `*${words(`notebook.season.${key}`)}${words("notebook.colon")}* ${plain(now[key])}`,
  );
  const later = directions.map(({ improve }, at) => at > current && `**${spanOf(at)}** · ${plain(improve)}`);
  return [now && callout("tip", spanOf(current), [lines(aims)]), bullets(later)];
}

/** A narrow cell may break between its amounts, and never within one. */
function inCell(amounts: string): string {
  return amounts.split(", ").map(unbroken).join(", ");
}

function weeksParts(view: View): Part[] {
  const { weeks, words, dates } = view;
  const { format } = view.situation;
  const row = (week: WeekView): Part[] =>
    [
      link(unbroken(`${week.number} · ${dates.short(week.start)}`), FILES.plan, weekFile(week.start)),
      phaseCell(week, view),
      inCell([plannedText(week, format), sportsText(week, "planned", format)].filter(Boolean).join(": ")),
      week.done.count > 0 && inCell(doneText(week.done, week, format)),
    ].map((cell) => (cell && week.horizon === "firm" ? `**${cell}**` : cell));
  return [
    table(
      [
        words("notebook.season.week"),
        words("notebook.season.phase"),
        words("chart.planned"),
        words("notebook.season.done"),
      ],
      weeks.map(row),
    ),
    `*${[weeks.some(({ cutback }) => cutback) && words("notebook.season.cutbackKey"), words("notebook.season.horizons")].filter(Boolean).join(" ")}*`,
  ];
}

/** A list, since how a zone feels is too long for a table on a phone. */
function pacesSection(sheet: SportZones, all: readonly SportZones[], { words }: View): Part {
  const { names, paces, efforts } = sheet;
  const item = (zone: string): string =>
    lines([
      inline([`**${sentenceCase(names?.[zone] ?? zone)}**`, paces?.[zone] && plain(paces[zone])]),
      efforts[zone] && sentenceCase(efforts[zone]),
    ]);
  const zones = Object.keys({ ...paces, ...efforts });
  return section(2, zoneHeading(targetsTitle(sheet, words), sheet, all, words), [bullets(zones.map(item))]);
}

function shelves({ situation, racePlans, archived, words, dates }: View): Part[] {
  const races = racePlans.map(({ race }) =>
    inline([link(plain(race.name), FILES.plan, raceFile(race)), dates.full(race.date)]),
  );
  const plans = archived.map((ended) =>
    lines([
      inline([link(plain(planName(ended.plan, situation)), FILES.plan, archiveFile(ended)), dates.full(ended.on)]),
      plain(ended.result),
    ]),
  );
  return [
    section(2, words("notebook.season.racePlans"), [bullets(races)]),
    section(2, words("notebook.season.archive"), [bullets(plans)]),
  ];
}

export function seasonPage(view: View, directions: readonly Direction[], zones: readonly SportZones[]): Page {
  const { situation, weeks, words, dates } = view;
  const { plan, language, format } = situation;
  const common = { fileName: FILES.plan, kind: "plan", language };
  if (!plan)
    return page({
      ...common,
      title: words("notebook.noPlan.title"),
      parts: [words("notebook.noPlan.text"), ...shelves(view)],
    });

  const { version, startDate: start, endDate: end, races } = plan;
  const main = races.find(({ priority }) => priority === "A") ?? races[0];
  const raceItems = races.map((race) =>
    lines([
      inline([`**${plain(race.name)}**`, words("notebook.goals.priority", { priority: race.priority })]),
      goalFacts(race, view),
    ]),
  );
  return page({
    ...common,
    title: plain(planName(plan, situation)),
    properties: { version, start, end, race_date: main?.date, weeks: weeks.length, units: format.units },
    parts: [
      inline([
        dates.span(start, end),
        words("notebook.season.length", weeksAndDays({ from: start, to: end })),
        words("notebook.season.version", { version }),
      ]),
      chart("volume", FILES.plan, view),
      bullets(raceItems),
      section(2, words("notebook.season.direction"), directionParts(directions, plan, view)),
      section(2, words("notebook.season.weeks"), weeksParts(view)),
      ...zones.map((sheet) => pacesSection(sheet, zones, view)),
      section(2, words("notebook.season.legend"), [
        bullets(legendOf(sportsInPlay(situation)).map((key) => words(key))),
      ]),
      words("notebook.season.calendar", { file: link(CALENDAR_FILE, FILES.plan, CALENDAR_FILE) }),
      ...shelves(view),
    ],
  });
}

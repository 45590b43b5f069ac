import type { ClubWorkout } from "../../domain/athlete/athlete.ts";
import type { Goal } from "../../domain/athlete/goal.ts";
import { upcomingRaces } from "../../domain/athlete/goal.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { Units } from "../../domain/measures/units.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Equipment, LiftingDay, OwnSession, StrengthSettings } from "../../domain/workout/lift.ts";
import { printLifts } from "../../domain/workout/lift.ts";
import { printWorkout } from "../../domain/workout/notation/print.ts";
import type { Step } from "../../domain/workout/workout.ts";
import { formatClock, formatDuration, formatFor } from "../../text/format.ts";
import { courseFacts } from "../../text/race-text.ts";
import { bullets, code, inline, lines, type Part, plain, section } from "../markdown.ts";
import type { Voice } from "./page.ts";

// The athlete sheet's three lists, an entry to a line. `edits/sheet-entries.ts` reads the lines back, so dates and
// quantities are in the notation, and a name is bold to tell it from a keyword.

export const LIST_HEADINGS = {
  goals: "notebook.goals.heading",
  clubs: "notebook.athlete.club",
  strength: "notebook.athlete.strength",
} as const;

export type ListName = keyof typeof LIST_HEADINGS;

export type StrengthEntry = { perWeek: number } | LiftingDay | OwnSession;

export interface SheetVoice extends Voice {
  units: Units;
}

const bold = (name: string): string => `**${plain(name)}**`;

export function goalsListed({ goals, today }: Situation): Goal[] {
  return [...upcomingRaces(goals, today), ...goals.filter(({ date }) => date === undefined)];
}

function goalText(goal: Goal, { words, units, language }: SheetVoice): string {
  return inline([
    bold(goal.name),
    goal.date ?? words("notebook.goals.aim"),
    ...courseFacts(goal, formatFor(units, language)),
    goal.targetTimeS !== undefined && words("notebook.goals.target", { time: formatClock(goal.targetTimeS) }),
    goal.date !== undefined && words("notebook.goals.priority", { priority: goal.priority }),
  ]);
}

/** The comment, which no reader shows, is how a renamed goal is known again. */
export function goalEntryLine(goal: Goal, voice: SheetVoice): string {
  return `${goalText(goal, voice)} <!-- ${goal.id} -->`;
}

export function clubLine(
  { day, name, sport, steps, isHard, text }: ClubWorkout,
  { words, dates, units }: SheetVoice,
): string {
  return inline([
    dates.weekday(day),
    name && bold(name),
    sport && words(`notebook.athlete.values.${sport}`),
    code(text ?? printWorkout(steps, units)),
    isHard && words("notebook.athlete.hard"),
  ]);
}

export function strengthEntries({ perWeek, days = [], programme = [] }: StrengthSettings = {}): StrengthEntry[] {
  return [...(perWeek === undefined ? [] : [{ perWeek }]), ...days, ...programme];
}

export function strengthLine(entry: StrengthEntry, { words, dates, units }: SheetVoice): string {
  if ("perWeek" in entry) return words("notebook.athlete.sessions", { count: entry.perWeek });
  if ("name" in entry)
    return inline([
      bold(entry.name),
      entry.heavyLegs && words("notebook.athlete.heavyLegs"),
      entry.lifts.length > 0 && code(printLifts(entry.lifts, formatFor(units))),
    ]);
  const { day, equipment, without = [], maxTimeS } = entry;
  const item = (name: Equipment): string => words(`notebook.athlete.values.${name}`);
  return inline([
    dates.weekday(day),
    equipment && (equipment.map(item).join(", ") || words("notebook.athlete.bodyweight")),
    ...without.map((name) => words("notebook.athlete.without", { item: item(name) })),
    maxTimeS !== undefined && `≤ ${formatDuration(maxTimeS)}`,
  ]);
}

/** Lines that the list would take. */
export function exampleLines(list: ListName, today: Day, voice: SheetVoice): string[] {
  const { words } = voice;
  if (list === "goals") {
    const [name, date] = [words("notebook.athlete.examples.goal"), `${Number(today.slice(0, 4)) + 1}-05-20`];
    return [goalText({ id: "", name, date, distanceM: 10_000, targetTimeS: 3000, priority: "B" }, voice)];
  }
  if (list === "clubs") {
    const steps: Step[] = [{ role: "work", durationS: 3600 }];
    return [clubLine({ day: "tue", name: words("notebook.athlete.examples.club"), steps, isHard: true }, voice)];
  }
  const entries: StrengthEntry[] = [
    { perWeek: 1 },
    { day: "fri", equipment: ["dumbbells"], maxTimeS: 1800 },
    {
      name: words("notebook.athlete.examples.session"),
      heavyLegs: true,
      lifts: [{ exercise: "squat", sets: 3, reps: 8 }],
    },
  ];
  return entries.map((entry) => strengthLine(entry, voice));
}

/** It is there even when empty, so that a first line can be added. */
export function listSection(list: ListName, situation: Situation, pageVoice: Voice): Part {
  const { athlete, today, format } = situation;
  const voice = { ...pageVoice, units: format.units };
  const entries = {
    goals: () => goalsListed(situation).map((goal) => goalEntryLine(goal, voice)),
    clubs: () => (athlete.clubWorkouts ?? []).map((club) => clubLine(club, voice)),
    strength: () => strengthEntries(athlete.strength).map((entry) => strengthLine(entry, voice)),
  };
  const hint = lines([`*${voice.words("notebook.athlete.listHint")}*`, ...exampleLines(list, today, voice)]);
  return section(2, voice.words(LIST_HEADINGS[list]), [bullets(entries[list]()), hint.replace(/^/gm, "> ")]);
}

import type { ClubWorkout, DayAvailability, StatedRunning } from "../../domain/athlete.ts";
import { capitalise, type Format, formatDuration } from "../../domain/format.ts";
import { upcomingRaces } from "../../domain/goal.ts";
import type { JournalEntry } from "../../domain/journal.ts";
import {
  type LiftingDay,
  liftingDayLimits,
  type OwnSession,
  printLifts,
  type StrengthSettings,
} from "../../domain/lift.ts";
import { printWorkout } from "../../domain/notation/print.ts";
import type { GapAnswer, Situation } from "../../domain/situation.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import { bullets, code, inline, labelled, type Part, plain, plainLines, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { STRINGS } from "../strings.ts";
import { goalsSection } from "./goals.ts";
import { page } from "./page.ts";
import { zoneSections } from "./zones.ts";

const WORDS = STRINGS.athlete;
const { weekdays, full, span } = STRINGS.dates;

export function athletePage(
  situation: Situation,
  zones: ZoneSheet | undefined,
  journal: readonly JournalEntry[],
): Page {
  const { athlete, goals, gapAnswers, today, format } = situation;
  const aims = goals.filter(({ date }) => date === undefined);
  const withdrawn = new Set(journal.flatMap(({ retracts }) => retracts ?? []));
  const lessons = journal.filter(({ id, tag }) => tag === "lesson" && !withdrawn.has(id));
  const gap = ({ from, to, was }: GapAnswer): string => `${span(from, to)} ${to.slice(0, 4)}: ${WORDS.gapKinds[was]}`;
  return page("athlete", WORDS.title, { units: format.units, timezone: athlete.timezone }, [
    goalsSection([...upcomingRaces(goals, today), ...aims], format),
    zones && zoneSections(zones),
    weekSection(situation),
    choicesSection(situation),
    athlete.strength && strengthSection(athlete.strength, format),
    athlete.statedRunning && statedSection(athlete.statedRunning, format),
    section(2, WORDS.gaps, [bullets(gapAnswers.map(gap))]),
    section(2, WORDS.lessons, [bullets(lessons.map(({ text }) => plainLines(text)))]),
    aboutSection(situation),
  ]);
}

/** Unknown is not zero: a fact that was never given has no line. */
function fact<Value>(label: string, value: Value | undefined, show: (value: Value) => string): Part {
  return value !== undefined && labelled(label, show(value));
}

function weekSection({ athlete, format }: Situation): Part {
  const available = ({ day, maxTimeS }: DayAvailability): string =>
    maxTimeS === undefined ? weekdays[day] : WORDS.upTo(weekdays[day], formatDuration(maxTimeS));
  return section(2, WORDS.week, [
    bullets([
      labelled(WORDS.days, athlete.availability?.map(available).join(", ") ?? WORDS.anyDay),
      fact(WORDS.longRunDay, athlete.longRunDay, (day) => weekdays[day]),
      fact(WORDS.maxWeekly, athlete.maxWeeklyM, format.distance),
      fact(WORDS.weekStart, athlete.weekStart, (day) => weekdays[day]),
    ]),
  ]);
}

function choicesSection({ athlete, format }: Situation): Part {
  const club = ({ day, name, steps }: ClubWorkout): Part =>
    labelled(WORDS.club, inline([weekdays[day], name && plain(name), code(printWorkout(steps, format.units))]));
  const listed = (items: readonly string[]): string => items.join(", ") || WORDS.none;
  return section(2, WORDS.choices, [
    bullets([
      fact(WORDS.method, athlete.method, capitalise),
      fact(WORDS.maxHardRuns, athlete.maxHardRuns, String),
      ...(athlete.clubWorkouts ?? []).map(club),
      fact(WORDS.equipment, athlete.equipment, listed),
      fact(WORDS.avoid, athlete.avoid, listed),
      fact(WORDS.crossTraining, athlete.crossTraining, String),
    ]),
  ]);
}

function strengthSection({ perWeek, days, programme = [] }: StrengthSettings, format: Format): Part {
  const liftingDay = (day: LiftingDay): string => {
    const limits = liftingDayLimits(day).join(", ");
    return limits ? `${weekdays[day.day]} (${limits})` : weekdays[day.day];
  };
  const own = ({ name, heavyLegs, lifts }: OwnSession): Part =>
    labelled(
      WORDS.ownSession,
      inline([plain(name), heavyLegs && WORDS.heavyLegs, lifts.length > 0 && code(printLifts(lifts, format))]),
    );
  return section(2, WORDS.strength, [
    bullets([
      fact(WORDS.sessionsPerWeek, perWeek, String),
      fact(WORDS.liftingDays, days, (all) => all.map(liftingDay).join(", ")),
      ...programme.map(own),
    ]),
  ]);
}

function statedSection(stated: StatedRunning, format: Format): Part {
  return section(2, WORDS.stated, [
    WORDS.statedOn(full(stated.statedOn)),
    bullets([
      fact(WORDS.weekly, stated.weeklyM, format.distance),
      fact(WORDS.longest, stated.longestM, format.distance),
      fact(WORDS.runsPerWeek, stated.runsPerWeek, String),
      fact(WORDS.unbroken, stated.unbrokenS, formatDuration),
    ]),
  ]);
}

function aboutSection({ athlete, timeZone, format }: Situation): Part {
  return section(2, WORDS.about, [
    bullets([
      fact(WORDS.name, athlete.name, plain),
      fact(WORDS.birthYear, athlete.birthYear, String),
      fact(WORDS.sex, athlete.sex, (sex) => WORDS.sexes[sex]),
      fact(WORDS.maxHr, athlete.maxHr, WORDS.bpm),
      fact(WORDS.thresholdHr, athlete.thresholdHr, WORDS.bpm),
      fact(WORDS.aerobicThresholdHr, athlete.aerobicThresholdHr, WORDS.bpm),
      fact(WORDS.restingHr, athlete.restingHr, WORDS.bpm),
      labelled(WORDS.units, WORDS.unitNames[format.units]),
      labelled(WORDS.timeZone, plain(athlete.timezone ?? WORDS.assumedZone(timeZone))),
    ]),
  ]);
}

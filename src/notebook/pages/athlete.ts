import type { DayAvailability, StatedRunning } from "../../domain/athlete.ts";
import { type Format, formatDuration } from "../../domain/format.ts";
import { upcomingRaces } from "../../domain/goal.ts";
import type { JournalEntry } from "../../domain/journal.ts";
import type { GapAnswer, Situation } from "../../domain/situation.ts";
import type { ZoneSheet } from "../../domain/sport.ts";
import { bullets, labelled, type Part, plain, plainLines, section } from "../markdown.ts";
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
  const lessons = journal.filter(({ tag }) => tag === "lesson");
  const gap = ({ from, to, was }: GapAnswer): string => `${span(from, to)} ${to.slice(0, 4)}: ${WORDS.gapKinds[was]}`;
  return page("athlete", WORDS.title, { units: format.units, timezone: athlete.timezone }, [
    goalsSection([...upcomingRaces(goals, today), ...aims], format),
    zones && zoneSections(zones),
    weekSection(situation),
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
      fact(WORDS.restingHr, athlete.restingHr, WORDS.bpm),
      labelled(WORDS.units, WORDS.unitNames[format.units]),
      labelled(WORDS.timeZone, plain(athlete.timezone ?? WORDS.assumedZone(timeZone))),
    ]),
  ]);
}

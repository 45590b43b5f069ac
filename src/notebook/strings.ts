import { type Day, type Weekday, weekdayOf } from "../domain/calendar.ts";
import { capitalise, formatCount } from "../domain/format.ts";
import type { JournalTag } from "../domain/journal.ts";
import type { Phase } from "../domain/plan.ts";
import type { Horizon } from "../domain/plan-view.ts";
import type { Units } from "../domain/units.ts";

const MONTHS = "January February March April May June July August September October November December".split(" ");

function monthName(day: Day): string {
  return MONTHS[Number(day.slice(5, 7)) - 1] ?? "";
}

function dayAndMonth(day: Day): string {
  return `${Number(day.slice(8))} ${monthName(day).slice(0, 3)}`;
}

function withWeekday(day: Day): string {
  return `${capitalise(weekdayOf(day))} ${dayAndMonth(day)}`;
}

/** Every word of the notebook, apart from its placeholders and what the sport supplies. */
export const STRINGS = {
  dates: {
    short: dayAndMonth,
    withWeekday,
    full: (day: Day): string => `${withWeekday(day)} ${day.slice(0, 4)}`,
    month: (day: Day): string => `${monthName(day)} ${day.slice(0, 4)}`,
    span: (from: Day, to: Day): string => `${dayAndMonth(from)} to ${dayAndMonth(to)}`,
    weekdays: {
      mon: "Monday",
      tue: "Tuesday",
      wed: "Wednesday",
      thu: "Thursday",
      fri: "Friday",
      sat: "Saturday",
      sun: "Sunday",
    } satisfies Record<Weekday, string>,
  },
  links: { plan: "Plan", athlete: "Athlete sheet", journal: "Journal" },
  footer: "Stridebook writes this page. To change what it says, tell your coach.",
  goals: {
    heading: (count: number): string => (count === 1 ? "Goal" : "Goals"),
    priority: (priority: string): string => `${priority} race`,
    target: (time: string): string => `target ${time}`,
    aim: "long-term aim",
  },
  zones: {
    paces: "Paces",
    efforts: "Efforts",
    columns: ["Zone", "Pace", "Feel"],
    heartRate: "Heart rate",
    heartRateColumns: ["Zone", "Range"],
    equivalents: "Equivalent race times",
    equivalentColumns: ["Distance", "Time"],
  },
  plan: {
    length: (weeks: number): string => formatCount(weeks, "week"),
    version: (version: number): string => `version ${version}`,
    absences: { away: "away", ill: "ill", hurt: "hurt" },
    none: "No current plan",
    noneNote: "Tell your coach what comes next. Any earlier plan can still be shown, week by week.",
    archive: "Finished plans",
    direction: "The 28-day direction",
    improve: "Improve",
    maintain: "Maintain",
    measure: "Measure",
    legend: "Reading a workout",
    legendLines: [
      "`@` says how hard. A letter after it is the initial of a zone in the table below; `RPE` is effort out of 10.",
      "`4x(…)` means four times through what is in the brackets.",
      "In a busy week, keep the runs marked key and drop the optional ones first.",
    ],
    season: "Season",
    seasonColumns: ["Week", "From", "Phase", "Total", "Longest"],
    week: (number: number): string => `Week ${number}`,
    horizons: {
      firm: "This week",
      outlook: "Outlook",
      outline: "Outline",
      past: "Earlier weeks",
    } satisfies Record<Horizon, string>,
    horizonNotes: {
      firm: undefined,
      outlook: "Likely to hold, and adjusted to how your training goes.",
      outline: "The shape of what follows. Expect the details to change.",
      past: undefined,
    } satisfies Record<Horizon, string | undefined>,
    phases: {
      "run-walk": "Run-walk",
      break: "Break",
      return: "Return",
      base: "Base",
      build: "Build",
      peak: "Peak",
      taper: "Taper",
      race: "Race",
      recovery: "Recovery",
    } satisfies Record<Phase, string>,
    cutback: (phase: string): string => `${phase}, cutback`,
    about: (duration: string): string => `about ${duration}`,
    done: (distance: string): string => `${distance} on record`,
    rest: "Rest",
    priorities: { key: "key", normal: undefined, optional: "optional" },
    purpose: "Why",
    fallback: "On a bad day",
    fuelling: "Fuel",
    note: "Note",
  },
  athlete: {
    title: "Athlete sheet",
    about: "About you",
    name: "Name",
    birthYear: "Born",
    sex: "Sex",
    sexes: { female: "female", male: "male" },
    units: "Units",
    unitNames: { metric: "kilometres", imperial: "miles" },
    timeZone: "Time zone",
    assumedZone: (zone: string): string => `not told yet, so this computer's is used (${zone})`,
    maxHr: "Maximum heart rate",
    restingHr: "Resting heart rate",
    thresholdHr: "Threshold heart rate",
    bpm: (rate: number): string => `${rate} bpm`,
    week: "Your week",
    days: "Running days",
    anyDay: "any day",
    upTo: (day: string, time: string): string => `${day} (up to ${time})`,
    longRunDay: "Long run",
    weekStart: "Week starts on",
    maxWeekly: "Most in a week",
    aerobicThresholdHr: "Aerobic threshold heart rate",
    choices: "How you train",
    method: "Method",
    maxHardRuns: "Most hard runs in a week",
    club: "Club workout",
    equipment: "Equipment",
    avoid: "Left out",
    none: "none",
    crossTraining: "In place of running when hurt",
    strength: "Strength",
    sessionsPerWeek: "Sessions a week",
    liftingDays: "Lifting days",
    ownSession: "Your own session",
    heavyLegs: "heavy legs",
    stated: "Your running, in your words",
    statedOn: (day: string): string => `As you told it on ${day}.`,
    weekly: "A usual week",
    longest: "Longest recent run",
    runsPerWeek: "Runs a week",
    unbroken: "Without walking",
    gaps: "Gaps in the record",
    gapKinds: { time_off: "time off", missing_data: "you ran, but the data is missing" },
    lessons: "Your lessons",
  },
  journal: {
    title: "Decision journal",
    intro: "What was decided and why, newest first.",
    why: "Why",
    withdrawn: "withdrawn",
    planVersion: (version: number): string => `Plan version ${version}`,
    tags: {
      decision: "Decision",
      lesson: "Lesson",
      preference: "Preference",
      health: "Health",
      note: "Note",
    } satisfies Record<JournalTag, string>,
  },
  activity: {
    type: "Type",
    context: "Confirmed context",
    wentWell: "What went well",
    toImprove: "What to improve",
    nextTwoDays: "The next two days",
    insight: "One insight",
    said: "In your words",
    figures: {
      distance: "Distance",
      duration: "Time",
      avg_hr: "Average heart rate",
      max_hr: "Highest heart rate",
      belt_speed: "Belt speed",
      incline: "Incline",
      lactate: "Lactate",
      effort: "Effort",
      carbs_per_hour: "Carbohydrate an hour",
    },
    shoes: "Shoes",
    temperature: "Temperature",
    degrees: (celsius: number, units: Units): string =>
      units === "imperial" ? `${Math.round(celsius * 1.8 + 32)} °F` : `${Math.round(celsius)} °C`,
    replaced: (now: string | undefined, recorded: string): string => `${now ?? "not counted"} (recorded: ${recorded})`,
    fromBelt: "The distance is worked out from the belt's speed.",
    leftOut: (time: string): string => `${time} is left out of the pace.`,
    joined: "Recorded in pieces, and joined into one.",
    heat: "It was hot, so it cannot mark your fitness down.",
  },
  notices: {
    notOurs: (path: string): string =>
      `${path} was not written by Stridebook, so it was left alone. Rename it, or set STRIDEBOOK_PLANS to another folder.`,
    keptAside: (fileName: string, path: string): string =>
      `${fileName} had been edited by hand. That version is kept as ${path}; the coach has not taken its changes in.`,
    anotherHome: (home: string, marker: string): string =>
      `it belongs to another Stridebook home (${home}). If that home is no longer used, delete ${marker} to hand the folder over`,
    unreadableMarker: (marker: string): string =>
      `${marker}, which says whose folder it is, cannot be read. If the folder is yours, delete that file`,
  },
};

import { formatCount } from "../../../domain/format.ts";

export const en = {
  colon: ":",
  thisWeek: "This week",
  weekOf: (week: number, of: number): string => `Week ${week} of ${of}`,
  noPlan: {
    title: "No current plan",
    text: "Tell your coach what you would like to train for, with or without a race. Your days and weeks will then appear here.",
  },
  health: {
    kinds: {
      pain: "Pain",
      illness: "Illness",
      symptom: "Symptom",
    },
    since: (day: string): string => `Since ${day}`,
  },
  today: {
    nothing: "Nothing is planned today.",
    next: "Next",
    planOver: "This plan has run its course",
    onHold: "The plan is on hold: the advice above comes before any workout below. Tell your coach when things change.",
    easyOnly: "Keep today easy, whatever is planned. Check in with your coach before you go.",
  },
  goal: {
    heading: "The goal",
    countdown: (days: number): string => (days === 0 ? "race day" : `${formatCount(days, "day")} to go`),
    forecast: "Forecast",
    range: (low: string, high: string): string =>
      `Four runners in five would finish between ${low} and ${high}, on an average course in fair weather.`,
    noForecast: "No forecast yet. A recent race or time trial will give one.",
  },
  captions: {
    load: "Fitness is your training over the last weeks, and fatigue over the last days. Form is the difference: above zero, you are fresher than usual.",
    hrv: "One morning says little. What counts is the week's mean against your own band, which appears once there are enough readings.",
  },
  season: {
    length: (weeks: number): string => formatCount(weeks, "week"),
    version: (version: number): string => `version ${version}`,
    direction: "Direction",
    improve: "Improve",
    maintain: "Maintain",
    measure: "Measure",
    weeks: "Week by week",
    week: "Week",
    phase: "Phase",
    planned: "Planned",
    done: "Done",
    cutbackKey: "↓ is a lighter week.",
    horizons: "This week is firm, the next three are likely, and the rest is an outline.",
    legend: "Reading a workout",
    calendar: (file: string): string => `To see the plan in your calendar, import ${file}.`,
    racePlans: "Race plans",
    archive: "Finished plans",
    ended: (day: string): string => `Ended on ${day}`,
    result: "Result",
  },
  legend: {
    zones:
      "`@` says how hard: `E` easy, `M` marathon, `T` threshold, `I` interval, `R` repetition. `RPE` is effort out of 10.",
    repeats: "`4x(1km @T, 1min jog)` is four times through the brackets, with a jog to recover.",
    priorities: "In a busy week, keep the key runs and drop the optional ones first.",
  },
  race: {
    title: "Race plan",
    onHold: "The race plan is on hold until this has been resolved.",
    tooHot:
      "Too hot to race for a time. Do not start, or go easy by effort and no faster than these splits. Confusion, chills or faintness mean stop and get help.",
    even: "Start easy, then hold an even effort.",
    adjusted: (time: string): string => `It would be ${time} before allowing for the course and conditions.`,
    byEffort: "With no forecast or target there are no splits. Go by effort, with the first third comfortable.",
    readiness: "Preparation",
    verdicts: {
      ready: "Ready",
      "mostly ready": "Mostly ready",
      underprepared: "Underprepared",
      "still building": "Still building",
      unknown: "Not known",
      "not fit to race today": "Not fit to race when this plan was made",
    },
    splits: "Splits",
    to: "To",
    elapsed: "Clock",
    note: "Note",
    easyStart: "easy start",
    gels: "A gel with water at each of these. Sports drink counts towards it.",
    noGels: "No gels are scheduled. For a long race, tell your coach what you have rehearsed.",
    drink: "Drink to thirst, never more, and try nothing new.",
    madeOn: (day: string): string => `Made on ${day}. Ask your coach again in race week, once the weather is known.`,
  },
};

export type ViewWords = typeof en;

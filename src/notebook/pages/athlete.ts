import { SPORT_NAMES, type SportName } from "../../domain/activity/activity.ts";
import type { DayAvailability } from "../../domain/athlete/athlete.ts";
import type { JournalEntry } from "../../domain/athlete/journal.ts";
import type { WornPair } from "../../domain/athlete/shoes/wear.ts";
import { cssText, poolOf, poolText, swumText } from "../../domain/athlete/swim-speed.ts";
import { runsOnly } from "../../domain/athlete/trained-sports.ts";
import type { Weekday } from "../../domain/measures/calendar.ts";
import type { SportZones } from "../../domain/ports/sport.ts";
import type { Situation } from "../../domain/situation.ts";
import { capitalise, formatDuration, formatFor } from "../../text/format.ts";
import { LANGUAGE_NAMES } from "../../text/language.ts";
import type { NameUnder } from "../../text/message.ts";
import { FILES } from "../links.ts";
import { blocks, bullets, callout, inline, labelled, type Part, plain, plainLines, section } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import type { Voice } from "./page.ts";
import { page } from "./page.ts";
import { listSection } from "./sheet-lists.ts";
import { zoneSections } from "./zones.ts";

type Choice = NameUnder<"notebook.athlete.values">;

/** Every field has a line, known or not, so that it can be filled in. `edits/sheet-fields.ts` reads them back. */
function profileSections(situation: Situation, { words, dates, language }: Voice): string {
  const { athlete } = situation;
  const { units } = situation.format;
  const field = <Value>(
    name: NameUnder<"notebook.athlete.fields">,
    value: Value | undefined,
    show: (value: Value) => string = String,
  ): Part => labelled(words(`notebook.athlete.fields.${name}`), value === undefined ? "—" : show(value));
  const choice = (value: Choice): string => words(`notebook.athlete.values.${value}`);
  const choices = (values: readonly Choice[]): string =>
    values.map(choice).join(", ") || words("notebook.athlete.values.none");
  const bpm = (rate: number): string => `${rate} bpm`;
  const weekday = (day: Weekday): string => dates.weekday(day);
  // Quantities are in the notation, which is the same in every language.
  const format = formatFor(units);
  const stated = athlete.statedRunning;
  const { statedTraining, statedFitness, pool, weeklyTimeS } = athlete;
  const isRunner = runsOnly(situation);
  const swimUnit = poolOf(athlete, units).unit;
  const dayText = ({ day, maxTimeS, sports }: DayAvailability): string => {
    const terms = [maxTimeS && `≤ ${formatDuration(maxTimeS)}`, sports?.map(choice).join(" + ")].filter(Boolean);
    return weekday(day) + (terms.length > 0 ? ` (${terms.join(" · ")})` : "");
  };
  const trainingText = (sport: SportName): string[] => {
    const said = statedTraining?.[sport];
    if (!said) return [];
    const figures = [
      said.weeklyS === undefined ? "?" : formatDuration(said.weeklyS),
      said.longestS !== undefined && formatDuration(said.longestS),
      said.unbrokenM !== undefined && swumText(said.unbrokenM, swimUnit),
    ];
    return [`${choice(sport)} (${figures.filter(Boolean).join(" / ")})`];
  };
  return blocks([
    callout("tip", undefined, [words("notebook.athlete.hint")]),
    section(2, words("notebook.athlete.week"), [
      bullets([
        field(isRunner ? "availability" : "training_days", athlete.availability, (days) =>
          days.map(dayText).join(", "),
        ),
        (!isRunner || weeklyTimeS !== undefined) && field("weekly_time", weeklyTimeS, formatDuration),
        field("long_run_day", athlete.longRunDay, weekday),
        field("max_weekly_distance", athlete.maxWeeklyM, format.distance),
        field("week_start", athlete.weekStart, weekday),
      ]),
    ]),
    section(2, words("notebook.athlete.choices"), [
      bullets([
        field("method", athlete.method, (method) => plain(capitalise(method))),
        field("ambition", athlete.ambition, choice),
        field("wanted_runs_per_week", athlete.wantedRunsPerWeek),
        field("max_hard_runs", athlete.maxHardRuns),
        field("equipment", athlete.equipment, choices),
        field("avoid", athlete.avoid, choices),
        field("cross_training", athlete.crossTraining, choice),
      ]),
    ]),
    section(2, words("notebook.athlete.stated"), [
      stated && words("notebook.athlete.statedOn", { day: dates.full(stated.statedOn) }),
      bullets([
        field("weekly_distance", stated?.weeklyM, format.distance),
        field("longest_run", stated?.longestM, format.distance),
        field("runs_per_week", stated?.runsPerWeek),
        field("can_run_unbroken", stated?.unbrokenS, formatDuration),
      ]),
    ]),
    Boolean(!isRunner || statedTraining || statedFitness || pool) &&
      section(2, words("notebook.athlete.otherSports"), [
        bullets([
          field("training_now", statedTraining, () => SPORT_NAMES.flatMap(trainingText).join(", ")),
          field("ftp", statedFitness?.cycling, ({ score }) => `${score}W`),
          field("css", statedFitness?.swimming, ({ score }) => cssText(score, swimUnit)),
          field("pool", pool, poolText),
        ]),
      ]),
    section(2, words("notebook.athlete.about"), [
      bullets([
        field("name", athlete.name, plain),
        field("birth_year", athlete.birthYear),
        field("sex", athlete.sex, choice),
        field("max_hr", athlete.maxHr, bpm),
        field("threshold_hr", athlete.thresholdHr, bpm),
        field("aerobic_threshold_hr", athlete.aerobicThresholdHr, bpm),
        field("resting_hr", athlete.restingHr, bpm),
        field("units", format.units, choice),
        field("language", LANGUAGE_NAMES[language]),
        field("timezone", athlete.timezone, plain),
      ]),
    ]),
  ]);
}

function shoesSection(shoes: readonly WornPair[], { format }: Situation, { words, dates }: Voice): Part {
  const item = ({ name, totalM, replaceAtM, isDefault, isRetired, isDue, lastWornOn }: WornPair): string =>
    inline([
      `**${plain(name)}**`,
      format.distance(totalM) + (isRetired ? "" : ` / ${format.distance(replaceAtM)}`),
      isDefault && words("notebook.athlete.shoes.default"),
      isRetired ? words("notebook.athlete.shoes.retired") : isDue && `**${words("notebook.athlete.shoes.due")}**`,
      lastWornOn && words("notebook.athlete.shoes.lastWorn", { day: dates.full(lastWornOn) }),
    ]);
  return (
    shoes.length > 0 &&
    section(2, words("notebook.activity.shoes"), [
      bullets(shoes.map(item)),
      `*${words("notebook.athlete.shoes.hint")}*`,
    ])
  );
}

export function athletePage(
  situation: Situation,
  zones: readonly SportZones[],
  lessons: readonly JournalEntry[],
  shoes: readonly WornPair[],
  voice: Voice,
): Page {
  const { words } = voice;
  const gaps = situation.gapAnswers.map(
    ({ from, to, was }) =>
      `${voice.dates.full(from)} – ${voice.dates.full(to)}: ${words(`notebook.athlete.gapKinds.${was}`)}`,
  );
  return page({
    fileName: FILES.athlete,
    kind: "athlete",
    title: words("notebook.links.athlete"),
    language: voice.language,
    parts: [
      listSection("goals", situation, voice),
      ...zones.map((sheet) => zoneSections(sheet, zones, words)),
      profileSections(situation, voice),
      listSection("clubs", situation, voice),
      listSection("strength", situation, voice),
      shoesSection(shoes, situation, voice),
      section(2, words("notebook.athlete.gaps"), [bullets(gaps)]),
      section(2, words("notebook.athlete.lessons"), [bullets(lessons.map(({ text }) => plainLines(text)))]),
    ],
  });
}

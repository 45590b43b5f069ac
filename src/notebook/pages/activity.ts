import type { CorrectedActivity } from "../../domain/corrections.ts";
import type { Debrief, GivenAnswer } from "../../domain/debrief.ts";
import { beltSpeedsText, type FigureName, figuresText } from "../../domain/facts-text.ts";
import { capitalise, type Format } from "../../domain/format.ts";
import { image } from "../links.ts";
import { bullets, callout, inline, labelled, lines, type Part, plain, plainLines, section } from "../markdown.ts";
import { NOTES_FOLDER, noteFileName, type Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Words } from "../words/en.ts";
import type { Voice } from "../words/words.ts";
import { page } from "./page.ts";

const REPORTED = ["incline", "lactate", "effort", "carbs_per_hour"] as const;

function degrees(celsius: number, { units }: Format): string {
  return units === "imperial" ? `${Math.round(celsius * 1.8 + 32)} °F` : `${Math.round(celsius)} °C`;
}

function answerItem({ question, choice, words: said }: GivenAnswer, words: Words["activity"]): string {
  return lines([plain(question), choice && `**${plain(choice)}**`, said && `*${words.said}:* ${plainLines(said)}`]);
}

function corrections(activity: CorrectedActivity, debrief: Debrief, format: Format, words: Words["activity"]): Part[] {
  const [now, recorded] = [figuresText(activity, format), figuresText(activity.recorded ?? {}, format)];
  const replaced = (["distance", "duration", "avg_hr", "max_hr"] as const satisfies FigureName[]).map((name) => {
    const was = recorded[name];
    return (
      was !== now[name] &&
      labelled(words.figures[name], was && `${now[name] ?? words.notCounted} (${words.recorded}: ${was})`)
    );
  });
  const { temperatureC } = debrief.weather ?? {};
  return [
    ...replaced,
    debrief.distanceFromBelt && words.fromBelt,
    now.left_out && words.leftOut(now.left_out),
    labelled(words.figures.belt_speed, debrief.beltSpeeds && beltSpeedsText(debrief.beltSpeeds, format)),
    ...REPORTED.map((name) => labelled(words.figures[name], now[name])),
    labelled(words.shoes, activity.shoes && plain(activity.shoes)),
    temperatureC !== undefined && labelled(words.temperature, degrees(temperatureC, format)),
    activity.heat && words.heat,
    labelled(words.said, activity.note && plainLines(activity.note)),
  ];
}

interface DebriefedActivity {
  activity: CorrectedActivity;
  debrief: Debrief;
  isJoined: boolean;
  hasChart: boolean;
  /** In the athlete's language. */
  typeName: string | undefined;
}

/** What was confirmed about one activity, and what the coach made of it. */
export function activityNote(
  { activity, debrief, isJoined, hasChart, typeName }: DebriefedActivity,
  format: Format,
  voice: Voice,
): Page {
  const words = voice.words.activity;
  const { id, date, sport, name } = activity;
  const { type = debrief.measuredType, wentWell, toImprove, nextTwoDays, insight } = debrief.feedback ?? {};
  const { distance, duration, pace, avg_hr } = figuresText(activity, format);
  const title = inline([
    voice.dates.full(date),
    plain(name ?? capitalise(typeName ?? voice.words.athlete.values[sport])),
  ]);
  const feedback = (heading: string, text: string | undefined): Part => section(2, heading, [text && plainLines(text)]);
  const context = [
    ...debrief.answers.map((answer) => answerItem(answer, words)),
    isJoined && words.joined,
    ...corrections(activity, debrief, format, words),
  ];
  const fileName = `${NOTES_FOLDER}/${noteFileName(activity)}`;
  return page({
    fileName,
    kind: "activity",
    title,
    language: voice.language,
    properties: { id, date, sport, type, distance, duration },
    parts: [
      lines([
        `**${inline([distance, duration, pace, avg_hr])}**`,
        labelled(words.type, name && typeName && plain(typeName)),
      ]),
      callout("tip", words.insight, [insight && plainLines(insight)]),
      hasChart && image(words.chart, fileName, `charts/${id}.svg`),
      feedback(words.wentWell, wentWell),
      feedback(words.toImprove, toImprove),
      feedback(words.nextTwoDays, nextTwoDays),
      section(2, words.context, [bullets(context)]),
      notesSection(voice.words),
    ],
  });
}

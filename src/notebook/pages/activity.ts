import type { CorrectedActivity } from "../../domain/activity/corrections.ts";
import type { Debrief, GivenAnswer } from "../../domain/activity/debrief/debrief.ts";
import { rideFigures } from "../../domain/activity/ride-figures.ts";
import { beltSpeedsText, type FigureName, figuresText, recordedText } from "../../text/facts-text.ts";
import { capitalise, type Format } from "../../text/format.ts";
import { type Reader, say } from "../../text/say.ts";
import type { Words } from "../../text/words.ts";
import { image } from "../links.ts";
import { bullets, callout, inline, labelled, lines, type Part, plain, plainLines, section } from "../markdown.ts";
import { NOTES_FOLDER, noteFileName, type Page } from "../notebook.ts";
import { notesSection } from "../own-words.ts";
import type { Voice } from "./page.ts";
import { page } from "./page.ts";

const REPORTED = ["incline", "lactate", "effort", "carbs_per_hour"] as const;

function degrees(celsius: number, { units }: Format): string {
  return units === "imperial" ? `${Math.round(celsius * 1.8 + 32)} °F` : `${Math.round(celsius)} °C`;
}

function answerItem({ question, choice, words: said }: GivenAnswer, reader: Reader, words: Words): string {
  return lines([
    plain(say(question, reader)),
    choice && `**${plain(say(choice, reader))}**`,
    said && `*${words("notebook.activity.said")}:* ${plainLines(said)}`,
  ]);
}

function corrections(activity: CorrectedActivity, debrief: Debrief, reader: Reader, words: Words): Part[] {
  const { format } = reader;
  const [now, recorded] = [figuresText(activity, format), recordedText(activity, format)];
  const replaced = (["distance", "duration", "climb", "avg_hr", "max_hr"] as const satisfies FigureName[]).map(
    (name) => {
      const was = recorded[name];
      return (
        was !== now[name] &&
        labelled(
          words(`notebook.activity.figures.${name}`),
          was &&
            `${now[name] ?? words("notebook.activity.notCounted")} (${words("notebook.activity.recorded")}: ${was})`,
        )
      );
    },
  );
  const { temperatureC } = debrief.weather ?? {};
  return [
    ...replaced,
    debrief.distanceFromBelt && words("notebook.activity.fromBelt"),
    now.left_out && words("notebook.activity.leftOut", { time: now.left_out }),
    labelled(
      words("notebook.activity.figures.belt_speed"),
      debrief.beltSpeeds && beltSpeedsText(debrief.beltSpeeds, reader),
    ),
    ...REPORTED.map((name) => labelled(words(`notebook.activity.figures.${name}`), now[name])),
    labelled(words("notebook.activity.shoes"), activity.shoes && plain(activity.shoes)),
    temperatureC !== undefined && labelled(words("notebook.activity.temperature"), degrees(temperatureC, format)),
    activity.heat && words("notebook.activity.heat"),
    labelled(words("notebook.activity.said"), activity.note && plainLines(activity.note)),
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
  const { words } = voice;
  const { id, date, sport, name } = activity;
  const { type = debrief.measuredType, wentWell, toImprove, nextTwoDays, insight } = debrief.feedback ?? {};
  const { distance, duration, pace, avg_hr } = figuresText(activity, format);
  const title = inline([
    voice.dates.full(date),
    plain(name ?? capitalise(typeName ?? words(`notebook.athlete.values.${sport}`))),
  ]);
  const feedback = (heading: string, text: string | undefined): Part => section(2, heading, [text && plainLines(text)]);
  const reader = { format, language: voice.language };
  const context = [
    ...debrief.answers.map((answer) => answerItem(answer, reader, words)),
    isJoined && words("notebook.activity.joined"),
    ...corrections(activity, debrief, reader, words),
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
        `**${inline([distance, duration, pace, ...rideFigures(activity, format), avg_hr])}**`,
        labelled(words("notebook.activity.type"), name && typeName && plain(typeName)),
      ]),
      callout("tip", words("notebook.activity.insight"), [insight && plainLines(insight)]),
      hasChart && image(words("chart.titles.activity"), fileName, `charts/${id}.svg`),
      feedback(words("notebook.activity.wentWell"), wentWell),
      feedback(words("notebook.activity.toImprove"), toImprove),
      feedback(words("notebook.activity.nextTwoDays"), nextTwoDays),
      section(2, words("notebook.activity.context"), [bullets(context)]),
      notesSection(words),
    ],
  });
}

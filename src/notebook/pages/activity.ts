import type { CorrectedActivity } from "../../domain/corrections.ts";
import type { Debrief, GivenAnswer } from "../../domain/debrief.ts";
import { beltSpeedsText, type FigureName, figuresText } from "../../domain/facts-text.ts";
import { capitalise, type Format } from "../../domain/format.ts";
import { bullets, inline, labelled, lines, type Part, plain, plainLines, section } from "../markdown.ts";
import { noteFileName, type Page } from "../notebook.ts";
import { STRINGS } from "../strings.ts";
import { pageText } from "./page.ts";

const WORDS = STRINGS.activity;

const REPORTED: readonly (keyof typeof WORDS.figures)[] = ["incline", "lactate", "effort", "carbs_per_hour"];

function answerItem({ question, choice, words }: GivenAnswer): string {
  return lines([plain(question), choice && `**${plain(choice)}**`, words && `*${WORDS.said}:* ${plainLines(words)}`]);
}

function corrections(activity: CorrectedActivity, debrief: Debrief, format: Format): Part[] {
  const [now, recorded] = [figuresText(activity, format), figuresText(activity.recorded ?? {}, format)];
  const replaced = (["distance", "duration", "avg_hr", "max_hr"] as const satisfies FigureName[]).map((name) => {
    const was = recorded[name];
    return was !== now[name] && labelled(WORDS.figures[name], was && WORDS.replaced(now[name], was));
  });
  const { temperatureC } = debrief.weather ?? {};
  return [
    ...replaced,
    debrief.distanceFromBelt && WORDS.fromBelt,
    now.left_out && WORDS.leftOut(now.left_out),
    labelled(WORDS.figures.belt_speed, debrief.beltSpeeds && beltSpeedsText(debrief.beltSpeeds, format)),
    ...REPORTED.map((name) => labelled(WORDS.figures[name], now[name])),
    labelled(WORDS.shoes, activity.shoes && plain(activity.shoes)),
    temperatureC !== undefined && labelled(WORDS.temperature, WORDS.degrees(temperatureC, format.units)),
    activity.heat && WORDS.heat,
    labelled(WORDS.said, activity.note && plainLines(activity.note)),
  ];
}

export interface DebriefedActivity {
  activity: CorrectedActivity;
  debrief: Debrief;
  isJoined: boolean;
}

/** What was confirmed about one activity, and what the coach made of it. */
export function activityNote({ activity, debrief, isJoined }: DebriefedActivity, format: Format): Page {
  const { id, date, sport, name } = activity;
  const { type = debrief.measuredType, wentWell, toImprove, nextTwoDays, insight } = debrief.feedback ?? {};
  const { distance, duration, pace, avg_hr } = figuresText(activity, format);
  const title = inline([STRINGS.dates.full(date), plain(name ?? capitalise(type ?? sport))]);
  const feedback = (heading: string, text: string | undefined): Part => section(2, heading, [text && plainLines(text)]);
  const context = [
    ...debrief.answers.map(answerItem),
    isJoined && WORDS.joined,
    ...corrections(activity, debrief, format),
  ];
  return {
    fileName: noteFileName(activity),
    text: pageText("activity", title, { id, date, sport, type, distance, duration }, [
      lines([inline([distance, duration, pace, avg_hr]), labelled(WORDS.type, type && plain(type))]),
      section(2, WORDS.context, [bullets(context)]),
      feedback(WORDS.wentWell, wentWell),
      feedback(WORDS.toImprove, toImprove),
      feedback(WORDS.nextTwoDays, nextTwoDays),
      feedback(WORDS.insight, insight),
    ]),
  };
}

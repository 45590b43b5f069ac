import type { ActivityFacts } from "./activity.ts";
import type { BeltSpeed, Confirmed, Correction, Question, Span } from "./analysis.ts";
import { known } from "./merge-facts.ts";
import { lagS } from "./merge-match.ts";
import type { Conditions } from "./sport.ts";
import type { Instant } from "./time-zone.ts";

/** An answer holds its own copy of what was asked and chosen, since the analysis moves on once it is given. */
export interface GivenAnswer {
  questionId: string;
  question: string;
  letter?: string;
  choice?: string;
  /** The athlete's own. They are kept, and change no figure. */
  words?: string;
  effect?: Correction;
}

export interface Feedback {
  type?: string;
  wentWell?: string;
  toImprove?: string;
  nextTwoDays?: string;
  insight?: string;
}

/** What was asked and said about one activity. The figures that the athlete gave are among the activity's corrections. */
export interface Debrief {
  /** The instant that its spans count from. */
  start?: Instant;
  /** Only ever appended to: a question's number is its place here. */
  asked: Question[];
  answers: GivenAnswer[];
  /** The corrections that were given here, and so go if the debrief is retracted. */
  corrected: (keyof ActivityFacts)[];
  beltSpeeds?: BeltSpeed[];
  /** True while the corrected distance is worked out from the belt. One that the athlete gives outranks it. */
  distanceFromBelt?: true;
  /** The athlete's word on the whole recording, which outranks their answers on parts of it. */
  badHeartRate?: boolean;
  /** As the analysis was given it, since it shapes the questions and the advice. */
  weather?: Conditions;
  /** What the analysis took it for. */
  measuredType?: string;
  feedback?: Feedback;
}

export const NO_DEBRIEF: Readonly<Debrief> = { asked: [], answers: [], corrected: [] };

const WHOLE_RECORDING: Span = { startS: 0, endS: Number.MAX_SAFE_INTEGER };

/** False when it holds nothing but the numbering of its questions. */
export function saysAnything({ answers, corrected, badHeartRate, weather, feedback }: Debrief): boolean {
  return answers.length + corrected.length > 0 || (badHeartRate ?? weather ?? feedback) !== undefined;
}

/** One answer can cover several stops. `span` is the first of them. */
type Spanning = Correction & { span?: Span; laterSpans?: Span[] };

export function leavingOut(spans: readonly Span[]): Spanning | undefined {
  const [span, ...laterSpans] = spans.map(({ startS, endS }) => ({ startS, endS }));
  return span && { kind: "leave_out", span, ...(laterSpans.length > 0 && { laterSpans }) };
}

function spansIn({ span = WHOLE_RECORDING, laterSpans = [] }: Spanning): Span[] {
  return [span, ...laterSpans];
}

export function confirmedBy({ answers, badHeartRate, beltSpeeds = [] }: Debrief): Confirmed {
  const spansOf = (kind: Correction["kind"]): Span[] =>
    answers.flatMap(({ effect }) => (effect?.kind === kind ? spansIn(effect) : []));
  const outright = badHeartRate ? [WHOLE_RECORDING] : [];
  return {
    answers: answers.map(({ questionId, letter, choice, words }) => ({
      questionId,
      ...known({ letter }),
      text: [choice, words].filter((part) => part !== undefined).join(": "),
    })),
    leftOut: spansOf("leave_out"),
    badHeartRate: badHeartRate === undefined ? spansOf("bad_heart_rate") : outright,
    beltSpeeds,
  };
}

export function spanOf(effect: Correction | undefined): Span | undefined {
  return effect && "span" in effect ? effect.span : undefined;
}

/** The id of the activity that this question offers to join on. */
export function proposedPiece({ choices }: Question): string | undefined {
  return choices.flatMap(({ effect }) => (effect?.kind === "join" ? effect.activityId : []))[0];
}

function meaningOf({ id, choices }: Question): string {
  return JSON.stringify([id, choices.map(({ letter, text, effect }) => [letter, text, effect])]);
}

/** A question that was asked before keeps its place and its choices. While they mean the same, its figures are renewed. */
export function withAsked(debrief: Debrief, questions: readonly Question[]): Debrief {
  const renewed = debrief.asked.map((old) => questions.find((one) => meaningOf(one) === meaningOf(old)) ?? old);
  const fresh = questions.filter(({ id }) => !debrief.asked.some((asked) => asked.id === id));
  return { ...debrief, asked: [...renewed, ...fresh] };
}

/** The same debrief with its spans counted from another start, as after a join or when a second watch takes the lead. */
export function countedFrom(debrief: Debrief, start: Instant | undefined): Debrief {
  const shiftS = lagS(start, debrief.start) ?? 0;
  const moved = ({ startS, endS }: Span): Span => ({ startS: startS + shiftS, endS: endS + shiftS });
  const shifted = <Item extends { effect?: Spanning }>(item: Item): Item => {
    const { span, laterSpans } = item.effect ?? {};
    if (!span) return item;
    return { ...item, effect: { ...item.effect, ...known({ span: moved(span), laterSpans: laterSpans?.map(moved) }) } };
  };
  return {
    ...debrief,
    start,
    asked: debrief.asked.map((question) => ({ ...question, choices: question.choices.map(shifted) })),
    answers: debrief.answers.map(shifted),
  };
}

/** One debrief from two. Where they disagree, `own` stands, and so do its numbers. */
export function mergeDebriefs(own: Debrief, other: Debrief): Debrief {
  const start = own.start ?? other.start;
  const theirs = countedFrom(other, start);
  const isNew = (answer: GivenAnswer): boolean => !own.answers.some(({ question }) => question === answer.question);
  return {
    ...theirs,
    ...known(own),
    asked: [...own.asked, ...theirs.asked.filter(({ id }) => !own.asked.some((asked) => asked.id === id))],
    answers: [...own.answers, ...theirs.answers.filter(isNew)],
    corrected: [...new Set([...own.corrected, ...theirs.corrected])],
    feedback: (own.feedback ?? theirs.feedback) && { ...theirs.feedback, ...own.feedback },
  };
}

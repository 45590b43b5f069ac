import { answerTo, type Option, option, question } from "../../../src/domain/activity/debrief/question.ts";
import { joinQuestionId, restartGapS } from "../../../src/domain/activity/merging/restart.ts";
import { maxBy, mean } from "../../../src/domain/measures/numbers.ts";
import { lengthOf, overlapS } from "../../../src/domain/measures/spans.ts";
import { MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Choice, Question } from "../../../src/domain/ports/analysis.ts";
import { type MessageKey, message, type NameUnder } from "../../../src/text/message.ts";
import { series } from "../../../src/text/phrases.ts";
import type { Reading } from "./reading.ts";
import type { Study } from "./study.ts";
import { amountLines, heartFaultText, offText } from "./words.ts";

type Asker = (study: Study, reading: Reading) => Question | undefined;

function advised(text: MessageKey, tip: MessageKey, effect?: Choice["effect"]): Option {
  return { text: message(text), advice: { rule: "ride-questions", text: message(tip) }, effect };
}

function own(name: NameUnder<"cycling.choice"> & NameUnder<"cycling.tip">): Option {
  return advised(`cycling.choice.${name}`, `cycling.tip.${name}`);
}

const PAIN = advised("analysis.choice.pain", "analysis.tip.pain");
const TIRED = advised("analysis.choice.tired", "analysis.tip.tired");
const HOT = advised("analysis.choice.hot", "cycling.tip.hot", { kind: "heat" });
const UNFUELLED = advised("analysis.choice.unfuelled", "cycling.tip.fuel");

const aboutJoin: Asker = ({ pieces }) => {
  if (!pieces) return undefined;
  const gap = { clockS: Math.max(0, restartGapS(...pieces) ?? 0) };
  return question(
    joinQuestionId(pieces[1]),
    message("cycling.ask.join", { first: pieces[0].id, second: pieces[1].id, gap }),
    [option("join", { effect: { kind: "join", activityId: pieces[1].id } }), option("separated")],
  );
};

const aboutShortfall: Asker = (study, reading) =>
  reading.isCutShort
    ? question("cut-short", message("cycling.ask.cut-short", { done: series("comma", amountLines(study, reading)) }), [
        advised("analysis.choice.no-time", "analysis.tip.let-go"),
        TIRED,
        PAIN,
        own("road"),
      ])
    : undefined;

const aboutLowWork: Asker = (_study, { found, fadeShare }) => {
  const under = found.filter(({ side }) => side === "under");
  const [first] = under;
  if (!first || (under.length * 3 < found.length && !fadeShare)) return undefined;
  const gap = offText({ ...first, off: mean(under.map(({ off = 0 }) => off)) });
  return question("under-target", message("cycling.ask.under", { count: under.length, of: found.length, gap }), [
    TIRED,
    own("too-high"),
    own("road"),
    HOT,
    PAIN,
  ]);
};

const aboutIntent: Asker = (_study, { isTooHard }) =>
  isTooHard
    ? question("intent", message("cycling.ask.intent"), [own("group"), own("hills"), own("felt-easy"), HOT])
    : undefined;

const aboutDrift: Asker = ({ rules, activity }, { drift = 0 }) =>
  drift >= rules["ride-measures"].ask_drift_share && !activity.heat
    ? question("drift", message("cycling.ask.drift", { drift: { share: drift } }), [HOT, UNFUELLED, TIRED])
    : undefined;

const aboutHeartRate: Asker = ({ heartFaults, confirmed }) => {
  const unsettled = heartFaults.filter(
    (one) => one.bpm && !confirmed.badHeartRate.some((span) => overlapS(span, one) > 0),
  );
  const fault = maxBy(unsettled, lengthOf);
  if (!fault || lengthOf(fault) < 2 * MINUTE_S) return undefined;
  const span = { startS: fault.startS, endS: fault.endS };
  return question("heart-rate", message("analysis.ask.heart-rate", { fault: heartFaultText(fault) }), [
    advised("analysis.choice.sensor", "analysis.tip.sensor", { kind: "bad_heart_rate", span }),
    advised("analysis.choice.heart-racing", "analysis.tip.heart-racing"),
  ]);
};

/** The limit is for the ride, and not for each call, so that answers never bring on a second round. */
export function openQuestions(study: Study, reading: Reading): Question[] {
  const join = aboutJoin(study, reading);
  const room = study.rules["ride-questions"].most - study.confirmed.answers.length - Number(join !== undefined);
  const open = [aboutShortfall, aboutLowWork, aboutIntent, aboutHeartRate, aboutDrift]
    .flatMap((ask) => ask(study, reading) ?? [])
    .filter(({ id }) => answerTo(study, id) === undefined);
  return [...(join ? [join] : []), ...open.slice(0, Math.max(0, room))];
}

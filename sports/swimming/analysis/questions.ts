import { answerTo, type Option, question } from "../../../src/domain/activity/debrief/question.ts";
import { joinQuestionId, restartGapS } from "../../../src/domain/activity/merging/restart.ts";
import { mendedDistanceM } from "../../../src/domain/activity/swim-facts.ts";
import { swimDistanceText } from "../../../src/domain/athlete/swim-speed.ts";
import type { Question } from "../../../src/domain/ports/analysis.ts";
import { message, type NameUnder } from "../../../src/text/message.ts";
import type { Study } from "./study.ts";
import { againstPlanText, pace } from "./words.ts";

type Asker = (study: Study) => Question | undefined;

const LEG_WITHIN_MS = 2.5 * 3_600_000;

function option(name: NameUnder<"swimming.choice">, tip?: NameUnder<"swimming.tip">): Option {
  return {
    text: message(`swimming.choice.${name}`),
    ...(tip && { advice: { rule: "swim-debrief", text: message(`swimming.tip.${tip}`) } }),
  };
}

const PAIN: Option = {
  text: message("analysis.choice.pain"),
  advice: { rule: "ask-first", text: message("analysis.tip.pain") },
};
const TIRED: Option = { ...option("tired"), advice: { rule: "ask-first", text: message("analysis.tip.tired") } };

const aboutJoin: Asker = ({ pieces }) => {
  if (!pieces) return undefined;
  const gap = { clockS: Math.max(0, restartGapS(...pieces) ?? 0) };
  return question(
    joinQuestionId(pieces[1]),
    message("swimming.ask.join", { first: pieces[0].id, second: pieces[1].id, gap }),
    [{ text: message("analysis.choice.join"), effect: { kind: "join", activityId: pieces[1].id } }, option("separate")],
  );
};

const aboutCount: Asker = ({ activity, unit }) => {
  const { distanceM = 0, confirmed, poolLengthM = 50 } = activity;
  const mendedM = mendedDistanceM(activity);
  if (confirmed || Math.abs(mendedM - distanceM) < poolLengthM - 1) return undefined;
  const values = {
    recorded: swimDistanceText(distanceM, unit),
    mended: swimDistanceText(mendedM, unit),
    isGps: Boolean(activity.swim?.jumpedM),
  };
  return question("count", message("swimming.ask.count", values), [
    {
      ...option("known"),
      prompt: message("analysis.prompt.length"),
      effect: { kind: "needs_figure", figure: "distance" },
    },
    option("keep"),
  ]);
};

const aboutCompany: Asker = ({ activity: { terrain, race, start }, situation }) => {
  // A swim that a ride follows at once is a race's leg, which has safety cover.
  const isLeg = situation.activities.some(
    (one) =>
      one.sport === "cycling" &&
      one.start &&
      start &&
      one.start > start &&
      Date.parse(one.start) - Date.parse(start) < LEG_WITHIN_MS,
  );
  return terrain === "open-water" && !race && !isLeg
    ? question("company", message("swimming.ask.company"), [option("watched"), option("alone", "alone")])
    : undefined;
};

const aboutShortfall: Asker = (study) => {
  const { doneShare = 1, rule, planned } = study;
  const cut = planned.find(({ count, bouts }) => bouts.length < rule.short_share * count);
  if (doneShare >= rule.short_share && !cut) return undefined;
  const done = cut ? againstPlanText(cut, study) : message("swimming.debrief.share", { share: { share: doneShare } });
  return question("shortfall", message("swimming.ask.why", { done }), [PAIN, TIRED, option("lane"), option("changed")]);
};

const aboutPace: Asker = (study) => {
  const set = study.planned.find(({ offS = 0 }) => Math.abs(offS) > study.rule.ask_off_pace_s);
  if (!set?.offS) return undefined;
  const text = message("swimming.ask.why", { done: againstPlanText(set, study) });
  return set.offS > 0
    ? question("slower", text, [PAIN, TIRED, option("lane"), option("too-hard", "retest")])
    : question("faster", text, [option("aids", "aids"), option("felt-easy", "retest"), option("pushed", "even")]);
};

const aboutFade: Asker = (study) => {
  const { fade, rule, activity } = study;
  // GPS in water is rough, so it takes twice as much.
  if (!fade || fade.share < rule.fade_share * (activity.terrain === "open-water" ? 2 : 1)) return undefined;
  const text = message("swimming.ask.fade", { early: pace(fade.early, study), late: pace(fade.late, study) });
  const outside = option(activity.terrain === "open-water" ? "water" : "lane");
  return question("fade", text, [
    { text: message("analysis.choice.fast-start"), advice: option("pushed", "even").advice },
    outside,
    TIRED,
    PAIN,
  ]);
};

/** The limit is for the swim, and not for each call, so that answers never bring on a second round. */
export function openQuestions(study: Study): Question[] {
  const join = aboutJoin(study);
  // The doubt is the one question, since its answer changes every figure.
  const askers = study.activity.doubt ? [] : [aboutCompany, aboutCount, aboutShortfall, aboutFade, aboutPace];
  const room = study.rule.most_questions - study.confirmed.answers.length - Number(join !== undefined);
  const open = askers.flatMap((ask) => ask(study) ?? []).filter(({ id }) => answerTo(study, id) === undefined);
  return [...(join ? [join] : []), ...open.slice(0, Math.max(0, room))];
}

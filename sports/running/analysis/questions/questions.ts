import { answerTo } from "../../../../src/domain/activity/debrief/question.ts";
import { joinQuestionId, restartGapS } from "../../../../src/domain/activity/merging/restart.ts";
import type { Question } from "../../../../src/domain/ports/analysis.ts";
import { message } from "../../../../src/text/message.ts";
import { aboutHeartRate, aboutJumps } from "../faults.ts";
import type { Study } from "../study.ts";
import { type Asker, option, question } from "./choices.ts";
import { aboutDrift, aboutFade, aboutIntent, aboutOffPace, aboutShortfall, aboutStops } from "./run-questions.ts";
import {
  aboutBelt,
  aboutFadingRepetitions,
  aboutIncline,
  aboutOvershoot,
  aboutTreadmillDistance,
  isTreadmillWork,
} from "./workout-questions.ts";

const aboutJoin: Asker = ({ pieces }) => {
  if (!pieces) return undefined;
  const [first, second] = pieces.map(({ id, distanceM, durationS }) =>
    message("analysis.piece", { id, size: distanceM ? { distanceM } : { clockS: durationS } }),
  );
  const gap = { clockS: Math.max(0, restartGapS(...pieces) ?? 0) };
  return question(joinQuestionId(pieces[1]), message("analysis.ask.join", { first, second, gap }), [
    option("join", { effect: { kind: "join", activityId: pieces[1].id } }),
    option("separate"),
  ]);
};

/** Those whose answers change the verdict most come first. A sensor's fault is left out whether or not it is asked about. */
const ASKERS: readonly Asker[] = [
  aboutBelt,
  aboutIncline,
  aboutFade,
  aboutShortfall,
  aboutStops,
  aboutOffPace,
  aboutOvershoot,
  aboutHeartRate,
  aboutFadingRepetitions,
  aboutIntent,
  aboutDrift,
  aboutJumps,
  aboutTreadmillDistance,
];

/** The limit is for the activity, and not for each call, so that answers never bring on a second round. */
export function openQuestions(study: Study): Question[] {
  const { most, treadmill_most } = study.rules["ask-first"];
  const join = aboutJoin(study);
  const room =
    (isTreadmillWork(study) ? treadmill_most : most) - study.confirmed.answers.length - Number(join !== undefined);
  const open = ASKERS.flatMap((ask) => ask(study) ?? []).filter(({ id }) => answerTo(study, id) === undefined);
  return [...(join ? [join] : []), ...open.slice(0, Math.max(0, room))];
}

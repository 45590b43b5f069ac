import type { Question } from "../../../src/domain/analysis.ts";
import { formatClock } from "../../../src/domain/format.ts";
import { joinQuestionId, restartGapS } from "../../../src/domain/restart.ts";
import { type Asker, question } from "./choices.ts";
import { aboutHeartRate, aboutJumps } from "./faults.ts";
import { answerTo } from "./reading.ts";
import { aboutDrift, aboutFade, aboutIntent, aboutOffPace, aboutShortfall, aboutStops } from "./run-questions.ts";
import type { Study } from "./study.ts";
import {
  aboutBelt,
  aboutFadingRepetitions,
  aboutIncline,
  aboutOvershoot,
  aboutTreadmillDistance,
  isTreadmillWork,
} from "./workout-questions.ts";

const aboutJoin: Asker = ({ pieces, situation: { format } }) => {
  if (!pieces) return undefined;
  const [first, second] = pieces.map(
    ({ id, distanceM, durationS }) => `${id} (${distanceM ? format.distance(distanceM) : formatClock(durationS)})`,
  );
  const gap = formatClock(Math.max(0, restartGapS(...pieces) ?? 0));
  return question(
    joinQuestionId(pieces[1]),
    `${second} began ${gap} after ${first} ended, and they are read here as one run. Were they?`,
    [
      { text: "Yes, join them", effect: { kind: "join", activityId: pieces[1].id } },
      { text: "No, they were separate runs" },
    ],
  );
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

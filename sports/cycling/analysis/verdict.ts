import { answerTo } from "../../../src/domain/activity/debrief/question.ts";
import { highest, range } from "../../../src/domain/measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../../src/domain/measures/units.ts";
import type { Remark } from "../../../src/domain/ports/analysis.ts";
import { type Message, message } from "../../../src/text/message.ts";
import { series } from "../../../src/text/phrases.ts";
import { ftpEvidence, isAnchor } from "../fitness/evidence.ts";
import { meanIn } from "./efforts.ts";
import { wattsText } from "./measures.ts";
import type { Reading } from "./reading.ts";
import type { Study } from "./study.ts";
import { amountLines, bpmText } from "./words.ts";

const HEART_TEST_S = 20 * MINUTE_S;

function remarks(rule: string, ...texts: (Message | false | 0 | undefined)[]): Remark[] {
  return texts.flatMap((text) => (text ? { rule, text } : []));
}

function onPlan(study: Study, reading: Reading): Message | undefined {
  const { doneShare, isCutShort, found } = reading;
  if (doneShare === undefined || reading.kind === "race" || reading.kind === "test") return undefined;
  const sides = (["on", "over", "under"] as const).map((side) => {
    const count = found.filter((one) => one.side === side).length;
    return count > 0 && message("cycling.verdict.side", { count, side });
  });
  const isMore = doneShare > 1 + study.rules["ride-on-target"].off_plan_share;
  return message("analysis.verdict.plan", {
    amount: isCutShort ? "less" : isMore ? "more" : "planned",
    done: series("comma", amountLines(study, reading)),
    parts: series("comma", sides),
    incline: false,
  });
}

function onTest({ activity, situation, hr, watts, workout }: Study): Message | undefined {
  const evidence = ftpEvidence(situation).findLast((one) => one.date === activity.date && one.effort && isAnchor(one));
  const own = activity.powerBests?.some(({ watts: best }) => best === evidence?.effort?.watts) || !watts;
  if (evidence?.effort && own && activity.avgPowerW) {
    const { durationS, watts: held } = evidence.effort;
    const effort = message("cycling.debrief.for", { what: wattsText(held), time: { clockS: durationS } });
    return message("cycling.verdict.ftp", { effort, ftp: wattsText(evidence.ftpW) });
  }
  if (workout?.kind !== "test") return undefined;
  if (watts || !hr || hr.length < HEART_TEST_S) return message("cycling.verdict.no-result");
  const starts = range(Math.floor((hr.length - HEART_TEST_S) / 15) + 1).map((at) => at * 15);
  const bpm = highest(starts, (from) => meanIn(hr, { from, to: from + HEART_TEST_S }) ?? 0);
  return message("cycling.verdict.heart-test", { bpm: bpmText(bpm) });
}

export function verdictOn(study: Study, reading: Reading): Remark[] {
  const { found, zone, drift, fadeShare, kind, isTooHard, asked } = reading;
  const { activity, rules } = study;
  const test = onTest(study);
  const isEasy = zone === "recovery" || zone === "endurance";
  const isWhole = found.length === 0 && asked.length === 0 && !test && kind !== "race" && !isTooHard;
  const hasPowers = found.length > 1 && found.every(({ watts }) => watts) && !test;
  return [
    ...remarks(
      "ride-on-target",
      test,
      onPlan(study, reading),
      hasPowers &&
        message(fadeShare ? "cycling.verdict.faded" : "cycling.verdict.even", { fade: { share: fadeShare ?? 0 } }),
    ),
    ...remarks(
      "ride-measures",
      isWhole && zone && message("cycling.verdict.zone", { zone: message(`cycling.zones.${zone}`), isEasy }),
      drift !== undefined &&
        message("cycling.verdict.drift", {
          isGood: drift <= rules["ride-measures"].good_drift_share,
          drift: { share: drift },
        }),
      activity.heat && message("cycling.verdict.hot"),
    ),
  ];
}

export function warningsOn(study: Study, { found, isTooHard, kind }: Reading): Remark[] {
  const { intensity, isFtpLow, activity } = study;
  const isOver = found.filter(({ side }) => side === "over").length * 2 > found.length;
  // Nobody holds much more than their FTP for an hour.
  const isBeyondFtp = intensity && !isFtpLow && activity.durationS >= HOUR_S * 0.9 && intensity.share > 1.05;
  return [
    ...remarks("ride-on-target", isOver && message("cycling.warning.over")),
    ...remarks(
      "ride-measures",
      isTooHard && answerTo(study, "intent") !== "c" && !activity.heat && message("cycling.warning.too-hard"),
      isBeyondFtp && kind !== "test" && message("cycling.warning.ftp"),
    ),
  ];
}

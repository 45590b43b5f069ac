import type { Coach } from "../../coach/coach.ts";
import type { CheckIn } from "../../coach/daily/check-in.ts";
import { readerOf } from "../../coach/situation.ts";
import { awaitsScreening, guidanceOn, openIssues } from "../../domain/athlete/health/health-guidance.ts";
import { isMaternity } from "../../domain/athlete/health/maternity.ts";
import { wellnessByDay } from "../../domain/athlete/wellness/wellness.ts";
import { daysBetween } from "../../domain/measures/calendar.ts";
import { message } from "../../text/message.ts";
import { ruleFirst, ruleLast, withNextStep } from "../../text/reasons.ts";
import { say } from "../../text/say.ts";
import { clipped } from "../result.ts";
import { pairQuestions } from "./doubtful-pairs.ts";
import { amountRequest } from "./matching.ts";
import { changeLines } from "./plan/changes.ts";

function unknowns({ readiness, situation }: CheckIn): string[] {
  const missing = readiness.signals.filter(({ state }) => state === "unknown");
  const hasNoDevice =
    missing.length === readiness.signals.length &&
    !situation.wellness.some((day) => day.restingHr ?? day.sleepS ?? day.hrvRmssdMs ?? day.hrvSdnnMs);
  return hasNoDevice ? [say(message("advice.noReadings"), situation)] : missing.map(({ text }) => say(text, situation));
}

export function adviceView(checkIn: CheckIn, coach: Coach): object {
  const { advice, proposal } = checkIn;
  return {
    action: advice.action,
    reasons: advice.reasons.map((reason) => ruleLast(reason, checkIn.situation)),
    unknowns: advice.action === "seek_care" || awaitsScreening(checkIn.situation) ? [] : unknowns(checkIn),
    proposal_id: proposal?.proposal.id,
    changes:
      proposal &&
      changeLines({
        coach,
        situation: readerOf(coach, proposal.situation),
        before: proposal.before,
        after: proposal.proposal.plan,
      }),
  };
}

/** What was measured, and apart from it what was said. A good figure beside a fever would only mislead. */
export function readinessView({ readiness, situation, advice }: CheckIn): object {
  const isOutranked = openIssues(situation).some((issue) => guidanceOn(issue, situation).action !== "proceed");
  const figure = isOutranked ? undefined : readiness.figure;
  const [today] = wellnessByDay(situation.wellness.filter(({ date }) => date === situation.today));
  const unsaid = readiness.signals.filter((signal) => signal.state !== "unknown" && !advice.reasons.includes(signal));
  return {
    figure: figure?.points,
    parts: figure?.parts,
    signals: unsaid.map(({ text }) => say(text, situation)),
    device_readiness: isOutranked ? undefined : today?.readinessScore,
    in_their_words: today?.note && clipped(today.note, 300),
  };
}

export function weatherView({ weather, advice, situation }: CheckIn): object | undefined {
  if (!weather || advice.action === "rest") return undefined;
  return { paces: weather.paces, notes: weather.notes.map((note) => ruleFirst(note, situation)) };
}

/** The question is asked for this many days. */
const ASK_AFTER_DAYS = 2;

export function morningQuestions({ situation, asks }: CheckIn): string[] {
  const { today } = situation;
  const { silent, partial } = asks;
  return [
    ...openIssues(situation)
      .filter((issue) => issue.updatedOn < today && !isMaternity(issue))
      .map(({ id, area, kind }) =>
        withNextStep(
          message("screen.howIsIt", { area: area && clipped(area, 40), kind }),
          `Update or resolve ${id} with log_health.`,
          situation,
        ),
      ),
    ...pairQuestions(
      situation.activities.filter(({ date }) => daysBetween(date, today) <= ASK_AFTER_DAYS),
      situation,
    ),
    ...(silent?.[0]
      ? [
          withNextStep(
            message("screen.wasItDone", { id: silent.map(({ id }) => id).join(" + "), day: { day: silent[0].date } }),
            "Record the answer with match_activity.",
            situation,
          ),
        ]
      : []),
    ...(partial ? [amountRequest(partial, situation)] : []),
  ];
}

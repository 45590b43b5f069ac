import type { CheckIn } from "../../coach/check-in.ts";
import type { Coach } from "../../coach/coach.ts";
import type { Advice } from "../../domain/advice.ts";
import { daysBetween, isWithin } from "../../domain/calendar.ts";
import { formatDay } from "../../domain/format.ts";
import { groundedBy, guidanceOn, openIssues } from "../../domain/health-guidance.ts";
import { restrictionsOf, restrictionsOn } from "../../domain/restriction.ts";
import { wellnessByDay } from "../../domain/wellness.ts";
import { changeLines } from "./changes.ts";
import { pairQuestions } from "./doubtful-pairs.ts";
import { clipped } from "./text.ts";

function sentence({ text, rule }: Advice["reasons"][number]): string {
  return `${text.replace(/\.?$/, ".")}${rule ? ` (${rule})` : ""}`;
}

function unknowns({ readiness, situation }: CheckIn): string[] {
  const missing = readiness.signals.filter(({ state }) => state === "unknown");
  const hasNoDevice =
    missing.length === readiness.signals.length &&
    !situation.wellness.some((day) => day.restingHr ?? day.sleepS ?? day.hrvRmssdMs ?? day.hrvSdnnMs);
  return hasNoDevice
    ? ["No HRV, resting heart rate or sleep. That is no bad sign: go by how they feel."]
    : missing.map(({ text }) => text);
}

export function adviceView(checkIn: CheckIn, coach: Coach): object {
  const { advice, proposal } = checkIn;
  return {
    action: advice.action,
    reasons: advice.reasons.map(sentence),
    unknowns: advice.action === "seek_care" ? [] : unknowns(checkIn),
    proposal_id: proposal?.proposal.id,
    changes:
      proposal &&
      changeLines({ coach, situation: proposal.situation, before: proposal.before, after: proposal.proposal.plan }),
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
    signals: unsaid.map(({ text }) => text),
    device_readiness: isOutranked ? undefined : today?.readinessScore,
    in_their_words: today?.note && clipped(today.note, 300),
  };
}

export function weatherView({ weather, advice }: CheckIn): object | undefined {
  if (!weather || advice.action === "rest") return undefined;
  return { paces: weather.paces, notes: weather.notes };
}

/** Asked for two days, and then let go. */
const ASK_AFTER_DAYS = 2;

export function morningQuestions({ situation, matching }: CheckIn): string[] {
  const { today, plan } = situation;
  const silent = plan?.workouts.findLast(
    (workout) =>
      workout.date < today &&
      daysBetween(workout.date, today) <= ASK_AFTER_DAYS &&
      matching.outcomeOf(workout).state === "no_evidence" &&
      // An illness or an absence answers the question already, and the next sync will.
      groundedBy(workout.date, situation).length === 0 &&
      !restrictionsOn(workout.date, restrictionsOf(plan.absences, situation)).some(({ allSports }) => allSports) &&
      !situation.unread.some((days) => days.cause === "stale" && isWithin(workout.date, days)),
  );
  return [
    ...openIssues(situation)
      .filter(({ updatedOn }) => updatedOn < today)
      .map(
        ({ id, area, kind }) =>
          `How is the ${area ? clipped(area, 40) : kind} today? Update or resolve ${id} with log_health.`,
      ),
    ...pairQuestions(
      situation.activities.filter(({ date }) => daysBetween(date, today) <= ASK_AFTER_DAYS),
      situation,
    ),
    ...(silent ? [`Was ${silent.id} on ${formatDay(silent.date)} done? Record the answer with match_activity.`] : []),
  ];
}

// A day of several sports. Each workout is advised alone, and then the day as a whole.

import { message } from "../../../text/message.ts";
import { availableS } from "../../athlete/availability.ts";
import { standInFor } from "../../athlete/health/cross-training.ts";
import { isToldBySport, openIssues } from "../../athlete/health/health-guidance.ts";
import { restrictionsFor, restrictionsOn } from "../../athlete/health/restriction.ts";
import { restrictionsOf } from "../../athlete/health/restrictions-of.ts";
import { isByTime, runsOnly, sportsInPlay } from "../../athlete/trained-sports.ts";
import { maxBy, sum } from "../../measures/numbers.ts";
import { HOUR_S, MINUTE_S } from "../../measures/units.ts";
import type { Workout } from "../../workout/workout.ts";
import { ACTIONS, type Action, type Advice, adviceFor, easyMinutes, type Morning } from "../advice.ts";
import type { Remedy } from "../finding.ts";
import { fingerprint } from "../plan-history.ts";
import { withinTime } from "./day-time.ts";

type Each = Map<Workout, Advice>;

function cites({ reasons }: Advice, ...rules: string[]): boolean {
  return reasons.some(({ rule = "" }) => rules.includes(rule));
}

function mostOf(actions: readonly Action[]): Action {
  return maxBy(actions, (action) => ACTIONS.indexOf(action)) ?? "proceed";
}

/** Both together. What is dropped needs no word on how to do it. */
function joint(own: Advice, more: Advice): Advice {
  const reasons =
    more.action === "rest" && own.action !== "rest"
      ? more.reasons
      : [...(own.action === "proceed" ? [] : own.reasons), ...more.reasons];
  return { action: mostOf([own.action, more.action]), reasons, remedies: [...own.remedies, ...more.remedies] };
}

/** Someone who is unwell or worn out is safer where they can stand up. */
function outOfOpenWater({ id, sport, date, durationS, setting, raceId }: Workout, advice: Advice): Advice {
  if (setting !== "open-water" || raceId || advice.action !== "easy") return advice;
  const prescription = standInFor(sport, { date, durationS, role: "easy" }, []);
  return {
    ...advice,
    reasons: [...advice.reasons, { rule: "swim-open-water", text: message("advice.inPool", { id }) }],
    remedies: [{ op: "replace", id, prescription }, ...advice.remedies.filter(({ op }) => op === "shorten")],
  };
}

/** The limits on a short or easy day are on all of its training, and what has been done counts. */
function dayCap(each: Each, { situation, matching, timeS }: Morning): { mostS: number; rule: string } | undefined {
  const { today } = situation;
  const doneS = sum(matching.sessions, ({ date, durationS }) => (date === today ? durationS : 0));
  const isWorn = [...each.values()].some((advice) => advice.action === "easy" && cites(advice, "flag-count"));
  const cold = restrictionsOn(today, restrictionsOf(undefined, situation)).find(({ rule }) => rule === "head-cold");
  const isShared = each.size > 1 || doneS > 0;
  const caps = [
    timeS !== undefined && { mostS: timeS, rule: "day-time" },
    isShared && isWorn && { mostS: easyMinutes(situation) * MINUTE_S - doneS, rule: "flag-count" },
    isShared && cold?.maxTimeS !== undefined && { mostS: cold.maxTimeS - doneS, rule: cold.rule },
  ];
  return maxBy(
    caps.filter((cap) => cap !== false),
    ({ mostS }) => -mostS,
  );
}

function fitted(each: Each, morning: Morning): Each {
  const cap = dayCap(each, morning);
  const left = [...each].flatMap(([workout, { action, remedies }]) => {
    const cutsS = remedies.map((remedy) => (remedy.op === "shorten" && remedy.durationS) || Infinity);
    return action === "rest" ? [] : { ...workout, durationS: Math.min(workout.durationS, ...cutsS) };
  });
  const fit = cap && withinTime(left, cap.mostS, cap.rule);
  if (!fit) return each;
  return new Map(
    [...each].map(([workout, advice]) => {
      const remedies = fit.remedies.filter(({ id }) => id === workout.id);
      const action = remedies[0]?.op === "skip" ? "rest" : "reduce";
      return [workout, remedies.length > 0 ? joint(advice, { action, reasons: fit.reasons, remedies }) : advice];
    }),
  );
}

const MOST_STAND_IN_S = HOUR_S;

/** When an injury takes the whole day, a sport that it spares takes the longest workout's place. */
function withSportLeft(each: Each, morning: Morning): Each {
  const { situation, planned, readiness, timeS = Infinity } = morning;
  const { today, athlete, plan } = situation;
  const isLost = (advice: Advice): boolean =>
    advice.action === "rest" &&
    cites(advice, "pain", "clinician-advice") &&
    !cites(advice, "flag-count") &&
    !advice.remedies.some(({ op }) => op === "replace");
  const training = [...each].filter(([{ lifts }]) => !lifts);
  const lost = maxBy(training, ([{ durationS }]) => durationS);
  if (
    !lost ||
    lost[0].raceId ||
    readiness.flags.length > 1 ||
    planned.length > each.size ||
    !training.every(([, advice]) => isLost(advice))
  )
    return each;
  const [{ id, durationS: plannedS }, advice] = lost;
  const restrictions = restrictionsOf(plan?.absences, situation);
  const left = sportsInPlay(situation).filter(
    (sport) => isByTime(sport) && availableS(today, athlete, restrictions, sport) > 0,
  );
  const sport = maxBy(left, (one) => -restrictionsFor(one, restrictionsOn(today, restrictions)).length);
  if (!sport) return each;
  const durationS = Math.min(plannedS, MOST_STAND_IN_S, timeS, availableS(today, athlete, restrictions, sport));
  const remedy: Remedy = {
    op: "replace",
    id,
    prescription: standInFor(sport, { date: today, durationS, role: "easy" }, []),
  };
  const reason = { rule: "injury-sites", text: message("advice.sportLeft", { sport: { sport }, id }) };
  return new Map(each).set(lost[0], { ...advice, reasons: [...advice.reasons, reason], remedies: [remedy] });
}

/** The day rests only when every workout does. */
function together(each: Each): Advice {
  const all = [...each.values()];
  const kept = all.map(({ action }) => action).filter((action) => action !== "rest");
  const action = kept.length === 0 ? "rest" : mostOf(kept.length < all.length ? [...kept, "reduce"] : kept);
  const heard = all.filter((advice) => action === "proceed" || advice.action !== "proceed");
  const reasons = heard.flatMap((advice) => advice.reasons);
  return {
    action,
    reasons: [...new Map(reasons.map((reason) => [fingerprint(reason), reason])).values()].filter(
      ({ rule }) => rule !== undefined || reasons.every((other) => other.rule === undefined),
    ),
    remedies: all.flatMap(({ remedies }) => remedies),
    each: new Map([...each].map(([{ id }, advice]) => [id, advice.action])),
  };
}

export function adviceForDay(morning: Morning): Advice {
  const { situation, toDo, timeS } = morning;
  const whole = adviceFor(morning);
  if (whole.action === "seek_care" || toDo.length === 0) return whole;
  if (runsOnly(situation) && !openIssues(situation).some((issue) => isToldBySport(issue, situation))) {
    const fit = timeS === undefined || whole.action === "rest" ? undefined : withinTime(toDo, timeS, "day-time");
    return fit ? joint(whole, fit) : whole;
  }
  const alone = toDo.map(
    (workout) => [workout, outOfOpenWater(workout, adviceFor({ ...morning, toDo: [workout] }))] as const,
  );
  return together(withSportLeft(fitted(new Map(alone), morning), morning));
}

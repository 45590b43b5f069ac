import { type MessageKey, message } from "../../../text/message.ts";
import { say } from "../../../text/say.ts";
import { type Words, wordsIn } from "../../../text/words.ts";
import type { SportName } from "../../activity/activity.ts";
import { type Day, daysBetween } from "../../measures/calendar.ts";
import type { Situation } from "../../situation.ts";
import { minutesToday } from "../availability.ts";
import { DEFAULT_SPORT, isByTime, runsOnly, sportList, sportsInPlay } from "../trained-sports.ts";
import { type HealthIssue, hasFlag, ILLNESS_FLAGS, isUnscreened, urgencyOf, VISIT_FLAGS } from "./health.ts";
import { painKeepsEasy, painStopsRunning, restrictionsOfIssue } from "./issue-restrictions.ts";
import { isMaternity, maternityGuidance, openMaternity } from "./maternity.ts";
import { restrictionsFor, restrictionsOn } from "./restriction.ts";
import { HEALTH_RULES } from "./rules.ts";

/** What one open issue means today. */
export interface HealthGuidance {
  rule: string;
  /** The most training that the issue allows, in the sport that it binds most. */
  action: "proceed" | "easy" | "rest" | "seek_care";
  advice: string;
}

function verdictOn(issue: HealthIssue, situation: Situation, words: Words): HealthGuidance {
  if (isMaternity(issue)) return maternityGuidance(issue, situation, words);
  const rules = situation.rules.numbers(HEALTH_RULES);
  const { kind, level, clinician } = issue;
  const urgency = urgencyOf(issue, situation.health);
  if (urgency) return { rule: "red-flag", action: "seek_care", advice: words(`health.${urgency}`) };
  if (isUnscreened(issue)) {
    const questions = [words("health.screening"), openMaternity(situation.health) && words("health.screeningAlso")];
    return { rule: "screening", action: "rest", advice: questions.filter(Boolean).join(" ") };
  }
  if (hasFlag(issue, ILLNESS_FLAGS)) return { rule: "fever", action: "rest", advice: words("health.fever") };
  const limits = clinician && (clinician.until ?? situation.today) >= situation.today ? clinician : undefined;
  if (limits?.running === "none")
    return { rule: "clinician-advice", action: "rest", advice: words("health.noRunning") };
  if (painStopsRunning(issue, situation)) return { rule: "pain", action: "rest", advice: words("health.stopForPain") };
  if (limits) {
    const terms = [
      words("health.withinLimits"),
      limits.running === "run_walk" && words("health.runWalkOnly"),
      limits.alternateDays && words("health.alternateDays"),
      limits.noHills && words("health.noHills"),
    ];
    return { rule: "clinician-advice", action: "easy", advice: terms.filter(Boolean).join(" ") };
  }
  if (kind === "illness")
    return {
      rule: "head-cold",
      action: "easy",
      advice: words("health.headCold", { minutes: minutesToday(rules["head-cold"].most_min, situation) }),
    };
  if (painKeepsEasy(issue, situation))
    return {
      rule: "pain",
      action: "easy",
      advice: level === undefined ? words("health.levelUnknown") : words("health.easyForPain"),
    };
  if (kind === "symptom") return { rule: "red-flag", action: "proceed", advice: words("health.noRedFlag") };
  return { rule: "pain", action: "proceed", advice: words("health.carryOn") };
}

/** The most that one issue leaves of a sport today. */
export function actionIn(sport: SportName, issue: HealthIssue, situation: Situation): "proceed" | "easy" | "rest" {
  const binding = restrictionsFor(sport, restrictionsOn(situation.today, restrictionsOfIssue(issue, situation)));
  if (binding.some(({ maxTimeS }) => maxTimeS === 0)) return "rest";
  return binding.some(({ easyOnly }) => easyOnly) ? "easy" : "proceed";
}

/** Whether an issue is told sport by sport. A runner hears only of running, unless they have named sports. */
export function isToldBySport(issue: HealthIssue, situation: Situation): boolean {
  return Boolean(issue.sports?.length) || !runsOnly(situation);
}

/** Pain and a clinician's limits, as they fall on each of the athlete's sports. */
function bySport(verdict: HealthGuidance, issue: HealthIssue, situation: Situation, words: Words): HealthGuidance {
  if (!isToldBySport(issue, situation)) return verdict;
  const inPlay = sportsInPlay(situation);
  if (issue.kind === "pregnancy" && verdict.action === "easy" && !runsOnly(situation))
    return { ...verdict, advice: `${words("health.indoorsOnly")} ${verdict.advice}` };
  if (verdict.rule !== "pain" && verdict.rule !== "clinician-advice") return verdict;

  const sports = [
    ...new Set([
      ...inPlay,
      ...(issue.sports ?? []),
      ...[situation.athlete.crossTraining ?? []].flat().filter(isByTime),
    ]),
  ];
  const [stopped = [], easy = [], free = []] = (["rest", "easy", "proceed"] as const).map((action) =>
    sports.filter((sport) => actionIn(sport, issue, situation) === action),
  );
  const about = (key: MessageKey, named: readonly SportName[]): string | false =>
    named.length > 0 && say(message(key, { sports: sportList(named) }), situation);
  const isOrdered = verdict.rule === "clinician-advice" && inPlay.includes(DEFAULT_SPORT);
  const untold = (named: SportName[]): SportName[] => named.filter((sport) => !isOrdered || sport !== DEFAULT_SPORT);
  const action = stopped.length > 0 ? "rest" : easy.length > 0 ? "easy" : "proceed";
  const isFreeOfAll = (sport: SportName): boolean =>
    situation.health.every((other) => actionIn(sport, other, situation) === "proceed");
  const sentences = [
    isOrdered && verdict.advice,
    ...untold(stopped).map((sport) => about("health.sportsStopped", [sport])),
    about("health.sportsEasy", untold(easy)),
    action !== "proceed" && about("health.sportsFree", free.filter(isFreeOfAll)),
    action === "proceed" && words("health.carryOnAny"),
    action === "easy" && verdict.rule === "pain" && issue.level === undefined && words("health.askLevel"),
    action === "rest" && verdict.rule === "pain" && words("health.seeIfLasting"),
  ];
  return { ...verdict, action, advice: sentences.filter(Boolean).join(" ") };
}

/** The advice is in the situation's language. */
export function guidanceOn(issue: HealthIssue, situation: Situation): HealthGuidance {
  const words = wordsIn(situation.language);
  const verdict = bySport(verdictOn(issue, situation, words), issue, situation, words);
  const hasLingered =
    issue.kind === "pain" &&
    daysBetween(issue.since, situation.today) > situation.rules.numbers(HEALTH_RULES).pain.visit_after_days;
  const deservesVisit =
    verdict.action !== "seek_care" && !issue.clinician && (hasLingered || hasFlag(issue, VISIT_FLAGS));
  return deservesVisit ? { ...verdict, advice: words("health.visit", { advice: verdict.advice }) } : verdict;
}

/** The issues that ruled out a sport on a day, whether or not they have cleared since. */
export function groundedBy(day: Day, situation: Situation, sport: SportName = DEFAULT_SPORT): HealthIssue[] {
  const isSpared = (issue: HealthIssue): boolean =>
    isToldBySport(issue, situation) &&
    !restrictionsFor(sport, restrictionsOfIssue(issue, situation)).some(({ maxTimeS }) => maxTimeS === 0);
  const wasStopped = (issue: HealthIssue): boolean =>
    ["rest", "seek_care"].includes(verdictOn(issue, situation, wordsIn(situation.language)).action);
  return situation.health.filter(
    (issue) =>
      issue.since <= day &&
      (issue.resolvedOn === undefined || day < issue.resolvedOn) &&
      (day < (issue.easedOn ?? day) || wasStopped(issue)) &&
      !isSpared(issue),
  );
}

/** Those that need care or an answer come first. */
export function openIssues({ health }: Situation): HealthIssue[] {
  const rank = (issue: HealthIssue): number => (urgencyOf(issue, health) ? 0 : isUnscreened(issue) ? 1 : 2);
  return health.filter(({ resolvedOn }) => resolvedOn === undefined).toSorted((a, b) => rank(a) - rank(b));
}

/** True while nothing may be trained or shown to run, because health questions are unanswered. */
export function awaitsScreening({ health }: Situation): boolean {
  return health.some(isUnscreened);
}

/** True when race advice is withheld: an open red flag or fever, unanswered health questions, or a pregnancy and the time after it. */
export function stopsRaceTalk(situation: Situation): boolean {
  return openIssues(situation).some((issue) => {
    const { action, rule } = guidanceOn(issue, situation);
    return action === "seek_care" || rule === "fever" || rule === "screening" || isMaternity(issue);
  });
}

/** Whether any open issue asks for less than full training. */
export function isHeldBack(situation: Situation): boolean {
  return openIssues(situation).some((issue) => guidanceOn(issue, situation).action !== "proceed");
}

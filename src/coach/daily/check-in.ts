import { weekStartOf } from "../../domain/athlete/athlete.ts";
import { hasAnyMoved } from "../../domain/athlete/fitness.ts";
import { awaitsScreening, groundedBy } from "../../domain/athlete/health/health-guidance.ts";
import { runsOnly } from "../../domain/athlete/trained-sports.ts";
import { type Readiness, readinessOf } from "../../domain/athlete/wellness/readiness.ts";
import { startOfWeek } from "../../domain/measures/calendar.ts";
import type { Conditions } from "../../domain/measures/conditions.ts";
import type { Advice } from "../../domain/plan/advice.ts";
import { adviceForDay } from "../../domain/plan/day/whole-day.ts";
import { judgePlan } from "../../domain/plan/edits/judge.ts";
import { offersForDay } from "../../domain/plan/edits/offers.ts";
import { withSoundRepair } from "../../domain/plan/edits/sound-repairs.ts";
import type { Remedy } from "../../domain/plan/finding.ts";
import { type Finding, isBlocking } from "../../domain/plan/finding.ts";
import type { Matching } from "../../domain/plan/matching/matching.ts";
import type { WorkoutView } from "../../domain/plan/plan-view.ts";
import type { PaceTable } from "../../domain/ports/sport.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import { DEFAULT_SPORT } from "../../domain/sports.ts";
import { ruleTitle, say } from "../../text/say.ts";
import type { Coach } from "../coach.ts";
import { type StaleDeliveries, staleDeliveries } from "../delivery/stale.ts";
import { type NotebookNews, notebookNews } from "../notebook/waiting-edits.ts";
import { type ChangePreview, proposeChange } from "../planning/propose-change.ts";
import { cardOf } from "../planning/week-views.ts";
import { readerOf, situationOf } from "../situation.ts";
import { currentFitness, workoutsOf } from "../sports.ts";
import { type SyncOptions, type SyncReport, syncProviders } from "../sync/sync.ts";
import { markAsked, notYetAsked } from "./ask-once.ts";
import { type Brief, briefOf } from "./brief.ts";
import { type Dropped, droppedThisMorning } from "./dropped-workout.ts";
import { isEmpty, type ReportedWellness, recordReportedWellness } from "./log-wellness.ts";
import { askAboutMatches, type MatchQuestions } from "./match-questions.ts";
import { raiseProblems } from "./plan-problems.ts";
import { withRaceEve } from "./race-eve.ts";
import { screenRecentWords } from "./screen-words.ts";

/** The answer is due within ten seconds, start-up and coaching included, whatever a service does. */
const SYNC_WITHIN_MS = 7000;

interface ReadyProposal extends ChangePreview {
  /** A limit that easing today would break on a later day, so that later workouts change too. */
  knockOn?: Finding;
}

export interface CheckIn extends Brief {
  readiness: Readiness;
  advice: Advice;
  asks: MatchQuestions;
  trainingQuestions: string[];
  /** What cannot wait for the weekly review, and has not been raised before. */
  problems: Finding[];
  /** True on the morning that new paces are offered. */
  offersPaces: boolean;
  /** The paces for the weather that was given. */
  weather?: PaceTable;
  /** Ready to apply, when the advice changes a workout. */
  proposal?: ReadyProposal;
  dropped?: Dropped;
  stale: StaleDeliveries[];
  synced: SyncReport[];
  notebook: NotebookNews;
}

function proposalFor(
  coach: Coach,
  { action, reasons, remedies }: Advice,
  situation: Situation,
): ReadyProposal | undefined {
  const changes = situation.plan ? offersForDay(remedies, situation.plan, { sports: coach.sports, situation }) : [];
  // The reason names rules and no readings, because a plan's history is shown in many places.
  const reader = asTheAthleteReads(situation);
  const { words } = reader.format;
  const rules = [...new Set(reasons.flatMap(({ rule }) => rule ?? []))].map((rule) => say(ruleTitle(rule), reader));
  const reason = words("journal.advice", { action: words(`journal.actions.${action}`), rules: rules.join(", ") });
  if (changes.length === 0) return undefined;
  const preview = proposeChange(coach, reason, changes, { isAdvice: true });
  // Easing today can make a later week's increase too large, and the proposal must be applicable as it is.
  const knockOn = preview.findings.find(isBlocking);
  return knockOn
    ? { ...proposeChange(coach, reason, [...changes, { op: "repair" }], { isAdvice: true }), knockOn }
    : preview;
}

/** The check-in asks about a gap only once. Planning and reviews keep asking, since the answer changes them. */
function askAboutTraining(coach: Coach, { training, otherSports, situation }: Brief): string[] {
  // No need to ask about days off while health rules out running.
  if (groundedBy(situation.today, situation).length > 0) return [];
  // Three sports' open questions would crowd every morning, so those of the others are asked once too.
  const others = otherSports.flatMap(({ sport, training: { questions, gapQuestions } }) =>
    questions
      .filter((text) => !gapQuestions.some((gap) => gap.text === text))
      .map((text, at) => ({ key: `training:${sport}:${at}`, text })),
  );
  const once = [...training.gapQuestions, ...others];
  const fresh = notYetAsked(coach, once);
  markAsked(coach, fresh, situation.today);
  const spent = once.filter((question) => !fresh.includes(question)).map(({ text }) => text);
  return training.questions.filter((text) => !spent.includes(text));
}

/** Fitness moves a little with every run, so new paces are offered once a week, and after each race. */
function offerPaces(coach: Coach, { situation, fitness }: Brief): boolean {
  const { plan, today, athlete } = situation;
  // Hold back new paces while health rules out running.
  if (!plan || !hasAnyMoved(plan, fitness) || groundedBy(today, situation).length > 0) return false;
  const evidence = Object.values(fitness).flatMap((one) => one.evidence?.activityId ?? []);
  const key = `paces:${startOfWeek(today, weekStartOf(athlete))}:${evidence.join()}`;
  const fresh = notYetAsked(coach, [{ key }]);
  markAsked(coach, fresh, today);
  return fresh.length > 0;
}

/** The most findings about other days that a check-in shows. */
const MOST_FINDINGS = 2;

/** A finding's own cut is one step. Where the sound repair cuts the same workout further, the advice goes as far as its words. */
function withCutsOf({ repair, remedies: sound = [] }: Finding, finding: Finding): Finding {
  const remedies = finding.remedies?.map((own): Remedy => {
    const further = own.op === "shorten" ? sound.find(({ id }) => id === own.id) : undefined;
    if (further?.op === "replace") return { op: "shorten", id: own.id, durationS: further.prescription.durationS };
    return further?.op === "skip" ? further : own;
  });
  return { ...finding, repair, remedies };
}

/** Other workouts' remedies are checked together later, in `offersForDay`. */
function soundlyWorded(
  { sports }: Coach,
  findings: Finding[],
  isShown: (finding: Finding) => boolean,
  situation: Situation,
): Finding[] {
  const { plan } = situation;
  if (!plan || !findings.some(isShown) || awaitsScreening(situation)) return findings;
  const judge = { sports, situation };
  const standing = judgePlan(plan, judge);
  return findings.map((one) => (isShown(one) ? withCutsOf(withSoundRepair(one, plan, standing, judge), one) : one));
}

/** Today's workouts that are still to do, with their targets for the weather. */
function inWeather(coach: Coach, { today, situation }: Brief, conditions: Conditions | undefined): WorkoutView[] {
  const { plan } = situation;
  if (!plan || !conditions) return today;
  return today.map((view) => {
    const { workout, outcome } = view;
    if (outcome.state !== "planned") return view;
    return { ...view, ...cardOf(coach, situation, plan, workout, conditions) };
  });
}

/** Only the targets that slowing changes: an effort, a heart rate or an easy range stays as it is. */
function slowerTargets(
  coach: Coach,
  { today, situation }: Brief,
  slowerShare: number,
  conditions?: Conditions,
): string[] {
  const { plan } = situation;
  return today.flatMap(({ workout, outcome, targets }) =>
    plan && outcome.state === "planned"
      ? cardOf(coach, situation, plan, { ...workout, slowerShare }, conditions).targets.filter(
          (one) => !targets.includes(one),
        )
      : [],
  );
}

interface Today {
  conditions?: Conditions;
  /** The most time that the athlete has. */
  timeS?: number;
}

interface Judged extends Pick<CheckIn, "readiness" | "advice" | "weather"> {
  brief: Brief;
  /** The brief's broken limits, before today's were reworded. */
  broken: Finding[];
  adviceOn(matching: Matching): Advice;
}

/** The day's advice, from stored state alone. It writes nothing. */
export function judgeToday(coach: Coach, situation: Situation, { conditions, timeS }: Today): Judged {
  // One sport's table judges the weather for all of them.
  const sport = coach.sports.find(({ workouts }) => workouts?.paceTable)?.name ?? DEFAULT_SPORT;
  const weather =
    conditions &&
    workoutsOf(coach, sport).paceTable?.(
      situation.plan?.fitness[sport] ?? currentFitness(coach, situation, sport),
      situation,
      conditions,
    );
  const stored = briefOf(coach, situation, weather?.isHot);
  const isToday = ({ date, remedies = [] }: Finding): boolean =>
    date === situation.today || remedies.some(({ id }) => stored.today.some(({ workout }) => workout.id === id));
  const brief = {
    ...stored,
    today: inWeather(coach, stored, conditions),
    broken: soundlyWorded(coach, stored.broken, isToday, situation),
  };
  const readiness = readinessOf(situation);
  const planned = brief.today.map(({ workout }) => workout);
  const adviceOn = (matching: Matching): Advice =>
    adviceForDay({
      situation,
      matching,
      planned,
      toDo: planned.filter((workout) => matching.outcomeOf(workout).state === "planned"),
      readiness,
      broken: brief.broken,
      weather: weather?.verdict,
      timeS,
      slowerTargets: (share, workouts) =>
        slowerTargets(
          coach,
          { ...brief, today: brief.today.filter(({ workout }) => workouts.includes(workout)) },
          share,
          conditions,
        ),
    });
  const advice = withRaceEve(adviceOn(brief.matching), coach, situation);
  const showsWeather = runsOnly(situation) || planned.some((workout) => workout.sport === sport);
  return { brief, broken: stored.broken, readiness, advice, adviceOn, weather: showsWeather ? weather : undefined };
}

export async function checkIn(
  coach: Coach,
  reported: ReportedWellness,
  today: Today,
  watching: Pick<SyncOptions, "cancelled" | "onProgress"> = {},
): Promise<CheckIn> {
  if (!isEmpty(reported))
    coach.store.transaction(() => recordReportedWellness(coach, situationOf(coach).today, reported));
  const synced = await syncProviders(coach, { withinMs: SYNC_WITHIN_MS, ...watching });
  screenRecentWords(coach);
  // What may be stored, such as a proposal, is made from the record and never from its translation.
  const record = situationOf(coach);
  const situation = readerOf(coach, record);
  const { brief, broken, readiness, advice, adviceOn, weather } = judgeToday(coach, situation, today);
  // A health warning is shown alone, so a question would be marked as asked without being seen.
  const isWarning = advice.action === "seek_care" || awaitsScreening(situation);
  const asks = isWarning
    ? {}
    : askAboutMatches(coach, situation, brief.matching, (reading) => adviceOn(reading).action);
  const proposal = isWarning ? undefined : proposalFor(coach, advice, record);
  const others = broken.filter(({ date }) => !proposal || date !== situation.today);
  const problems = isWarning ? [] : raiseProblems(coach, others, situation);
  const notebook = notebookNews(coach, record, !isWarning);
  return {
    ...brief,
    readiness,
    advice,
    asks,
    trainingQuestions: isWarning ? [] : askAboutTraining(coach, brief),
    problems: soundlyWorded(coach, problems.slice(0, MOST_FINDINGS), () => true, situation),
    offersPaces: !isWarning && offerPaces(coach, brief),
    weather,
    proposal,
    dropped: isWarning
      ? undefined
      : droppedThisMorning(coach, advice, readiness.flags.length > 0, brief.matching, record),
    stale: staleDeliveries(coach, situation),
    synced,
    notebook,
  };
}

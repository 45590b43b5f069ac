import type { Day } from "../../domain/measures/calendar.ts";
import { range } from "../../domain/measures/numbers.ts";
import type { Advice } from "../../domain/plan/advice.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import { type Reason, ruleLast } from "../../text/reasons.ts";
import type { Page } from "../dashboard/dashboard.ts";
import { type Content, html, type Markup } from "../dashboard/html.ts";
import { dotted, stateLabel } from "../dashboard/parts.ts";
import { alsoDone, healthCard, weekProgress } from "../dashboard/today.ts";
import { amountsOf, prescription } from "../dashboard/workout.ts";
import type { Act } from "./contract.ts";
import { actButton, card, folded, noPlan, points, type Tone, verdict } from "./parts.ts";
import { coaching, doneLine } from "./week.ts";

type Action = Advice["action"];

export interface DaysWorkout {
  view: WorkoutView;
  /** Where it differs from the day's. */
  action?: Action;
  isSetAside?: boolean;
}

export interface DayCard {
  day: Day;
  /** Absent once the day is over. */
  advice?: Advice;
  /** True when health rules out all talk of training. */
  isWarning: boolean;
  weather: readonly Reason[];
  workouts: DaysWorkout[];
  week?: WeekView;
  next?: WorkoutView;
  /** The change that the advice proposes. */
  proposal?: Content;
}

const TONES: Record<Action, Tone> = { proceed: "good", reduce: "warn", easy: "warn", rest: "bad", seek_care: "bad" };
const FEELINGS = ["easy", "right", "hard"] as const;
/** With a feeling before it, a note stays within match_activity's 500 characters. */
const LONGEST_NOTE = 450;

/** A recording takes an effort out of 10. A workout that has only the athlete's word takes a note. */
function howItFelt({ workout: { id }, outcome }: WorkoutView, { words }: Page): Markup {
  const [activity] = outcome.activities;
  const isSkipped = outcome.state === "skipped";
  const told = `said how ${id} ${isSkipped ? "came to be skipped" : "felt"}`;
  const state = outcome.state === "reported" ? "done" : outcome.state;
  const act: Act = activity
    ? { tool: "log_activity", args: { id: activity.id }, told }
    : { tool: "match_activity", args: { workout_id: id, state }, told };
  const held = (activity ? activity.note : outcome.note)?.replace(/\s+/g, " ") ?? "";
  const feelings = FEELINGS.map((name) => ({ label: words(`chat.feel.${name}`), value: words(`chat.felt.${name}`) }));
  const felt = activity || isSkipped ? undefined : feelings.find(({ value }) => held.startsWith(value))?.value;
  const choices = activity ? range(10).map((at) => ({ label: String(at + 1), value: String(at + 1) })) : feelings;
  const chosen = activity ? String(activity.effort) : felt;
  const radios = choices.map(
    ({ label, value }) =>
      html`<label><input type="radio" name="${id}" data-as="${activity ? "effort" : "note"}" value="${value}"${value === chosen && " checked"}><span>${label}</span></label>`,
  );
  const question = isSkipped
    ? words("chat.today.whySkipped")
    : words(activity ? "chat.today.effort" : "chat.today.felt");
  return html`<fieldset><legend>${question}</legend>
    ${!isSkipped && html`<div class="choices ${activity && "scale"}">${radios}</div>`}
    <div class="said"><input type="text" id="note-${id}" data-as="note" maxlength="${LONGEST_NOTE}" autocomplete="off" value="${held.slice(felt?.length).trim()}" aria-label="${words("dashboard.activity.said")}" placeholder="${words("dashboard.activity.said")}">
    ${actButton(`save-${id}`, words("chat.today.save"), act, {})}</div></fieldset>`;
}

function marks({ workout: { id }, outcome: { state } }: WorkoutView, { words }: Page): Markup {
  const mark = (said: "done" | "skipped", isOn: boolean): Markup =>
    actButton(
      `${said}-${id}`,
      words(`dashboard.states.${said}`),
      { tool: "match_activity", args: { workout_id: id, state: said }, told: `marked ${id} as ${said}` },
      { isOn },
    );
  return html`<div class="acts">${mark("done", state === "reported" || state === "done")}${mark("skipped", state === "skipped")}</div>`;
}

function workoutPart({ view, action, isSetAside }: DaysWorkout, page: Page): Markup {
  const { workout, outcome, title } = view;
  const { words } = page;
  const isOpen = outcome.state === "planned" || outcome.state === "no_evidence";
  const recorded = outcome.activities.map(
    (activity) =>
      html`<p><small class="muted">${words("dashboard.workout.recorded")}</small><br><b>${doneLine(activity, page)}</b></p>`,
  );
  const own = action && words("screen.action", { action });
  const toDo = isSetAside
    ? html`<p class="caution">${own} ${words("chat.today.notAsWritten")}</p>`
    : [
        action && verdict(TONES[action], own),
        prescription(view, page),
        workout.note && html`<p class="small">${workout.note}</p>`,
        folded(words("chat.today.more"), coaching(view, page)),
      ];
  return html`<div class="workout stack" id="workout-${workout.id}" data-group role="group" aria-label="${title}">
    <div><h2>${title}</h2><p class="line"><span>${dotted([words(`sport.${workout.sport}`), ...amountsOf(view, page)])}</span>${stateLabel(outcome.state, page)}</p></div>
    ${isOpen && toDo}${recorded.length > 0 ? recorded : marks(view, page)}${!isOpen && howItFelt(view, page)}</div>`;
}

export function todayView(today: DayCard, page: Page): Content {
  const { day, advice, isWarning, weather, workouts, week, next, proposal } = today;
  const { situation, words, dates } = page;
  const isToday = day === situation.today;
  const heading = dotted([isToday && words("notebook.links.front"), dates.full(day)]);
  const reasons = points([...(advice?.reasons ?? []), ...weather].map((reason) => ruleLast(reason, situation)));
  const hasWorkToDo = workouts.some(({ view }) => view.outcome.state === "planned");
  // With nothing left to do, neither "Go ahead" nor a red "Rest" would make sense.
  const advised =
    advice &&
    (!hasWorkToDo
      ? reasons && verdict("calm", undefined, reasons)
      : verdict(TONES[advice.action], words("screen.action", { action: advice.action }), reasons));
  if (isWarning)
    return [
      healthCard(page),
      card(
        heading,
        undefined,
        advice?.action === "seek_care"
          ? verdict("bad", words("screen.action", { action: advice.action }))
          : html`<p class="caution">${words("dashboard.today.healthFirst")}</p>`,
      ),
    ];
  const others = isToday
    ? alsoDone(
        workouts.map(({ view }) => view),
        page,
      )
    : [];
  const hasPlan = situation.plan !== undefined && day <= situation.plan.endDate;
  const nothing = hasPlan ? others.length === 0 && html`<h2>${words("dashboard.today.rest")}</h2>` : noPlan(page);
  return [
    healthCard(page),
    card(heading, undefined, [
      advised,
      workouts.length > 0 ? workouts.map((one) => workoutPart(one, page)) : nothing,
      others.length > 0 && html`<div class="part">${others}</div>`,
      week && weekProgress(week, page),
      next &&
        html`<p class="small muted">${words("dashboard.today.next")} ${dotted([dates.full(next.workout.date), next.title, amountsOf(next, page)[0]])}</p>`,
    ]),
    proposal,
  ];
}

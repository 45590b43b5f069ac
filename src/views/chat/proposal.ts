import { type Day, isWithin, weekFrom } from "../../domain/measures/calendar.ts";
import { alikeFindings, type Finding, foremost, isBlocking } from "../../domain/plan/finding.ts";
import type { Plan } from "../../domain/plan/plan.ts";
import type { WeekView, WorkoutView } from "../../domain/plan/plan-view.ts";
import type { Proposal } from "../../domain/plan/proposal.ts";
import { plannedText } from "../../domain/plan/week-text.ts";
import { ruleLast } from "../../text/reasons.ts";
import { say } from "../../text/say.ts";
import type { Page } from "../dashboard/dashboard.ts";
import { type Content, html, type Markup } from "../dashboard/html.ts";
import { chartImage } from "../dashboard/parts.ts";
import { amountsOf } from "../dashboard/workout.ts";
import { actButton, card, folded, points, stacked, table, verdict } from "./parts.ts";
import { seasonWeeks, weekDays } from "./week.ts";

/** Only an `open` one has Apply. */
export type Standing = "open" | "applied" | "stale" | "empty" | "whatIf" | "limit" | "stop";

export interface ProposalCard {
  proposal: Proposal;
  /** As the athlete reads it. The page's weeks are this plan's. */
  plan: Plan;
  /** The weeks of the plan that it would replace. */
  before?: WeekView[];
  /** Days before this one are not compared. */
  from: Day;
  /** What differs apart from the workouts. */
  otherChanges: string[];
  findings: Finding[];
  standing: Standing;
  /** SVG, for a whole new plan. */
  chart?: string;
}

const DAYS_IN_VIEW = 5;
const MOST_DAYS = 60;
const WEEKS_IN_VIEW = 6;
const TONES = { applied: "good", stale: "warn", empty: "calm", whatIf: "calm", limit: "warn", stop: "bad" } as const;

function asked(views: readonly WorkoutView[], withTargets: boolean): string {
  return JSON.stringify(
    views.map(({ title, text, targets, workout }) => [title, text, workout.note, withTargets && targets]),
  );
}

/** `other` is the same day in the other plan. A workout that stays is only named. */
function side(label: string, views: readonly WorkoutView[], other: readonly WorkoutView[], page: Page): Markup {
  const workouts = views.map((view) => {
    const isInOther = (withTargets: boolean): boolean =>
      other.some((one) => asked([one], withTargets) === asked([view], withTargets));
    if (isInOther(true)) return html`<p class="muted">${view.title}</p>`;
    const [amount] = amountsOf(view, page);
    const isOneStep = /^[\w.]+ @[^,]*$/.test(view.text);
    const lines = isInOther(false) ? view.targets : [!isOneStep && amount, view.text, view.workout.note];
    return html`<p><b>${view.title}</b>${lines.map((line) => line && html`<small>${line}</small>`)}</p>`;
  });
  return html`<div><span class="unseen">${label}</span>${workouts.length > 0 ? workouts : html`<p class="muted">${page.words("dashboard.today.rest")}</p>`}</div>`;
}

/** Day by day, since a new plan's workouts share no ids with the old one's. */
function changedDays(before: WeekView[], from: Day, page: Page): Content {
  const { words, dates } = page;
  const [old, fresh] = [before.flatMap(({ workouts }) => workouts), page.weeks.flatMap(({ workouts }) => workouts)];
  const days = [...new Set([...old, ...fresh].map(({ workout }) => workout.date))].filter((day) => day >= from).sort();
  const labels = [words("chat.proposal.before"), words("chat.proposal.after")] as const;
  const rows = days.flatMap((day) => {
    const onDay = (views: WorkoutView[]): WorkoutView[] => views.filter(({ workout }) => workout.date === day);
    const [was, is] = [onDay(old), onDay(fresh)];
    if (asked(was, true) === asked(is, true)) return [];
    return html`<div class="change"><h3>${dates.full(day)}</h3>${side(labels[0], was, is, { ...page, weeks: before })}${side(labels[1], is, was, page)}</div>`;
  });
  const later = rows.slice(DAYS_IN_VIEW, MOST_DAYS);
  const cut =
    rows.length > MOST_DAYS &&
    html`<p class="muted">${words("dashboard.activity.more", { rows: rows.length - MOST_DAYS })}</p>`;
  return (
    rows.length > 0 && [
      html`<div class="change" aria-hidden="true">${labels.map((label) => html`<b>${label}</b>`)}</div>`,
      rows.slice(0, DAYS_IN_VIEW),
      later.length > 0 && folded(words("chat.proposal.moreDays", { days: rows.length - DAYS_IN_VIEW }), [later, cut]),
    ]
  );
}

function changedWeeks(before: WeekView[], from: Day, { weeks, words, dates, format }: Page): Content {
  const starts = [...new Set([...before, ...weeks].filter(({ end }) => end >= from).map(({ start }) => start))].sort();
  const rows = starts.flatMap((start) => {
    const [was, is] = [before, weeks].map((some) => {
      const week = some.find((one) => one.start === start);
      return week && plannedText(week, format);
    });
    // A trail week's time, distance and climb take a line each.
    return was === is ? [] : [[dates.short(start), ...[was, is].map((total) => stacked(total?.split(", ") ?? []))]];
  });
  const title = words("chat.proposal.weeks");
  const totals = table(title, ["", words("chat.proposal.before"), words("chat.proposal.after")], rows);
  return rows.length > WEEKS_IN_VIEW ? folded(title, totals) : totals;
}

function findingsPart({ findings, proposal }: ProposalCard, { situation, words }: Page): Content {
  const lines = (some: Finding[]): string[] =>
    alikeFindings(some)
      .flatMap(foremost)
      .map(({ rule, message }) => ruleLast({ rule, text: message }, situation));
  const limits = points(lines(findings.filter(isBlocking)));
  const cautions = points((proposal.cautions ?? []).map((caution) => say(caution, situation)));
  const notes = points(lines(findings.filter((finding) => !isBlocking(finding))));
  return [
    limits && verdict("bad", words("chat.proposal.limits"), limits),
    cautions && verdict("warn", words("chat.proposal.cautions"), cautions),
    notes && verdict("calm", words("chat.proposal.notes"), notes),
  ];
}

/** The call never carries `accept`: going past a limit takes a reason, given in the chat. */
function decision({ proposal: { id }, standing }: ProposalCard, { words }: Page): Markup {
  const act = { tool: "apply_plan", args: { proposal_id: id }, told: `applied proposal ${id}` } as const;
  const body =
    standing === "open"
      ? html`<div class="acts">${actButton("apply", words("chat.proposal.apply"), act, { isFirst: true })}</div><p class="small muted">${words("chat.proposal.standing.open")}</p>`
      : verdict(TONES[standing], words(`chat.proposal.standing.${standing}`));
  return html`<div class="part stack" id="decision" data-group>${body}</div>`;
}

export function proposalView(shown: ProposalCard, page: Page): Markup {
  const { proposal, plan, before, from, otherChanges, chart } = shown;
  const { words, dates, weeks } = page;
  const isEdit = proposal.kind === "edit";
  const coming = weeks.filter(({ end }) => end >= from);
  const first = coming.find(({ start }) => isWithin(from, weekFrom(start))) ?? coming[0];
  const body = [
    !isEdit && html`<p class="muted">${dates.fullSpan(plan.startDate, plan.endDate)}</p>`,
    chart && chartImage(chart, words("chart.titles.volume")),
    points(otherChanges),
    before && !plan.archived && [changedDays(before, from, page), changedWeeks(before, from, page)],
    !before && first && html`<h2>${words("chat.proposal.firstWeek")}</h2>${weekDays(first, plan, true, page)}`,
    !isEdit && seasonWeeks(coming, plan, page),
    findingsPart(shown, page),
    decision(shown, page),
  ];
  return card(
    words(isEdit ? "chat.proposal.change" : "chat.proposal.plan"),
    isEdit ? proposal.reason : plan.name,
    body,
  );
}

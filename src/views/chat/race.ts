import type { CourseLeg, LegPlan } from "../../domain/ports/course.ts";
import type { Stage, StagePlan } from "../../domain/ports/leg.ts";
import type { RacePacing, RacePlan } from "../../domain/ports/racing.ts";
import { capitalise, formatClock } from "../../text/format.ts";
import {
  carryText,
  hikesText,
  marginsText,
  momentText,
  placeName,
  stretchText,
  supportText,
} from "../../text/leg-text.ts";
import type { Message } from "../../text/message.ts";
import {
  finishClock,
  goalLine,
  legLength,
  racePace,
  rangeText,
  splitPlace,
  timeAndPace,
} from "../../text/race-text.ts";
import { say } from "../../text/say.ts";
import type { Page } from "../dashboard/dashboard.ts";
import { type Content, html, type Markup } from "../dashboard/html.ts";
import { chartImage, dotted, facts } from "../dashboard/parts.ts";
import { healthCard } from "../dashboard/today.ts";
import { card, folded, points, table, verdict } from "./parts.ts";

// As on the notebook's race page, readiness and cautions speak to the model, so this shows their verdicts and figures.

export interface RaceCard {
  /** Its date and course. */
  about: string;
  name: string;
  distanceM: number;
  plan: RacePlan;
  /** SVG. */
  chart?: string;
}

function said(texts: readonly (Message | undefined)[], { situation }: Page): Content {
  return points(texts.map((text) => text && say(text, situation)));
}

function labelled(label: string, text: string, { words }: Page): string {
  return `${label}${words("notebook.colon")} ${text}`;
}

function finishLine(time: string, beside: string): Markup {
  return html`<p><span class="countdown">${time}</span> <span class="muted">${beside}</span></p>`;
}

function bySplits(pacing: RacePacing, { distanceM, plan: { fuelling } }: RaceCard, page: Page): Content {
  const { situation, words, format } = page;
  const { finishS, unadjustedS } = pacing;
  const rows = pacing.splits.map((split) => {
    const { sPerKm, elapsedS, isEasyStart, upM, downM } = split;
    const marks = dotted([
      isEasyStart && words("notebook.race.easyStart"),
      upM ? `↗${format.height(upM)}` : undefined,
      downM ? `↘${format.height(downM)}` : undefined,
    ]);
    return [
      html`${splitPlace(split, pacing, situation)}<small>${marks}</small>`,
      format.pace(sPerKm),
      html`<b>${formatClock(elapsedS)}</b>`,
    ];
  });
  const gels = fuelling.gels.map(({ atS, atM }) => dotted([format.duration(atS), format.distance(atM)]));
  const adjusted =
    unadjustedS !== undefined &&
    words("notebook.race.adjusted", { time: timeAndPace(unadjustedS, distanceM, situation) });
  return [
    finishLine(formatClock(finishS), racePace(finishS, distanceM, situation)),
    html`<p class="small">${words("notebook.race.even")} ${adjusted}</p>`,
    table(
      words("notebook.race.splits"),
      [words("notebook.race.to"), words("notebook.zones.pace"), words("notebook.race.elapsed")],
      rows,
    ),
    folded(words("notebook.week.fuelling"), [
      html`<p>${words(gels.length > 0 ? "notebook.race.gels" : "notebook.race.noGels")}</p>`,
      points(gels),
      html`<p>${fuelling.isUnrehearsed && gels.length > 0 && words("notebook.race.unrehearsed")} ${words("notebook.race.drink")}</p>`,
    ]),
  ];
}

function byLegs(plan: LegPlan, { chart, plan: { forecast, fuelling } }: RaceCard, page: Page): Content {
  const { situation, words, format } = page;
  const at = (elapsedS: number | undefined): Content => elapsedS !== undefined && momentText(elapsedS, plan, situation);
  const place = (leg: CourseLeg, index: number): string =>
    `${leg.name === undefined ? "" : `${index + 1} `}${placeName(leg, plan, situation) ?? ""}`;
  const times = plan.legs.map((leg, index) => [
    html`${place(leg, index)}<small>${dotted([format.distance(leg.toM), supportText(leg, situation)])}</small>`,
    leg.timing && html`<b>${at(leg.timing.arriveS)}</b>`,
    at(leg.timing?.lateS),
    leg.cutoffS !== undefined && html`${at(leg.cutoffS)}<small>${marginsText(leg, situation)}</small>`,
  ]);
  const ways = plan.legs.map((leg, index): [string, string] => [
    dotted([place(leg, index), format.distance(leg.toM)]),
    [
      dotted([stretchText(leg, plan, situation), leg.timing && format.duration(leg.timing.movingS)]),
      ...(
        [
          ["hike", hikesText(leg, situation)],
          ["carry", carryText(leg, plan, situation)],
          ["stop", leg.timing?.stopS && format.duration(leg.timing.stopS)],
        ] as const
      ).flatMap(([name, text]) => (text ? labelled(words(`course.column.${name}`), text, page) : [])),
    ].join("\n"),
  ]);
  const finishS = plan.legs.at(-1)?.timing?.arriveS;
  return [
    finishS === undefined ? html`<p>${words("notebook.race.byEffort")}</p>` : finishLine(format.duration(finishS), ""),
    forecast && html`<p class="small">${labelled(words("notebook.goal.forecast"), say(forecast, situation), page)}</p>`,
    chart && chartImage(chart, words("course.chart.title")),
    table(
      words("course.heading.times"),
      (["station", "arrive", "slow", "cutoff"] as const).map((name) => words(`course.column.${name}`)),
      times,
    ),
    html`<p class="small muted">${words("course.key", { hasClock: String(plan.startS !== undefined) })}</p>`,
    folded(words("course.heading.legs"), facts("remarks", ways)),
    folded(words("course.heading.tactics"), [
      said(plan.tactics, page),
      points([fuelling.isUnrehearsed && words("notebook.race.unrehearsed"), words("notebook.race.drink")]),
    ]),
    folded(words("course.heading.signs"), said(plan.warningSigns, page)),
  ];
}

function byStages(plan: StagePlan, { plan: { fuelling } }: RaceCard, page: Page): Content {
  const { situation, words, format } = page;
  const { stages, finish, cutoffs, isBarred } = plan;
  const title = ({ name, leg }: Stage): string =>
    dotted([capitalise(say(name, situation)), leg && legLength(leg, format)]);
  const clock = finishClock(plan);
  const rows = stages.flatMap(({ time, ...stage }) =>
    time ? [[title(stage), html`<b>${formatClock(time.timeS)}</b>`, stage.leg && rangeText(time)]] : [],
  );
  return [
    finish
      ? [
          finishLine(formatClock(finish.timeS), clock ? words("stage.finishesAt", { clock }) : ""),
          html`<p class="small">${words("stage.range", { low: formatClock(finish.lowS), high: formatClock(finish.highS) })}</p>`,
        ]
      : html`<p>${words(isBarred ? "stage.doNotStart" : "stage.byEffort")}</p>`,
    table(
      words("notebook.race.splits"),
      [words("stage.heading.leg"), words("stage.heading.time"), words("stage.heading.range")],
      rows,
    ),
    facts(
      "remarks",
      stages.map((stage) => [title(stage), stage.aim && say(stage.aim, situation)]),
    ),
    folded(
      words("course.heading.legs"),
      facts(
        "remarks",
        stages.map((stage) => [title(stage), said([...stage.notes, stage.fuel], page)]),
      ),
    ),
    folded(words("stage.heading.cutoffs"), said(cutoffs, page)),
    folded(words("notebook.week.fuelling"), said([fuelling.advice.text], page)),
  ];
}

function howToRace(race: RaceCard, page: Page): Content {
  const { plan } = race;
  if (plan.byStages) return byStages(plan.byStages, race, page);
  if (plan.byLegs) return byLegs(plan.byLegs, race, page);
  return plan.pacing ? bySplits(plan.pacing, race, page) : html`<p>${page.words("notebook.race.byEffort")}</p>`;
}

export function raceView(race: RaceCard, page: Page): Content {
  const { plan } = race;
  const { situation, words } = page;
  const { readiness, cautions } = plan;
  const onTheCourse = [
    ...(plan.byStages?.warnings ?? []),
    ...cautions.filter(({ rule }) => rule?.startsWith("trail-")),
  ];
  const warnings = points([
    cautions.some(({ rule }) => rule === "heat-pace") && words("notebook.race.tooHot"),
    ...onTheCourse.map(({ text }) => say(text, situation)),
  ]);
  const tone = { ready: "good", underprepared: "warn", "not fit to race today": "bad" } as const;
  const isToned = (name: string): name is keyof typeof tone => name in tone;
  const prepared = labelled(
    words("notebook.race.readiness"),
    words(`notebook.race.verdicts.${readiness.verdict}`),
    page,
  );
  return [
    healthCard(page),
    card(race.about, race.name, [
      verdict(isToned(readiness.verdict) ? tone[readiness.verdict] : "calm", prepared),
      warnings && verdict("warn", words("chat.proposal.cautions"), warnings),
      !plan.byLegs && race.chart && chartImage(race.chart, words("course.chart.title")),
      howToRace(race, page),
      folded(words("notebook.race.goals"), points(plan.goals?.map((goal) => goalLine(goal, situation)) ?? [])),
      folded(words("notebook.race.eating"), said(plan.eating ?? [], page)),
      folded(words("notebook.race.warmUp"), said([plan.warmUp], page)),
      folded(words("notebook.race.runWalk"), said([plan.runWalk], page)),
      folded(words("notebook.race.decision"), said([plan.decision], page)),
      html`<p class="small muted">${words("notebook.race.stop")}</p>`,
    ]),
  ];
}

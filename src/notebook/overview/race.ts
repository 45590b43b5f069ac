import type { RacePacing, Split } from "../../domain/ports/racing.ts";
import { formatClock } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import { goalLine, racePace, splitPlace, timeAndPace } from "../../text/race-text.ts";
import { say } from "../../text/say.ts";
import { bullets, callout, inline, lines, type Part, plain, section, table } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { page } from "../pages/page.ts";
import { legParts } from "./race-legs.ts";
import { stageParts } from "./race-stages.ts";
import { goalFacts, healthCallouts, type PlannedRace, raceFile, type View } from "./view.ts";

// Readiness, cautions and fuelling speak to the model, so of those this page shows the figures and the verdicts.

function splitRow(split: Split, pacing: RacePacing, { words, situation }: View): Part[] {
  const { sPerKm, elapsedS, isEasyStart, upM, downM } = split;
  const { format } = situation;
  const marks = [
    isEasyStart && words("notebook.race.easyStart"),
    upM && `↗${format.height(upM)}`,
    downM && `↘${format.height(downM)}`,
  ];
  return [
    splitPlace(split, pacing, situation),
    format.pace(sPerKm),
    `**${formatClock(elapsedS)}**`,
    marks.filter(Boolean).join(", "),
  ];
}

function dayParts(planned: PlannedRace, view: View): Part[] {
  const { plan, madeOn, race, withoutFoodFigures } = planned;
  const byLegs = plan.byStages ? stageParts(plan.byStages, planned, view) : legParts(planned, view);
  const { words, situation } = view;
  const { format } = situation;
  const { pacing, fuelling, cautions, readiness } = plan;
  const said = (...texts: (Message | undefined)[]): Part[] => texts.map((text) => text && say(text, situation));
  const eating = withoutFoodFigures ? [message("race.eat.plainly")] : (plan.eating ?? []);
  const gels = fuelling.gels.map(({ atS, atM }) => inline([format.duration(atS), format.distance(atM)]));
  return [
    cautions.some(({ rule }) => rule === "heat-pace") && callout("warning", undefined, [words("notebook.race.tooHot")]),
    readiness.verdict === "not fit to race today" &&
      callout("warning", undefined, [words(`notebook.race.verdicts.${readiness.verdict}`)]),
    pacing
      ? callout("tip", inline([formatClock(pacing.finishS), racePace(pacing.finishS, race.distanceM, situation)]), [
          lines([
            words("notebook.race.even"),
            pacing.unadjustedS !== undefined &&
              words("notebook.race.adjusted", { time: timeAndPace(pacing.unadjustedS, race.distanceM, situation) }),
          ]),
        ])
      : (byLegs?.headline ?? callout("tip", undefined, [words("notebook.race.byEffort")])),
    `**${words("notebook.race.readiness")}${words("notebook.colon")}** ${words(`notebook.race.verdicts.${readiness.verdict}`)}`,
    ...(byLegs?.body ?? []),
    section(2, words("notebook.race.goals"), [bullets(plan.goals?.map((goal) => goalLine(goal, situation)) ?? [])]),
    section(2, words("notebook.race.eating"), [bullets(said(...eating))]),
    section(2, words("notebook.race.warmUp"), said(plan.warmUp)),
    section(2, words("notebook.race.splits"), [
      table(
        [
          words("notebook.race.to"),
          words("notebook.zones.pace"),
          words("notebook.race.elapsed"),
          words("notebook.race.note"),
        ],
        pacing?.splits.map((split) => splitRow(split, pacing, view)) ?? [],
      ),
    ]),
    section(2, words("notebook.race.runWalk"), said(plan.runWalk)),
    section(2, words("notebook.race.decision"), said(plan.decision, plan.decision && message("notebook.race.stop"))),
    !byLegs &&
      section(2, words("notebook.week.fuelling"), [
        fuelling.isUnrehearsed && gels.length > 0 && words("notebook.race.unrehearsed"),
        gels.length > 0 ? words("notebook.race.gels") : words("notebook.race.noGels"),
        bullets(gels),
        words("notebook.race.drink"),
      ]),
    `*${words("notebook.race.madeOn", { day: view.dates.full(madeOn) })}*`,
  ];
}

export function racePage(view: View, planned: PlannedRace): Page {
  const { race, madeOn } = planned;
  const { situation, words, stopsRaceTalk } = view;
  const isAhead = race.date >= situation.today;
  return page({
    fileName: raceFile(race),
    kind: "race",
    title: plain(race.name),
    language: situation.language,
    properties: { race_date: race.date, priority: race.priority, made_on: madeOn },
    parts: [
      isAhead && healthCallouts(view),
      goalFacts(race, view),
      ...(isAhead && stopsRaceTalk
        ? [words("notebook.race.onHold")]
        : isAhead && planned.isOutdated
          ? [words("course.outdated")]
          : dayParts(planned, view)),
    ],
  });
}

import type { Split } from "../../domain/racing.ts";
import { bullets, callout, inline, lines, type Part, plain, section, table } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { page } from "../pages/page.ts";
import { goalFacts, healthCallouts } from "./parts.ts";
import { type PlannedRace, raceFile, type View } from "./view.ts";

// A race plan's sentences are English and speak to the model, so this page takes only its figures and its rule ids.

function splitRow({ to, pace, elapsed, note = "" }: Split, { say }: View): Part[] {
  const marks = note
    .replace("easy start", say.race.easyStart)
    .replace(/\bup /, "↗")
    .replace(/\bdown /, "↘");
  return [plain(to), plain(pace), `**${plain(elapsed)}**`, plain(marks)];
}

function dayParts({ plan, madeOn }: PlannedRace, view: View): Part[] {
  const { race: say } = view.say;
  const { pacing, fuelling, cautions, readiness } = plan;
  const gels = fuelling.gels.map((gel) => inline(gel.split(" at ").map(plain)));
  return [
    cautions.some((caution) => caution.startsWith("heat-pace:")) && callout("warning", undefined, [say.tooHot]),
    readiness.verdict === "not fit to race today" && callout("warning", undefined, [say.verdicts[readiness.verdict]]),
    pacing
      ? callout("tip", inline([plain(pacing.finishTime), plain(pacing.averagePace)]), [
          lines([say.even, pacing.unadjusted && say.adjusted(plain(pacing.unadjusted))]),
        ])
      : callout("tip", undefined, [say.byEffort]),
    `**${say.readiness}${view.say.colon}** ${say.verdicts[readiness.verdict]}`,
    section(2, say.splits, [
      table(
        [say.to, view.words.zones.pace, say.elapsed, say.note],
        (pacing?.splits ?? []).map((split) => splitRow(split, view)),
      ),
    ]),
    section(2, view.words.week.fuelling, [gels.length > 0 ? say.gels : say.noGels, bullets(gels), say.drink]),
    `*${say.madeOn(view.dates.full(madeOn))}*`,
  ];
}

export function racePage(view: View, planned: PlannedRace): Page {
  const { race, madeOn } = planned;
  const { situation, say, stopsRaceTalk } = view;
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
      ...(isAhead && stopsRaceTalk ? [say.race.onHold] : dayParts(planned, view)),
    ],
  });
}

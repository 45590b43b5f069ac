import type { Stage, StagePlan } from "../../domain/ports/leg.ts";
import { formatClock } from "../../text/format.ts";
import { type Message, message } from "../../text/message.ts";
import { finishClock, legLength, rangeText } from "../../text/race-text.ts";
import { say } from "../../text/say.ts";
import { bullets, callout, inline, type Part, plain, section, table } from "../markdown.ts";
import type { PlannedRace, View } from "./view.ts";

/** The race page's parts for a ride, a swim or a race of several legs. */
export function stageParts(
  byStages: StagePlan,
  { plan, withoutFoodFigures }: PlannedRace,
  { words, situation }: View,
): { headline: Part; body: Part[] } {
  const { stages, finish, cutoffs, warnings, isBarred } = byStages;
  const said = (text: Message | undefined): Part => text && say(text, situation);
  // A cut-off can have a name that the athlete gave.
  const escaped = (text: Message): string => plain(say(text, situation));
  const title = ({ name, leg }: Stage): string => inline([said(name), leg && legLength(leg, situation.format)]);
  const fuelOf = ({ fuel }: Stage): Part => said(fuel && withoutFoodFigures ? message("stage.fuelPlainly") : fuel);
  const timed = stages.flatMap(({ time, ...stage }) =>
    time ? [[title(stage), `**${formatClock(time.timeS)}**`, rangeText(time)]] : [],
  );
  const clock = finishClock(byStages);
  return {
    headline: finish
      ? callout("tip", inline([formatClock(finish.timeS), clock && words("stage.finishesAt", { clock })]), [
          words("stage.range", { low: formatClock(finish.lowS), high: formatClock(finish.highS) }),
        ])
      : isBarred
        ? callout("warning", undefined, [words("stage.doNotStart")])
        : callout("tip", undefined, [words("stage.byEffort")]),
    body: [
      warnings.length > 0 &&
        callout(
          "warning",
          undefined,
          warnings.map(({ text }) => escaped(text)),
        ),
      section(2, words("notebook.race.splits"), [
        table([words("stage.heading.leg"), words("stage.heading.time"), words("stage.heading.range")], timed),
      ]),
      ...stages.map((stage) =>
        section(2, title(stage), [bullets([said(stage.aim), ...stage.notes.map(said), fuelOf(stage)])]),
      ),
      section(2, words("stage.heading.cutoffs"), [bullets(cutoffs.map(escaped))]),
      section(2, words("notebook.week.fuelling"), [said(plan.fuelling.advice.text)]),
      words("notebook.race.stop"),
    ],
  };
}

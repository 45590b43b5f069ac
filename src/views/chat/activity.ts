import type { Analysis, Remark } from "../../domain/ports/analysis.ts";
import { capitalise } from "../../text/format.ts";
import { say } from "../../text/say.ts";
import { activityDetails, lapsTable } from "../dashboard/activities.ts";
import type { Page, RecentActivity } from "../dashboard/dashboard.ts";
import type { Content } from "../dashboard/html.ts";
import { activityName, dotted } from "../dashboard/parts.ts";
import { healthCard } from "../dashboard/today.ts";
import { card, folded, points, verdict } from "./parts.ts";

export function activityView(recent: RecentActivity, analysis: Analysis, page: Page): Content {
  const { activity } = recent;
  const { situation, words, dates } = page;
  const said = (remarks: readonly Pick<Remark, "text">[]): Content =>
    points(remarks.map(({ text }) => capitalise(say(text, situation))));
  const [judged, warnings] = [said(analysis.verdict), said([...analysis.warnings, ...analysis.faults])];
  const againstPlan = analysis.repetitions.map(
    ({ againstPlan: text, planned }, index) => text && `${index + 1}. ${dotted([planned, say(text, situation)])}`,
  );
  // Laps would mostly say the repetitions again, so they are folded away.
  const repetitions = recent.analysis?.repetitions ?? [];
  const hasRepetitions = repetitions.length > 0;
  return [
    healthCard(page),
    card(dotted([dates.full(activity.date), words(`sport.${activity.sport}`)]), activityName(activity, page), [
      activityDetails(hasRepetitions ? { ...recent, laps: [], analysis: { repetitions, splits: [] } } : recent, page),
      hasRepetitions &&
        folded(
          words(recent.laps.length > 1 ? "dashboard.activity.laps" : "dashboard.activity.splits"),
          lapsTable(recent, page),
        ),
      folded(
        words("dashboard.activity.sets"),
        points((analysis.sets ?? []).map((set, at) => `${at + 1}. ${say(set, situation)}`)),
      ),
      folded(
        words("chat.activity.againstPlan"),
        points([
          analysis.plan?.planned,
          ...(analysis.plan?.done ?? []).map((line) => capitalise(say(line, situation))),
          ...againstPlan,
        ]),
      ),
      judged && verdict("calm", undefined, judged),
      warnings && verdict("warn", words("chat.proposal.cautions"), warnings),
    ]),
  ];
}

import { z } from "zod";
import type { Coach } from "../../coach/coach.ts";
import { sportsInPlay } from "../../domain/athlete/trained-sports.ts";
import type { WeekView } from "../../domain/plan/plan-view.ts";
import type { Situation } from "../../domain/situation.ts";
import { datesIn } from "../../text/language.ts";
import type { ChartOptions } from "../../views/charts/data.ts";
import type { Page } from "../../views/dashboard/dashboard.ts";
import { parseArguments } from "../arguments/parse.ts";
import type { Tool } from "../tool.ts";

/** What a view knows of the call that it stands beside: the arguments, and the ids and date in the result. */
export const subject = z.object({
  args: z.record(z.string(), z.unknown()).default({}),
  id: z.string().max(40).optional(),
  proposal: z.string().max(20).optional(),
  date: z.iso.date().optional(),
});

export interface Reading extends z.output<typeof subject> {
  /** It words things for the athlete. */
  coach: Coach;
  /** As the athlete reads it. */
  situation: Situation;
}

export function argumentsOf<Input extends z.ZodObject>(tool: Tool<Input>, args: object): z.output<Input> {
  return parseArguments(tool, args) as z.output<Input>;
}

export function chartOptions({ language = "en", format }: Situation): ChartOptions {
  return { language, units: format.units };
}

/** What the dashboard's parts need, with no charts or recordings. */
export function pageOf(situation: Situation, weeks: WeekView[] = []): Page {
  const { format, language = "en" } = situation;
  const extras = weeks.flatMap(({ activities, unplannedIds }) =>
    activities.filter(({ id }) => unplannedIds.includes(id)),
  );
  const empty = { trends: {}, caveats: {}, recent: [] };
  return {
    ...empty,
    situation,
    weeks,
    extras,
    sports: sportsInPlay(situation),
    words: format.words,
    dates: datesIn(language),
    format,
  };
}

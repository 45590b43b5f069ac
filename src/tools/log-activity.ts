import { z } from "zod";
import { type Corrected, correctActivity } from "../coach/correct-activity.ts";
import { logActivity } from "../coach/log-activity.ts";
import type { Outcome } from "../coach/record-activity.ts";
import { settlePair } from "../coach/settle-pair.ts";
import { type ActivityFacts, SPORT_NAMES } from "../domain/activity.ts";
import { known } from "../domain/merge-facts.ts";
import { AVERAGE_HR_BPM } from "../domain/plausibility.ts";
import { Refusal } from "../domain/refusal.ts";
import { day, distanceM, durationS, parsed, whole, words } from "./fields.ts";
import { activityRow } from "./list-activities.ts";
import { defineTool } from "./tool.ts";
import { changesBetween, correctedRow } from "./views/corrections.ts";
import { pairQuestions } from "./views/doubtful-pairs.ts";

const SUMMARIES: Record<Outcome, string> = {
  added: "Logged.",
  merged:
    "This matches an activity already recorded, so it counts once, with the measured figures. If it was another outing, send it again with its start_time.",
  updated: "This was logged already; the new details were added to it.",
  unchanged: "This was logged already, so nothing was added. For a second, identical outing, give each a start_time.",
};

const startTime = parsed(
  (text) => (/^([01]?\d|2[0-3]):[0-5]\d$/.test(text) ? text.padStart(5, "0") : undefined),
  'a time of day on the 24-hour clock, such as "18:30"',
);

function complete(told: Partial<ActivityFacts>): ActivityFacts {
  const { date, sport, durationS: duration } = told;
  if (date !== undefined && sport !== undefined && duration !== undefined)
    return { ...told, date, sport, durationS: duration };
  // A race is told for its time.
  if (date !== undefined && sport !== undefined && told.distanceM && !told.race)
    return { ...told, date, sport, durationS: 0, untimed: true };
  const missing = Object.entries({ date, sport, duration }).flatMap(([name, value]) =>
    value === undefined ? name : [],
  );
  throw new Refusal(
    "invalid_argument",
    missing.map((name) => `${name} is missing.`).join(" "),
    `Add ${missing.join(" and ")}, or the id of an activity to correct. Then call log_activity again; nothing was changed.`,
  );
}

function correctedView({ before, activity, situation, notebookWarning }: Corrected): object {
  const corrected = changesBetween(before, activity, situation.format);
  const isChanged = Object.keys(corrected).length > 0;
  const merged =
    activity.id === before.id ? "" : ` It now fits ${activity.id}, so the two count once, as ${activity.id}.`;
  const movesFitness = isChanged && (before.race || activity.race);
  return {
    summary: `${isChanged ? "Corrected." : "It said so already, so nothing changed."}${merged}`,
    outcome: isChanged ? "updated" : "unchanged",
    corrected,
    activity: correctedRow(activity, situation.format),
    notebook_warning: notebookWarning,
    next_steps: movesFitness ? ["Call get_zones: fitness may have moved with this race."] : [],
  };
}

export const logActivityTool = defineTool({
  name: "log_activity",
  title: "Log an activity",
  description:
    "Record an activity or race result the athlete tells you about. It merges with a recording of the same outing. With id, corrects that activity; else date, sport and a duration or distance are needed.",
  effect: "record",
  idempotent: true,
  input: z.strictObject({
    date: day.optional().describe("YYYY-MM-DD"),
    sport: z.enum(SPORT_NAMES).optional(),
    duration: durationS.optional().describe('"45min", "1:38:00"'),
    distance: distanceM.optional().describe('"10km", "6.2mi", "half"'),
    avg_hr: whole(AVERAGE_HR_BPM.low, AVERAGE_HR_BPM.high).optional(),
    race: z.boolean().optional().describe("A race or all-out time trial"),
    name: words(100).optional(),
    start_time: startTime.optional().describe("Local HH:MM"),
    effort: whole(1, 10).optional().describe("Only if the athlete gave a number"),
    note: words(1000).optional(),
    indoor: z.boolean().optional(),
    id: words(20).optional(),
    same_as: words(20).optional().describe('With id: its copy\'s id, or "none"'),
  }),
  async run({ id, same_as, duration, distance, avg_hr, start_time, indoor, ...said }, { coach }) {
    const told = known({ durationS: duration, distanceM: distance, avgHr: avg_hr, ...said });
    if (same_as !== undefined) {
      if (id === undefined || Object.keys(told).length > 0 || (start_time ?? indoor) !== undefined)
        throw new Refusal(
          "invalid_argument",
          "same_as goes with id alone.",
          "Send id and same_as, and any correction afterwards.",
        );
      const { activity, situation, notebookWarning } = await settlePair(
        coach,
        id,
        same_as === "none" ? undefined : same_as,
      );
      return {
        summary: same_as === "none" ? `${id} stays an outing of its own.` : `They count once, as ${activity.id}.`,
        activity: correctedRow(activity, situation.format),
        notebook_warning: notebookWarning,
      };
    }
    if (id !== undefined)
      return correctedView(await correctActivity(coach, id, { told, startTime: start_time, indoor }));

    const facts = { ...complete(told), ...(indoor && { terrain: "indoor" as const }) };
    const { outcome, activity, sameDay, situation, notebookWarning } = await logActivity(coach, facts, start_time);
    const isNewRace = said.race && outcome !== "unchanged" && facts.sport === coach.sports[0]?.name;
    const forPaces = situation.plan
      ? "Call propose_change with fitness: it previews the fitness and paces that follow from this race."
      : "Call get_zones for the paces that follow from this race.";
    const afterRace = activity.distanceM
      ? forPaces
      : "A race shows fitness only with its distance: ask for it and send this again.";
    return {
      summary: SUMMARIES[outcome],
      outcome,
      activity: activityRow(activity, situation.format),
      also_that_day: sameDay.map((other) => activityRow(other, situation.format)),
      questions: pairQuestions([activity, ...sameDay], situation),
      notebook_warning: notebookWarning,
      next_steps: isNewRace ? [afterRace] : [],
    };
  },
});

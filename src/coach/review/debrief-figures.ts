import type { ActivityFacts } from "../../domain/activity/activity.ts";
import type { CorrectedActivity } from "../../domain/activity/corrections.ts";
import { beltDistance, meanBeltMPerS } from "../../domain/activity/debrief/belt.ts";
import { NO_DEBRIEF, proposedPiece } from "../../domain/activity/debrief/debrief.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { whyImplausible } from "../../domain/activity/plausibility.ts";
import type { Conditions } from "../../domain/measures/conditions.ts";
import type { BeltSpeed } from "../../domain/ports/analysis.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import { type Message, message } from "../../text/message.ts";
import type { Coach } from "../coach.ts";
import { rebuildActivity } from "../records/record-activity.ts";
import type { AnalyzedActivity } from "./analyze-activity.ts";

// Everything here writes, and is called inside a transaction.

export interface Figures
  extends Pick<
    ActivityFacts,
    "distanceM" | "inclinePercent" | "lactateMmolPerL" | "effort" | "shoes" | "carbsGPerH" | "heat"
  > {
  beltSpeeds?: BeltSpeed[];
  badHeartRate?: boolean;
  weather?: Conditions;
}

function refuseImplausible(coach: Coach, situation: Situation, activity: CorrectedActivity, distanceM: number): void {
  const { sport, durationS, untimed } = activity;
  const facts = { sport, date: situation.today, durationS, untimed, distanceM, terrain: activity.terrain };
  const why = distanceM === 0 ? "It is zero." : whyImplausible(facts, coach.sports, situation);
  if (why === undefined) return;
  throw new Refusal(
    "invalid_argument",
    `distance cannot be right. ${why}`,
    "Check it, and its unit, with the athlete.",
  );
}

export function saveFigures(coach: Coach, situation: Situation, activity: CorrectedActivity, figures: Figures): void {
  const { activities, debriefs } = coach.store;
  const { beltSpeeds, badHeartRate, weather, ...facts } = figures;
  if (facts.distanceM !== undefined) refuseImplausible(coach, situation, activity, facts.distanceM);
  const reported = known({ ...facts, beltMPerS: beltSpeeds && meanBeltMPerS(beltSpeeds) });
  const debrief = debriefs.get(activity.id) ?? NO_DEBRIEF;
  // A distance derived from the old belt speeds is dropped when they change.
  const isStale = debrief.distanceFromBelt && (beltSpeeds ?? facts.distanceM) !== undefined;
  const held = { ...activities.corrections(activity.id), ...(isStale && { distanceM: undefined }) };
  const onBelt = (beltSpeeds ?? facts.inclinePercent) !== undefined;
  activities.setCorrections(activity.id, { ...held, ...reported, ...(onBelt && { outdoors: undefined }) });
  debriefs.put(activity.id, {
    ...debrief,
    ...known({ beltSpeeds, badHeartRate, weather }),
    ...(isStale && { distanceFromBelt: undefined }),
    corrected: [...new Set([...debrief.corrected, ...(Object.keys(reported) as (keyof ActivityFacts)[])])],
  });
}

/** Works the distance out from the belt's speeds, unless the athlete has given it. Returns what it did. */
export function followBelt(coach: Coach, id: string, analyzed: AnalyzedActivity): Message | undefined {
  const { activities, debriefs } = coach.store;
  const { situation, detail, workout, analysis } = analyzed;
  const [activity, debrief, corrections] = [activities.get(id), debriefs.get(id), activities.corrections(id)];
  if (!activity || !debrief?.beltSpeeds) return undefined;
  const isSelfReported = corrections.distanceM !== undefined || (activity.origin === "athlete" && activity.distanceM);
  if (isSelfReported) return undefined;

  const unchanged = (why: Message): Message => message("analysis.belt.unchanged", { why });
  if (analyzed.activity.id !== id || analysis.questions.some(proposedPiece)) {
    return unchanged(message("analysis.belt.piece"));
  }
  const run = { activity, detail, repetitions: analysis.repetitions, plannedHard: workout?.quality ?? false };
  const found = beltDistance(debrief.beltSpeeds, run);
  if ("why" in found) return unchanged(found.why);
  if (whyImplausible({ ...activity, distanceM: found.distanceM }, coach.sports, situation)) {
    return unchanged(message("analysis.belt.implausible", { distance: { distanceM: found.distanceM } }));
  }
  activities.setCorrections(id, { ...corrections, distanceM: found.distanceM });
  debriefs.put(id, { ...debrief, distanceFromBelt: true, corrected: [...new Set(debrief.corrected).add("distanceM")] });
  rebuildActivity(coach, situation, id);
  return message("analysis.belt.changed", { reps: analysis.repetitions.length });
}

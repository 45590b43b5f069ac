import { saysAnything } from "../domain/debrief.ts";
import type { Format } from "../domain/format.ts";
import type { Notes, Page } from "../notebook/notebook.ts";
import type { DebriefedActivity } from "../notebook/pages/activity.ts";
import type { Coach } from "./coach.ts";
import { isJoined } from "./join-activities.ts";
import { situationOf } from "./situation.ts";
import { weekViews } from "./week-views.ts";

function notesOf(coach: Coach, format: Format, render: (debriefed: DebriefedActivity, format: Format) => Page): Notes {
  const { activities, debriefs } = coach.store;
  function pageOf(id: string): Page | undefined {
    const [activity, debrief] = [activities.get(id), debriefs.get(id)];
    if (!activity || !debrief) return undefined;
    const debriefed = { activity, debrief, isJoined: isJoined(coach, id) };
    return debriefed.isJoined || saysAnything(debrief) ? render(debriefed, format) : undefined;
  }
  return {
    edition: format.units,
    revision: debriefs.revision(),
    changedSince: (revision) => debriefs.changedSince(revision).map((id) => ({ activityId: id, page: pageOf(id) })),
  };
}

/**
 * Brings the plans folder up to date with the store. Call it after the transaction that changed something.
 * That change is already safe, so trouble here comes back as a warning and is never thrown.
 */
export async function refreshNotebook(coach: Coach): Promise<string | undefined> {
  try {
    const { renderPages } = await import("../notebook/pages/pages.ts");
    const { activityNote } = await import("../notebook/pages/activity.ts");
    const notices = await coach.notebook.publish(() => {
      const situation = situationOf(coach);
      const { plan } = situation;
      const method = coach.sports[0]?.fitness;
      const pages = renderPages({
        situation,
        weeks: plan === undefined ? [] : weekViews(coach, situation, plan),
        zones: method?.zones(plan?.fitness ?? method.assess(situation), situation),
        journal: coach.store.journal.all(),
        versions: coach.store.plans.history(),
      });
      return [...pages, notesOf(coach, situation.format, activityNote)];
    });
    return notices.join(" ") || undefined;
  } catch (error) {
    const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
    return `Everything is saved, but the plans folder was not updated: ${cause}. To use another folder, set STRIDEBOOK_PLANS to its path.`;
  }
}

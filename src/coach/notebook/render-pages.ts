import { saysAnything } from "../../domain/debrief.ts";
import { asTheAthleteReads } from "../../domain/language.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Notes, Page, Rendered } from "../../notebook/notebook.ts";
import { activityNote } from "../../notebook/pages/activity.ts";
import { athletePage } from "../../notebook/pages/athlete.ts";
import { entriesShown, journalPage } from "../../notebook/pages/journal.ts";
import { withWaitingEdits } from "../../notebook/pages/waiting.ts";
import { weekPages } from "../../notebook/pages/week.ts";
import { type Voice, voiceOf } from "../../notebook/words/words.ts";
import type { Coach } from "../coach.ts";
import { isJoined } from "../join-activities.ts";
import { situationOf } from "../situation.ts";
import { weekViews } from "../week-views.ts";
import { hasChartStreams } from "./chart-data.ts";
import { readOnlyPages } from "./read-only-pages.ts";
import { openEdits } from "./waiting-edits.ts";

function notesOf(coach: Coach, situation: Situation, voice: Voice): Notes {
  const { format } = situation;
  const { activities, debriefs } = coach.store;
  function pageOf(id: string): Page | undefined {
    const [activity, debrief] = [activities.get(id), debriefs.get(id)];
    if (!activity || !debrief) return undefined;
    const joined = isJoined(coach, id);
    if (!joined && !saysAnything(debrief)) return undefined;
    const hasChart = hasChartStreams(activities.detail(id));
    const type = debrief.feedback?.type ?? debrief.measuredType;
    const typeName =
      type &&
      (coach.sports.find(({ name }) => name === activity.sport)?.wording?.activityType?.(type, situation) ?? type);
    return activityNote({ activity, debrief, isJoined: joined, hasChart, typeName }, format, voice);
  }
  return {
    edition: `${format.units} ${voice.language}`,
    revision: debriefs.revision(),
    changedSince: debriefs.changedSince,
    pageOf,
  };
}

/** Every page that is kept up to date before the reply. */
export function renderPages(coach: Coach): Rendered[] {
  const { journal, plans } = coach.store;
  const situation = asTheAthleteReads(situationOf(coach));
  const { plan } = situation;
  const voice = voiceOf(situation);
  const weeks = plan ? weekViews(coach, situation, plan) : [];
  const method = coach.sports[0]?.fitness;
  const zones = method?.zones(plan?.fitness ?? method.assess(situation), situation);
  const entryCount = journal.count();
  const edits = openEdits(coach);
  const pages = [
    ...readOnlyPages(coach, situation, weeks),
    ...(plan ? weekPages(weeks, plan, situation, voice) : []),
    athletePage(situation, zones, journal.standingLessons(), voice),
    journalPage(journal.recent(entriesShown(entryCount)), entryCount, plans.history(), situation.timeZone, voice),
  ];
  return [
    ...pages.map((page) => withWaitingEdits(page, edits, plan, voice)),
    notesOf(coach, situation, voice),
    { completeFolders: ["weeks"] },
  ];
}

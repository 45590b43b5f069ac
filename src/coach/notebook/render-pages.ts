import { saysAnything } from "../../domain/activity/debrief/debrief.ts";
import { fitnessIn, hasMoved } from "../../domain/athlete/fitness.ts";
import type { WornPair } from "../../domain/athlete/shoes/wear.ts";
import { everUpTo } from "../../domain/review/record.ts";
import { asTheAthleteReads, type Situation } from "../../domain/situation.ts";
import type { Notes, Page, Rendered } from "../../notebook/notebook.ts";
import { activityNote } from "../../notebook/pages/activity.ts";
import { athletePage } from "../../notebook/pages/athlete.ts";
import { entriesShown, journalPage } from "../../notebook/pages/journal.ts";
import { type Voice, voiceOf } from "../../notebook/pages/page.ts";
import { withWaitingEdits } from "../../notebook/pages/waiting.ts";
import { weekPages } from "../../notebook/pages/week.ts";
import { planAsRead } from "../../text/wording.ts";
import type { Coach } from "../coach.ts";
import { weekViews } from "../planning/week-views.ts";
import { isJoined } from "../records/join-activities.ts";
import { shoesOf } from "../shoes/shoes.ts";
import { situationOf } from "../situation.ts";
import { trainedFitness } from "../sports.ts";
import { hasChartStreams } from "./activity-chart.ts";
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

/**
 * A service with a retention limit has its pairs shown only while some of its activities are held. Their expiry is
 * what clears earlier versions of a page, and until then the history records nothing for good.
 */
function shoesShown(coach: Coach, situation: Situation): WornPair[] {
  const providers = coach.providers.filter(
    ({ label, activities }) =>
      activities?.keptDays === undefined || coach.store.sync.hasListings(label, everUpTo("9999-12-31")),
  );
  return shoesOf({ ...coach, providers }, situation);
}

/** Every page that is kept up to date before the reply. */
export function renderPages(coach: Coach): Rendered[] {
  const { journal, plans } = coach.store;
  const situation = asTheAthleteReads(situationOf(coach));
  const { plan } = situation;
  const voice = voiceOf(situation);
  const weeks = plan ? weekViews(coach, situation, planAsRead(plan, coach.sports, situation)) : [];
  const zones = trainedFitness(coach, situation).map(({ sport, assess, zones: sheetAt }) => {
    const fitness = assess(situation);
    const sheet = { sport, ...sheetAt(fitness, situation) };
    const isPlanBehind = plan && hasMoved(fitnessIn(plan, sport), fitness);
    return isPlanBehind ? { ...sheet, notes: [voice.words("notebook.zones.planBehind"), ...sheet.notes] } : sheet;
  });
  const entryCount = journal.count();
  const edits = openEdits(coach);
  const pages = [
    ...readOnlyPages(coach, situation, weeks),
    ...(plan ? weekPages(weeks, plan, situation, voice) : []),
    athletePage(situation, zones, journal.standingLessons(), shoesShown(coach, situation), voice),
    journalPage(journal.recent(entriesShown(entryCount)), entryCount, plans.history(), situation.timeZone, voice),
  ];
  return [
    ...pages.map((page) => ("retired" in page ? page : withWaitingEdits(page, edits, plan, voice))),
    notesOf(coach, situation, voice),
    { completeFolders: ["weeks"] },
  ];
}

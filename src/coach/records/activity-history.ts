import type { Activity } from "../../domain/activity/activity.ts";
import { withDoubts } from "../../domain/activity/doubt/activities.ts";
import type { IntendedAround } from "../../domain/activity/doubt/planned.ts";
import { known } from "../../domain/activity/merging/merge-facts.ts";
import { isMultisport, withLegs } from "../../domain/activity/multisport.ts";
import { Reuse } from "../../domain/activity/reuse.ts";
import type { Race } from "../../domain/athlete/goal.ts";
import { Keeper } from "../../domain/keeper.ts";
import type { Day } from "../../domain/measures/calendar.ts";
import type { Sport } from "../../domain/ports/sport.ts";
import { createRuleBook, type RuleValues } from "../../domain/rules.ts";
import { type ActivityWindow, activityWindow } from "../../domain/situation.ts";
import type { Store } from "../../store/store.ts";
import { intendedAround, intentionsKey } from "./intended.ts";

/** Every activity, kept between calls: fitness and doubts read the whole record, and most calls change none of it. */
export interface ActivityHistory {
  /** Oldest first, suspect and doubted ones included. */
  all(): readonly Activity[];
  /** An activity as it was read from the store, with its doubt. */
  judged<Held extends Activity>(activity: Held): Held;
  /** The same lists for as long as nothing changes, so that what is worked out from them can be kept too. */
  windowOn(today: Day): ActivityWindow;
  keeper: Keeper;
}

/** The record as it was last judged, and what that rested on. */
interface Judged {
  settings: string;
  /** Set only if they were looked at, so that most changes of plan leave the record as it was judged. */
  intentions: string | undefined;
  revision: string | undefined;
  reuse: Reuse;
  all: readonly Activity[];
}

export function activityHistory(
  { activities, athlete, goals, plans }: Pick<Store, "activities" | "athlete" | "goals" | "plans">,
  packagedRules: RuleValues,
  sports: readonly Sport[],
): ActivityHistory {
  let held: Judged | undefined;
  let window: { of: readonly Activity[]; today: Day; lists: ActivityWindow } | undefined;

  function all(): readonly Activity[] {
    const { ruleOverrides, statedFitness, pool } = athlete.read();
    const races = goals.all().filter((goal): goal is Race => goal.date !== undefined && isMultisport(goal));
    const [settings, revision] = [JSON.stringify([races, ruleOverrides, statedFitness, pool]), activities.revision()];
    const isAlike =
      held?.settings === settings && (!held.intentions || held.intentions === intentionsKey({ goals, plans }));
    const last = isAlike ? held : undefined;
    if (last && last.revision === revision) return last.all;
    let intended: IntendedAround | undefined;
    const around: IntendedAround = (day) => {
      intended ??= intendedAround({ goals, plans });
      return intended(day);
    };
    const rules = createRuleBook(packagedRules, ruleOverrides);
    const reuse = last?.reuse.nextPass() ?? new Reuse();
    // A pass that throws must not leave its parts to be reused.
    held = undefined;
    const marked = withLegs(activities.all(), races, rules, reuse);
    const doubted = withDoubts(marked, rules, sports, { statedFitness, pool }, around, reuse);
    const intentions = intended ? intentionsKey({ goals, plans }) : last?.intentions;
    held = { settings, intentions, revision, reuse, all: doubted };
    return held.all;
  }
  function windowOn(today: Day): ActivityWindow {
    const of = all();
    if (window?.of !== of || window.today !== today) window = { of, today, lists: activityWindow(of, today) };
    return window.lists;
  }
  function judged<Held extends Activity>(activity: Held): Held {
    const { doubt, leg, part, race, seemsAssisted } = all().findLast(({ id }) => id === activity.id) ?? {};
    return { ...activity, ...known({ doubt, leg, part, race: leg && race, seemsAssisted }) };
  }
  return { all, judged, windowOn, keeper: new Keeper() };
}

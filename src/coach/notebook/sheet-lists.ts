import { known } from "../../domain/activity/merging/merge-facts.ts";
import type { ClubWorkout } from "../../domain/athlete/athlete.ts";
import type { Goal } from "../../domain/athlete/goal.ts";
import { WEEKDAYS } from "../../domain/measures/calendar.ts";
import { attempt } from "../../domain/plan/edits/written.ts";
import { eventsOf } from "../../domain/plan/events.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { ClubArguments, GoalArguments } from "../../notebook/edits/sheet-entries.ts";
import { clubArguments, goalArguments, strengthArguments } from "../../notebook/edits/sheet-entries.ts";
import type { EntryEdit } from "../../notebook/edits/sheet-sections.ts";
import { voiceOf } from "../../notebook/pages/page.ts";
import type { ListName, SheetVoice, StrengthEntry } from "../../notebook/pages/sheet-lists.ts";
import {
  clubLine,
  goalEntryLine,
  goalsListed,
  strengthEntries,
  strengthLine,
} from "../../notebook/pages/sheet-lists.ts";
import type { Message } from "../../text/message.ts";
import { message } from "../../text/message.ts";
import type { StrengthInput } from "../planning/athlete-training.ts";
import { programmeFrom } from "../planning/athlete-training.ts";
import { clubWorkoutFrom } from "../planning/club-workouts.ts";
import type { GoalChange } from "../planning/set-goal.ts";
import { setGoal } from "../planning/set-goal.ts";
import { changeAthlete } from "../planning/update-athlete.ts";
import { situationOf } from "../situation.ts";
import type { Intake } from "./intake.ts";

// What an edit to each of the athlete sheet's lists does to the store. An entry that was not edited is never read back
// from its line, so rounding on the page cannot change it.

export interface SheetList {
  /** The line of each entry that is stored now, in any voice. */
  lines(voice: SheetVoice): string[];
  /** Inside a transaction. Returns the line that each edit has led to, or throws a `Refusal`. */
  save(edits: readonly PlacedEdit[]): (LineIn | undefined)[];
}

export type LineIn = (voice: SheetVoice) => string;

/** `at` is the position in `lines` of the entry that was changed or deleted. */
export interface PlacedEdit extends EntryEdit {
  at?: number;
}

function refused(cause: Message): Refusal {
  return new Refusal("invalid_argument", cause, "");
}

const GOAL_FIELDS = {
  date: "date",
  distance: "distance",
  event: "event",
  climb: "ascentM",
  target_time: "targetTimeS",
} as const;

function goalList({ coach, calendars, readers }: Intake): SheetList {
  const events = eventsOf(coach.sports);
  const listed = (): Goal[] => goalsListed(situationOf(coach));

  /** Only what differs is sent, so a change that was made in the chat meanwhile stands. */
  function changeOf({ id, ascentM }: Goal, was: GoalArguments, now: GoalArguments): GoalChange {
    const changed = Object.entries(now).filter(([name, value]) => was[name as keyof GoalArguments] !== value);
    const cleared = Object.entries(GOAL_FIELDS).filter(([name]) => name in was && !(name in now));
    return {
      // A new distance alone would drop the climb, which is still on the line.
      ascentM,
      ...readers.goal({ id, ...Object.fromEntries(changed) }),
      ...Object.fromEntries(cleared.map(([, field]) => [field, undefined])),
    };
  }

  function saveOne({ was, now }: EntryEdit, held: Goal | undefined): Goal | undefined {
    if (now === undefined) return void setGoal(coach, { id: held?.id, remove: true });
    const typed = goalArguments(now, calendars, events);
    if (held && was !== undefined)
      return setGoal(coach, changeOf(held, goalArguments(was, calendars, events), typed)).goal;
    // The tool would take it as a change to that goal, whose own line is still on the page.
    if (listed().some(({ name }) => name.toLowerCase() === typed.name?.toLowerCase()))
      throw refused(message("edit.name-taken"));
    // A race that is over may have the name. It is entered again, without last time's figures.
    return setGoal(coach, {
      date: undefined,
      distance: undefined,
      event: undefined,
      ascentM: undefined,
      targetTimeS: undefined,
      priority: undefined,
      ...readers.goal(typed),
    }).goal;
  }

  return {
    lines: (voice) => listed().map((goal) => goalEntryLine(goal, voice)),
    save(edits) {
      const held = listed();
      return edits.map((edit) => {
        const goal = saveOne(edit, held[edit.at ?? -1]);
        return goal && ((voice) => goalEntryLine(goal, voice));
      });
    },
  };
}

/** Each entry keeps its place, and new ones go last. */
function withEdits<Entry>(
  held: readonly Entry[],
  edits: readonly PlacedEdit[],
  made: readonly (Entry | undefined)[],
): Entry[] {
  const kept = held.flatMap((entry, at) => {
    const index = edits.findIndex((edit) => edit.at === at);
    return index < 0 ? [entry] : (made[index] ?? []);
  });
  return [...kept, ...edits.flatMap(({ at }, index) => (at === undefined ? (made[index] ?? []) : []))];
}

function clubList({ coach, calendars, readers }: Intake): SheetList {
  const stored = (): ClubWorkout[] => coach.store.athlete.read().clubWorkouts ?? [];

  function clubOf({ was, now }: EntryEdit, others: readonly ClubArguments[]): ClubWorkout | undefined {
    if (now === undefined) return undefined;
    const typed = clubArguments(now, calendars);
    function read(hard: boolean | undefined): ClubWorkout | undefined {
      const [given, ...rest] =
        readers.athlete({ club_workouts: [known({ ...typed, hard }), ...others] }).clubWorkouts ?? [];
      return given && clubWorkoutFrom(coach, given, [given, ...rest], situationOf(coach));
    }
    // A new line gets the tool's safe guess. On a changed line, no "hard" means not hard, unless its steps are.
    const former = was === undefined ? undefined : clubArguments(was, calendars);
    const isSameClub = former && former.name === typed.name && (former.day === typed.day || former.text === typed.text);
    const isRenamed = former?.day === typed.day && former.text === typed.text;
    const asEasy = (isSameClub || isRenamed) && typed.hard === undefined ? attempt(() => read(false)) : undefined;
    return asEasy && !(asEasy instanceof Refusal) ? asEasy : read(typed.hard);
  }

  return {
    lines: (voice) => stored().map((club) => clubLine(club, voice)),
    save(edits) {
      const held = stored();
      const kept = held
        .filter((_, at) => !edits.some((edit) => edit.at === at))
        .map(({ day, sport }) => ({ day, ...known({ sport }) }));
      const typedBeside = (edit: EntryEdit): ClubArguments[] =>
        edits.flatMap((other) =>
          other === edit || other.now === undefined ? [] : clubArguments(other.now, calendars),
        );
      const made = edits.map((edit) => clubOf(edit, [...kept, ...typedBeside(edit)]));
      const clubWorkouts = withEdits(held, edits, made).toSorted(
        (a, b) => WEEKDAYS.indexOf(a.day) - WEEKDAYS.indexOf(b.day),
      );
      changeAthlete(coach, {
        profile: { clubWorkouts },
        stated: {},
        clear: clubWorkouts.length > 0 ? [] : ["clubWorkouts"],
      });
      return made.map((club) => club && ((voice) => clubLine(club, voice)));
    },
  };
}

function strengthList({ coach, calendars, readers, situation }: Intake): SheetList {
  const stored = (): StrengthEntry[] => strengthEntries(coach.store.athlete.read().strength);

  function entryOf({ was, now }: EntryEdit): StrengthEntry | undefined {
    if (now === undefined) return undefined;
    const typed = strengthArguments(now, calendars);
    const read = (strength: object): StrengthInput => readers.athlete({ strength }).strength ?? {};
    if ("per_week" in typed) return { perWeek: read(typed).perWeek ?? typed.per_week };
    if ("day" in typed) return read({ days: [typed.day] }).days?.[0];
    const { name, lifts, isHeavy } = typed;
    const wasSession = was !== undefined && "name" in strengthArguments(was, calendars);
    if (!lifts && isHeavy === undefined && !wasSession) {
      const { words } = voiceOf(situation.athlete);
      throw refused(
        message("edit.legs-unknown", {
          heavy: words("notebook.athlete.heavyLegs"),
          easy: words("notebook.athlete.easy"),
        }),
      );
    }
    const given = read({ programme: [lifts ? `${name}: ${lifts}` : name], heavy_legs: isHeavy ? [name] : [] });
    return programmeFrom(coach, given, situationOf(coach))[0];
  }

  return {
    lines: (voice) => stored().map((entry) => strengthLine(entry, voice)),
    save(edits) {
      const made = edits.map(entryOf);
      const all = withEdits(stored(), edits, made);
      const strength = {
        perWeek: all.findLast((entry) => "perWeek" in entry)?.perWeek,
        days: all.filter((entry) => "day" in entry),
        programme: all.filter((entry) => "name" in entry),
      };
      // An empty `strength` has the stored settings checked as a whole.
      const change =
        all.length > 0
          ? { profile: { strength }, strength: {}, clear: [] }
          : { profile: {}, clear: ["strength" as const] };
      changeAthlete(coach, { ...change, stated: {} });
      return made.map((entry) => entry && ((voice) => strengthLine(entry, voice)));
    },
  };
}

export function sheetList(name: ListName, intake: Intake): SheetList {
  return { goals: goalList, clubs: clubList, strength: strengthList }[name](intake);
}

import { isDeepStrictEqual } from "node:util";
import { racesKey } from "../../domain/athlete/goal.ts";
import { attempt } from "../../domain/plan/edits/written.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Situation } from "../../domain/situation.ts";
import type { Rewrite } from "../../notebook/edits/read-edits.ts";
import { sheetField } from "../../notebook/edits/sheet-fields.ts";
import { withoutListSign } from "../../notebook/edits/sheet-sections.ts";
import { message } from "../../text/message.ts";
import { asMessage } from "../../text/phrases.ts";
import { checkClubWorkouts } from "../planning/club-workouts.ts";
import { changeAthlete, planInputs } from "../planning/update-athlete.ts";
import { situationOf } from "../situation.ts";
import type { Intake } from "./intake.ts";
import type { EditedSheet, EditGroup } from "./take-lists.ts";
import { causeFor, listEdits } from "./take-lists.ts";

type Typed = NonNullable<ReturnType<typeof sheetField>> & { line: string };

function fieldEdits(
  { coach, calendars, readers, isNew, fault }: Intake,
  rewrites: readonly Rewrite[],
): EditGroup<Typed> {
  const edits = rewrites
    .flatMap(({ added }) => added)
    .flatMap((line): Typed[] => {
      const found = sheetField(line, calendars);
      return found ? [{ ...found, line: line.replace(/^. +|\*\*/g, "") }] : [];
    })
    .filter(({ field, value }) => isNew(["field", field, value]));
  return {
    edits,
    save(fields) {
      if (fields.length === 0) return () => [];
      const given = Object.fromEntries(
        fields.flatMap(({ field, value }) => (value === undefined ? [] : [[field, value]])),
      );
      const clear = fields.flatMap(({ field, value }) => (value === undefined ? field : []));
      const change = readers.athlete({ ...given, clear });
      // The line holds every sport, so what is no longer on it is forgotten.
      changeAthlete(coach, change.training ? { ...change, clear: [...change.clear, "statedTraining"] } : change);
      return () => [message("edit.saved", { lines: fields.map(({ line }) => line).join("; ") })];
    },
    saveEach(trySaving) {
      for (const edit of edits) {
        const refusal = trySaving(edit);
        if (refusal) fault(message("edit.not-saved", { line: edit.line, cause: causeFor(refusal) }));
      }
    },
  };
}

/** Takes the athlete sheet's changed fields and lists, and returns what else was typed on it. */
export function takeProfile(intake: Intake, rewrites: readonly Rewrite[], sheet: EditedSheet): Rewrite[] {
  const { coach, calendars, report } = intake;
  const lists = (["goals", "clubs", "strength"] as const).map((name) => listEdits(name, sheet, intake));
  const groups: EditGroup<unknown>[] = [...lists, fieldEdits(intake, rewrites)].filter(({ edits }) => edits.length > 0);

  /** All of it or none. Returns why not, if it cannot be saved. */
  function save(parts: readonly (readonly [EditGroup<unknown>, readonly unknown[]])[]): Refusal | undefined {
    const before = situationOf(coach);
    const outcomes = attempt(() =>
      coach.store.transaction(() => {
        const saved = parts.map(([group, edits]) => group.save(edits));
        const after = situationOf(coach);
        // Last, since a club workout and the running days may have moved together.
        if (!isDeepStrictEqual(after.athlete.clubWorkouts, before.athlete.clubWorkouts))
          checkClubWorkouts(coach, after);
        return saved;
      }),
    );
    if (outcomes instanceof Refusal) return outcomes;
    const basis = (known: Situation): string => planInputs(known) + racesKey(known.goals, known.today);
    const isStale = before.plan !== undefined && basis(situationOf(coach)) !== basis(before);
    // One report each, since a long one is cut short.
    for (const [at, said] of outcomes.flatMap((outcome) => outcome()).entries())
      report("profile", isStale && at === 0 ? asMessage([said, message("edit.bears-on-plan")]) : said);
    return undefined;
  }

  if (groups.length > 0 && save(groups.map((group) => [group, group.edits])))
    for (const group of groups.toReversed())
      if (save([[group, group.edits]])) group.saveEach((edit) => save([[group, [edit]]]));

  const fieldOf = (line: string): string | undefined => sheetField(line, calendars)?.field;
  const typedFields = new Set(rewrites.flatMap(({ added }) => added.flatMap((line) => fieldOf(line) ?? [])));
  const entries = new Set(lists.flatMap(({ lines }) => lines));
  const isListed = (line: string): boolean => entries.has(withoutListSign(line.trim()));
  return rewrites.map(({ added, removed }) => {
    const words = added.filter((line) => fieldOf(line) === undefined && !isListed(line));
    // An entry stays as the start of a note that was typed after it.
    const isTaken = (line: string): boolean =>
      isListed(line) ? !words.some((typed) => typed.startsWith(line)) : typedFields.has(fieldOf(line) ?? "");
    return { added: words, removed: removed.filter((line) => !isTaken(line)) };
  });
}

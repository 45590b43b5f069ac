import { fitnessIn } from "../../../src/domain/athlete/fitness.ts";
import { type Finding, onWorkout } from "../../../src/domain/plan/finding.ts";
import type { Plan } from "../../../src/domain/plan/plan.ts";
import { isPast } from "../../../src/domain/plan/plan-history.ts";
import type { Situation } from "../../../src/domain/situation.ts";
import type { Workout } from "../../../src/domain/workout/workout.ts";
import { message } from "../../../src/text/message.ts";
import { tokenise } from "../notation/tokens.ts";
import { saysAlone } from "../notation/words.ts";
import { type Swimmer, swimmerOf } from "../workouts/swimmer.ts";
import { type Fault, faultsOf } from "./faults.ts";

/** The card of an open-water swim carries the warning. This finds the ones whose own words escape or contradict it. */
function unguarded({ name = "", note = "", kind, setting }: Workout, { rules }: Swimmer): Fault[] {
  const words = `${name}\n${note}`;
  if (kind === "race" || words.length === 1) return [];
  const isOutside = setting === "open-water" || tokenise(name).some((token) => token.kind === "open-water");
  const { wetsuit_c: wetsuit, bare_c: bare } = rules["swim-open-water"];
  const fault = { rule: "swim-open-water", excess: 1 };
  if (isOutside && saysAlone(words)) {
    return [
      { ...fault, severity: "stop", said: message("swimming.check.alone"), repair: message("swimming.repair.company") },
    ];
  }
  if (!isOutside || setting) return [];
  const said = message("swimming.templates.open-water.purpose", { wetsuit, bare });
  return [{ ...fault, severity: "limit", said, repair: message("swimming.repair.markOpen") }];
}

export function checkSwims(plan: Plan, situation: Situation): Finding[] {
  const fitness = fitnessIn(plan, "swimming");
  return plan.workouts.flatMap((workout) => {
    if (workout.sport !== "swimming" || isPast(workout, situation)) return [];
    const { id, date, template, setting } = workout;
    // A generated swim is for their own pool, which may have changed since.
    const pool = (template && situation.athlete.pool) || workout.pool;
    const swimmer = swimmerOf(fitness, situation, { pool, setting });
    return [...faultsOf(workout, swimmer), ...unguarded(workout, swimmer)].map(
      ({ said, mended, ...fault }): Finding => ({
        ...fault,
        date,
        subject: id,
        message: onWorkout(workout, said),
        ...(mended && { remedies: [{ op: "replace", id, prescription: mended }] }),
      }),
    );
  });
}

import { isBlocking } from "../../src/domain/plan/finding.ts";
import { drawFrom, seededAthlete, seededGoalRunner } from "../../test/support/athletes/seeded-athletes.ts";
import { seededTrailRunner } from "../../test/support/athletes/trail-athletes.ts";
import { anyLife, liveThrough } from "../../test/support/edits.ts";
import { CRITERIA, outcomeOf } from "./criteria.ts";
import { studyOf } from "./study.ts";
import type { Job, Surveyed } from "./survey.ts";

/** A life of edits costs ten times as much as its plan. */
const EDITED_ONE_IN = 10;

const DRAWS = { "goal runners": seededGoalRunner, "trail runners": seededTrailRunner };

function surveyed(seed: number, { only, withEdits, drawn }: Job): Surveyed {
  const study = studyOf((drawn ? DRAWS[drawn] : seededAthlete)(seed));
  const isEdited = withEdits && seed % EDITED_ONE_IN === 0;
  return {
    seed,
    hasCommitments: study.situation.athlete.clubWorkouts !== undefined,
    limits: study.findings.filter(isBlocking).map(({ rule }) => rule),
    isShortForTrail: study.findings.some(({ rule }) => rule === "trail-needs"),
    outcomes: CRITERIA.map((criterion, at) =>
      (only && only !== at + 1) || drawn === "trail runners" ? undefined : outcomeOf(criterion, study),
    ),
    life: isEdited ? liveThrough(drawFrom(anyLife, seed), study.plan, study.situation) : undefined,
  };
}

process.once("message", (job: Job) => {
  const results = job.seeds.map((seed) => {
    try {
      return surveyed(seed, job);
    } catch (cause) {
      throw new Error(`Seed ${seed} could not be planned or judged.`, { cause });
    }
  });
  process.send?.(results, () => process.disconnect());
});

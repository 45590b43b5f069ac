import type { Coach } from "../coach/coach.ts";
import { movedTo } from "../coach/moved.ts";
import { takeEdits } from "../coach/notebook/take-edits.ts";
import { refreshNotebook } from "../coach/refresh-notebook.ts";
import { readAthleteChange } from "./update-athlete.ts";

/** Takes in the athlete's edits, and shows them on the pages. For a door: before a call that may write, and on a save. */
export async function takeNotebookEdits(coach: Coach): Promise<boolean> {
  if (movedTo(coach) !== undefined || !(await takeEdits(coach, readAthleteChange))) return false;
  const warning = await refreshNotebook(coach);
  // Nobody is listening now.
  if (warning && !coach.store.notebook.edits().some(({ text }) => text === warning))
    coach.store.notebook.addEdit({ fileName: "notebook", kind: "problem", text: warning });
  return true;
}

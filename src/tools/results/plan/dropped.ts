import type { Dropped } from "../../../coach/daily/dropped-workout.ts";
import type { Situation } from "../../../domain/situation.ts";
import { message } from "../../../text/message.ts";
import { say } from "../../../text/say.ts";

/** What becomes of a dropped key workout: the changes for propose_change, or the word to let it go. */
export function droppedView(
  dropped: Dropped | undefined,
  situation: Situation,
): { advice: string; changes: object[] } | undefined {
  if (!dropped) return undefined;
  const { workout, why, changes } = dropped;
  const date = changes.find((change) => change.op === "move")?.date;
  const lead = message("advice.dropped", { id: workout.id, why });
  const advice = date
    ? message("advice.anotherDay", { lead, day: { day: date }, ousts: changes.length > 1 })
    : message("advice.letGo", { lead });
  return { advice: say(advice, situation), changes };
}

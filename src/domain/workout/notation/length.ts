import { message } from "../../../text/message.ts";
import { Refusal } from "../../refusal.ts";

/** Of one workout's text, in any sport. */
export const LONGEST_TEXT = 2000;

/** Call it before any pattern runs: several take time by the square of the length. */
export function refuseLongText({ length }: string): void {
  if (length <= LONGEST_TEXT) return;
  const cause = message("notation.too-long", { count: length, most: LONGEST_TEXT });
  throw new Refusal("invalid_argument", cause, "Give one workout at a time, with repeats written as 5x(…).");
}

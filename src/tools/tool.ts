import type { z } from "zod";
import type { Coach, FileAccess } from "../coach/coach.ts";
import type { FileDelivery } from "../coach/outgoing-files.ts";
import type { Redact } from "./redaction.ts";

/** What a door supplies with each call. */
export interface Call {
  coach: Coach;
  files: FileAccess;
  outgoing: FileDelivery;
  /** For what leaves as a file. A result is masked by the wrapper. */
  redact: Redact;
  /** Tells the client how a long call is going. It does nothing when the client did not ask. */
  progress(done: number, total: number | undefined, message: string): void;
}

/** `look` only reads; `record` stores what happened or was said; `propose` stores a preview; the last two replace or take away. */
export type Effect = "look" | "record" | "propose" | "apply" | "remove";

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  effect: Effect;
  /** True when repeating a call changes nothing more. */
  idempotent?: boolean;
  /** True when it can reach a connected service. */
  usesNetwork?: boolean;
  /** True when it also serves a home that has moved to a gateway. */
  worksWhenMoved?: boolean;
  input: Input;
  /** Returns the result as the model reads it. Empty fields are dropped, and a thrown `Refusal` becomes the error. */
  run(args: z.output<Input>, call: Call): object | Promise<object>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

import type { z } from "zod";
import type { Coach, FileAccess, FileDelivery } from "../coach/coach.ts";
import type { AskAthlete } from "../coach/consent/consent.ts";
import type { ViewName } from "../views/chat/names.ts";
import type { Redact } from "./redaction.ts";

/** What a frontend supplies with each call. */
export interface Call {
  coach: Coach;
  files: FileAccess;
  outgoing: FileDelivery;
  /** For what leaves as a file. A result is masked by the wrapper. */
  redact: Redact;
  /** Aborts when the client cancels. Long work then stops at a point where the store is whole. */
  signal?: AbortSignal | undefined;
  /** Present when the client can put a question to the athlete in person. */
  ask?: AskAthlete | undefined;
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
  /** True for a `record` tool that is there to replace or remove what is held. */
  overwrites?: boolean;
  /** True when repeating a call changes nothing more. */
  idempotent?: boolean;
  /** True when it can reach a connected service. */
  usesNetwork?: boolean;
  /** The argument that names files for it to read. A client asks before a call that has it. */
  pathArgument?: string;
  /** True when it saves files in a folder that the caller chooses. A client asks first. */
  writesFiles?: boolean;
  /** True when Claude Code should ask a person before each call, whatever its rules and mode allow. */
  needsPerson?: boolean;
  /** True for a tool of the daily loop, which Claude Code then loads without a search. Every chat pays for these. */
  alwaysLoaded?: boolean;
  /** True when it also serves a home that has moved to a gateway. */
  worksWhenMoved?: boolean;
  /** The wrapper refreshes the notebook after a call that stores more than a preview, unless this says no. */
  refreshesNotebook?(coach: Coach): boolean;
  /** A field of the result that points into the notebook, and is dropped when that could not be written. */
  notebookField?: string;
  /** What a chat app with MCP Apps shows beside the result. */
  view?: ViewName;
  input: Input;
  /** Returns the result as the model reads it. Empty fields are dropped, and a thrown `Refusal` becomes the error. */
  run(args: z.output<Input>, call: Call): object | Promise<object>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

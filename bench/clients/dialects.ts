// As much of three model APIs as their clients need to hold a conversation.
import { z } from "zod";

export type Turn = { say: string } | { call: string; args: object };

export interface Heard {
  /** The tools whose schemas the client sent. Codex's are named `namespace__tool`. */
  tools: string[];
  /** Every tool result so far, as text. */
  results: string[];
}

export interface Dialect {
  path: RegExp;
  hear(body: unknown): Heard;
  /** Server-sent events. `id` is new for each turn. */
  events(turn: Turn, id: string): Record<string, unknown>[];
}

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
const named = z.looseObject({ name: z.string().default("") });
const parts = z.array(z.record(z.string(), z.unknown()));

const anthropic: Dialect = {
  path: /^\/v1\/messages(\?|$)/,
  hear(body) {
    const { tools, messages } = z
      .object({ tools: z.array(named).default([]), messages: z.array(z.object({ content: parts.catch([]) })) })
      .parse(body);
    const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result");
    return { tools: tools.map(({ name }) => name), results: results.map(({ content }) => asText(content)) };
  },
  events(turn, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta, stop_reason] =
      "say" in turn
        ? [{ type: "text", text: "" }, { type: "text_delta", text: turn.say }, "end_turn"]
        : [
            { type: "tool_use", id: `toolu_${id}`, name: turn.call, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(turn.args) },
            "tool_use",
          ];
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted", content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ];
  },
};

const gemini: Dialect = {
  path: /:streamGenerateContent/,
  hear(body) {
    const { tools, contents } = z
      .object({
        tools: z.array(z.object({ functionDeclarations: z.array(named).default([]) })).default([]),
        contents: z.array(z.object({ parts })),
      })
      .parse(body);
    return {
      tools: tools.flatMap(({ functionDeclarations }) => functionDeclarations).map(({ name }) => name),
      results: contents.flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse ?? [])).map(asText),
    };
  },
  events(turn) {
    const part = "say" in turn ? { text: turn.say } : { functionCall: { name: turn.call, args: turn.args } };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

const openAi: Dialect = {
  path: /^\/v1\/responses$/,
  hear(body) {
    const { tools, input } = z
      .object({ tools: z.array(named.extend({ tools: z.array(named).optional() })).default([]), input: parts })
      .parse(body);
    return {
      tools: tools.flatMap(({ name, tools }) => tools?.map((tool) => `${name}__${tool.name}`) ?? name),
      results: input.filter(({ type }) => type === "function_call_output").map(({ output }) => asText(output)),
    };
  },
  events(turn, id) {
    const item =
      "say" in turn
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: turn.say }] }
        : {
            type: "function_call",
            call_id: id,
            .../^(?<namespace>.*)__(?<name>.*)$/.exec(turn.call)?.groups,
            arguments: JSON.stringify(turn.args),
          };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  },
};

export const DIALECTS: readonly Dialect[] = [anthropic, gemini, openAi];

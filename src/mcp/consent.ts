import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { AskAthlete, ConsentForm } from "../coach/consent/consent.ts";

const KEY_PREFIX = "consent-";

const DECLINED = {
  code: "declined",
  message: "Stridebook asked the athlete directly, and they did not agree. Nothing changed.",
  fix: "Tell them so. Do not ask again or try another way, unless they bring it up themselves.",
};

/** One round of a call. After an answer the call starts again from the top, with nothing kept from the round before. */
interface ConsentRound {
  /** The whole reply, when the athlete said anything but yes. The tool must then not run. */
  declined?: CallToolResult;
  /** Absent when the client cannot show a form. */
  ask?: AskAthlete;
  /** The reply in place of the tool's own, when the tool stopped to ask. */
  question(): InputRequiredResult | undefined;
}

/** A 2025 client over HTTP declares nothing to the server that takes its call, so it is never asked. */
function showsForms(server: Server, { envelope }: ServerContext["mcpReq"]): boolean {
  const declared = (envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
  const { elicitation } = declared ?? server.getClientCapabilities() ?? {};
  // A client that names no mode means forms.
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

function formOf({ key, text, agree, changed }: ConsentForm, isAgain: boolean): InputRequiredResult {
  const form = inputRequired.elicit({
    message: isAgain ? `${changed}\n\n${text}` : text,
    requestedSchema: {
      type: "object",
      properties: { agree: { type: "boolean", title: agree, default: false } },
      required: ["agree"],
    },
  });
  return inputRequired({ inputRequests: { [KEY_PREFIX + key]: form } });
}

/** Answers travel beside the arguments and come from the client, so the model cannot write one. */
export function consentRound(server: Server, request: ServerContext["mcpReq"]): ConsentRound {
  const answered = Object.keys(request.inputResponses ?? {}).filter((key) => key.startsWith(KEY_PREFIX));
  const isYes = (key: string): boolean => {
    const answer = inputResponse(request.inputResponses, key);
    return answer.kind === "elicit" && answer.action === "accept" && answer.content?.agree === true;
  };
  let open: ConsentForm | undefined;
  const question: ConsentRound["question"] = () => open && formOf(open, answered.length > 0);
  if (!answered.every(isYes))
    return {
      question,
      declined: { content: [{ type: "text", text: JSON.stringify({ error: DECLINED }) }], isError: true },
    };
  if (!showsForms(server, request)) return { question };
  return {
    question,
    ask(form) {
      if (!answered.includes(KEY_PREFIX + form.key)) open = form;
      return open === undefined;
    },
  };
}

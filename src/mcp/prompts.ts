import { type GetPromptResult, type Prompt, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Guides } from "../coach/guides.ts";

export function listPrompts(guides: Guides): Prompt[] {
  return guides.skills.map(({ name, description }) => ({ name, description }));
}

export function getPrompt(guides: Guides, name: string): GetPromptResult {
  const skill = guides.skills.find((candidate) => candidate.name === name);
  if (skill === undefined) {
    const names = guides.skills.map((candidate) => candidate.name).join(", ");
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no prompt ${name}. The prompts are ${names}.`);
  }
  // A prompt arrives without its folder, so relative links lead nowhere.
  const links = "\n\nTo read a guide, rule or linked page named here, pass its name or path to get_guide as the topic.";
  return {
    description: skill.description,
    messages: [{ role: "user", content: { type: "text", text: skill.body.trim() + links } }],
  };
}

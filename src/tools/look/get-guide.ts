import { z } from "zod";
import { Refusal } from "../../domain/refusal.ts";
import { createRuleBook } from "../../domain/rules.ts";
import { whole, words } from "../arguments/fields.ts";
import { RESULT_LIMIT_CHARS } from "../result-size.ts";
import { guideIndex, topicsOf } from "../results/guides.ts";
import { defineTool } from "../tool.ts";

/** Leaves room for the fields around the text. */
const PAGE_CHARS = RESULT_LIMIT_CHARS - 1000;

/** Pages break between paragraphs, or between lines where one paragraph would fill a page. */
function pagesOf(text: string): string[] {
  const fits = (part: string): boolean => JSON.stringify(part).length <= PAGE_CHARS;
  const parts = text.split(/(?<=\n\n)/).flatMap((paragraph) => (fits(paragraph) ? paragraph : paragraph.split(/^/m)));
  const pages: string[] = [];
  let page = "";
  for (const part of parts) {
    if (page !== "" && !fits(page + part)) {
      pages.push(page);
      page = "";
    }
    page += part;
  }
  return [...pages, page];
}

export const getGuideTool = defineTool({
  name: "get_guide",
  title: "Read a guide",
  description: "Read a workflow, page or rule. With no topic, lists them.",
  effect: "look",
  input: z.strictObject({
    topic: words(120).optional(),
    page: whole(1, 99).optional(),
  }),
  run({ topic, page = 1 }, { coach }) {
    const guide = topic === undefined ? undefined : coach.guides.read(topic);
    const pages = pagesOf(guide?.text.trim() ?? "");
    if (page > pages.length) {
      const message = `page: ${guide?.topic ?? "the list of topics"} ends at page ${pages.length}.`;
      throw new Refusal("invalid_argument", message, "Ask for an earlier page, or leave page out.");
    }
    if (guide === undefined) return guideIndex(coach);
    const rules = createRuleBook(coach.packagedRules, coach.store.athlete.read().ruleOverrides);
    return {
      topic: guide.topic,
      page: pages.length > 1 ? `${page} of ${pages.length}` : undefined,
      numbers: guide.numbers,
      athletes_own_numbers: guide.kind === "rule" ? rules.overridesOf(guide.topic) : [],
      text: pages[page - 1],
      references: guide.kind === "skill" ? topicsOf(coach.guides.list(), guide.skill, "reference") : [],
      next_steps: page < pages.length ? [`Call get_guide with this topic and page ${page + 1} for the rest.`] : [],
    };
  },
});

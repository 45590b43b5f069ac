import { type Properties, withFrontMatter } from "../front-matter.ts";
import { blocks, inline, type Part } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { STRINGS } from "../strings.ts";

const PAGE_NAMES = ["plan", "athlete", "journal"] as const;

/** What every page shares: its signature, its title and the links to the others. */
export function page(name: (typeof PAGE_NAMES)[number], title: string, properties: Properties, parts: Part[]): Page {
  const links = PAGE_NAMES.filter((other) => other !== name).map((other) => `[${STRINGS.links[other]}](${other}.md)`);
  const body = blocks([`# ${title}`, ...parts, "---", inline(links), `*${STRINGS.footer}*`]);
  return {
    fileName: `${name}.md`,
    text: withFrontMatter({ generator: "stridebook", page: name, ...properties }, `\n${body}\n`),
  };
}

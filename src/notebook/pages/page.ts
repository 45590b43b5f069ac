import { type Properties, withFrontMatter } from "../front-matter.ts";
import { blocks, inline, type Part } from "../markdown.ts";
import type { Page } from "../notebook.ts";
import { STRINGS } from "../strings.ts";

const PAGE_NAMES = ["plan", "athlete", "journal"] as const;
type PageName = (typeof PAGE_NAMES)[number];

/** What every page shares: its signature, its title and the links to the others. An activity's lies one folder down. */
export function pageText(name: PageName | "activity", title: string, properties: Properties, parts: Part[]): string {
  const up = name === "activity" ? "../" : "";
  const others = PAGE_NAMES.filter((other) => other !== name);
  const links = others.map((other) => `[${STRINGS.links[other]}](${up}${other}.md)`);
  const body = blocks([`# ${title}`, ...parts, "---", inline(links), `*${STRINGS.footer}*`]);
  return withFrontMatter({ generator: "stridebook", page: name, ...properties }, `\n${body}\n`);
}

export function page(name: PageName, title: string, properties: Properties, parts: Part[]): Page {
  return { fileName: `${name}.md`, text: pageText(name, title, properties, parts) };
}

const BULLET = /^(\s*)(?:[-•*] +)?(.*?)\s*$/;
const REPEAT = /^(?:repeat:? *(\d+) *(?:x|times)?|(\d+) *(?:x|times)):?$/i;
const COOL_DOWN = /^(cool|warm)[ -]?down|^cd\b|\bcd$/i;

interface OpenSet {
  indent: number;
  /** False when its steps are not indented under it, so that only a cool-down or another set ends it. */
  isIndented: boolean;
}

/** A list whose "repeat: 4" lines govern the lines under them, rewritten with brackets. Other text is unchanged. */
export function withBrackets(text: string, assumptions: Set<string>): string {
  const lines = text
    .split("\n")
    .map((line) => BULLET.exec(line.trimEnd()) ?? [])
    .map(([, indent = "", words = ""]) => ({ indent: indent.length, words, count: REPEAT.exec(words) }))
    .filter(({ words }) => words !== "");
  if (!lines.slice(0, -1).some(({ count }) => count)) return text;
  const open: OpenSet[] = [];
  let written = "";
  for (const [at, { indent, words, count }] of lines.entries()) {
    const ends = (set: OpenSet): boolean =>
      set.isIndented ? indent <= set.indent : indent < set.indent || count !== null || COOL_DOWN.test(words);
    for (let set = open.at(-1); set && ends(set); set = open.at(-1)) {
      open.pop();
      written += ")";
    }
    if (written !== "" && !written.endsWith("(")) written += "\n";
    written += count ? `${count[1] ?? count[2]}x(` : words;
    if (!count) continue;
    const isIndented = (lines[at + 1]?.indent ?? 0) > indent;
    if (!isIndented)
      assumptions.add(`"${words}" is read as for every line up to the cool-down, the next set or the end.`);
    open.push({ indent, isIndented });
  }
  return written + ")".repeat(open.length);
}

const LISTED = /^\s*[-•*] *(?=\S)/;
const COUNTED_HEADING = /^(?:(.*?)[ :]*(?:(\d+) ?[x×]|[x×] ?(\d+))|(\d+) ?[x×] +(\D*)):?$/i;
const WARM_UP = /^(?:warm[ -]?up|wu):?$/i;
const PLAIN_HEADING = /^(?:(?:main(?: set)?|set|repeat|intervals?|work(?:out)?|(?:cool|warm)[ -]?down|cd):?)?$/i;

/**
 * A list in sections, rewritten with brackets. A heading such as "Warmup" or "Main set 3x"
 * governs its lines up to a blank one or the next heading. Other text is unchanged.
 */
export function withoutSections(text: string): { text: string; headings: string[] } {
  const lines = text.split("\n");
  const headings: string[] = [];
  const isFlat = lines.every((line) => !LISTED.test(line) || !/^\s/.test(line));
  if (!isFlat || !lines.some((line) => LISTED.test(line))) return { text, headings };
  const written: string[] = [];
  for (let at = 0; at < lines.length; ) {
    const heading = LISTED.test(lines[at] ?? "") ? "" : (lines[at++] ?? "").trim();
    const steps: string[] = [];
    while (LISTED.test(lines[at] ?? "")) steps.push((lines[at++] ?? "").replace(LISTED, ""));
    const [, before, ...others] = COUNTED_HEADING.exec(heading) ?? [];
    const [count, words] = [others[0] ?? others[1] ?? others[2], (before ?? others[3] ?? heading).trim()];
    if (steps.length === 0 || (!count && /\d ?(?:m|h|s\b|k|'|%)/i.test(heading))) {
      written.push(heading, ...steps);
      continue;
    }
    const role = WARM_UP.test(words) ? " WU" : COOL_DOWN.test(words) ? " CD" : "";
    if (role !== " WU" && !PLAIN_HEADING.test(words)) headings.push(words.replace(/:$/, ""));
    const withRoles = steps.map((step) => step + role);
    written.push(...(count ? [`${count}x(${withRoles.join("\n")})`] : withRoles));
  }
  return { text: written.filter(Boolean).join("\n"), headings };
}

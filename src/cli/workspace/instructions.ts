/** Things that only the source has. */
const OF_THE_SOURCE =
  /CONTRIBUTING\.md|\b(?:src|sports|providers|scripts\/hooks)\/|\bnpm (?:test|run|start)\b|\bcoaching code\b/;
const LINK = /\[([^\]]+)\]\((?!\w+:|#|\.agents\/|plans\/|AGENTS\.md)[^)]*\)/g;

function withoutSourceSentences(block: string): string {
  if (!OF_THE_SOURCE.test(block)) return block;
  const parts = /^[-|*] /.test(block) ? block.split(/(?<=\n)(?=[-|*] )/) : block.split(/(?<=[.?!]\s)(?=[A-Z[`])/);
  return parts
    .filter((part) => !OF_THE_SOURCE.test(part))
    .join("")
    .trimEnd();
}

/** The checkout's AGENTS.md or CLAUDE.md as a workspace needs it: nothing for contributors, and no dead link. */
export function forWorkspace(markdown: string): string {
  const blocks = markdown
    .replaceAll("\r\n", "\n")
    .replaceAll("node scripts/launch.mjs", "stridebook")
    .replace("Two hooks remind you, and block nothing", "A hook reminds you, and blocks nothing")
    .split(/^(?=## )/m)
    .filter((section) => !/^## .*(?:contribut|Stridebook itself)/im.test(section))
    .flatMap((section) => section.trim().split("\n\n"))
    .map(withoutSourceSentences)
    .filter(Boolean);
  return `${blocks.join("\n\n").replace(LINK, "$1")}\n`;
}

import { type Guides, openGuides as parseGuides } from "../../src/coach/guides.ts";
import { packagedSkillsFolder } from "../../src/package.ts";

// source-hooks.mjs gives this to src/app.ts, since parsing the guides is most of the cost of a new coach.

let packaged: Guides | undefined;

export function openGuides(folder: string): Guides {
  if (folder !== packagedSkillsFolder) return parseGuides(folder);
  packaged ??= parseGuides(folder);
  return { ...packaged, packagedRules: structuredClone(packaged.packagedRules) };
}

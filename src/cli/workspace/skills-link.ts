import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { forShell, type Verdict } from "../../coach/data/checks/check.ts";
import { filesIn, holds } from "./copy.ts";
import { SKILLS } from "./place.ts";
import { attempt, type Step } from "./step.ts";

/** Claude Code reads skills only from here. */
const LINK = join(".claude", "skills");
const TARGET = "../.agents/skills";
/** Tells a copy that may be refreshed from a folder of the athlete's own. */
const COPY_MARK = ".stridebook-copy";

type State = "sound" | "missing" | "stale copy" | "own folder" | "own file";

function stateOf(workspace: string): State {
  const [link, skills] = [join(workspace, LINK), join(workspace, SKILLS)];
  if (!existsSync(link)) return "missing";
  // Where git cannot make links, it checks one out as a file that holds its target.
  if (lstatSync(link).isFile()) return readFileSync(link, "utf8").trim() === TARGET ? "missing" : "own file";
  if (!existsSync(skills)) return "own folder";
  if (existsSync(join(link, COPY_MARK)))
    return filesIn(skills).every((name) => holds(join(link, name), readFileSync(join(skills, name))))
      ? "sound"
      : "stale copy";
  return filesIn(skills).every((name) => existsSync(join(link, name))) ? "sound" : "own folder";
}

/** Windows allows a junction to anyone, and some drives allow no link at all. */
function makeLink(link: string, skills: string, symlink: typeof symlinkSync): string | undefined {
  rmSync(link, { force: true });
  mkdirSync(dirname(link), { recursive: true });
  const ways = [
    [TARGET, "dir", undefined],
    [skills, "junction", "As a junction, since a symbolic link cannot be made here."],
  ] as const;
  for (const [target, type, note] of ways) {
    try {
      symlink(target, link, type);
      return note;
    } catch {
      // The next way is tried, and a cause that they share stops the copy too.
    }
  }
  cpSync(skills, link, { recursive: true });
  writeFileSync(join(link, COPY_MARK), "Copied from .agents/skills. `stridebook setup` overwrites these files.\n");
  return "As a copy, since no link can be made here. Run setup again when the skills change.";
}

export function repairSkillsLink(workspace: string, isDryRun: boolean, symlink = symlinkSync): Step {
  const [path, skills] = [join(workspace, LINK), join(workspace, SKILLS)];
  return attempt({ what: "Skills link", path }, () => {
    const state = stateOf(workspace);
    if (state === "sound") return { state: "unchanged" };
    if (state === "own file")
      return { state: "refused", note: "A file of yours is in the way. Move it and try again." };
    if (state === "missing") return { state: "created", note: isDryRun ? undefined : makeLink(path, skills, symlink) };
    if (lstatSync(path).isSymbolicLink())
      return { state: "refused", note: `It links to other skills. Copy those of ${SKILLS} there, or remove the link.` };
    if (!isDryRun) cpSync(skills, path, { recursive: true, force: state === "stale copy" });
    return {
      state: "updated",
      note: state === "own folder" ? "The skills were copied in beside your own." : undefined,
    };
  });
}

export function checkSkillsLink(workspace: string | undefined): Verdict {
  if (workspace === undefined) return { state: "skipped", detail: "This folder is not in a workspace." };
  const link = join(workspace, LINK);
  const state = stateOf(workspace);
  if (state === "sound") return { state: "ok", detail: `${link} has the skills.` };
  const fault = state === "stale copy" ? "is a copy that is out of date" : "does not lead to the skills";
  return {
    state: "warning",
    detail: `${link} ${fault}, and Claude Code reads them only there.`,
    fix: `Run: cd ${forShell(workspace)} && stridebook setup`,
  };
}

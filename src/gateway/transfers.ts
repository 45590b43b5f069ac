import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { FileAccess, FileDelivery } from "../coach/coach.ts";
import { localFiles } from "../coach/files/local-files.ts";
import { saveWhole } from "../coach/files/local-outgoing.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Member, Registry } from "./registry.ts";

// Files on their way in and out. No path that a caller gives is ever opened: it is only compared with these names.

interface Linking {
  config: { folder: string };
  origin: string;
  registry: Registry;
}

const LINK_MINUTES = 30;
/** Recordings hold GPS positions, so they do not stay. An export is of no use once its link has expired. */
const KEPT_MS = { in: 6 * 3_600_000, out: LINK_MINUTES * 60_000 };
const ALL_UPLOADS = "uploads";

export function transferFolder({ config }: { config: { folder: string } }, { id }: Member, way?: "in" | "out"): string {
  return join(config.folder, "transfers", id, way ?? "");
}

/** Oldest first, so that a file sent as a correction is read after the one that it corrects. */
export function filesIn(folder: string): { name: string; bytes: number }[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const stats = name.startsWith(".") ? undefined : statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? { name, bytes: stats.size, modifiedMs: stats.mtimeMs } : [];
    })
    .sort((a, b) => a.modifiedMs - b.modifiedMs);
}

export function uploadsOf(gateway: Linking, member: Member): FileAccess {
  const folder = transferFolder(gateway, member, "in");
  const files = localFiles(folder, true);
  return {
    waitMs: files.waitMs,
    open(paths) {
      if (paths.length === 0) return files.open([]);
      const held = filesIn(folder).map(({ name }) => name);
      const wanted = paths.includes(ALL_UPLOADS) ? held : paths;
      if (wanted.length > 0 && wanted.every((name) => held.includes(name))) return files.open(wanted);
      const link = `${gateway.origin}/upload/${gateway.registry.issue("upload", member, LINK_MINUTES * 60_000)}`;
      throw new Refusal(
        "needs_answer",
        `This coach runs on a server, and reads only what the athlete uploads. Uploaded so far: ${held.slice(0, 20).join(", ") || "nothing"}.`,
        `Give the athlete this link, good for ${LINK_MINUTES} minutes: ${link} Then call again with "${ALL_UPLOADS}" as the path, or one file's name.`,
      );
    },
  };
}

export function downloadsOf(gateway: Linking, member: Member): FileDelivery {
  return {
    async save(files, folder) {
      if (folder !== undefined)
        throw new Refusal(
          "invalid_argument",
          "This coach runs on a server, and cannot write to a folder.",
          "Leave the folder out, and the files come back as links.",
        );
      const links: string[] = [];
      for (const file of files) {
        const subject = await saveWhole(file, transferFolder(gateway, member, "out"));
        const token = gateway.registry.issue("download", member, LINK_MINUTES * 60_000, { subject });
        links.push(`${gateway.origin}/download/${token}/${encodeURIComponent(file.name)}`);
      }
      return links;
    },
  };
}

export function sweepTransfers(gateway: Omit<Linking, "origin">): void {
  for (const member of gateway.registry.members()) {
    for (const way of ["in", "out"] as const) {
      const folder = transferFolder(gateway, member, way);
      for (const name of existsSync(folder) ? readdirSync(folder) : []) {
        const modifiedMs = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
        if (Date.now() - modifiedMs > KEPT_MS[way]) rmSync(join(folder, name), { force: true });
      }
    }
  }
}

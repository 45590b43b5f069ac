import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER_KEY } from "../../src/coach/notebook/notebook-keys.ts";
import { testCoach } from "./coach.ts";

const inJson = (path: string) => JSON.stringify(path).slice(1, -1);
const moved = (json: string, from: string, to: string) => json.replaceAll(inJson(from), inJson(to));

function copyOf(folder: string): (target: string) => void {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((name) => {
      const stats = statSync(join(folder, name));
      return { name, mode: stats.mode, bytes: stats.isFile() ? readFileSync(join(folder, name)) : undefined };
    });
  return (target) => {
    for (const { name, mode, bytes } of entries) {
      // The plans folder's marker names its home by path.
      if (name.endsWith(".stridebook.json")) writeFileSync(join(target, name), moved(String(bytes), folder, target));
      else if (bytes) writeFileSync(join(target, name), bytes);
      else mkdirSync(join(target, name));
      chmodSync(join(target, name), mode);
    }
  };
}

/**
 * Makes coaches that all start from the same calls. `prepare` runs once for each argument, and every test gets a copy
 * of the home and plans folder that it left. With `from`, it goes on from a copy of what that one prepared.
 */
export function prepared(now: string, prepare: (chat, argument) => Promise<unknown>, from?) {
  const copies = new Map<string | undefined, (target: string) => void>();
  async function open(argument, options) {
    const key = JSON.stringify(argument);
    if (!copies.has(key)) {
      // Other test files share the copy, and may read its pages.
      const chat = await (from ? from.open(undefined, { writesPages: true }) : testCoach({ now, writesPages: true }));
      await prepare(chat, argument);
      copies.set(key, copyOf(chat.folder));
    }
    const chat = await testCoach({ now, ...options, fill: copies.get(key) });
    chat.coach.store.meta.set(FOLDER_KEY, chat.plansFolder);
    return chat;
  }
  return Object.assign((argument?: unknown, env?: Record<string, string>) => open(argument, { env }), { open });
}

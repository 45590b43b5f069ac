import type { EntryHint, Layout } from "../reading.ts";

/** Leaves out what the vendors' exports among these files do not need, and adds their hints. */
export async function applyLayouts<Item extends { path: string }>(
  layouts: readonly Layout[],
  items: readonly Item[],
  read: (item: Item) => Promise<Uint8Array>,
): Promise<(Item & { hint?: EntryHint })[]> {
  const named = new Map(items.map((item) => [item.path, item]));
  const names = [...named.keys()];
  const matching = layouts.filter((layout) => layout.matches(names));
  const readNamed = (name: string): Promise<Uint8Array> => {
    const item = named.get(name);
    return item ? read(item) : Promise.reject(new Error(`${name} is missing.`));
  };
  const hints = new Map<string, EntryHint>();
  for (const layout of matching) {
    // The file that holds the hints is imported too, and reports its own faults then.
    for (const [name, hint] of (await layout.hints?.(names, readNamed).catch(() => undefined)) ?? [])
      hints.set(name, hint);
  }
  return items
    .filter(({ path }) => matching.every((layout) => layout.isWanted(path)))
    .map((item) => ({ ...item, hint: hints.get(item.path) }));
}

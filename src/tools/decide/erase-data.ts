import { z } from "zod";
import { formatCount } from "../../text/format.ts";
import { defineTool } from "../tool.ts";

const MOST_PATHS = 10;

function someOf(paths: readonly string[]): string[] {
  const more = paths.length - MOST_PATHS;
  return more > 0 ? [...paths.slice(0, MOST_PATHS), `and ${formatCount(more, "more file")}`] : [...paths];
}

export const eraseDataTool = defineTool({
  name: "erase_data",
  title: "Erase all data",
  description: "Erase everything for good. With no token, only previews. For one record, retract_record.",
  effect: "remove",
  needsPerson: true,
  worksWhenMoved: true,
  refreshesNotebook: () => false,
  input: z.strictObject({ token: z.string().optional().describe("From the preview, once the athlete confirms") }),
  async run({ token }, { coach, ask }) {
    const { erase, previewErasure, requireConsentToErase, TOKEN_LASTS_MINUTES } = await import(
      "../../coach/data/erase.ts"
    );
    if (token === undefined) {
      const preview = await previewErasure(coach);
      return {
        summary: "Nothing is erased yet. Erasing cannot be undone: the backups go too.",
        will_erase: preview.goes,
        kept_because_edited: someOf(preview.kept),
        cannot_reach: preview.outOfReach,
        token: preview.token,
        next_steps: [
          "Show the athlete these lists, and offer export_data first, to a folder outside the home.",
          `Only after their clear yes, call erase_data with the token, which lasts ${TOKEN_LASTS_MINUTES} minutes.`,
        ],
      };
    }
    if (ask) requireConsentToErase(coach, token, ask);
    const { goes, kept, outOfReach, stuck } = await erase(coach, token);
    return {
      summary:
        stuck.length > 0
          ? "The database is erased, but some files could not be removed. The athlete must delete them by hand."
          : "Erased. Stridebook now has an empty database, as on its first day.",
      not_removed: someOf(stuck),
      erased: goes,
      kept_because_edited: someOf(kept),
      cannot_reach: outOfReach,
    };
  },
});

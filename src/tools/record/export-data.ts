import { z } from "zod";
import { defineTool } from "../tool.ts";

export const exportDataTool = defineTool({
  name: "export_data",
  title: "Export all data",
  description: "Save all as restorable JSON, and activities as CSV.",
  effect: "record",
  writesFiles: true,
  worksWhenMoved: true,
  refreshesNotebook: () => false,
  input: z.strictObject({
    folder: z.string().min(1).optional(),
    dashboard: z.boolean().optional().describe("Only an HTML page to view"),
  }),
  async run({ folder, dashboard }, { coach, outgoing, redact, progress }) {
    if (dashboard) {
      const { dashboardPage } = await import("../../coach/notebook/dashboard.ts");
      const [page] = await outgoing.save([{ name: "dashboard.html", content: [await dashboardPage(coach)] }], folder);
      return {
        summary: "Saved the dashboard: the season calendar, workouts, trends and recent activities.",
        dashboard: page,
        note: "It opens in a browser, offline. It is a snapshot, not a backup, and holds health data.",
      };
    }
    const { exportData } = await import("../../coach/data/write-export.ts");
    const { places, holdings, leftOut } = await exportData(coach, outgoing, { folder, redact, progress });
    return {
      summary: `Exported ${holdings}.`,
      json: places[0],
      csv: places[1],
      left_out: leftOut,
      note: '"stridebook restore FILE" rebuilds a home from the JSON. The files hold health data and are not encrypted.',
      warning: places[0]?.startsWith(coach.home) ? "They are in the home, and erase_data removes them too." : undefined,
    };
  },
});

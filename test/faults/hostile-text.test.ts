import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { planCalendar } from "../../src/coach/delivery/plan-calendar.ts";
import { dashboardPage } from "../../src/coach/notebook/dashboard.ts";
import { tidyNotebook } from "../../src/coach/notebook/tidy-notebook.ts";
import { parseFrontMatter } from "../../src/notebook/front-matter.ts";
import { filesUnder } from "../coach/data/rich-home.ts";
import { fakeIntervals } from "../fakes/intervals.ts";
import { parseWorkoutText } from "../fakes/intervals-parser.ts";
import { fitFile } from "../fixtures/fit.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { running } from "../support/recorded-runs.ts";
import { started } from "../support/services.ts";

const NAME = '=Z",<zz>[z](z)|*z*-->\n# Z\r\nEND:VEVENT\n- 9km\u0000';
const NOTE = `${NAME}\n---\n<!-- notes -->\n![[z]] %%z%% \`\`\`\n- [x] z\n\n9x\n- 1km Z5\n]]></svg><zz>`;
const LIVE_MARKDOWN = /(?<!\\)(<zz|\[z\]\(|\|\\?\*z|\*z\*|\[\[z|%%z|```)|^[\s>]*(# Z|- \[x\] z|- 9km)|\0/m;

test("hostile names and notes stay text in Markdown, HTML, SVG, ICS, CSV and workout text", async () => {
  const fake = await started(fakeIntervals());
  const { call, ran, goTo, coach, folder, plansFolder } = await plannedAthlete({
    ...fake.env,
    STRIDEBOOK_INTERVALS_KEY: fake.key,
  });
  goTo(1, "20:00");
  writeFileSync(join(folder, "run.fit"), fitFile({ start: `${dayOf(1)}T06:00:00Z`, samples: running(10, 300, 150) }));
  await call("import_files", { paths: ["run.fit"] });
  await call("log_activity", { id: "a2", name: NAME, note: NOTE });
  await call("debrief_activity", { id: "a2", shoes: NAME, feedback: { went_well: NOTE } });
  await ran(0, "5km", "30:00", { name: NAME, note: NOTE });
  await call("update_athlete", { name: NAME });
  await call("set_goal", { name: NAME, date: dayOf(40), distance: "10km" });
  await call("plan_race_day");
  await call("add_journal_entry", { text: NOTE, why: NOTE, tag: "lesson" });
  await call("log_health", { kind: "pain", area: "calf", level: 1, note: `Tight ${NOTE}` });
  await call("match_activity", { workout_id: "w1", state: "partial", note: NOTE });
  const changes = [
    { op: "rename", id: "w2", name: NAME, publish: true },
    { op: "annotate", id: "w2", text: NOTE, publish: true },
    { op: "rename", name: NAME },
  ];
  await call("apply_plan", { proposal_id: (await call("propose_change", { reason: NOTE, changes })).proposal_id });
  await call("apply_delivery", { proposal_id: (await call("propose_delivery", { weeks: 1 })).proposal_id });
  await tidyNotebook(coach, []);
  await call("export_data", { folder: "plans/out" });
  const files = (ending: string) =>
    filesUnder(plansFolder)
      .filter((name) => name.endsWith(ending))
      .map((name) => ({ name, text: readFileSync(join(plansFolder, name), "utf8") }));

  expect(files(".md").filter(({ text }) => text.includes("\\<zz\\>")).length).toBeGreaterThan(5);
  for (const { name, text } of files(".md")) expect.soft(parseFrontMatter(text).body, name).not.toMatch(LIVE_MARKDOWN);
  expect((await call("check_in")).notebook).toBeUndefined();

  const html = await dashboardPage(coach);
  expect(html).toContain("&lt;zz&gt;");
  expect(html).not.toMatch(/<zz|=Z"/);

  expect(files(".svg").map(({ name }) => name)).toContainEqual(expect.stringContaining("a2"));
  for (const { name, text } of files(".svg")) {
    const parser = new SaxesParser();
    parser.on("opentag", (tag) => expect(tag.name, name).not.toBe("zz"));
    parser.write(text).close();
  }

  const ics = planCalendar(coach).replaceAll("\r\n ", "");
  expect(ics).toContain("\\,<zz>");
  expect(ics.match(/^END:VEVENT/gm)).toHaveLength(ics.match(/^UID:/gm).length);
  expect(ics.split("\r\n").filter((line) => !/^([A-Z-]+[:;]\P{Cc}*)?$/u.test(line))).toEqual([]);

  const csv = files(".csv").find(({ name }) => name.includes("activities"));
  const { data, errors } = Papa.parse(csv.text, { header: true, skipEmptyLines: true });
  expect([data.length, errors]).toEqual([3, []]);
  expect(data[2]).toMatchObject({ name: expect.stringMatching(/^'=Z",<zz>/), note: expect.stringMatching(/^'=Z/) });

  // w2 and w3 are the same run, but for the name and the note.
  const [noted, bare] = [2, 3].map(
    (day) => [...fake.events.values()].find((event) => event.start_date_local.startsWith(dayOf(day))).description,
  );
  expect(noted).toContain("zz");
  expect(parseWorkoutText(noted).steps).toEqual(parseWorkoutText(bare).steps);
});

import { posix } from "node:path";
import { expect, it } from "vitest";
import type { Coach } from "../../src/coach/coach.ts";
import { chartPages } from "../../src/coach/notebook/chart-pages.ts";
import { readOnlyPages } from "../../src/coach/notebook/read-only-pages.ts";
import { weekViews } from "../../src/coach/planning/week-views.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { asTheAthleteReads } from "../../src/domain/situation.ts";
import { parseFrontMatter } from "../../src/notebook/front-matter.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { testCoach } from "../support/coach.ts";

const RACE_FILE = `races/${dayOf(60)}-g1.md`;

function pagesOf(coach: Coach) {
  const situation = asTheAthleteReads(situationOf(coach));
  const weeks = situation.plan ? weekViews(coach, situation, situation.plan) : [];
  return Object.fromEntries(readOnlyPages(coach, situation, weeks).map(({ fileName, text }) => [fileName, text]));
}

async function racer() {
  const athlete = await plannedAthlete();
  await athlete.call("set_goal", { name: "<b>[City](x)", date: dayOf(60), distance: "half", priority: "A" });
  const { time } = await athlete.call("predict_race", { distance: "half" });
  await athlete.call("plan_race_day", { carbs_per_hour: "50g" });
  return { ...athlete, forecast: time };
}

it("says what to do first when there is no plan and no data", async () => {
  const pages = pagesOf((await testCoach()).coach);
  expect(Object.keys(pages)).toEqual(["README.md", "plan.md"]);
  expect(pages["README.md"]).toContain("Tell your coach what you would like to train for");
  expect(Object.values(pages).join()).not.toMatch(/^## |\.svg|\.ics/m);
});

it("opens on today, then the week, then the goal with the forecast that the coach gives", async () => {
  const { coach, forecast, goTo } = await racer();
  const front = pagesOf(coach)["README.md"];
  expect(front).toMatch(/\*\*Rest\*\*[\s\S]*Next:.*Tue 5 Jan[\s\S]*## This week[\s\S]*- \[ \][\s\S]*## The goal/);
  expect(front).toContain("**\\<b\\>\\[City\\](x) · 60 days to go**");
  expect(front).toContain(`Forecast: **${forecast}**`);
  expect(pagesOf(coach)[RACE_FILE]).toMatch(/\| 21\.1km \|[\s\S]*^- \d+min · [\d.]+km$/m);
  goTo(1);
  expect(pagesOf(coach)["README.md"]).toMatch(/\[!TIP\]\n.*\n> `15min @E, 4x/);
});

it("leads with a red flag, and shows no workout for today, forecast or splits under it", async () => {
  const { coach, call, goTo } = await racer();
  goTo(1);
  await call("log_health", { kind: "symptom", note: "On the stairs", flags: ["chest_pain"] });
  const pages = pagesOf(coach);
  expect(pages["README.md"]).toMatch(/^# .*\n\n> \[!WARNING\]\n.*\n> Stop all training/m);
  expect(`${pages["README.md"]}${pages[RACE_FILE]}`).not.toMatch(/\[!TIP\]|Forecast|to go|Splits/);
});

it("links only to files that exist, with flat properties, in every language", async () => {
  const { coach } = await racer();
  const others = ["athlete.md", "journal.md", `weeks/${dayOf(0)}.md`, `weeks/${dayOf(7)}.md`];
  const files = [...others, ...(await chartPages(coach)).map(({ fileName }) => fileName)];
  for (const language of LANGUAGES) {
    coach.store.athlete.write({ ...coach.store.athlete.read(), language, units: "imperial" });
    const pages = pagesOf(coach);
    for (const [name, text] of Object.entries(pages).filter(([name]) => name.endsWith(".md"))) {
      for (const [, to = ""] of text.matchAll(/(?<!\\)\]\((.*?)\)/g))
        expect([...files, "log/README.md", "records.md", ...Object.keys(pages)]).toContain(
          posix.join(posix.dirname(name), to),
        );
      expect(Object.values(parseFrontMatter(text).data).filter((value) => typeof value === "object")).toEqual([]);
      expect(text).not.toMatch(/undefined|NaN|false/);
      if (language !== "en") expect(text).not.toMatch(/This week|Forecast|Splits|Week by week/);
    }
    expect(pages["plan.md"]).toMatch(/\d\s?mi \|/);
  }
});

it("keeps an archived plan with its result, and empties the calendar", async () => {
  const { coach, call, goTo } = await plannedAthlete();
  goTo(9);
  const changes = [{ op: "archive", text: "Ran 43:10 *happy*" }];
  await call("apply_plan", { proposal_id: (await call("propose_change", { reason: "Over", changes })).proposal_id });
  const pages = pagesOf(coach);
  const file = `archive/${dayOf(9)}-v2.md`;
  expect(pages[file]).toContain("> Ran 43:10 \\*happy\\*");
  expect(pages["plan.md"]).toContain(`](${file})`);
  expect(pages["calendar.ics"]).not.toContain("VEVENT");
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keptRacePlan } from "../../src/coach/planning/kept-race-plan.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { tagFor } from "../../src/text/locale.ts";
import { wordsIn } from "../../src/text/words.ts";
import { drawView } from "../../src/tools/views/draw-view.ts";
import { fitFile, steady } from "../fixtures/fit.ts";
import { gpx, hillsOf } from "../fixtures/gpx.ts";
import { browserPath, launchBrowser } from "../support/browser.ts";
import { chatApp } from "../support/chat-app.ts";
import { connectClient } from "../support/client.ts";
import { withoutPages } from "../support/coach.ts";
import { frontendOnto } from "../support/frontend.ts";
import { prepared } from "../support/prepared.ts";

withoutPages();

const HOSTILE = `"><img src=x onerror="document.title='owned'"></script>&amp;`;
const [SWIM, RUN, RIDE] = ["w1", "w2", "w3"];

const triathlete = prepared("2027-01-04T12:00:00Z", async ({ call, folder }) => {
  await call("update_athlete", {
    timezone: "UTC",
    weekly_distance: "30km",
    longest_run: "14km",
    ftp: "230W",
    css: "1:55/100m",
    training_now: [
      { sport: "cycling", weekly_time: "5h", longest: "3h" },
      { sport: "swimming", weekly_time: "2h", longest: "1500m" },
    ],
  });
  const [hard, easy] = [steady(180, { speedMPerS: 4, hr: 168 }), steady(240, { speedMPerS: 2.6, hr: 138 })];
  const laps = [easy, hard, easy, hard, easy, hard, easy];
  const run = { samples: laps.flat(), laps: laps.map(({ length }) => ({ durationS: length, trigger: "manual" })) };
  writeFileSync(join(folder, "run.fit"), fitFile({ start: "2027-01-02T08:00:00Z", ...run }));
  await call("import_files", { paths: ["run.fit"] });
  await call("log_activity", { id: "a1", name: HOSTILE });
  await call("log_activity", { date: "2026-12-20", sport: "running", distance: "10km", duration: "48:00", race: true });
  await call("set_goal", { name: HOSTILE, date: "2027-01-17", distance: "10km", priority: "A" });
  const workouts = [
    { date: "2027-01-04", sport: "swimming", text: "200m WU, 8x100m r20, 200m CD" },
    { date: "2027-01-04", sport: "running", text: "40min easy", name: HOSTILE },
    { date: "2027-01-06", sport: "cycling", text: "90min Z2" },
    { date: "2027-01-09", sport: "running", text: "10km easy" },
  ];
  await call("apply_plan", { proposal_id: (await call("propose_plan", { workouts })).proposal_id });
});

test.skipIf(!browserPath)("every view works in a browser, through the app bridge and the built server", async () => {
  const athlete = await triathlete();
  const { store } = athlete.coach;
  // A process for each frame would add to the test's cost.
  const launching = launchBrowser(["--disable-site-isolation-trials"]);
  const [{ client }, browser] = await Promise.all([connectClient({ athlete }), launching]);
  const page = await browser.newPage({ viewport: { width: 344, height: 500 }, reducedMotion: "reduce" });
  const faults: string[] = [];
  page.on("request", (request) => request.url().startsWith("data:") || faults.push(request.url()));
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  const app = await chatApp(page, client);
  const { view } = app;
  const main = view.locator("main");
  const sees = (text: string) => view.getByText(text).first().waitFor();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function shown(tool: string, args = {}) {
    const result = await app.show(tool, args);
    // The model gets its text, and nothing of the view.
    expect(result.content).toEqual([{ type: "text", text: expect.not.stringContaining("class=") }]);
    expect(JSON.stringify({ ...result, content: [] }).length).toBeLessThan(250);
    const state = await main.evaluate((element) => ({
      text: element.textContent,
      charts: [...element.querySelectorAll("img.chart")].length,
      strays: element.querySelectorAll("img:not(.chart), script").length,
      overflow: document.documentElement.scrollWidth - innerWidth,
    }));
    expect(state).toMatchObject({ strays: 0, overflow: 0 });
    return { ...state, result };
  }

  // Today's card, by keyboard alone.
  expect((await shown("check_in")).text).toContain(HOSTILE);
  await view.locator(`#done-${SWIM}`).press("Enter");
  await sees("Done, by your word");
  await press("Tab", "Tab", "ArrowRight", "ArrowRight", "Tab");
  await page.keyboard.insertText(HOSTILE);
  await press("Enter");
  await view.locator("input[value='Felt hard.'][checked]").waitFor();
  expect(await view.locator(`#note-${SWIM}`).inputValue()).toBe(HOSTILE);
  await view.locator(`#skipped-${RUN}`).press("Space");
  await sees("What got in the way?");
  expect(store.matches.all()).toMatchObject([
    { workoutId: SWIM, said: "done", note: `Felt hard. ${HOSTILE}` },
    { workoutId: RUN, said: "skipped" },
  ]);
  expect(app.told()).toMatch(/marked w1 as done.*said how w1 felt.*Felt hard.*marked w2 as skipped/s);

  // Alarming words put health first, in the card and for the model.
  await view.locator(`#note-${RUN}`).fill("chest pain on the stairs");
  await press("Enter");
  await sees("Health comes first");
  expect(await view.locator("[data-act]").count()).toBe(0);
  expect(app.told()).toContain('"health"');
  await athlete.call("retract_record", { id: store.health.all()[0].id });
  await athlete.call("match_activity", { workout_id: RUN, state: "skipped" });

  const plan = await shown("get_plan");
  expect(plan).toMatchObject({ charts: 1, text: expect.stringMatching(/Swimming.*Cycling.*Running/s) });
  await view.locator("summary", { hasText: "1h30" }).first().press("Enter");
  await view.locator("details[open] .targets", { hasText: "W" }).waitFor();

  const move = (date: string) => ({ reason: HOSTILE, changes: [{ op: "move", id: RIDE, date }] });
  expect((await shown("propose_change", move("2027-01-07"))).text).toMatch(
    /6 Jan.*ride.*Rest day.*7 Jan.*Rest day.*ride/is,
  );
  await view.locator("#apply").press("Enter");
  await sees("Applied.");
  expect(store.plans.current()).toMatchObject({ version: 2, reason: HOSTILE });
  expect(app.told()).toContain("applied proposal");

  // The plan moves on while a proposal is on the screen.
  await shown("propose_plan", { workouts: [{ date: "2027-01-09", text: "8km easy" }] });
  await athlete.call("apply_plan", {
    proposal_id: (await athlete.call("propose_change", move("2027-01-05"))).proposal_id,
  });
  await view.locator("#apply").click();
  await sees("That did not go through.");
  await sees("out of date");
  expect(store.plans.current().version).toBe(3);

  const activity = await shown("analyze_activity", { id: "a1" });
  expect(activity).toMatchObject({ charts: 1, text: expect.stringMatching(/Repetitions.*3:00.*4:10\/km/s) });
  expect(activity.text).toContain(HOSTILE);
  expect((await shown("review_training")).charts).toBeGreaterThan(1);

  await athlete.call("update_athlete", { language: "ja", units: "imperial" });
  writeFileSync(join(athlete.folder, "course.gpx"), gpx(10_000, hillsOf(10_000, 120, 2)));
  const race = await shown("plan_race_day", { course: "course.gpx" });
  expect(race).toMatchObject({ charts: 1, text: expect.stringContaining(wordsIn("ja")("notebook.race.splits")) });
  expect(race.text).toMatch(new RegExp(`/mi.*${JSON.parse(race.result.content[0].text).finish_time}`, "s"));
  const background = () => view.locator(".card").evaluate((card) => getComputedStyle(card).backgroundColor);
  expect(await background()).toBe("rgb(255, 255, 255)");
  await app.setTheme("dark");
  await view.locator("html[data-theme=dark][lang=ja]").waitFor();
  expect(await background()).toBe("rgb(26, 30, 36)");
  expect(faults).toEqual([]);
});

test("a chat app's locale chooses the language of a view's notices", () => {
  const locales = ["fr-CA", "ja_JP", "zh", "zh-TW", "zh-Hans-HK", "kok-IN", "not a locale"];
  const tags = ["fr", "ja", "zh-Hans", "zh-Hant", "zh-Hans", undefined, undefined];
  expect(locales.map((locale) => tagFor(locale, LANGUAGES))).toEqual(tags);
});

async function drawing() {
  const chat = await triathlete();
  const frontend = frontendOnto(chat.coach, chat.folder, chat.env);
  const draw = async (view, subject = {}) => JSON.parse((await drawView(frontend, view, JSON.stringify(subject))).text);
  return { ...chat, draw };
}

test("today's card follows the advice in each language, and keeps to its day", async () => {
  const { call, draw, setNow } = await drawing();
  const args = { max_time: "30min" };
  const { advice } = await call("check_in", args);
  for (const language of LANGUAGES) {
    await call("update_athlete", { language });
    const drawn = await draw("today", { args, proposal: advice.proposal_id });
    expect(drawn.language).toBe(language);
    for (const text of [wordsIn(language)("screen.action", advice), wordsIn(language)("chat.proposal.apply")])
      expect(drawn.html).toContain(text);
  }
  setNow("2027-01-06T12:00:00Z");
  const { html } = await draw("today", { date: "2027-01-04" });
  expect(html.match(/(?<=id="done-)\w+/g)).toEqual([SWIM, RUN]);
});

test("a proposal past a limit has no button", async () => {
  const { call, draw } = await drawing();
  const { proposal_id } = await call("propose_plan", { workouts: [{ date: "2027-01-09", text: "24km easy" }] });
  const { html } = await draw("proposal", { proposal: proposal_id });
  expect(html).toMatch(/Past a limit.*24km.*A click cannot accept a limit/s);
  expect(html).not.toContain("data-act");
});

test("a recorded workout takes an effort, and cannot be skipped", async () => {
  const { call, draw } = await drawing();
  await call("log_activity", { date: "2027-01-04", sport: "running", distance: "7km", duration: "40:00", effort: 4 });
  const { html } = await draw("today");
  expect(html).toContain('data-as="effort" value="4" checked');
  expect(html).not.toContain(`skipped-${RUN}`);
});

test("a view keeps no race plan, opens no file and refuses a bad address", async () => {
  const { coach, draw, folder } = await drawing();
  const goal = coach.store.goals.all()[0];
  expect((await draw("race", { id: goal.id })).html).toContain("Splits");
  expect(keptRacePlan(coach.store, goal)).toBeUndefined();
  writeFileSync(join(folder, "course.gpx"), gpx(10_000, hillsOf(10_000, 120, 2)));
  expect((await draw("race", { args: { distance: "10km", course: "course.gpx" } })).html).toContain("This what-if");
  expect((await draw("plan", { args: { week: 99 } })).error.code).toBe("not_found");
  expect((await draw("today", { date: "soon" })).error.code).toBe("invalid_argument");
});

test("a proposal shows its preview's cautions, which are not kept once it is applied", async () => {
  const { coach, call, draw } = await drawing();
  await call("set_goal", { name: "Too soon", date: "2027-02-28", distance: "marathon", priority: "A" });
  const { proposal_id } = await call("propose_plan");
  const { cautions } = coach.store.proposals.get(proposal_id);
  expect(cautions).not.toEqual([]);
  expect((await draw("proposal", { proposal: proposal_id })).html).toContain("Take care");
  await call("apply_plan", { proposal_id });
  expect(coach.store.proposals.get(proposal_id).cautions).toBeUndefined();
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { dashboardPage } from "../../src/coach/notebook/dashboard.ts";
import { addDays, daysBetween } from "../../src/domain/measures/calendar.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { wordsIn } from "../../src/text/words.ts";
import { plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { browserPath } from "../support/browser.ts";
import { runCommand } from "../support/client.ts";
import { testCoach } from "../support/coach.ts";
import { temporaryAthlete } from "../support/folders.ts";
import { running, watchWearer } from "../support/recorded-runs.ts";

const HOSTILE = `"><img src=x onerror=alert(1)><b id=in>${"W".repeat(30)}`;

/** Saturday of the first week: w1 is done, w2 skipped, w3 unknown, and w4 is today's. */
async function midWeek() {
  const athlete = await plannedAthlete();
  athlete.goTo(5);
  await athlete.ran(1, "9km", "46:00", { name: HOSTILE });
  await athlete.call("match_activity", { workout_id: "w2", state: "skipped", note: HOSTILE });
  await athlete.call("set_goal", { name: HOSTILE, date: "2027-03-07", distance: "half", priority: "A" });
  return athlete;
}

describe("the dashboard", () => {
  it("says what to do when there is no plan and no data", async () => {
    const page = await dashboardPage((await testCoach()).coach);
    expect(page).toContain("No current plan");
    expect(page).toContain("Nothing on record yet");
    expect(page).not.toMatch(/undefined|NaN|Rest day|id="calendar"/);
  });

  it("puts an open red flag before today's workout", async () => {
    const { call, coach } = await midWeek();
    await call("log_health", { kind: "symptom", note: "Tight chest", flags: ["chest_pain"] });
    expect(await dashboardPage(coach)).toMatch(/urgent medical.*Tight chest.*health outranks.*6km @E/s);
  });

  it("follows the athlete's language and units", async () => {
    const { coach } = await midWeek();
    for (const language of LANGUAGES) {
      coach.store.athlete.write({ ...coach.store.athlete.read(), language, units: "imperial" });
      const page = await dashboardPage(coach);
      expect(page).toContain(`<html lang="${language}">`);
      expect(page).toContain(wordsIn(language)("dashboard.states.skipped"));
      expect(page).toMatch(/5[.,]6\s?mi/);
    }
  });

  it("shows a recording's chart, laps and feedback", async () => {
    const { call, coach, load, record } = await watchWearer();
    const laps = [{ durationS: 300 }, { durationS: 300 }];
    await load(record({ start: "2026-04-23T07:00:00Z", samples: running(10, 300, 150), laps }));
    await call("debrief_activity", { id: "a1", feedback: { went_well: "Even <pace>" } });
    const page = await dashboardPage(coach);
    expect(page).toMatch(/id="a1".*data:image\/svg\+xml.*Even &lt;pace&gt;.*Laps.*<td>5:00\/km<\/td><td>150</s);
  });

  it("keeps the weeks before and after a plan, with years, zone letters and the terminal's caveats", async () => {
    const { call, coach, goTo } = await midWeek();
    await call("log_activity", { date: "2026-11-18", sport: "running", distance: "7km", duration: "40:00" });
    const page = await dashboardPage(coach);
    expect(page).toMatch(/<h3>16\s?–\s?22 Nov 2026<\/h3><b>7km.*18 Nov 2026 · Running · 7km/s);
    expect(page).toContain("<b>T</b> Threshold");
    expect(page).toContain("is a guess from duration or distance alone");
    const after = addDays(coach.store.plans.current().endDate, 16);
    goTo(daysBetween("2027-01-04", after));
    await call("log_activity", { date: after, sport: "running", distance: "6km", duration: "35:00" });
    expect((await dashboardPage(coach)).split("</details>")[1]).toMatch(
      new RegExp(`"date"><time datetime="${after}".*6km`, "s"),
    );
  });

  it("stays small on ten years of training", async () => {
    const { coach, load, list } = await watchWearer();
    const days = Array.from({ length: 365 }, (_, index) => addDays("2026-04-23", -10 * index));
    await load(list(...days.map((day) => `${day} 07:00:00,10,00:55:00`)));
    const page = await dashboardPage(coach);
    expect(page.match(/role="dialog"/g)).toHaveLength(12);
    expect(page.length).toBeLessThan(100_000);
  });

  it("is all that export_data saves when asked for", async () => {
    const { call, home } = await testCoach();
    const { dashboard } = await call("export_data", { dashboard: true });
    expect(readFileSync(dashboard, "utf8")).toMatch(/^<!doctype html>/);
    expect(readdirSync(join(home, "exports"))).toEqual(["dashboard.html"]);
  });

  it("replaces its own page from the terminal, and no other file", async () => {
    const athlete = temporaryAthlete();
    const path = join(athlete.folder, "page.html");
    const run = () => runCommand(["dashboard", "--out", "page.html", "--no-open", "--json"], { athlete });
    writeFileSync(path, "mine");
    expect(run()).toMatchObject({ status: 1, stdout: expect.stringContaining("left alone") });
    expect(readFileSync(path, "utf8")).toBe("mine");
    writeFileSync(path, await dashboardPage((await testCoach({ now: "2020-01-01T08:00:00Z" })).coach));
    expect(JSON.parse(run().stdout)).toEqual({ path, opened: false });
    expect(readFileSync(path, "utf8")).toContain("24 Apr 2026");
  });
});

describe.skipIf(!browserPath)("the dashboard on a phone, in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await (await import("playwright-core")).chromium.launch({ executablePath: browserPath });
  }, 60_000);
  afterAll(() => browser?.close());

  it("asks for nothing, fits, opens a workout by keyboard and keeps a hostile name as text", async () => {
    const { call, coach } = await midWeek();
    const { dashboard } = await call("export_data", { dashboard: true });
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
    onTestFinished(() => page.close());
    const events = [];
    page.on("request", (request) => request.url().startsWith("data:") || events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    await page.goto(`file://${dashboard}`);
    const overflow = (selector) => page.locator(selector).evaluate((one) => one.scrollWidth - one.clientWidth);
    expect(await overflow("html")).toBe(0);
    expect(
      await page
        .locator(".chart")
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0);

    const entries = page.locator(".week.firm .entry");
    const states = await entries.evaluateAll((all) => all.map((one) => one.ariaLabel.split(" · ").at(-1)));
    expect(states).toEqual(["Done", "Skipped", "Nothing on record", "Planned", "Planned"]);
    await entries.first().press("Enter");
    expect(await page.getByRole("dialog").innerText()).toContain("4x(1km @T, 1min jog)");
    expect(await overflow("#w1 .panel")).toBe(0);
    await page.keyboard.press("Escape");
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect(await page.locator(":focus").getAttribute("popovertarget")).toBe("w1");

    const beneath = await page
      .locator(".today .link")
      .first()
      .evaluate((link) => {
        link.scrollIntoView();
        return link.getBoundingClientRect().toJSON();
      });
    await entries.first().evaluate((entry) => entry.click());
    await page.touchscreen.tap(beneath.x + 5, beneath.y + 5);
    await expect.poll(() => page.getByRole("dialog").count()).toBe(0);

    expect(await page.locator(".activities b").first().innerText()).toBe(coach.store.activities.all().at(-1).name);
    expect(await page.locator(".goal h3").innerText()).toBe(HOSTILE);
    expect(await page.locator("#in, script, [onerror]").count()).toBe(0);
    expect(events).toEqual([`file://${dashboard}`]);
  });
});

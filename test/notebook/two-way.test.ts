import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { tidyNotebook } from "../../src/coach/notebook/tidy-notebook.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { dayAtStart } from "../../src/notebook/edits/days.ts";
import { parseFrontMatter } from "../../src/notebook/front-matter.ts";
import { datesIn, LANGUAGES } from "../../src/text/language.ts";
import { callTool } from "../../src/tools/wrapper.ts";
import { dayOf, plannedAthlete } from "../support/athletes/planned-athlete.ts";
import { connectClient } from "../support/client.ts";
import { frontendOnto } from "../support/frontend.ts";

const WEEK = "weeks/2027-01-04.md";
const itemOf = (id) => new RegExp(`^- .*<!-- ${id} .*\\n(  .*\\n)*`, "m");
const box = (id, mark) => (text) => text.replace(itemOf(id), (item) => item.replace(/\[.\]/, `[${mark}]`));
const within = (id, from, to) => (text) => text.replace(itemOf(id), (item) => item.replace(from, to));
const noting = (words) => (text) => text.replace("<!-- notes -->", `<!-- notes -->\n${words}`);

/** On Wednesday morning. */
async function notebook() {
  const athlete = await plannedAthlete();
  athlete.goTo(2);
  await athlete.call("check_in");
  const read = (name = WEEK) => readFileSync(join(athlete.plansFolder, name), "utf8");
  const save = (text, name = WEEK) => writeFileSync(join(athlete.plansFolder, name), text);
  return {
    ...athlete,
    read,
    save,
    edit: (change, name = WEEK) => save(change(read(name)), name),
    news: async () => (await athlete.call("check_in")).notebook,
    journal: () => athlete.coach.store.journal.all().map(({ text }) => text),
    matches: () => athlete.coach.store.matches.all(),
  };
}

describe("a box", () => {
  it("that is half ticked is asked for its amount, once", async () => {
    const { edit, call } = await notebook();
    edit(box("w1", "/"));
    expect(String((await call("check_in")).questions)).toContain("How much of w1");
    expect(String((await call("check_in")).questions)).not.toContain("How much");
  });

  it.each([WEEK, "README.md"])(
    "on %s is a reported completion each time it is ticked, until it is unticked",
    async (page) => {
      const { edit, read, news, matches, call } = await notebook();
      for (const _round of range(2)) {
        edit(box("w1", "x"), page);
        await call("get_context");
        expect(matches()).toEqual([]);
        expect(await news()).toEqual({ recorded: [expect.stringMatching(/w1.*done/)] });
        expect(matches()).toMatchObject([{ workoutId: "w1", said: "done" }]);
        expect(read()).toMatch(/\[x\] \*\*Tue 5 Jan.*Done, as you reported/s);
        edit(box("w1", " "), page);
        await news();
        expect(matches()).toEqual([]);
      }
    },
  );

  it("on a future day is kept and reported once", async () => {
    const { edit, read, news, matches } = await notebook();
    edit(box("w5", "x"));
    expect((await news()).problems).toEqual([expect.stringMatching(/in the future.*kept as/)]);
    expect(read("edits/2027-01-04-1.md")).toContain("[x] **Sun 10 Jan");
    expect([matches(), await news()]).toEqual([[], undefined]);
  });
});

describe("a changed line", () => {
  it("waits as a proposal, however long, until it is applied", async () => {
    const { edit, read, news, call, goTo, coach } = await notebook();
    edit(within("w4", "Sat 9", "Fri 8"));
    edit(within("w5", "15km @E", "14km @E"));
    expect((await news()).waiting).toHaveLength(2);
    expect(read()).toContain("Sat 9 Jan → Fri 8 Jan");
    goTo(4);
    await call("apply_plan", { proposal_id: (await news()).proposal_id });
    expect(coach.store.plans.current().workouts.slice(3, 5)).toMatchObject([{ date: dayOf(4) }, { distanceM: 14_000 }]);
    expect(read()).not.toContain("Waiting");
    expect(await news()).toBeUndefined();
  });

  it("can be added, deleted, cut and pasted into another week, and dismissed", async () => {
    const { edit, read, news, call } = await notebook();
    const cut = itemOf("w4").exec(read())[0];
    edit((text) =>
      text.replace(cut, "").replace(itemOf("w3"), "").replace("- Fri 8 Jan · Rest", "- [ ] Fri 8 Jan · 5km @E"),
    );
    edit(
      (text) => text.replace("- Mon 11 Jan · Rest\n", (line) => line + cut.replace("Sat 9", "Mon 11")),
      "weeks/2027-01-11.md",
    );
    const { waiting, problems } = await news();
    expect(problems).toBeUndefined();
    expect(waiting.map((one) => one.edit).sort()).toEqual([
      "Add on Fri 2027-01-08: 5km @E",
      "Move w4 on Sat 2027-01-09 to Mon 2027-01-11",
      "Remove w3 on Thu 2027-01-07",
    ]);
    for (const { id } of waiting) await call("retract_record", { id });
    expect(await news()).toBeUndefined();
  });

  it("keeps waiting, with the reason, when it is not a workout", async () => {
    const { edit, news } = await notebook();
    edit(within("w5", "15km @E", "something fun"));
    expect(await news()).toEqual({
      waiting: [{ id: "e1", edit: expect.stringContaining("something fun"), problem: expect.any(String) }],
    });
  });

  it.each(LANGUAGES)("has its day read in %s", (language) => {
    const dates = datesIn(language);
    for (const day of range(12).map((month) => dayOf(month * 29 - 160)))
      expect(dayAtStart(dates.withWeekday(day), dayOf(0), [dates])).toEqual({ day, rest: "" });
  });
});

it("updates the profile from the athlete sheet, with the tool's checks, in any language", async () => {
  const { edit, read, news, coach } = await notebook();
  const set = (label, value) =>
    edit((text) => text.replace(new RegExp(`(?<=${label}:\\*\\* ).*`), value), "athlete.md");
  set("Maximum heart rate", "188");
  set("Resting heart rate", "400");
  set("Running days", "Tuesday (45min), Sun");
  set("Language", "Français");
  expect((await news()).problems).toEqual([expect.stringMatching(/400.*25 to 120/)]);
  expect(read()).toContain("# Semaine 1");
  set("Sortie longue", "dimanche");
  set("Fréquence cardiaque maximale", "");
  set("Maximum par semaine", "60,5 km");
  await news();
  const profile = coach.store.athlete.read();
  expect(profile).toMatchObject({
    longRunDay: "sun",
    maxWeeklyM: 60_500,
    availability: [{ day: "tue", maxTimeS: 2700 }, { day: "sun" }],
  });
  expect([profile.maxHr, profile.restingHr]).toEqual([undefined, undefined]);
});

describe("the athlete's words", () => {
  it("reach the journal and one check-in from any page, and a week keeps its own", async () => {
    const { edit, read, news, journal } = await notebook();
    edit(noting("Calf **tight** on [[Hills]]"));
    edit(within("w1", /\n$/, "\n  - windy\n"));
    for (const page of ["journal.md", "plan.md", "README.md", "athlete.md"]) edit((text) => `${text}On ${page}`, page);
    expect((await news()).in_their_words).toHaveLength(6);
    expect(journal()).toEqual(expect.arrayContaining(["Tue 2027-01-05 (w1): windy", "On plan.md"]));
    expect(read()).toContain("\nCalf **tight** on [[Hills]]\n");
    expect(read("journal.md").match(/On journal/g)).toHaveLength(1);
    expect(await news()).toBeUndefined();
  });

  it("count once when an editor keeps saving a stale buffer, and undo nothing newer", async () => {
    const { read, save, news, journal, matches, call } = await notebook();
    const buffer = box("w1", "x")(read());
    await call("match_activity", { workout_id: "w2", state: "done" });
    for (const words of ["Slept", "Slept badly", "Slept badly\n\nNew shoes"]) {
      save(noting(words)(buffer));
      await call("log_wellness", { date: dayOf(2), resting_hr: 50 });
    }
    expect(journal()).toEqual(["Slept badly", "New shoes"]);
    expect(matches()).toHaveLength(2);
    expect(read()).toContain("check-in.*\n\nSlept badly\n\nNew shoes\n");
    expect((await news()).recorded).toHaveLength(1);
  });

  it("survive CRLF, a BOM and their own properties", async () => {
    const { edit, read, news, call } = await notebook();
    edit(
      (text) =>
        `\uFEFF${noting("Good week")(text).replace("page: week", "page: week\ntags:\n  - spring").replaceAll("\n", "\r\n")}`,
    );
    expect(await news()).toEqual({ in_their_words: [{ id: "j1", page: WEEK, text: "Good week" }] });
    await call("update_athlete", { units: "imperial" });
    expect(parseFrontMatter(read()).data).toMatchObject({ tags: ["spring"], planned_mi: expect.any(Number) });
  });

  it.each([
    ["broken front matter", (text) => text.replace("page: week", "page: [week\nmood: fine")],
    ["a lost fence", (text) => text.replace(/\n---\n/, "\n")],
    ["a page cut short", (text) => `${text.slice(0, text.indexOf("- [ ] **Thu"))}Still here`],
  ])("survive %s, which is reported once", async (_name, damage) => {
    const { edit, read, news, matches, journal } = await notebook();
    edit((text) => damage(box("w1", "x")(noting("Still here")(text))));
    const theirs = read();
    const { problems, waiting } = await news();
    expect([problems.length, waiting, matches().length, journal()]).toEqual([1, undefined, 1, ["Still here"]]);
    expect(read("edits/2027-01-04-1.md")).toBe(theirs);
    expect(await news()).toBeUndefined();
  });

  it("are read from a conflict copy, which stays", async () => {
    const { read, save, news, journal } = await notebook();
    const [name, copy] = ["weeks/2027-01-04 (conflicted copy).md", noting("From my phone")(read())];
    save(copy, name);
    expect((await news()).problems).toEqual([expect.stringContaining("conflict copy")]);
    expect([journal(), read(name), await news()]).toEqual([["From my phone"], copy, undefined]);
  });

  it("are picked up by two running servers, and count once", async () => {
    const athlete = await notebook();
    const { edit, read, journal, matches } = athlete;
    const env = { ...athlete.env, STRIDEBOOK_NOW: `${dayOf(2)}T07:00:00Z` };
    const servers = await Promise.all(range(2).map(() => connectClient({ athlete: { folder: athlete.folder, env } })));
    const checkIns = () => Promise.all(servers.map(({ call }) => call("check_in")));
    await checkIns();
    edit((text) => box("w1", "x")(noting("Once")(text)));
    await vi.waitFor(() => expect(read()).toContain("as you reported"), { timeout: 20_000 });
    edit(noting("And at a call"));
    const told = (await checkIns()).flatMap((result) => result.notebook?.in_their_words ?? []);
    expect([journal(), told.length, matches().length]).toEqual([["Once", "And at a call"], 2, 1]);
  }, 40_000);
});

it("draws charts, files a long journal and records history only when idle, and erases all of it", async () => {
  const { coach, call, plansFolder, read } = await notebook();
  coach.store.transaction(() => {
    for (const index of range(250))
      coach.store.journal.add({
        date: dayOf(0),
        writtenAt: `${dayOf(0)}T08:00:00Z`,
        tag: "note",
        text: `Entry ${index}`,
      });
  });
  await call("check_in");
  expect(existsSync(join(plansFolder, "charts"))).toBe(false);
  await tidyNotebook(coach, ["Check in"]);
  expect(readdirSync(join(plansFolder, "charts"))).toContain("volume.svg");
  expect(["journal.md", "archive/journal-1.md"].map((name) => read(name).match(/Entry \d/g).length)).toEqual([
    150, 100,
  ]);
  await call("erase_data", { token: (await call("erase_data")).token });
  await tidyNotebook(coach, ["Erase"]);
  expect(readdirSync(plansFolder)).toEqual([]);
});

describe("a note", () => {
  const LAID_OUT = "Monday  \nfelt flat\n\n\n- easy\n\t- very\n- easy\n\n---\n\n    code\n\nEnd";

  it("keeps its layout, also when only that is changed", async () => {
    const { edit, read, news } = await notebook();
    edit(noting(LAID_OUT));
    expect((await news()).in_their_words[0].text).toContain("felt flat\n\n\n- easy");
    expect(read()).toContain(`\n\n${LAID_OUT}\n\n`);
    const respace = (text) => text.replace("flat\n\n\n", "flat\n").replace("very\n- easy\n", "very\n");
    edit(respace);
    expect(await news()).toBeUndefined();
    expect(read()).toContain(`\n\n${respace(LAID_OUT)}\n\n`);
  });

  it.each([true, false])("reaches the coach once when corrected (editor reloads: %s)", async (reloads) => {
    const { read, save, news, journal, call } = await notebook();
    const buffer = noting("Ran 12 km with Ana\n\nNew shoes")(read());
    save(buffer);
    await call("log_wellness", { resting_hr: 50 });
    save((reloads ? read() : buffer).replace("12 km with Ana", "14 km with Anna"));
    const latest = "Ran 14 km with Anna\n\nNew shoes";
    expect((await news()).in_their_words).toMatchObject([{ text: latest }]);
    expect(journal()).toEqual([latest]);
    expect(read()).toContain(`check-in.*\n\n${latest}\n\n<!--`);
  });

  it("is left for the coach by a check-in that no coach reads", async () => {
    const { edit, news, coach, folder, env } = await notebook();
    edit(noting("New shoes"));
    await callTool({ ...frontendOnto(coach, folder, env), isUnattended: true }, "check_in");
    expect((await news()).in_their_words).toMatchObject([{ text: "New shoes" }]);
  });

  it("comes back with its page when that was emptied", async () => {
    const { edit, save, read, news } = await notebook();
    edit(noting("New shoes"));
    await news();
    save("");
    await news();
    expect(read()).toMatch(/# Week 1.*New shoes/s);
  });
});

it("tells an athlete who reads the check-in, in their language, what was not taken in", async () => {
  const { edit, call, coach, news, folder, env } = await notebook();
  await call("update_athlete", { language: "fr", max_hr: 180, resting_hr: 50 });
  edit((text) => box("w1", "?")(within("w3", /`.*`/, "`40 zzz`")(text)));
  edit((text) => text.replace(/\b50\b/g, "110").replace(/\b180\b/g, "105"), "athlete.md");
  const { text } = await callTool({ ...frontendOnto(coach, folder, env), isUnattended: true }, "check_in");
  expect(text).toContain("n’est pas une coche");
  expect(text).toContain("« zzz » n’est pas compris");
  expect(text).toContain("n’a pas été enregistré");
  expect(JSON.stringify(await news())).toMatch(/is not a tick.*is not understood/);
});

it("has no English in a Japanese report of a bad value, or of a file that was set aside", async () => {
  const { edit, call, coach, news, folder, env } = await notebook();
  await call("update_athlete", { language: "ja", max_hr: 180 });
  edit((text) => text.replace("** 180", "** 999").replace(/メソッド:\*\* .*/, "メソッド:** ほげ"), "athlete.md");
  edit((text) => `${text}edited`, "calendar.ics");
  const { text } = await callTool({ ...frontendOnto(coach, folder, env), isUnattended: true }, "check_in");
  expect(text).toContain("この項目には使えない値です");
  expect(text).toContain("「ほげ」というメソッドはありません");
  expect(text).toContain("calendar.ics は手で編集されていました");
  expect(JSON.stringify(await news())).toMatch(/max_hr must be a whole number from 100 to 230/);
});

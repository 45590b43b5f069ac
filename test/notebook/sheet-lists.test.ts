import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { editText } from "../../src/coach/notebook/waiting-edits.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { readerIn } from "../../src/text/say.ts";
import { takeNotebookEdits } from "../../src/tools/notebook-edits.ts";
import { testCoach } from "../support/coach.ts";

const lineWith = (text) => new RegExp(`^- .*${text}.*\\n`, "m");

async function sheet(profile = {}) {
  const { call, coach, plansFolder } = await testCoach();
  await call("set_goal", { name: "Lake · *half*", date: "2026-09-20", distance: "half", target_time: "1:45:00" });
  await call("set_goal", { name: "Sub 20", distance: "5km", target_time: "19:59" });
  await call("update_athlete", {
    club_workouts: [
      { day: "tue", name: "Track, club", text: "2km @E, 6x(800m @I, 2min jog)" },
      { day: "thu", sport: "cycling", duration: "50min", hard: true },
      { day: "sat", text: "parkrun", hard: false },
    ],
    strength: {
      per_week: 2,
      days: ["mon no barbell", "fri dumbbells bands 40min", "sun bodyweight"],
      programme: ["Push", "Lower: squat 5x5 @82.5kg"],
      heavy_legs: [],
    },
    ...profile,
  });
  const read = () => readFileSync(join(plansFolder, "athlete.md"), "utf8");
  /** Returns what the coach is told. */
  async function save(text, name = "athlete.md") {
    writeFileSync(join(plansFolder, name), text);
    await takeNotebookEdits(coach);
    const edits = coach.store.notebook.edits();
    for (const { id } of edits) coach.store.notebook.removeEdit(id);
    return edits.map((edit) => `${edit.kind}: ${editText(edit, readerIn(profile.language ?? "en"))}`).join("\n");
  }
  const state = () => {
    const { clubWorkouts, strength } = coach.store.athlete.read();
    return { goals: coach.store.goals.all(), clubWorkouts, strength };
  };
  return { call, read, save, state, plansFolder };
}

describe.each(LANGUAGES)("the athlete sheet in %s", (language) => {
  const units = language === "en" || language === "ko" ? "imperial" : "metric";

  it("changes, deletes and adds lines, and leaves the others exactly as they were", async () => {
    const { read, save, state } = await sheet({ language, units });
    const before = state();
    expect(await save(read().replaceAll("\n", "\r\n").replace("\r\n## ", "\r\n\r\n## "))).toBe("");
    expect(state()).toEqual(before);

    const changed = read()
      .replace("1:45:00", "1:42:00")
      .replace("2026-09-20", "2026-09-27")
      .replace("`50min`", "`75min`")
      .replace("40min", "25min")
      .replace("**Push**", "**Upper**");
    expect(await save(changed)).not.toMatch(/problem|note/);
    const wanted = structuredClone(before);
    Object.assign(wanted.goals[0], { targetTimeS: 6120, date: "2026-09-27" });
    wanted.clubWorkouts[1].steps[0].durationS = 4500;
    wanted.clubWorkouts[1].totals.durationS = 4500;
    wanted.clubWorkouts[1].text = "75min";
    wanted.strength.days[1].maxTimeS = 1500;
    wanted.strength.programme[0].name = "Upper";
    expect(state()).toEqual(wanted);

    const full = read();
    expect(await save(full.replace(/^- .*(<!-- g|`).*\n/gm, ""))).not.toMatch(/problem|note/);
    expect(state()).toMatchObject({ goals: [], clubWorkouts: undefined, strength: { programme: [{ name: "Upper" }] } });

    // The hints' own examples, as new lines.
    const bare = read().replace(/^- (?!\*\*.*[:：]\*\*).*\n(?=(- .*\n)*\n> \*)/gm, "");
    expect(
      await save(
        bare.replace(/^> \*[^*].*\n((?:> .*\n)+)/gm, (hint, lines) => `${lines.replaceAll("> ", "- ")}\n${hint}`),
      ),
    ).not.toMatch(/problem|note/);
    expect(state()).toMatchObject({
      goals: [{ date: "2027-05-20", distanceM: 10_000, targetTimeS: 3000, priority: "B" }],
      clubWorkouts: [{ day: "tue", steps: [{ durationS: 3600 }], isHard: true }],
      strength: {
        perWeek: 1,
        days: [{ day: "fri", equipment: ["dumbbells"], maxTimeS: 1800 }],
        programme: [{ heavyLegs: true }],
      },
    });
  });
});

const under = (heading, lines) => (text) => text.replace(`## ${heading}\n\n`, `$&${lines}\n`);

it("reads lines as people type them, and keeps prose as a note", async () => {
  const { read, save, state } = await sheet();
  const typed = [
    under(
      "Goals",
      "- Berlin, 27 Sep 2026, marathon, 3:30, B\n- 東京、2027年3月7日、フルマラソン\n- Feeling good, mostly",
    ),
    under("Fixed every week", "- Wed 45min, swimming\n- Sun，跑团，90分钟"),
    under("Strength", "- Wednesday, no machines\n- Pull, easy"),
    (text) => text.replace("2 sessions", "3 session").replace(" · hard\n", "\n").replace("<!-- g2 -->", "$& one day"),
  ].reduce((text, edit) => edit(text), read());
  expect((await save(typed)).match(/^(note|problem).*/gm)).toEqual(["note: Feeling good, mostly", "note: one day"]);
  const { goals, clubWorkouts, strength } = state();
  expect(goals.slice(2)).toMatchObject([
    { name: "Berlin", date: "2026-09-27", distanceM: 42_195, targetTimeS: 12_600, priority: "B" },
    { name: "東京", date: "2027-03-07", distanceM: 42_195 },
  ]);
  expect(clubWorkouts.map(({ day, sport, isHard }) => [day, sport, isHard].join())).toEqual([
    "tue,,",
    "wed,swimming,",
    "thu,cycling,",
    "sat,,",
    "sun,,true",
  ]);
  expect(strength).toMatchObject({ perWeek: 3, days: [{}, { day: "wed", without: ["machines"] }, {}, {}] });
  expect(strength.programme.map(({ name }) => name)).toEqual(["Push", "Lower", "Pull"]);
});

it("moves a club workout together with the running days", async () => {
  const { read, save, state } = await sheet({ availability: [{ day: "tue" }, { day: "sat" }] });
  expect(await save(read().replace("- Tuesday ·", "- Monday ·"))).toMatch(/not among the available days/);
  expect(await save(read().replaceAll(/(?<!> )Tuesday/g, "Monday"))).not.toContain("problem");
  expect(state().clubWorkouts[0]).toMatchObject({ day: "mon", name: "Track, club" });
});

it("reports each bad line with its cause and a fix, keeps the file, and changes nothing", async () => {
  const { read, save, state, plansFolder } = await sheet();
  const before = state();
  const cases = [
    ["2026-09-20", "2025-09-20", /in the past/],
    ["2026-09-20", "20/9/2026", /"20\/9\/2026" is not understood/],
    ["2026-09-20", "2026-02-30", /date/],
    ["1:45:00", "0:31:00", /cannot be right/],
    ["- Thursday", "- Funday, 60min, hard\n- Thursday", /no day of the week/],
    ["- Thursday", "- Thusday", /no day of the week/],
    ["`50min` · hard", "`50min` · hrad", /"hrad"/],
    ["6x(800m", "6x((800m", /never closed/],
    ["2 sessions", "5 sessions", /more than its days/],
    ["- Sunday", "- Monday", /twice/],
    ["- **Push**", "- **Push**\n- **Core**", /heavy legs/],
    [lineWith("g2"), "- **Other** · 2020-01-01 · 5K\n", /in the past.*"Sub 20.*was not removed/s],
  ];
  for (const [from, to, cause] of cases) {
    const said = await save(read().replace(from, to));
    expect(said).toMatch(cause);
    expect(said).toMatch(/^problem: .*Write it again, as in/);
    expect(state()).toEqual(before);
  }
  expect(readdirSync(join(plansFolder, "edits"))).toHaveLength(cases.length);
});

it("deletes no goal from a file that is cut short, half synced or a conflict copy", async () => {
  const { read, save, state } = await sheet();
  const [before, page] = [state(), read()];
  const without = page.replace(lineWith("g1"), "");
  const damaged = [
    ...["- **Lake", "5:00", "- **Sub", "- Thursday", "- **Push"].map((text) => page.slice(0, page.indexOf(text))),
    without.replace(/<!-- \w{16} -->/, ""),
    page.slice(0, page.indexOf("- **Lake")) + page.slice(page.indexOf("## Your week")),
    page.replace(lineWith("g1"), (line) => `${"\0".repeat(line.length)}\n`),
    page.replace(lineWith("g1"), "- **Lake\n"),
  ];
  for (const text of damaged) {
    expect(await save(text)).toContain("problem");
    expect(state()).toEqual(before);
  }
  expect(await save(without, "athlete (conflicted copy).md")).toContain("was not removed");
  expect(state()).toEqual(before);
  expect(await save(without)).toMatch(/^profile: Removed.*2026-09-20.*1:45:00/);
  expect(state().goals).toEqual(before.goals.slice(1));
});

it("follows an editor that saves the same version again and again, and keeps what the chat changed", async () => {
  const { call, read, save, state } = await sheet();
  const page = read();
  await call("set_goal", { id: "g1", priority: "B" });
  for (const [minutes, name] of [
    [6, "Tra"],
    [60, "Trail"],
    [60, "Trail race"],
  ]) {
    const edited = under(
      "Goals",
      `- ${name} · 2026-11-01 · 15km`,
    )(under("Fixed every week", `- Monday · ${minutes}0min`)(page));
    await save(edited.replace("`50min`", `\`${minutes}min\``).replace("1:45:00", "1:44:00"));
  }
  const after = state();
  expect(after.goals).toMatchObject([{ priority: "B", targetTimeS: 6240 }, {}, { name: "Trail race" }]);
  expect(after.clubWorkouts).toMatchObject([
    { steps: [{ durationS: 36_000 }] },
    {},
    { steps: [{ durationS: 3600 }] },
    {},
  ]);
  // Another device, which has seen none of that.
  await save(`${page}A note`);
  expect(state()).toEqual(after);
});

it("lists shoes as text, and takes no pair for a strength session", async () => {
  const { read, save, state } = await sheet({ shoes: [{ name: "Red [[pair]]", start_distance: "900km" }] });
  expect(read()).toMatch(/## Shoes\n\n- \*\*Red \\\[\\\[pair.* · 900km \/ \d+km.*due for replacement/);
  const before = state();
  expect(await save(read().replace("## Shoes\n", ""))).toContain("problem");
  expect(state()).toEqual(before);
});

it("keeps a trail race's climb through a new distance, until it is changed or deleted", async () => {
  const { call, read, save, state } = await sheet();
  await call("set_goal", { name: "Ridge", date: "2026-11-07", distance: "50km", event: "trail", climb: "2500m" });
  await save(read().replace("50km", "54km"));
  expect(state().goals[2]).toMatchObject({ distanceM: 54_000, ascentM: 2500 });
  await save(read().replace("54km", "60km").replace("2500m", "2800m"));
  expect(state().goals[2]).toMatchObject({ distanceM: 60_000, ascentM: 2800 });
  await save(read().replace(" · 2800m climb", ""));
  expect(state().goals[2].ascentM).toBeUndefined();
});

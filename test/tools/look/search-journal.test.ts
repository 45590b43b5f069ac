import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { indexNotes } from "../../../src/coach/daily/search-journal.ts";
import { NO_DEBRIEF } from "../../../src/domain/activity/debrief/debrief.ts";
import { range } from "../../../src/domain/measures/numbers.ts";
import { damageIn } from "../../../src/store/integrity.ts";
import { storeFileIn } from "../../../src/store/snapshot.ts";
import { testCoach, withoutPages } from "../../support/coach.ts";

withoutPages();

async function journal(...entries) {
  const chat = await testCoach({ now: "2027-01-04T08:00:00Z" });
  const { store } = chat.coach;
  store.transaction(() => {
    for (const entry of entries) {
      const given = typeof entry === "string" ? { text: entry } : entry;
      store.journal.add({ date: "2027-01-01", writtenAt: "2027-01-01T08:00:00Z", tag: "note", ...given });
    }
  });
  const search = (args) => chat.call("search_journal", args);
  return { ...chat, search, ids: async (args) => ((await search(args)).entries ?? []).map(({ id }) => id) };
}

test("finds words in any script, whatever their case, accents or width", async () => {
  const cases = [
    ["오늘 종아리가 아파서 장거리 달리기를 쉬었다", "종아리", "쉬", "장거리달리기", "종아리".normalize("NFD")],
    ["坂道ダッシュで膝が痛い", "膝", "坂道", "ﾀﾞｯｼｭ", "だっしゅ"],
    ["今天跑了５ｋｍ，很累", "累", "跑了", "5KM"],
    ["Côte très raide, mal à l’épaule", "COTE", "epaule", "l'épaule", "ｒａｉｄｅ"],
    ["Knieschmerzen auf der Straße", "schmerz", "strasse"],
    ["Тяжёлый БЕГ", "тяжелый", "бег"],
    ["ปวดเข่า", "เข่า"],
    ["رَكَضْتُ اليوم", "ركضت"],
    ["Ran 1:38:00 (100% effort) 🎉", "1:38:00", "(100%", "🎉"],
  ];
  const { ids, coach } = await journal(...cases.map(([text]) => text));
  indexNotes(coach);
  for (const [at, [, ...queries]] of cases.entries())
    for (const query of queries) expect(await ids({ query }), query).toEqual([`j${at + 1}`]);
});

test("does not find what only looks alike", async () => {
  const { ids, coach } = await journal("달리기", "バス", "15k with the championship group", "เข่า");
  indexNotes(coach);
  for (const query of ["다", "ハス", "5k", "hip", "IT", "เข้า"]) expect(await ids({ query }), query).toEqual([]);
});

test("searches text and why, by tag and dates, newest first", async () => {
  const { ids, search } = await journal(
    { text: "No hills", why: "The calf flared", tag: "decision", date: "2026-12-20" },
    { text: "Calf raises help", tag: "lesson", date: "2026-11-01" },
    { text: "Calf fine", date: "2026-12-20" },
  );
  expect(await ids({ query: "calf" })).toEqual(["j3", "j1", "j2"]);
  expect(await ids({ query: "calf, hills" })).toEqual(["j1"]);
  expect(await ids({ tag: "lesson" })).toEqual(["j2"]);
  expect(await ids({ from: "2026-11-02", to: "2026-12-20" })).toEqual(["j3", "j1"]);
  expect(await search({ query: "hills achilles" })).toMatchObject({
    count: 1,
    summary: expect.stringMatching(/^None has every/),
  });
  expect(await search({ query: "achilles" })).toMatchObject({
    count: 0,
    summary: expect.stringMatching(/^No match in 3/),
  });
});

test("marks a withdrawn entry, even when the withdrawal is outside the search", async () => {
  const { search } = await journal(
    { text: "No gels", tag: "lesson" },
    { text: "Wrong", retracts: "j1", date: "2027-01-03" },
  );
  const { entries } = await search({ query: "gels", to: "2027-01-02" });
  expect(entries).toEqual([expect.objectContaining({ id: "j1", withdrawn: expect.stringMatching(/j2.*2027-01-03/) })]);
});

test("is bounded, shows the words around a hit, and says how to get the rest", async () => {
  const text = `${"é🏃 ".repeat(400)}무릎 통증${" x".repeat(190)}`;
  const { search, ids } = await journal(...range(25).map(() => ({ text, why: "w".repeat(1000) })));
  const first = await search({ query: "무릎" });
  expect(first).toMatchObject({ count: 25, cut: expect.stringMatching(/^15 older.*skip 10.*shortened/) });
  expect(first.entries[0].text).toMatch(/^….*무릎 통증.*…$/);
  expect(await ids({ query: "무릎", skip: 20 })).toEqual(["j5", "j4", "j3", "j2", "j1"]);
  expect((await search({ query: "j2" })).entries).toEqual([expect.objectContaining({ id: "j2", text })]);
});

test("searches what was said in debriefs, and not what was only asked", async () => {
  const { coach, call, search, ids } = await journal();
  await call("log_activity", { date: "2027-01-03", sport: "running", duration: "2h" });
  const answers = [{ questionId: "fade", question: { pattern: "Was it the heat?" }, words: "Only one gel" }];
  coach.store.debriefs.put("a1", { ...NO_DEBRIEF, answers, feedback: { insight: "Fuel earlier" } });
  expect((await search({ query: "gel fuel" })).entries).toEqual([
    { id: "a1", date: "Sun 2027-01-03", tag: "debrief", text: "Only one gel | Fuel earlier" },
  ]);
  expect([await ids({ query: "heat" }), await ids({ query: "gel", tag: "note" })]).toEqual([[], []]);
});

test("counts a common word in full, and pages by date whether its entries are new or old", async () => {
  const dated = (at) => `${2026 - (at % 2)}-01-01`;
  const entries = range(500).map((at) => ({ date: dated(at), text: at % 2 ? "old run" : "new run" }));
  const { coach, search, ids } = await journal(...entries);
  indexNotes(coach);
  expect(await search({ query: "run" })).toMatchObject({ count: 500 });
  expect((await ids({ query: "run", skip: 1 }))[0]).toBe("j497");
  expect((await ids({ query: "old" }))[0]).toBe("j500");
});

test("refuses a query with no word, and dates in the wrong order", async () => {
  const { refusal } = await journal();
  expect((await refusal("search_journal", { query: "?!" })).message).toMatch(/no word/);
  expect((await refusal("search_journal", { from: "2027-01-02", to: "2027-01-01" })).message).toMatch(/after/);
});

test("finds with the index what it finds without, and leaves no replaced or retracted text in it", async () => {
  const { call, coach, search, home } = await journal(
    "膝が痛い",
    "장거리 달리기",
    "Côte, 1:38:00",
    "a\0b 🎉",
    "ship 15k",
    "5k hip",
    "Knieschmerzen, Knieschmerzmittel 最後に流しを四本",
  );
  const { store } = coach;
  const queries = [
    "膝",
    "痛い",
    "달리",
    "ote",
    "cote",
    "38:0",
    "1.38",
    "b",
    "🎉",
    "hip",
    "5k 膝 hip",
    'a"b',
    "a*",
    "NOT",
    "j3",
    "knieschmerzen",
    "knieschmerzes",
    "schmerzen,",
    "最後に流しを",
    "最後に流さ",
    "1:38",
    "1-38",
  ];
  const all = () => Promise.all(queries.map((query) => search({ query })));
  const before = await all();
  await call("log_activity", { date: "2027-01-02", sport: "running", distance: "5km", duration: "30min" });
  expect(store.search.waiting({})).toEqual([]);
  expect(await all()).toEqual(before);

  store.debriefs.put("a1", { ...NO_DEBRIEF, feedback: { insight: "鱻麤龘" } });
  await call("add_journal_entry", { text: "Slept well" });
  expect((await search({ query: "麤" })).entries).toMatchObject([{ id: "a1" }]);
  await call("retract_record", { id: "a1" });
  expect((await search({ query: "麤" })).count).toBe(0);
  expect(store.database.rows("SELECT 1 FROM note_index_data WHERE instr(block, CAST('麤龘' AS BLOB))")).toEqual([]);

  store.debriefs.remove("a1");
  store.journal.complete("j1", "Fine");
  await call("add_journal_entry", { text: "Slept badly" });
  const file = readFileSync(storeFileIn(home));
  for (const gone of ["麤龘", "が痛"]) expect(file.includes(gone), gone).toBe(false);
  expect(damageIn(store.database)).toBeUndefined();
});

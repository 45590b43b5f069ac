import { join } from "node:path";
import { createCoach } from "../src/app.ts";
import { addDays } from "../src/domain/measures/calendar.ts";
import { median, range } from "../src/domain/measures/numbers.ts";
import { callTool } from "../src/tools/wrapper.ts";
import { frontendOnto } from "../test/support/frontend.ts";
import type { Benchmark, Measurement } from "./benchmark.ts";

const SIZES = [1000, 10_000];
const RUNS = 101;
const MOST_RATIO = 2;

const USUAL = [
  "The legs were heavy for the first half hour, and came round after an early breakfast.",
  "Sortie facile le long du canal, un peu de vent au retour, bonnes sensations.",
  "朝のジョグ。脚は軽く、最後に流しを四本入れた。",
  "강변에서 가볍게 달렸다. 호흡이 편했고 마지막에 속도를 올렸다.",
  "今天轻松跑，心率平稳，最后加了几组冲刺。",
];
/** Each is in 20 entries of either journal. */
const RARE = ["The Achilles was sore.", "Mal à l'épaule.", "膝が痛い。", "종아리가 아팠다."];

const SEARCHES: Record<string, object> = {
  "a word": { query: "achilles" },
  "two words, one of them common": { query: "sore legs" },
  "part of a word, without its accent": { query: "epaul" },
  "one Japanese character": { query: "膝" },
  "a Korean word without its particle": { query: "종아리" },
  "a word that is nowhere": { query: "hamstring" },
  "the newest entries": {},
  "a word in a fifth of all entries, each of which is counted": { query: "breakfast" },
};

async function journalOf(folder: string, size: number) {
  const env = { STRIDEBOOK_HOME: join(folder, "home"), STRIDEBOOK_PLANS: join(folder, "plans") };
  const coach = await createCoach({ env, cwd: folder });
  const frontend = frontendOnto(coach, folder, env);
  coach.store.transaction(() => {
    for (const at of range(size)) {
      const date = addDays("2016-01-01", Math.floor((at * 3650) / size));
      const text = `${at}. ${USUAL[at % USUAL.length]} ${RARE[at % (size / 20)] ?? ""}`;
      coach.store.journal.add({ date, writtenAt: `${date}T08:00:00Z`, tag: "note", text });
    }
  });
  async function timeMs(tool: string, args: object): Promise<number> {
    const started = performance.now();
    const { text, isError } = await callTool(frontend, tool, args);
    if (isError) throw new Error(text);
    return performance.now() - started;
  }
  // Any call that writes brings the index up to date.
  await timeMs("add_journal_entry", { text: "Today's entry." });
  return { timeMs, close: coach.store.close };
}

async function measure(scratch: string): Promise<Measurement[]> {
  const journals = await Promise.all(SIZES.map((size) => journalOf(join(scratch, `${size}`), size)));
  const measurements: Measurement[] = [];
  for (const [name, search] of Object.entries(SEARCHES)) {
    const timesMs = journals.map((): number[] => []);
    for (const _ of range(RUNS))
      for (const [at, { timeMs }] of journals.entries()) timesMs[at]?.push(await timeMs("search_journal", search));
    const [shortMs = 0, longMs = 0] = timesMs.map(median);
    measurements.push({
      name: `${SIZES[1]} entries against ${SIZES[0]}, ${name}`,
      figure: `${(longMs / shortMs).toFixed(2)} times (${longMs.toFixed(2)} ms against ${shortMs.toFixed(2)} ms, medians of ${RUNS})`,
      target: `at most ${MOST_RATIO} times`,
      met: longMs <= MOST_RATIO * shortMs,
    });
  }
  for (const { close } of journals) close();
  return measurements;
}

export const journal: Benchmark = { name: "journal", run: measure };

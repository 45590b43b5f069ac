import { Readable } from "node:stream";
import { openImport } from "../../providers/files/archive/open-import.ts";
import { readCourse } from "../../providers/files/course.ts";
import { decodeFile } from "../../providers/files/index.ts";
import { readPlanTable } from "../../providers/files/plans/read.ts";
import type { Coach } from "../../src/coach/coach.ts";
import { writePieces } from "../../src/coach/data/json-pieces.ts";
import { withLastingCopy } from "../../src/coach/data/lasting-copy.ts";
import { readExport } from "../../src/coach/data/read-export.ts";
import { exportPieces } from "../../src/coach/data/write-export.ts";
import { takePage } from "../../src/coach/notebook/take-page.ts";
import { situationOf } from "../../src/coach/situation.ts";
import { addDays } from "../../src/domain/measures/calendar.ts";
import { range } from "../../src/domain/measures/numbers.ts";
import { readLegs } from "../../src/domain/plan/edits/written-legs.ts";
import { assessFitness } from "../../src/domain/sports.ts";
import { sealOf } from "../../src/notebook/seal.ts";
import { parseStations } from "../../src/tools/arguments/course-fields.ts";
import { parseArguments } from "../../src/tools/arguments/parse.ts";
import { proposePlanTool } from "../../src/tools/decide/propose-plan.ts";
import { ARGUMENT_READERS } from "../../src/tools/notebook-edits.ts";
import { hillsOf, shapedGpx } from "../../test/fixtures/gpx.ts";
import { zipFile } from "../../test/fixtures/zip.ts";
import { SAVED_AS } from "../../test/readers/fuzz-tables.ts";
import { cpuMs } from "../../test/readers/trial.ts";
import { FILES } from "./files.ts";

/** The smaller count, and for any count the reading of an input that is already made. It throws unless it is read. */
type Sized = [number, (count: number) => () => unknown];

const OPTIONS = { timeZone: "UTC", distanceUnit: "km" } as const;
const CHUNK_BYTES = 64 * 1024;
/** A reading is repeated for this long, so that the clock's grain does not count. */
const LEAST_MS = 40;

export function fileOf(content: string | Uint8Array) {
  const bytes = Buffer.from(content);
  return { name: "file", read: async () => bytes };
}

export const decoded = (file: ReturnType<typeof fileOf>) => decodeFile(file, OPTIONS);

function notations(coach: Coach): Record<string, Sized> {
  const judge = { sports: coach.sports, situation: situationOf(coach) };
  const plan = { fitness: assessFitness(coach.sports, judge.situation) };
  const sized = (sport, step: string, last = ""): Sized => [
    8,
    (count) => {
      const text = Array(count).fill(step).join(", ") + last;
      return () => readLegs({ text, sport }, plan, judge);
    },
  ];
  return {
    "a run": sized("running", "3x(1min @T, 1min jog)"),
    "a ride": sized("cycling", "3x(1min @95%, 30s spin)"),
    "a brick": sized(undefined, "2min bike @80%", " + 20min run"),
    "a swim": sized("swimming", "3x50 kick r15"),
    "a lifting session": sized("strength", "squat 1x5 @60kg"),
  };
}

function plansAndCourses(today: string): Record<string, Sized> {
  const rows = (count: number) => range(count).map((at) => [addDays(today, at), `${30 + at}min easy`]);
  const tables = Object.entries(SAVED_AS).map(([format, save]): [string, Sized] => [
    `a plan in ${format}`,
    [
      100,
      (count) => {
        const file = fileOf(save([["Date", "Workout"], ...rows(count)]));
        return () => readPlanTable(file, today);
      },
    ],
  ]);
  return {
    ...Object.fromEntries(tables),
    "a plan as a tool's arguments": [
      80,
      (count) => {
        const workouts = rows(count).map(([date, text]) => ({ date, text }));
        return () => parseArguments(proposePlanTool, { workouts });
      },
    ],
    "a course": [
      1000,
      (count) => {
        const waypoints = range(20).map((at) => ({ name: `Aid ${at}`, atM: at * count }));
        const gpx = Buffer.from(shapedGpx(25 * count, hillsOf(25 * count, 2000, 5), { stepM: 25, waypoints }));
        return () => readCourse(gpx);
      },
    ],
    "a list of stations": [
      3,
      (count) => {
        const text = "Hut, 23km, cutoff 14:30, crew\n".repeat(count);
        return () => parseStations(text);
      },
    ],
  };
}

function files(): Record<string, Sized> {
  const sized = ([least, make]: (typeof FILES)[string]): Sized => [
    least,
    (count) => {
      const file = fileOf(make(count));
      return async () => {
        const { problems } = await decoded(file);
        if (problems.length > 0) throw new Error(JSON.stringify(problems[0]));
      };
    },
  ];
  const zip: Sized = [
    100,
    (count) => {
      const file = fileOf(
        zipFile(Object.fromEntries(range(count).map((at) => [`runs/${at}.gpx`, `<gpx>${at}</gpx>`]))),
      );
      return async () => {
        let found = 0;
        for await (const _ of openImport([file]).files) found++;
        if (found !== count) throw new Error(`${found} of ${count} files were found.`);
      };
    },
  ];
  return { ...Object.fromEntries(Object.entries(FILES).map(([name, one]) => [name, sized(one)])), "a zip": zip };
}

async function exports(coach: Coach): Promise<Record<string, Sized>> {
  const text = await withLastingCopy(coach, async (copy) => [...exportPieces(copy, { redact: String })].join(""));
  const { checksum, ...fields } = JSON.parse(text);
  const holding = (count: number, samples: number) => {
    const recordings = Array(count).fill({
      source: "FIT",
      key: "1",
      detail: { laps: [], streams: { timeS: range(samples) } },
    });
    const pieces = Object.entries({ ...fields, recordings }).map(([name, held]) => [
      name,
      Array.isArray(held) ? held.map((item) => JSON.stringify(item)) : JSON.stringify(held),
    ]);
    const bytes = Buffer.from([...writePieces(pieces)].join(""));
    const chunks = range(Math.ceil(bytes.length / CHUNK_BYTES)).map((at) =>
      bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES),
    );
    return () => Readable.from(readExport(Readable.from(chunks))).toArray();
  };
  return {
    "an export of many recordings": [30, (count) => holding(count, 1000)],
    "an export of one long recording": [100_000, (samples) => holding(1, samples)],
  };
}

/** Takes in an edit to a page. The store is then put back, so that the next edit finds the same page. */
export function pageEditor(coach: Coach, fileName: string): (edit: (page: string) => string) => void {
  const { notebook, database, transaction } = coach.store;
  const seal = notebook.latestSeal(fileName);
  const render = notebook.render(seal);
  const page = { render, seal, isWhole: true, isCopy: false, readers: ARGUMENT_READERS };
  return (edit) =>
    transaction(() => {
      database.script("SAVEPOINT edit");
      takePage(coach, { ...page, edited: edit(sealOf(render.text).body) });
      database.script("ROLLBACK TO edit");
    });
}

function pages(coach: Coach): Record<string, Sized> {
  const sized = (fileName: string, after: string, line: (at: number) => string): Sized => {
    const edited = pageEditor(coach, fileName);
    return [100, (count) => () => edited((page) => page.replace(after, `$&\n${range(count).map(line).join("\n")}`))];
  };
  const week = `weeks/${situationOf(coach).today}.md`;
  return {
    "notes on a notebook page": sized(week, "<!-- notes -->", (at) => `Thought ${at}, after the hills\n`),
    "properties of a notebook page": sized(week, "---", (at) => `mine${at}: ${at}`),
    "lines on the athlete's page": sized("athlete.md", "\n\n", (at) => `- Something ${at}: else`),
  };
}

async function msEach(read: () => unknown): Promise<number> {
  const startedMs = cpuMs();
  let rounds = 0;
  for (; cpuMs() - startedMs < LEAST_MS; rounds++) await read();
  return (cpuMs() - startedMs) / rounds;
}

/** Processor time for each reader, at one size and at ten times that. Each is the least of three, taken in turns. */
export async function* growth(
  coach: Coach,
  shareOf = <Item>(all: Item[]): Item[] => all,
): AsyncGenerator<{ name: string; smallMs: number; largeMs: number }> {
  const all = {
    ...notations(coach),
    ...plansAndCourses(situationOf(coach).today),
    ...files(),
    ...(await exports(coach)),
    ...pages(coach),
  };
  for (const [name, [count, prepare]] of shareOf(Object.entries(all))) {
    const [small, large] = [prepare(count), prepare(10 * count)];
    let [smallMs, largeMs] = [Infinity, Infinity];
    for (const _ of range(3)) {
      largeMs = Math.min(largeMs, await msEach(large));
      smallMs = Math.min(smallMs, await msEach(small));
    }
    yield { name, smallMs, largeMs };
  }
}

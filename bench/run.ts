// `npm run bench` runs every benchmark, and `npm run bench -- NAME…` only those named.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { apple } from "./apple.ts";
import type { Benchmark } from "./benchmark.ts";
import { budgets } from "./budgets.ts";
import { checkIn } from "./check-in.ts";
import { clients } from "./clients/clients.ts";
import { conformance } from "./conformance.ts";
import { course } from "./course.ts";
import { delivery } from "./delivery.ts";
import { faults } from "./faults.ts";
import { forecast } from "./forecast/forecast.ts";
import { prediction } from "./forecast/prediction.ts";
import { gateway } from "./gateway/gateway.ts";
import { fitImport } from "./import.ts";
import { journal } from "./journal.ts";
import { multisport } from "./multisport.ts";
import { planner } from "./planner.ts";
import { questions } from "./questions.ts";
import { readers } from "./readers/readers.ts";
import { replay } from "./replay/replay.ts";
import { seasons } from "./seasons.ts";
import { startup } from "./startup.ts";

const BENCHMARKS: readonly Benchmark[] = [
  startup,
  planner,
  multisport,
  checkIn,
  journal,
  course,
  prediction,
  forecast,
  delivery,
  fitImport,
  apple,
  seasons,
  replay,
  budgets,
  questions,
  faults,
  readers,
  gateway,
  conformance,
  clients,
];

const names = BENCHMARKS.map(({ name }) => name);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !names.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(" or ")}. Choose from: ${names.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const benchmark of BENCHMARKS.filter(({ name }) => asked.length === 0 || asked.includes(name))) {
  console.log(`\n${benchmark.name}`);
  const scratch = mkdtempSync(join(tmpdir(), "stridebook-bench-"));
  try {
    for (const { name, figure, target, met } of await benchmark.run(scratch)) {
      const verdict = met === undefined ? "skip  " : met ? "met   " : "MISSED";
      console.log(`  ${verdict}  ${name}: ${figure}; target ${target}`);
      if (met === false) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

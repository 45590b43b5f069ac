import { parentPort } from "node:worker_threads";
import type { DecodedFile } from "../../../../src/domain/provider.ts";
import { type Job, runJob } from "../job.ts";

/** About the oldest job that has no result yet: its share done, or its result. */
export type WorkerMessage = number | DecodedFile;

const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);
let turn = Promise.resolve();

parentPort?.on("message", (job: Job) => {
  turn = turn.then(async () => tell(await runJob(job, tell)));
});

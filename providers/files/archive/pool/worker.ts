import { constants, setPriority } from "node:os";
import { getEnvironmentData } from "node:worker_threads";
import workerpool from "workerpool";
import { failed } from "../../formats.ts";
import { type Job, runJob } from "../job.ts";

// On a gateway, other athletes' calls come first. Only Linux sets a priority for one thread and not its whole process.
if (getEnvironmentData("decoding gives way") && process.platform === "linux")
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

workerpool.worker({
  async decode(jobs: Job[]) {
    const decoded = [];
    for (const job of jobs)
      decoded.push(await runJob(job, workerpool.workerEmit).catch((error) => failed(job.name, error)));
    return decoded;
  },
});

import { constants, setPriority } from "node:os";
import { getEnvironmentData } from "node:worker_threads";
import workerpool from "workerpool";
import { type Job, runJob } from "../job.ts";

// On a gateway, other athletes' calls come first. Only Linux sets a priority for one thread and not its whole process.
if (getEnvironmentData("decoding gives way") && process.platform === "linux")
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

workerpool.worker({ decode: (job: Job) => runJob(job, workerpool.workerEmit) });

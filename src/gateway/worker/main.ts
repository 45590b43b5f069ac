import { setEnvironmentData } from "node:worker_threads";
import workerpool from "workerpool";
import type { Order, Setup } from "../pool/messages.ts";
import { openWorker } from "./turns.ts";

// A worker process. It ends when the gateway tells it to, or is gone.

// A terminal or a service manager signals the whole group, and calls under way must still finish.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
// Read by the file import, which then takes fewer threads, at a lower priority.
setEnvironmentData("decoding gives way", true);

let worker: Awaited<ReturnType<typeof openWorker>>;

workerpool.worker({
  async setUp(setup: Setup): Promise<number> {
    worker = await openWorker(setup);
    return process.pid;
  },
  turn: (orders: Order[]) => worker.turn(orders),
  close: () => worker.close(),
});

import { createServer, type IncomingHttpHeaders } from "node:http";

export interface FakeRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
}

/** An object or array as `body` is sent as JSON. */
export interface FakeAnswer {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: unknown;
}

/**
 * What goes wrong with one request. With `after`, the service does its work first and only the answer is lost.
 * `onFault` runs at that moment, to kill the caller for instance.
 */
export interface Fault {
  how: FakeAnswer | "hang" | "reset";
  after?: boolean;
  onFault?: () => void;
}

/** A loopback HTTP server. Set `fault` to break chosen requests. The caller closes it. */
export async function listen(answer: (request: FakeRequest) => FakeAnswer) {
  const requests: FakeRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const chunks = await incoming.toArray().catch(() => []);
    const url = new URL(incoming.url ?? "/", "http://127.0.0.1");
    const { method = "GET", headers } = incoming;
    const request = {
      method,
      path: url.pathname,
      query: url.searchParams,
      headers,
      body: Buffer.concat(chunks).toString(),
    };
    const fault = fake.fault?.(request, requests.length);
    requests.push(request);
    const real = !fault || fault.after ? answer(request) : undefined;
    fault?.onFault?.();
    const sent = fault?.how ?? real;
    if (sent === "hang") return;
    if (sent === "reset") return incoming.socket.destroy();
    const isJson = typeof sent.body === "object" && !(sent.body instanceof Uint8Array);
    response.writeHead(sent.status ?? 200, { ...(isJson && { "content-type": "application/json" }), ...sent.headers });
    response.end(isJson ? JSON.stringify(sent.body) : sent.body);
  });
  // It shares a thread with its caller, so after a busy spell it would close an idle socket just as that is used again.
  server.keepAliveTimeout = 0;
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const fake = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    fault: undefined as ((request: FakeRequest, index: number) => Fault | undefined) | undefined,
    /** Brings a new fake to the state of the one that got these requests. */
    replay(earlier: readonly FakeRequest[]) {
      for (const request of earlier) answer(request);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return fake;
}

export type FakeServer = Awaited<ReturnType<typeof listen>>;

/** A run that any service can hold, in plain terms. `start` is UTC, and the athlete lives in UTC. */
export interface FakeRun {
  start: string;
  distanceM: number;
  durationS: number;
  name?: string;
  avgHr?: number;
  /** The calendar entry that it followed. */
  entryId?: string;
  /** The id of a pair in `shoes`. */
  shoes?: string;
}

/** A pair as the athlete set it up on the service. Its total is `startM` and the runs in it. */
export interface FakePair {
  id: string;
  name: string;
  startM: number;
  isRetired?: boolean;
}

export function totalOn({ id, startM }: FakePair, runs: Iterable<FakeRun>): number {
  return [...runs].reduce((totalM, run) => totalM + (run.shoes === id ? run.distanceM : 0), startM);
}

/** An entry as a person would see it on the service's calendar. */
export interface FakeEntry {
  id: string;
  /** Absent for a workout that is in a library and on no day. */
  date?: string;
  name: string;
  isOurs: boolean;
  /** Everything that the service holds of it, for comparing before and after. */
  raw: unknown;
}

/** What every fake service offers, so that one suite can run against them all. It imports nothing from vitest. */
export interface FakeService {
  server: FakeServer;
  /** The provider's name. */
  name: string;
  /** Points the provider at the fake, without connecting it. */
  env: Record<string, string>;
  /** What the provider's credentials file holds when it is connected. */
  credentials: unknown;
  /** Every secret that the fake has handed out or accepts. */
  secrets(): string[];
  addRun(run: FakeRun): string;
  editRun(id: string, changes: Partial<FakeRun>): void;
  removeRun(id: string): void;
  shoes?: FakePair[];
  addMorning?(date: string, readings: { hrvRmssdMs?: number; restingHr?: number; sleepS?: number }): void;
  calendar?: {
    entries(): FakeEntry[];
    /** The athlete's own doing, in the service's app. */
    addOwn(date: string, name: string, kind: "workout" | "race"): void;
    edit(id: string): void;
    remove(id: string): void;
  };
}

// The package's entry point is passed over: importing it runs a `garmin.config` file if it finds one, and needs
// `__dirname`, which a bundle lacks. This is the client that its `GarminConnect` class wraps.
import httpClientModule from "garmin-connect/dist/common/HttpClient.js";
import urlModule from "garmin-connect/dist/garmin/UrlClass.js";
import type { ProviderHost } from "../../src/domain/provider.ts";
import type { GarminRequest } from "./api.ts";
import { httpFailure, timedOut, unreachable } from "./failures.ts";

const TIMEOUT_MS = 30_000;
const LARGEST_ANSWER_BYTES = 64 * 2 ** 20;

export interface DataRequest extends GarminRequest {
  origin: string;
  headers: Record<string, string>;
}

/** Resolves to the body of a successful answer, and rejects only with a `ProviderFailure`. */
export async function transmit(request: DataRequest, signal: AbortSignal, host: ProviderHost): Promise<Buffer> {
  const { client } = new httpClientModule.HttpClient(new urlModule.UrlClass());
  // The package's own print to stdout, drop the status of an error, and can hang after a failed refresh.
  client.interceptors.request.clear();
  client.interceptors.response.clear();
  const { status, headers, data } = await client
    .request<Buffer>({
      method: request.method,
      url: request.origin + request.path,
      params: request.query,
      data: request.body,
      headers: request.headers,
      signal,
      timeout: TIMEOUT_MS,
      responseType: "arraybuffer",
      maxContentLength: LARGEST_ANSWER_BYTES,
      maxRedirects: 0,
      // Tokens are fetched without a proxy, and data takes the same way.
      proxy: false,
      validateStatus: null,
    })
    .catch(({ code }: { code?: unknown }) => {
      throw signal.aborted || code === "ECONNABORTED" ? timedOut() : unreachable(code);
    });
  if (status >= 300) throw httpFailure(status, headers["retry-after"]?.toString(), host);
  return data;
}

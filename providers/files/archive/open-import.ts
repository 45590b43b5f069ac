import { setImmediate as nextTurn } from "node:timers/promises";
import type { Day } from "../../../src/domain/measures/calendar.ts";
import { sum } from "../../../src/domain/measures/numbers.ts";
import type { FileImport, FoundFile, InputFile } from "../../../src/domain/ports/provider.ts";
import { failed } from "../formats.ts";
import { openDecoder } from "./pool/decoder.ts";
import { unpack } from "./walk.ts";

const GLANCES_A_TURN = 200;

export function openImport(
  files: readonly InputFile[],
  held: ReadonlySet<string> = new Set(),
  recentFrom?: Day,
): FileImport {
  const unread = files.filter(({ stamp = "" }) => !held.has(stamp));
  const decoder = openDecoder(
    sum(unread, ({ onDisk }) => onDisk?.sizeBytes ?? 0),
    unread.length,
  );
  let isClosed = false;

  function close(): Promise<void> {
    isClosed = true;
    return decoder.close();
  }

  let passed = 0;
  async function goesOn(): Promise<boolean> {
    if (++passed % GLANCES_A_TURN === 0) await nextTurn();
    return !isClosed;
  }

  async function* found(): AsyncGenerator<FoundFile> {
    const recentFromS = recentFrom ? Date.parse(recentFrom) / 1000 : 0;
    for await (const unpacked of unpack(files, { held, recentFromS, goesOn })) {
      if ("error" in unpacked) {
        yield { ...unpacked, heldBytes: 0, decode: async () => failed(unpacked.name, unpacked.error) };
        continue;
      }
      const { body, hint, ...file } = unpacked;
      const heldBytes = "bytes" in body ? body.bytes.length : 0;
      yield {
        ...file,
        heldBytes,
        decode: (options, on) => decoder.decode({ name: file.name, body, hint, options }, on),
      };
    }
  }

  return { files: found(), close };
}

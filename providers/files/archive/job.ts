import { deflateSync } from "node:zlib";
import type { ActivityFacts } from "../../../src/domain/activity/activity.ts";
import { packDetail } from "../../../src/domain/activity/recording/packed-detail.ts";
import { withSampledElapsed, withStreamMeasures } from "../../../src/domain/activity/recording/recording.ts";
import { withoutFaults } from "../../../src/domain/activity/recording/sensor-faults.ts";
import type { DecodedFile, DecodeOptions, FileRecord } from "../../../src/domain/ports/provider.ts";
import type { Message } from "../../../src/text/message.ts";
import { decodeAs, decodeContent, streamed } from "../formats.ts";
import { type EntryHint, withoutUnknowns } from "../reading.ts";
import { chunksOf } from "./place.ts";
import type { Body } from "./walk.ts";

/** One file to decode, in this thread or another. */
export interface Job {
  name: string;
  body: Body;
  hint: EntryHint | undefined;
  options: DecodeOptions;
}

const PROGRESS_STEP = 0.005;
/** Packed samples gain little from a slower level. */
const QUICKEST = { level: 1 };

async function* reporting(
  chunks: AsyncIterable<Uint8Array>,
  sizeBytes: number,
  onProgress: (share: number) => void,
): AsyncIterable<Uint8Array> {
  let [share, lastSent] = [0, 0];
  for await (const chunk of chunks) {
    share += chunk.length / sizeBytes;
    if (share - lastSent >= PROGRESS_STEP) {
      lastSent = share;
      onProgress(share);
    }
    yield chunk;
  }
}

function withHint(record: FileRecord, hint: EntryHint): FileRecord {
  const { sportGuessed, ...named } = record.facts;
  const facts: ActivityFacts = { ...(hint.sport ? named : record.facts), ...hint };
  // Its reader looks for sensor faults only in what it knows to be a run.
  const isFoundRun = facts.sport === "running" && record.facts.sport !== "running";
  return { ...record, facts: isFoundRun && record.detail ? withoutFaults(facts, record.detail) : facts };
}

function packed(record: FileRecord): FileRecord {
  const { detail, ...rest } = withStreamMeasures(record);
  // A copy, since a view would take zlib's whole buffer with it from thread to thread.
  return detail ? { ...rest, packedDetail: new Uint8Array(deflateSync(packDetail(detail), QUICKEST)) } : rest;
}

/** Does all the work on samples, so that what is left for the store is small. */
export async function runJob(
  { name, body, hint, options }: Job,
  onProgress: (share: number) => void,
): Promise<DecodedFile> {
  const decoded =
    "bytes" in body
      ? await decodeContent({ name, read: async () => body.bytes }, options)
      : await decodeAs(name, streamed(reporting(chunksOf(body.place), body.sizeBytes, onProgress)), options);
  // What an export says of a file cannot be said of each leg of a triathlon in it.
  const known = hint && decoded.records.length === 1 ? withoutUnknowns(hint) : {};
  const isAboutSport = (notice: Message): boolean => "key" in notice && notice.key === "import.no-sport";
  const notices = decoded.notices.filter((notice) => !known.sport || !isAboutSport(notice));
  const records = decoded.records.map((read) => {
    const { record, notice } = withSampledElapsed(withHint(read, known));
    if (notice) notices.push(notice);
    return packed(record);
  });
  return { ...decoded, records, notices };
}

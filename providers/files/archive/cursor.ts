import { chunksOf, further, isDirect, type Place } from "./place.ts";

/** Reading on is cheaper than opening the file again, up to this far. */
const NEAR_BYTES = 256 * 1024;

/**
 * Reads parts of a place, one call at a time. Within packed data it can only go forwards, and starts again to go back:
 * that is how a zip inside a zip is read without being held in memory or written out.
 */
export class Cursor {
  readonly #place: Place;
  #chunks: AsyncIterator<Uint8Array> | undefined;
  #held: Uint8Array = new Uint8Array();
  #heldFrom = 0;

  constructor(place: Place) {
    this.#place = place;
  }

  /** Shorter than `length` at the end of the data. */
  async read(start: number, length: number): Promise<Buffer> {
    const isFar = isDirect(this.#place) && start > this.#heldFrom + this.#held.length + NEAR_BYTES;
    if (!this.#chunks || start < this.#heldFrom || isFar) {
      await this.close();
      const rest = further(this.#place, { kind: "range", start, end: Number.MAX_SAFE_INTEGER });
      [this.#chunks, this.#held, this.#heldFrom] = [chunksOf(rest)[Symbol.asyncIterator](), new Uint8Array(), start];
    }
    const parts: Uint8Array[] = [];
    for (;;) {
      const [from, to] = [start - this.#heldFrom, start + length - this.#heldFrom];
      if (from < this.#held.length) parts.push(this.#held.subarray(Math.max(0, from), to));
      const next = to > this.#held.length ? await this.#chunks.next() : undefined;
      if (!next || next.done) return Buffer.concat(parts);
      this.#heldFrom += this.#held.length;
      this.#held = next.value;
    }
  }

  async close(): Promise<void> {
    await this.#chunks?.return?.();
    this.#chunks = undefined;
  }
}

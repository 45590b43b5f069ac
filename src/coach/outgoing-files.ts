export interface OutgoingFile {
  name: string;
  /** In pieces, since an export can be larger than one string. */
  content: Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>;
}

/** How files leave the coach: into a folder here, and as short-lived links on a gateway. */
export interface FileDelivery {
  /** Returns where the athlete finds each. `folder` is their wish, which a door may refuse. Nothing is overwritten. */
  save(files: readonly OutgoingFile[], folder?: string): Promise<string[]>;
}

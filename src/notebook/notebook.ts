/** One rendered file of the plans folder. */
export interface Page {
  fileName: string;
  text: string;
}

/** The plans folder: what a person reads. The store stays the record. */
export interface Notebook {
  /** Absolute. It need not exist yet. */
  readonly folder: string;
  /**
   * Renders and writes under the store's write lock, so the last process to write has also read last.
   * Resolves to what the athlete should hear about their files, and rejects when the folder cannot be used.
   */
  publish(render: () => Page[]): Promise<string[]>;
}

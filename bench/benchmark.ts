export interface Measurement {
  name: string;
  /** With its unit, and the readings behind it. */
  figure: string;
  target: string;
  /** Absent when it could not be measured here. */
  met?: boolean;
}

export interface Benchmark {
  name: string;
  /** `scratch` is an empty folder, removed afterwards. */
  run(scratch: string): Promise<Measurement[]>;
}

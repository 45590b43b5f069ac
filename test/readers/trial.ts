import { Refusal } from "../../src/domain/refusal.ts";

export interface Fault {
  kind: "crash" | "dropped";
  input: string;
  what: string;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const NOT_A_VALUE = /\bundefined\b|\bNaN\b|\bInfinity\b|\[object |\[native code/;

/** Tries inputs on one reader, and keeps what went wrong. */
export class Trial {
  readonly faults: Fault[] = [];
  inputs = 0;
  accepted = 0;
  slowest = { ms: 0, input: "", again: (): unknown => undefined };

  /** The result as text, or undefined for a refusal. Anything else that is thrown, or is no value, is a crash. */
  async read(input: string, reader: () => unknown): Promise<string | undefined> {
    const startedMs = cpuMs();
    this.inputs++;
    try {
      const result = JSON.stringify(await reader(), (_, value) =>
        typeof value === "number" && !Number.isFinite(value) ? "NaN" : value,
      );
      this.accepted++;
      this.#checkWords(input, result);
      return result;
    } catch (error) {
      if (error instanceof Refusal && error.fix) this.#checkWords(input, `${error.message} ${error.fix}`);
      else this.faults.push({ kind: "crash", input, what: String(error.stack).slice(0, 400) });
      return undefined;
    } finally {
      const ms = cpuMs() - startedMs;
      if (ms > this.slowest.ms) this.slowest = { ms, input, again: reader };
    }
  }

  dropped(input: string, what: string): void {
    this.faults.push({ kind: "dropped", input, what });
  }

  #checkWords(input: string, said: string): void {
    const at = said.search(NOT_A_VALUE);
    if (at >= 0) this.faults.push({ kind: "crash", input, what: said.slice(Math.max(0, at - 80), at + 40) });
  }
}

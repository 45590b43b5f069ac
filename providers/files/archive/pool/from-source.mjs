// A worker does not inherit the loader that reads TypeScript. The bundle has no need of this file.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");

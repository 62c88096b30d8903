export { loadCore } from "./core.ts";
export { type CoreError, isCoreError, loadError } from "./errors.ts";
export type { JobArgs, JobKind, JobReport } from "./jobs.ts";
export { hurry, type RunOptions, runJob, usePool } from "./run.ts";
export { randomSeed } from "./seed.ts";

export { loadCore } from "./core.ts";
export { type CoreError, isCoreError } from "./errors.ts";
export type { JobArgs, JobKind, JobReport } from "./jobs.ts";
export { type RunOptions, runJob } from "./run.ts";
export { randomSeed } from "./seed.ts";

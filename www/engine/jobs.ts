import { GoSearch, PhutballReply, PhutballSearch, TaquinCensus, TaquinSolve, TaquinTrace } from "#core";
import type { Job } from "./job.ts";

/** Every long job that the page can run. */
export const jobs = {
  "go-search": GoSearch,
  "phutball-reply": PhutballReply,
  "phutball-search": PhutballSearch,
  "taquin-census": TaquinCensus,
  "taquin-solve": TaquinSolve,
  "taquin-trace": TaquinTrace,
} satisfies Record<string, new (...args: never[]) => Job>;

export type JobKind = keyof typeof jobs;
export type JobArgs<Kind extends JobKind> = ConstructorParameters<(typeof jobs)[Kind]>;
export type JobReport<Kind extends JobKind> = ReturnType<InstanceType<(typeof jobs)[Kind]>["report"]>;

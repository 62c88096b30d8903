// The jobs that the core offers, and how to ask for one.

import * as core from "#core";
import type { Job } from "./job.ts";

type Core = typeof core;

/** Any class of the core that works in slices is a job, and is called by its name. */
export type JobKind = {
  [Name in keyof Core]: Core[Name] extends new (...args: never[]) => Job ? Name : never;
}[keyof Core];

export type JobReport<Kind extends JobKind> = ReturnType<InstanceType<Core[Kind]>["report"]>;

/** A reader's code, which defines the function `name`. A job takes that function as one of its options. */
export interface Program {
  source: string;
  name: string;
  option: string;
  /** Which press of the Run button this is. Each press starts the code afresh. */
  press: number;
}

/** A job to run, as plain data. */
export interface Request<Kind extends JobKind = JobKind> {
  kind: Kind;
  args: ConstructorParameters<Core[Kind]>;
  /** Whether it builds pattern tables that later jobs will use. */
  tables?: boolean;
  /** The job that searches a part of it. It takes the part, then the same arguments. */
  helper?: JobKind;
  /** A job that has a program runs in a sandbox. */
  program?: Program | undefined;
}

export const jobs: Pick<Core, JobKind> = core;

export const createJob = ({ kind, args }: Request): Job => Reflect.construct(jobs[kind], args);

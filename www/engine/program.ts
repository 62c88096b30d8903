// Runs inside the sandbox. It passes the reader's function to each job, and notes the line on which it throws.

import { packError, refusal } from "./errors.ts";
import type { Connect } from "./protocol.ts";

export interface ProgramSetup {
  /** The name of the reader's function, and the option of the job that takes it. */
  name: string;
  option: string;
  /** How many lines of the worker's script come before the reader's code. */
  offset: number;
}

/** The first line of the worker's script defines this: see sandbox.ts. */
declare const minorantReadersFunction: () => unknown;

/** Wraps a connection to a scheduler, so that every job started through it gets the reader's function. */
export function withProgram({ name, option, offset }: ProgramSetup, connect: Connect): Connect {
  // An error that begins in the core has many of its calls on the stack, above those of the reader's code.
  Object.assign(Error, { stackTraceLimit: 50 });
  let failedLine: number | undefined;
  const readersFunction = minorantReadersFunction();
  const lineOf = (error: unknown) => {
    const frames = String((error as Error | undefined)?.stack).matchAll(/blob:\S*:(\d+):\d+/g);
    return [...frames].map(([, line]) => Number(line) - offset).find((line) => line > 0);
  };
  const callAndNoteLine = (...args: unknown[]) => {
    try {
      return Reflect.apply(readersFunction as () => unknown, undefined, args);
    } catch (error) {
      failedLine = lineOf(error);
      throw error;
    }
  };
  return (receive) => {
    const connection = connect((reply) => {
      if (reply.type === "refused") {
        reply.error.detail.line = failedLine;
        failedLine = undefined;
      }
      receive(reply);
    });
    return {
      close: () => connection.close(),
      send(command) {
        if (command.type !== "start") return connection.send(command);
        if (typeof readersFunction !== "function") {
          const error = refusal(`The code defines no function named ${name}.`, {
            reason: "no-function",
            name,
          });
          return receive({ type: "refused", id: command.id, error: packError(error) });
        }
        const beforeCall = (subject: string) => receive({ type: "calling", id: command.id, subject });
        const options = { ...(command.args.at(-1) as object), [option]: callAndNoteLine, lineOf, beforeCall };
        connection.send({ ...command, args: command.args.with(-1, options) });
      },
    };
  };
}

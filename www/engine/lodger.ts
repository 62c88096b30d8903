// Inside the sandbox: hands the reader's function to each job, and says on which line it failed.

import { packError, refusal } from "./errors.ts";
import type { Connect } from "./protocol.ts";

export interface Lodging {
  /** The function's name, and the option that takes it. */
  name: string;
  option: string;
  /** How many lines of the worker's script come before the reader's. */
  offset: number;
}

/** Set by the first line of the worker's script: see sandbox.ts. */
declare const minorantLodger: () => unknown;

export function lodge({ name, option, offset }: Lodging, connect: Connect): Connect {
  let line: number | undefined;
  const own = minorantLodger();
  const watched = (...args: unknown[]) => {
    try {
      return Reflect.apply(own as () => unknown, undefined, args);
    } catch (error) {
      const frames = String((error as Error | undefined)?.stack).matchAll(/blob:\S*:(\d+):\d+/g);
      line = [...frames].map(([, number]) => Number(number) - offset).find((number) => number > 0);
      throw error;
    }
  };
  return (receive) => {
    const connection = connect((reply) => {
      if (reply.type === "refused") [reply.error.detail.line, line] = [line, undefined];
      receive(reply);
    });
    return {
      close: () => connection.close(),
      send(command) {
        if (command.type !== "start") return connection.send(command);
        if (typeof own !== "function") {
          const error = refusal(`The code defines no function named ${name}.`, {
            reason: "no-function",
            name,
          });
          return receive({ type: "refused", id: command.id, error: packError(error) });
        }
        const options = { ...(command.args.at(-1) as object), [option]: watched };
        connection.send({ ...command, args: command.args.with(-1, options) });
      },
    };
  };
}

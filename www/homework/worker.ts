// The entry point of the worker that sets and marks homework, so that the page stays alive meanwhile.
import { init } from "../../node/api/index.ts";
import { packError } from "../engine/errors.ts";
import { type Work, work } from "./work.ts";

addEventListener(
  "message",
  async ({ data: { name, args } }: MessageEvent<{ name: keyof Work; args: unknown[] }>) => {
    try {
      await init();
      postMessage({ result: Reflect.apply(work[name], undefined, args) });
    } catch (error) {
      postMessage({ problem: packError(error) });
    }
  },
);

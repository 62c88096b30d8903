// The entry point of pkg/judge.js, the process in which `minorant judge` runs one submission.
import { createContext, Script } from "node:vm";
import { graph, init } from "../api/index.ts";
import { functionIn } from "./code.ts";
import type { Reply, Submission } from "./judge.ts";

/** A right search takes well under a millisecond on any of the judge's graphs. */
const MAX_RUN_MS = 1000;

/** The same search, but stopped if one run takes too long. That ends even a loop that never calls the problem. */
function withClock(search: graph.SearchFunction): graph.SearchFunction {
  const [context, script] = [createContext(), new Script("run()")];
  return (problem) => {
    context.run = () => search(problem);
    try {
      return script.runInContext(context, { timeout: MAX_RUN_MS, displayErrors: false });
    } catch (error) {
      const isLate = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw isLate ? new DOMException("The search did not return in time.", "TimeoutError") : error;
    }
  };
}

async function judge({ file, text, name, options }: Submission): Promise<Reply> {
  try {
    await init();
    const search = (await functionIn(file, text, name)) as graph.SearchFunction;
    return { judgement: graph.judge(withClock(search), options) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

process.once("message", async (submission: Submission) => {
  // The submission may have left a timer running, which would keep the process alive.
  process.send?.(await judge(submission), () => process.exit());
});

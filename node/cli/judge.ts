// The `judge` command, which marks students' searches.
import { fork } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { graph } from "../api/index.ts";
import { isCode } from "./code.ts";
import { ALGORITHMS, type Command, EXIT, type Outcome, optionsOf, Refusal, type Results } from "./command.ts";
import { isFile, textOf } from "./input.ts";
import { progress } from "./progress.ts";

/** What the process of one submission is sent, and what it answers. */
export interface Submission {
  file: string;
  text: string;
  name: string;
  options: graph.JudgeOptions;
}
export type Reply = { judgement: graph.Judgement } | { problem: string };

const USUAL_SECONDS = 30;

export const judge: Command = {
  summary:
    "Marks students' searches, written in JavaScript, into one CSV. Their code runs with your rights, and can read or change your files",
  usage: "FILE... | FOLDER",
  flags: {
    algorithm: ["NAME", ALGORITHMS],
    inconsistent: ["", "A* and IDA* must also be right when h is admissible but inconsistent"],
    function: ["NAME", "The function to judge: search by default"],
    "max-seconds": ["N", `The time for each file, ${USUAL_SECONDS} by default`],
  },
  async run(inputs, given) {
    const flags = optionsOf<graph.JudgeOptions & { function?: string; maxSeconds?: number }>(
      this.flags,
      given,
    );
    const { algorithm, function: name = "search", maxSeconds = USUAL_SECONDS } = flags;
    const options = { algorithm, consistent: !given.inconsistent };
    if (!/^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name))
      throw new Refusal("--function must be the name of a function.");
    if (!(maxSeconds > 0 && maxSeconds <= 3600))
      throw new Refusal("--max-seconds must be over 0, and at most 3600.");
    // This refuses a bad algorithm once, and not for each file.
    graph.judge(() => "", options);

    const files = filesIn(inputs);
    const rows: Results["rows"] = [];
    const waiting = files.entries();
    const work = async () => {
      for (const [i, file] of waiting) {
        progress(`${i + 1} of ${files.length}`);
        const reply = await textOf(file).then(
          (text) => inOwnProcess({ file, text, name, options }, maxSeconds),
          (error: Error) => ({ problem: error.message }),
        );
        rows[i] = {
          name: file,
          source: [["file", file]],
          ...("problem" in reply ? reply : { outcome: outcomeOf(reply.judgement) }),
        };
      }
    };
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    progress("");
    return { rows, isBatch: true, isCsv: true };
  },
};

/** The files that are named, and those of JavaScript anywhere in the folders that are. */
function filesIn(inputs: string[]): string[] {
  const isSubmission = (path: string) =>
    isCode(path) && !/(^|[\\/])(node_modules|__MACOSX|\.[^\\/]*)([\\/]|$)/.test(path);
  const files = inputs.flatMap((input) => {
    if (!existsSync(input)) throw new Refusal(`There is no file or folder ${input}.`);
    if (isFile(input)) return [input];
    const paths = readdirSync(input, { recursive: true, encoding: "utf8" });
    return paths
      .filter(isSubmission)
      .sort()
      .map((path) => join(input, path))
      .filter(isFile);
  });
  if (files.length === 0) throw new Refusal("Give files of JavaScript, or a folder that holds some.");
  return files;
}

function inOwnProcess(submission: Submission, seconds: number): Promise<Reply> {
  const options = { timeout: Math.ceil(seconds * 1000), killSignal: "SIGKILL" } as const;
  // What a student prints must not end up in the marks.
  const child = fork(new URL("judge.js", import.meta.url), {
    ...options,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  return new Promise((resolve, reject) => {
    child.once("message", resolve).once("error", reject);
    child.once("close", () =>
      resolve({
        problem: child.killed
          ? `There was no verdict within ${seconds} seconds.`
          : "The code ended its process, or ran out of memory, before there was a verdict.",
      }),
    );
    child.send(submission);
  });
}

function outcomeOf(json: graph.Judgement): Outcome {
  const { verdict, message, cause, counterexample, limit } = json;
  const shown = counterexample ?? limit;
  return {
    json,
    exit: verdict === "right" ? EXIT.yes : EXIT.no,
    text: message,
    cells: {
      verdict,
      message,
      cause,
      graph: shown?.graph,
      path: shown?.path.join(" "),
      cost: shown?.cost,
      optimum: shown?.optimum,
    },
  };
}

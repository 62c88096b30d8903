// Makes Go capture problems from games that GNU Go plays against itself, in the form that --captures reads.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { go } from "../pkg/index.js";

const SIZES = [9, 13, 13, 19];
/** Most chains cannot be captured, and each of those costs a whole budget. So only one in this many is kept. */
const SAFE_CHAINS_PER_SAMPLE = 16;

type Ask = (command: string) => Promise<string[]>;

/** Starts GNU Go. The first function sends a command of the Go Text Protocol, and returns the words of its reply. */
function start(seed: number): [Ask, () => void] {
  const flags = ["--mode", "gtp", "--seed", String(seed), "--never-resign"];
  const program = spawn("gnugo", flags, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
  const ask: Ask = async (command) => {
    program.stdin.write(`${command}\n`);
    const words: string[] = [];
    for (let line = await lines.next(); line.value; line = await lines.next())
      words.push(...line.value.split(" "));
    return words.slice(1).filter(Boolean);
  };
  return [ask, () => program.stdin.end()];
}

async function sgfOf(ask: Ask, size: number): Promise<string> {
  const letter = (index: number) => String.fromCharCode(97 + index);
  const point = (name: string) =>
    `[${letter("ABCDEFGHJKLMNOPQRST".indexOf(name.charAt(0)))}${letter(size - Number(name.slice(1)))}]`;
  const stones = async (colour: string) => (await ask(`list_stones ${colour}`)).map(point).join("");
  return `(;SZ[${size}]AB${await stones("black")}AW${await stones("white")})`;
}

/** Prints the problems of one game: its chains of two to four liberties that no ladder captures. */
async function play(seed: number): Promise<void> {
  const [[ask, quit], size] = [start(seed), SIZES[seed % SIZES.length] ?? 9];
  const seen = new Set<string>();
  await ask(`boardsize ${size}`);
  await ask("genmove black");
  for (let [move, safe] = [2, 0]; move <= size * size * 0.6; move++) {
    // The games are played at the quickest level, and the captures are read at the default one.
    await ask("level 0");
    await ask(`genmove ${move % 2 ? "black" : "white"}`);
    await ask("level 10");
    const sgf = await sgfOf(ask, size);
    for (const target of await ask("worm_stones")) {
      const liberties = (await ask(`findlib ${target}`)).sort();
      if (liberties.length < 2 || liberties.length > 4 || seen.has(String(liberties))) continue;
      seen.add(String(liberties));
      if (go.capture(sgf, { target, limits: "inf,inf", maxNodes: 20_000 }).verdict === "win") continue;
      const [answer, played = ""] = await ask(`attack ${target}`);
      if (answer !== "0" || ++safe % SAFE_CHAINS_PER_SAMPLE === 0)
        console.log([`game ${seed}, move ${move}`, sgf, target, "?", played, answer].join("\t"));
    }
  }
  quit();
}

/** `seeds` is a range, such as 1-20. */
export async function selfPlay(seeds: string): Promise<void> {
  const [first = 1, last = first] = seeds.split("-").map(Number);
  for (let seed = first; seed <= last; seed++) await play(seed);
}

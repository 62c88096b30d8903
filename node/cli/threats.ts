// The commands of threat search: `search` for Phutball, and `capture` for Go.
import { decode } from "../../www/formats/encoding.ts";
import { go, internal, phutball } from "../api/index.ts";
import { batchOf, runBatch } from "./batch.ts";
import {
  BUDGET,
  type Command,
  EXIT,
  type Flags,
  formatCount,
  type Outcome,
  optionsOf,
  Refusal,
} from "./command.ts";

export const LIMITS: Flags = {
  limits: ["LIMITS", "The moves allowed of each order, such as 1,2,1 or inf,inf"],
};

const THREATS: Flags = {
  ...LIMITS,
  widening: ["NAME", "gradual (default) or orders"],
  ...BUDGET,
  check: ["", "Have the checker replay the proof"],
};

function outcomeOf(
  json: phutball.SearchResult & { caveat?: string | null; warning?: string | null },
): Outcome {
  const { verdict, move, order, nodes, caveat, warning } = json;
  const sentences = {
    win: `Win with ${move}, at order ${order}${caveat ? `, but with a ${caveat}` : ""}`,
    "no-win": "No win within these limits, among the moves searched",
    stopped: "Stopped: nothing is known",
  };
  return {
    json,
    exit: { win: EXIT.yes, "no-win": EXIT.no, stopped: EXIT.stopped }[verdict],
    text: `${sentences[verdict]} (${formatCount(nodes)} nodes)${warning ? `. ${warning}` : ""}`,
    cells: {
      verdict,
      move,
      order,
      nodes,
      ...(caveat !== undefined && { caveat }),
      ...(warning && { warning }),
    },
  };
}

export const search: Command = {
  summary: "Looks for a win at Phutball",
  usage: "[POSITION...]",
  flags: { ...THREATS, moves: ["NAME", "all (default) or path"] },
  async run(inputs, given) {
    const options = optionsOf<phutball.SearchOptions>(this.flags, given);
    // A position that was not quoted arrives as words.
    const positions = inputs.includes("ball") ? [inputs.join(" ")] : inputs;
    return runBatch(await batchOf(positions, "position", phutball.ball), ({ position = "" }, onProgress) =>
      outcomeOf(phutball.search(position, { ...options, onProgress })),
    );
  },
};

/** The games of a file that has several, one after another. */
function gamesIn(sgf: string): string[] {
  const games: string[] = [];
  let [depth, start] = [0, 0];
  // A bracket inside a value, such as a comment, is only text.
  for (const { 0: sign, index } of sgf.matchAll(/\[(?:\\.|[^\]\\])*\]|[()]/gs)) {
    if (sign === "(" && depth++ === 0) start = index;
    if (sign === ")" && --depth === 0) games.push(sgf.slice(start, index + 1));
  }
  return games.filter((game) => /^\(\s*;/.test(game));
}

export const capture: Command = {
  summary: "Looks for a capture at Go",
  usage: "--target POINT [SGF...]",
  flags: {
    target: ["POINT", "A stone of the chain, such as E5"],
    move: ["N", "After so many moves of the main line"],
    ...THREATS,
  },
  async run(inputs, given) {
    const options = optionsOf<go.CaptureOptions>(this.flags, given);
    const decodeSgf = (bytes: Uint8Array) => decode(bytes, internal.goEncoding(bytes));
    const requireSgf = (text: string) => {
      if (!/^\s*\(/.test(text)) throw new Refusal("This is not SGF.");
    };
    const batch = await batchOf(inputs, "sgf", requireSgf, decodeSgf);
    const rows = batch.rows.flatMap((row) => {
      const games = gamesIn(row.fields.sgf ?? "");
      return games.length < 2
        ? row
        : games.map((sgf, i) => ({
            ...row,
            name: `${row.name}, game ${i + 1}`,
            fields: { ...row.fields, sgf },
          }));
    });
    return runBatch(
      { ...batch, rows, isBatch: batch.isBatch || rows.length > 1 },
      ({ sgf = "", target }, onProgress) =>
        outcomeOf(go.capture(sgf, { ...options, ...(target && { target }), onProgress })),
    );
  },
};

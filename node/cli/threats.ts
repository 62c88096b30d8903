// The commands of threat search: `search` for Phutball, and `capture` for Go.
import { decode } from "../../www/formats/encoding.ts";
import { go, internal, phutball } from "../api/index.ts";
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
import { batchOf, runBatch } from "./input.ts";

const THREATS: Flags = {
  limits: ["LIMITS", "The moves allowed of each order, such as 1,2,1 or inf,inf"],
  widening: ["NAME", "gradual (default) or orders"],
  ...BUDGET,
  check: ["", "Have the checker replay the proof"],
};

function outcomeOf(json: phutball.SearchResult & { caveat?: string | null }): Outcome {
  const { verdict, move, order, nodes, caveat } = json;
  const sentences = {
    win: `Win with ${move}, at order ${order}${caveat ? `, but with a ${caveat}` : ""}`,
    "no-win": "No win within these limits, among the moves searched",
    stopped: "Stopped: nothing is known",
  };
  return {
    json,
    exit: { win: EXIT.yes, "no-win": EXIT.no, stopped: EXIT.stopped }[verdict],
    text: `${sentences[verdict]} (${formatCount(nodes)} nodes)`,
    cells: { verdict, move, order, nodes, ...(caveat !== undefined && { caveat }) },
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
      if (!/^\s*\(/.test(text)) throw new Refusal("This is not one game of SGF.");
    };
    return runBatch(await batchOf(inputs, "sgf", requireSgf, decodeSgf), ({ sgf = "", target }, onProgress) =>
      outcomeOf(go.capture(sgf, { ...options, ...(target && { target }), onProgress })),
    );
  },
};

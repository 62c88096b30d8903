// Builds the model of a threat-search figure from a game: its attributes, and what depends on what.
import {
  among,
  choice,
  count,
  type Field,
  type Fields,
  flag,
  freeText,
  readCount,
  sharedFields,
  step,
  words,
  wordsOf,
} from "../../model/fields.ts";
import { labDependencies, labFields } from "../../model/lab.ts";
import { positionOf } from "../../model/line.ts";
import { type Model, shows } from "../../model/state.ts";
import { clampStep, stepperDependencies } from "../../model/stepper.ts";
import { PASS, type ThreatGame, type ThreatModel, type ThreatState } from "./game.ts";
import { followTrials } from "./lab.ts";
import { DEMONSTRATION, followResult, NEXT_ATTACK } from "./main-board.ts";
import { programOf, questionOf, SWITCHES, steppedSearchOf } from "./searches.ts";

export const SECONDS = [1, 10, 60, Infinity];
const PANELS =
  "examples board legend history bound controls button proof search exercise options compare editor lab";

const normaliseMove = (move: string) => (move.toLowerCase() === PASS ? PASS : move.toUpperCase());

const nodes: Field<number> = {
  type: "number",
  initial: 5e6,
  read: (text, name) => (Number(text) > Number.MAX_SAFE_INTEGER ? Number(text) : readCount(text, name)),
};

const seconds: Field<number> = {
  type: "number",
  initial: 10,
  read: (text, name) => (Number(text) > 0 ? Number(text) : Number(among(name, SECONDS.map(String), text))),
};

const line: Field<readonly string[]> = { ...words([]), read: (text) => wordsOf(text).map(normaliseMove) };

const FIELDS: Fields = {
  /** The limit vector, such as `1,2,1` or `inf,inf,0`. Without it, iterative widening. */
  limits: freeText(null),
  /** `gradual`, or `orders` for [the textbook's widening](threat-search.md#widening). The `search` panel always shows that one. */
  widening: choice(["gradual", "orders"], "gradual"),
  /** The savings to switch off, among `selection`, `bound`, `zones` and `table`. */
  without: words(SWITCHES),
  /** The positions that a search may generate, or `Infinity`. */
  maxNodes: nodes,
  /** The seconds that a search may take, or `Infinity`. */
  maxSeconds: seconds,
  /** Whether the checker replays each proof. */
  check: flag,
  /** A line of the proof, or of the failure: the attacker's move, then each defence (or `pass`) and its answer. */
  proof: line,
  /** How many moves of that line the board shows. Without it, all. */
  proofPly: count,
  /** The step that the `search` panel shows, from 0. A new position or option clears it. */
  step: step(null),
  /** A whole number that picks the position of the `exercise` panel. Without it, the game's. A new game clears it. */
  seed: count,
  ...labFields,
};

/** The parts of a model that differ between games. `dependencies` and `followUp` are added to the shared ones. */
interface GameParts<S extends ThreatState>
  extends Pick<
    Model<S>,
    | "setup"
    | "notation"
    | "load"
    | "read"
    | "write"
    | "fields"
    | "initial"
    | "notUndone"
    | "dependencies"
    | "isComputersTurn"
  > {
  panels: readonly string[];
  /** Those of its panels that the workbench has under Lab. */
  labs?: readonly string[];
  requests: readonly string[];
  followUp?: Model<S>["followUp"];
}

export function threatModel<S extends ThreatState>(game: ThreatGame, own: GameParts<S>): ThreatModel<S> {
  const model: ThreatModel<S> = {
    ...game,
    ...own,
    position: "position",
    normaliseMove,
    askedOnPaper: ({ panels, asked }) => ({
      ...(panels.includes("button") && { search: 0 }),
      ...(panels.includes("compare") && { comparison: 0 }),
      ...asked,
    }),
    extraLines: (state) => (shows(state, "controls", "button") && !("search" in state.asked) ? 36 : 0),
    fields: {
      ...FIELDS,
      ...own.fields,
      ...sharedFields([...PANELS.split(" "), ...own.panels], ["search", "hint", ...own.requests]),
    },
    modes: {
      play: [],
      watch: ["search"],
      compare: ["compare"],
      practise: ["exercise"],
      lab: ["lab", ...(own.labs ?? [])],
    },
    initial: {
      moves: "all",
      partialMove: null,
      autoplay: false,
      example: null,
      savedOptions: null,
      ...own.initial,
    },
    labDefaults: { labCase: 0 },
    notUndone: ["proof", "proofPly", "autoplay", "partialMove", ...own.notUndone],

    dependencies(state) {
      const { seed, answer, proof } = state;
      const [position, question] = [positionOf(game, state), questionOf(state)];
      const search = [position, question, programOf(state)];
      const exercise = [seed ?? position, question?.limits];
      return {
        ...stepperDependencies(state, search),
        ...labDependencies(state, state.labCase),
        search,
        proof: search,
        proofPly: search,
        autoplay: search,
        [DEMONSTRATION]: [search, state.partialMove],
        [NEXT_ATTACK]: [search, state.partialMove],
        comparison: [position, question && [question.limits, question.maxNodes, question.maxSeconds]],
        answer: exercise,
        hint: [exercise, answer],
        partialMove: [position, proof, state.proofPly, exercise, answer],
        ...own.dependencies(state),
      };
    },
    followUp(state, asker) {
      const traced = steppedSearchOf(game, state);
      return (
        own.followUp?.(state, asker) ??
        followTrials(game, state, asker) ??
        followResult(model, state, asker) ??
        (traced && clampStep(traced, state, asker))
      );
    },
  };
  return model;
}

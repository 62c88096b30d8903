// What a reader can do at Phutball and Go, what they then show, and how to check that from scratch.

import assert from "node:assert/strict";
import { phutballStart } from "#core";
import { model as goModel } from "../../www/go/model/index.ts";
import { viewOf as goView, notation as sgf } from "../../www/go/model/position.ts";
import { editorOf } from "../../www/model/editor.ts";
import { toggled, wordsOf } from "../../www/model/fields.ts";
import { positionOf } from "../../www/model/line.ts";
import { isOpen, press } from "../../www/model/state.ts";
import { stepperOf } from "../../www/model/stepper.ts";
import { chainOn } from "../../www/phutball/model/chain.ts";
import { model as phutballModel } from "../../www/phutball/model/index.ts";
import { viewOf as phutballView, notation as words } from "../../www/phutball/model/position.ts";
import { load, showExample } from "../../www/threats/model/examples.ts";
import { exerciseOf } from "../../www/threats/model/exercise.ts";
import { shownOn } from "../../www/threats/model/game.ts";
import { chooseOn, mainBoard, movesOf, visit } from "../../www/threats/model/main-board.ts";
import {
  canSearch,
  compared,
  questionOf,
  search,
  steppedSearchOf,
} from "../../www/threats/model/searches.ts";
import { compute } from "./figure.js";

function sitting(model, state, asker) {
  const question = questionOf(state);
  const isSet = isOpen(state, "exercise") && question && (state.seed !== null || canSearch(model, state));
  return isSet ? exerciseOf(model, state, question, asker) : undefined;
}

function threatGame(model, notation, { examples, pointOn, actions, ...rest }) {
  const editor = (state) => editorOf(notation, state, positionOf(model, state));
  return {
    ...rest,
    model,
    editor,
    options: { "max-nodes": "2000" },
    panels: ["search", "compare", "exercise"],

    actions(choices, { answers }) {
      const { below, pick } = choices;
      const click = (state, table) =>
        table ? model.choose(state, table, pointOn(state, table, choices)) : {};
      const play = (state) =>
        chooseOn(model, state, answers, pointOn(state, mainBoard(model, state, answers), choices));
      const walk = (state) => {
        const { moments = [], at } = mainBoard(model, state, answers);
        return moments.length > 0
          ? visit(state, movesOf(moments), (at + 1) % (moments.length + 1))
          : search(model, state);
      };
      return {
        ...{ play, playAgain: play, playOn: play, walk, walkOn: walk },
        seek: ({ played }) => ({ ply: below(played.length + 1), as: "step" }),
        search: (state) => search(model, state),
        limits: () => ({ limits: pick([null, "1", "1,1", "inf, inf", "1,2,1", "1,,"]), doing: "typing" }),
        saving: ({ without }) => ({ without: toggled(without, pick(["zones", "table"]), below(2) === 0) }),
        widening: () => ({ widening: pick(["gradual", "orders"]) }),
        example: (state) => showExample(model, state, pick(examples)),
        seed: () => ({ seed: pick([null, 1, 2]) }),
        attempt: (state) => click(state, sitting(model, state, answers)),
        followHint(state) {
          const { turn, onMove } = sitting(model, state, answers) ?? {};
          return turn ? onMove(turn.hint) : {};
        },
        load: (state) => ({ ...load(model, state, editor(state).read()), ...editor(state).loaded() }),
        arrange: (state) => editor(state).arrange(() => model.examples[0].position),
        ...actions(choices),
      };
    },

    attributes: ({ pick }) =>
      pick([
        { position: pick(rest.texts) },
        { example: pick([...examples, "none"]) },
        { proof: "A1 B2" },
        { without: "luck" },
      ]),

    results(state, asker) {
      const { snapshots, search, moments = [], at } = mainBoard(model, state, asker);
      const traced = isOpen(state, "search") && steppedSearchOf(model, state);
      const stepper = traced && stepperOf(traced, state, asker);
      const { onMove: _, ...exercise } = sitting(model, state, asker) ?? {};
      return {
        ...{ snapshots, report: search?.report, line: movesOf(moments.slice(0, at)), exercise },
        step: stepper && [stepper.step, stepper.report?.trace.steps[stepper.step]],
        runs: isOpen(state, "compare") && compared(model, state, asker).runs.map(({ report }) => report),
      };
    },
    linkable: (shown) => shown,

    verify({ snapshots, report, line = [], runs }, attributes, state) {
      const { position, limits, moves = "all", widening, "max-nodes": nodes } = attributes;
      const options = { limits: limits ?? undefined, maxNodes: Number(nodes) };
      const savings = Object.fromEntries(state.without.map((name) => [name, false]));
      if (report)
        assert.deepEqual(
          report,
          compute({
            kind: model.job,
            args: [position, { ...options, ...savings, moves, widening, trace: 0 }],
          }),
        );
      if (runs?.[0]) assert.deepEqual(runs[0], compute({ kind: model.job, args: [position, options] }));
      assert.deepEqual(line, wordsOf(attributes.proof).slice(0, attributes["proof-ply"] ?? undefined));
      assert.equal(snapshots.at(-1 - line.length).position, position);
    },
  };
}

export const phutball = threatGame(phutballModel, words, {
  starts: [
    { position: "5x5 up ball C3" },
    { position: "5x7 up ball C4 men C5", opponent: "computer" },
    { example: "threat" },
  ],
  texts: [
    "5x5 down ball C3 men B2 C4",
    ".....\n.X...\n..@..\n...X.\n.....",
    "5x5 up ball Z3",
    "5x5 up ball C5",
  ],
  examples: ["jump", "threat", "series", "offPath"],
  pointOn(state, table, { pick, below }) {
    const { ball, path } = phutballView(shownOn(table).position);
    const chain = chainOn(state, table);
    return pick(chain ? [chain.ball, ...chain.landings] : below(3) ? [...path, "A1"] : [ball]);
  },
  actions: ({ pick }) => ({
    size: (state) => load(phutballModel, state, phutballStart(pick(["5x5", "5x6"]))),
    opponent: () => ({ opponent: pick(["friend", "computer"]), as: "step" }),
    computer: (state) => ({ ...press(state, "move"), proof: [] }),
  }),
});

export const go = threatGame(goModel, sgf, {
  starts: [
    {},
    { position: "(;SZ[5]AB[cb][bc][cd]AW[db][cc][ec][dd]MA[ec])" },
    { position: "(;SZ[5]AB[bc][cd]AW[cc])" },
  ],
  texts: [
    "(;SZ[9]AB[de][ed][ff]AW[ee]TR[ee](;B[fe];W[ef])(;B[ef]))",
    "(;SZ[5];B[cc];W[cd];B[bd])",
    "(;SZ[7];B[cc]",
  ],
  examples: ["ladder", "breaker", "snapback"],
  pointOn(_state, table, { pick }) {
    const { liberties, white } = goView(shownOn(table).position);
    return pick([...liberties, ...liberties, ...white.slice(0, 1), "A1", "pass"]);
  },
  actions: () => ({}),
});

// Seeded sequences of a reader's actions, against the three rules that every figure keeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toggled } from "../../www/model/fields.ts";
import { positionsOf } from "../../www/model/line.ts";
import { press } from "../../www/model/state.ts";
import { nextStep } from "../../www/model/update.ts";
import { chooser, Figure } from "./figure.js";
import { taquin } from "./taquin.js";
import { go, phutball } from "./threats.js";

const SEEDS = Number(process.env.SEEDS ?? 12);
const ACTIONS = 40;

/** What the reader has made: the way to the position on the board, and its goal. */
function made({ model, state }) {
  return { positions: positionsOf(model, state).slice(0, state.ply + 1), goal: state.goal };
}

function sharedActions(game, { below, pick }) {
  return {
    undo: () => ({ as: "undo" }),
    redo: () => ({ as: "redo" }),
    open: ({ open }) => ({ open: toggled(open, pick(game.panels), below(3) > 0) }),
    openMore: ({ open }) => ({ open: toggled(open, pick(game.panels), true) }),
    step: () => ({ step: below(30) }),
    compare: (state) => press(state, "comparison"),
    type: (state) => game.editor(state).type(pick(game.texts)),
  };
}

/** Plays one sequence. `check` is called whenever the reader waits for the figure to come to rest. */
async function wander(game, seed, check) {
  const choices = chooser(seed);
  const figure = await new Figure(game, { ...choices.pick(game.starts), ...game.options }).settle();
  const start = made(figure);
  const actions = Object.entries({ ...sharedActions(game, choices), ...game.actions(choices, figure) });
  const log = [];
  try {
    for (let i = 0; i < ACTIONS; i++) {
      const before = { state: figure.state, made: made(figure) };
      const [name, action] = choices.below(12) ? choices.pick(actions) : ["page"];
      log.push(name);
      if (action) figure.act(action);
      // A page may replace a game that the reader has not touched.
      else if (figure.state.past.length > 0) figure.set(game.attributes(choices));
      // Often the reader does not wait.
      if (choices.below(3) > 0) await check(await figure.settle(), name, before);
    }
  } catch (error) {
    error.message = `Seed ${seed}, after ${log.join(", ")}:\n${error.message}`;
    throw error;
  }
  return { figure: await figure.settle(), start };
}

for (const [name, game] of Object.entries({ taquin, phutball, go })) {
  test(`${name}: nothing that the reader made is lost`, async () => {
    let steps = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const { figure, start } = await wander(game, seed, async (figure, action, before) => {
        const typed = before.state.draft.text;
        const isPlain =
          typed === null ||
          game.editor({ ...before.state, draft: { ...before.state.draft, text: null } }).text === typed;
        const mayChange =
          action === "type" ||
          (action === "arrange" && (isPlain || ["", before.state.draft.sketch].includes(typed)));
        if (!mayChange) assert.equal(figure.state.draft.text, typed);
        if (
          figure.state.past.length !== before.state.past.length + 1 ||
          action === "redo" ||
          figure.model.isComputersTurn?.(before.state)
        )
          return;
        const after = made(figure);
        const copy = Object.assign(new Figure(game), { state: figure.state });
        assert.deepEqual(made(copy.act({ as: "undo" })), before.made);
        assert.deepEqual(made(copy.act({ as: "redo" })), after);
        await copy.settle();
        steps++;
      });
      while (nextStep(figure.model, figure.state, "undo")) figure.act({ as: "undo" });
      assert.deepEqual(made(await figure.settle()), start, `seed ${seed}`);
    }
    assert.ok(steps > 2 * SEEDS);
  });

  test(`${name}: every result shown equals a fresh computation`, async () => {
    for (let seed = 100; seed < 100 + SEEDS; seed++) {
      await wander(game, seed, ({ shown, attributes, state, answers }) => {
        assert.equal(answers.problem, undefined);
        assert.notEqual(state.notice?.code, "crashed", state.notice?.message);
        game.verify(shown, attributes, state);
      });
    }
  });

  test(`${name}: a link opens as the figure that it was copied from`, async () => {
    for (let seed = 200; seed < 200 + SEEDS; seed++) {
      await wander(game, seed, async ({ link, shown, state }) => {
        // A bad attribute is shared as it was written, and only this figure knows the good value before it.
        if (Object.keys(state.refused).some((key) => key !== "step")) return;
        const opened = await new Figure(game, link).settle();
        assert.equal(opened.state.notice, null);
        assert.deepEqual(opened.link, link);
        assert.deepEqual(game.linkable(opened.shown, state), game.linkable(shown, state));
        assert.deepEqual(JSON.parse(JSON.stringify(state)), state);
      });
    }
  });
}

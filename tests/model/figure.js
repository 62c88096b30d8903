// A figure with no browser: the model, the real core, and what www/figure/element.ts does with them.

import { readFileSync } from "node:fs";
import { setImmediate as tick } from "node:timers/promises";
import * as core from "#core";
import { finish } from "../../www/engine/job.ts";
import { createJob } from "../../www/engine/jobs.ts";
import { Answers } from "../../www/model/answers.ts";
import { assign, attributesOf, linkOf, open } from "../../www/model/attributes.ts";
import { applyFollowUps, attempt, update } from "../../www/model/update.ts";

core.initSync({ module: readFileSync(new URL("../../build/wasm/minorant_bg.wasm", import.meta.url)) });

export const compute = (request) => finish(createJob(request));

export class Figure {
  #running = 0;

  /** `game.results(state, asker)` asks what the game's views ask. */
  constructor(game, attributes = {}) {
    this.game = game;
    this.model = game.model;
    this.state = open(game.model, attributes);
    this.answers = new Answers(
      async (request, { signal }) => {
        this.#running++;
        await tick();
        this.#running--;
        return signal.aborted ? undefined : compute(request);
      },
      () => {},
    );
    this.render();
  }

  get attributes() {
    return attributesOf(this.model, this.state);
  }

  get link() {
    return linkOf(this.model, this.state);
  }

  act(action) {
    this.state = update(this.model, this.state, attempt(this.state, action, "figure"));
    return this.render();
  }

  set(attributes) {
    this.state = assign(this.model, this.state, attributes);
    return this.render();
  }

  render() {
    this.state = applyFollowUps(this.model, this.state, this.answers);
    this.shown = this.game.results(this.state, this.answers);
    this.answers.end(true);
    return this;
  }

  /** Waits for every search, and for whatever follows from it. */
  async settle() {
    while (this.#running > 0) {
      await tick();
      this.render();
    }
    return this;
  }
}

/** Seeded choices (mulberry32). */
export function chooser(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

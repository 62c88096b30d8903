import { html } from "lit";
import { property } from "lit/decorators.js";
import type { PhutballView } from "#core";
import { ThreatElement } from "../threats/element.ts";
import { MOVES } from "../threats/settings.ts";
import { among, wordsOf } from "../ui/attributes.ts";
import { field } from "../ui/controls.ts";
import { PhutballEditor, sizeFields } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import { type PhutballSession, phutball, readPosition } from "./game.ts";
import { pitch } from "./pitch.ts";
import { OPPONENTS, PhutballPlay, type PlayHost } from "./play.ts";

const DEFAULT_POSITION = "15x19 up ball H10";
const DEFAULT_OVERLAYS = "threat zone";

/**
 * Conway's Phutball. It also has [all that the threat elements share](#phutball-and-go).
 *
 * @main computer - The button that makes the computer move, under `board`.
 * @panel game - The opponent, the size and the rules.
 */
export class PhutballElement extends ThreatElement<PhutballView> {
  /** An unfinished position, in words or as a diagram; without it, `15x19 up ball H10`. Reads back as the game's current position. */
  @property({ reflect: true }) position: string | null = null;
  /** `all`, or `path` for an attacker who places only in the path set. */
  @property({ reflect: true, useDefault: true }) moves: (typeof MOVES)[number] = "all";
  /** `friend`, or `computer` to have each move answered. */
  @property({ reflect: true, useDefault: true }) opponent: PlayHost["opponent"] = "friend";
  /** What to draw on the board, among `threat`, `zone`, `path` and `route`. */
  @property({ reflect: true, useDefault: true }) overlays: string = DEFAULT_OVERLAYS;

  protected readonly game = phutball;

  protected get examples() {
    return EXAMPLES.map(({ name, position, limits = null, moves = "all", overlay = "" }) => ({
      words: this.t.phutball.examples[name],
      read: () => readPosition(position),
      properties: { limits, moves, overlays: `${DEFAULT_OVERLAYS} ${overlay}`.trim() },
    }));
  }

  protected get overlayLabels() {
    const { path, route } = this.t.phutball.marks;
    return { ...this.t.threats.marks, path, route };
  }

  protected override get panelNames() {
    return [...super.panelNames, "computer", "game"];
  }

  protected read(written: PhutballView | undefined) {
    return written?.position === this.position ? undefined : readPosition(this.position || DEFAULT_POSITION);
  }

  protected write({ position }: PhutballView): void {
    this.position = position;
  }

  protected makeTable(session: PhutballSession, id: string) {
    const play = new PhutballPlay(this, session);
    return { play, board: pitch(this, play, id) };
  }

  protected makeEditor(session: PhutballSession, start: (view: PhutballView) => void) {
    return new PhutballEditor(this, session, start);
  }

  protected override validate(): void {
    super.validate();
    among("moves", MOVES, this.moves);
    among("opponent", OPPONENTS, this.opponent);
  }

  protected override caveat({ pathComplete }: PhutballView) {
    return !pathComplete && wordsOf(this.overlays).includes("path") ? this.t.phutball.partialPath : undefined;
  }

  protected override ownPanels({ current }: PhutballSession) {
    const t = this.t.phutball;
    const opponents = OPPONENTS.map((opponent) => [opponent, t.opponents[opponent]] as const);
    const render = () => html`<div class="spread">
      <div class="fields">
        ${field(t.opponent, opponents, this.opponent, (opponent) => {
          this.opponent = opponent;
        })}
        ${sizeFields(this, current, (position) => this.begin(readPosition(position)))}
      </div>
      <p class="note">${t.rules}</p>
    </div>`;
    return { game: { title: t.game, render } };
  }
}

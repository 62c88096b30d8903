import { html, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { PhutballView } from "#core";
import type { Board } from "../threats/board/board.ts";
import { PANELS, Panels } from "../threats/panels.ts";
import { Session } from "../threats/session.ts";
import { type SearchProperties, validate } from "../threats/settings.ts";
import { styles as threatStyles } from "../threats/styles.ts";
import { among, wordsOf } from "../ui/attributes.ts";
import { field, select } from "../ui/controls.ts";
import { MinorantElement } from "../ui/element.ts";
import { emitter } from "../ui/events.ts";
import { styles as shared } from "../ui/styles.ts";
import { caption, jumpCaption, legend } from "./caption.ts";
import { Editor, sizeFields } from "./editor.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { type PhutballSession, phutball, readPosition } from "./game.ts";
import { OVERLAYS, pitch } from "./pitch.ts";
import { OPPONENTS, Play, type PlayHost } from "./play.ts";
import { styles } from "./styles.ts";

const DEFAULT_POSITION = "15x19 up ball H10";
const DEFAULT_OVERLAYS = "threat zone";

interface Parts {
  session: PhutballSession;
  play: Play;
  board: Board;
  panels: Panels<PhutballView>;
  editor: Editor;
}

/**
 * Conway's Phutball to play, with a threat search that proves a win and shows why it wins.
 *
 * @main examples - The list of examples.
 * @main board - The game. Left out beside `search` or `exercise`, unless `controls` or `proof` is named too.
 * @main legend - The overlays' switches, under `board`.
 * @main controls - Search, Stop, the limits and the verdict.
 * @main proof - The proof. Without `controls`, each position is searched at once.
 * @panel search - The search, step by step.
 * @panel exercise - Find the winning move, and beat the defences.
 * @panel options - The savings and the budget.
 * @panel compare - The comparison of methods.
 * @panel game - The opponent, the size and the rules.
 * @panel editor - The position editor.
 * @events ThreatEvents
 */
export class PhutballElement extends MinorantElement {
  static override styles = [shared, threatStyles, styles];

  /** An unfinished position, in words or as a diagram; without it, `15x19 up ball H10`. Reads back as the game's current position. */
  @property({ reflect: true }) position: string | null = null;
  /** The limit vector, such as `1,2,1` or `inf,inf,0`. Without it, iterative widening. */
  @property({ reflect: true }) limits: string | null = null;
  /** `all`, or `path` for an attacker who places only in the path set. */
  @property({ reflect: true, useDefault: true }) moves: SearchProperties["moves"] = "all";
  /** The savings to switch off, among `selection`, `bound`, `zones` and `table`. */
  @property({ reflect: true }) without: string | null = null;
  /** The positions that a search may generate, or `Infinity`. */
  @property({ attribute: "max-nodes", type: Number, reflect: true, useDefault: true }) maxNodes = 5e6;
  /** The seconds that a search may take, or `Infinity`. */
  @property({ attribute: "max-seconds", type: Number, reflect: true, useDefault: true }) maxSeconds = 10;
  /** Whether the checker replays each proof. */
  @property({ type: Boolean, reflect: true }) check = false;
  /** `friend`, or `computer` to have each move answered. */
  @property({ reflect: true, useDefault: true }) opponent: PlayHost["opponent"] = "friend";
  /** What to draw on the board, among `threat`, `zone`, `path` and `route`. */
  @property({ reflect: true, useDefault: true }) overlays: string = DEFAULT_OVERLAYS;
  /** The step that the `search` panel shows, from 0. A new position or option clears it. */
  @property({ type: Number, reflect: true }) step: number | null = null;
  /** A whole number that picks the position of the `exercise` panel. Without it, the game's. */
  @property({ type: Number, reflect: true }) seed: number | null = null;

  /** Absent until `position` is first a good one. */
  #parts: Parts | undefined;
  /** The position last written to `position`, to tell the page's changes from the player's. */
  #mirrored: string | undefined;
  #example: Example | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.ready) return;
    if (changed.size > 0) this.problem = undefined;
    try {
      if (!this.#parts || this.position !== this.#mirrored) {
        this.#load(readPosition(this.position || DEFAULT_POSITION));
      }
      validate(this);
      among("opponent", OPPONENTS, this.opponent);
      for (const word of wordsOf(this.overlays)) among("overlays", OVERLAYS, word);
    } catch (error) {
      this.fail(error);
    }
    this.#mirrored = this.#parts?.session.current.position;
    this.position = this.#mirrored ?? this.position;
  }

  protected override renderFigure() {
    if (!this.#parts) return undefined;
    const { session, play, board, panels, editor } = this.#parts;
    const { layout, t } = this;
    // These two bring a board of their own, which stands in for the game's unless that is searched too.
    const played =
      layout.shows("board") && (layout.shows("controls", "proof") || !layout.shows("search", "exercise"));
    const picture = html`<div class="stack">
      ${board.render()} ${layout.shows("legend") ? legend(this, session) : nothing} ${caption(this, session, play)}
    </div>`;
    const side = () => html`<div class="stack">
      ${layout.shows("controls") ? panels.renderSearch() : panels.renderUnasked(this.problem !== undefined)}
      ${layout.shows("proof") ? panels.tree.render() : nothing}
    </div>`;
    const figure = () => html`<div class="spread figure">
      ${played ? picture : nothing} ${layout.shows("controls", "proof") ? side() : nothing}
    </div>`;
    return html`${layout.shows("examples") ? this.#renderExamples() : nothing}
      ${played || layout.shows("controls", "proof") ? figure() : nothing}
      ${layout.render({
        ...panels.others,
        game: { title: t.phutball.game, render: () => this.#renderGame(session) },
        editor: { title: t.phutball.editor.title, render: () => editor.render() },
      })}`;
  }

  protected override get panelNames() {
    return ["examples", "board", "legend", ...PANELS, "game", "editor"];
  }

  #renderExamples() {
    const t = this.t.phutball;
    const titles = EXAMPLES.map(({ name }, i) => [i, `${i + 1}. ${t.examples[name][0]}`] as const);
    const current = this.#example ? EXAMPLES.indexOf(this.#example) : -1;
    return html`<div class="examples">
      ${select(t.example, [[-1, t.chooseExample], ...titles], current, (i) => this.#show(EXAMPLES[i]))}
      ${this.#example ? html`<p class="note">${t.examples[this.#example.name][1]}</p>` : nothing}
    </div>`;
  }

  #renderGame({ current }: PhutballSession) {
    const t = this.t.phutball;
    const opponents = OPPONENTS.map((opponent) => [opponent, t.opponents[opponent]] as const);
    return html`<div class="spread">
      <div class="fields">
        ${field(t.opponent, opponents, this.opponent, (opponent) => {
          this.opponent = opponent;
        })}
        ${sizeFields(this, current, (position) => this.#begin(readPosition(position)))}
      </div>
      <p class="note">${t.rules}</p>
    </div>`;
  }

  #show(example: Example | undefined): void {
    if (example) {
      const { name, position, limits = null, moves = "all", overlay = "" } = example;
      this.#begin(readPosition(position));
      Object.assign(this, {
        limits,
        moves,
        without: null,
        overlays: `${DEFAULT_OVERLAYS} ${overlay}`.trim(),
      });
      this.announce(this.t.phutball.examples[name][1]);
    }
    this.#example = example;
    this.requestUpdate();
  }

  /** Starts a game that the user asked for. */
  #begin(view: PhutballView): void {
    this.#load(view);
    this.announce(this.t.phutball.summary(view.ball, view.men));
  }

  #load(view: PhutballView): void {
    this.#example = undefined;
    if (this.#parts) {
      this.#parts.session.load(view);
      return;
    }
    const session = new Session(this, phutball, view, emitter(this));
    const play = new Play(this, session);
    this.#parts = {
      session,
      play,
      board: pitch(this, session, play),
      panels: new Panels(this, session, (study, id) => {
        const hand = new Play(this, study);
        const board = pitch(this, study, hand, id);
        return () => html`${board.render()} ${jumpCaption(this, study, hand)}`;
      }),
      editor: new Editor(this, session, (next) => this.#begin(next)),
    };
  }
}

import { html, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { among, wordsOf } from "../ui/attributes.ts";
import { select } from "../ui/controls.ts";
import { MinorantElement } from "../ui/element.ts";
import { emitter } from "../ui/events.ts";
import type { Panel } from "../ui/panels.ts";
import { problemView } from "../ui/problem.ts";
import { styles as shared } from "../ui/styles.ts";
import type { Board } from "./board/board.ts";
import { caption, legend } from "./caption.ts";
import type { Editor } from "./editor.ts";
import type { ThreatGame, View } from "./game.ts";
import { PANELS, Panels } from "./panels.ts";
import type { Play } from "./play.ts";
import { Session } from "./session.ts";
import { validate } from "./settings.ts";
import { styles } from "./styles.ts";

/** A position to study, and the properties that suit it. */
export interface Example<V extends View> {
  /** A title, and what to notice. */
  words: readonly string[];
  read(): V;
  properties?: object;
}

/** A board, and what takes the moves made on it. */
export interface Table<V extends View> {
  play: Play<V>;
  board: Board;
}

interface Parts<V extends View> extends Table<V> {
  panels: Panels<V>;
  editor: Editor<V>;
}

/**
 * A game to play, with a threat search that proves a win and shows why it wins.
 *
 * @main examples - The list of examples.
 * @main board - The game. Left out beside `search` or `exercise`, unless `controls` or `proof` is named too.
 * @main legend - The overlays' switches, under `board`.
 * @main history - Undo, Redo, Reset and the list of moves, under `board`.
 * @main bound - The value of h, under `board`.
 * @main controls - Search, Stop, the limits and the verdict.
 * @main proof - The proof. Without `controls`, each position is searched at once.
 * @panel search - The search, step by step.
 * @panel exercise - Find the winning move, and beat the defences.
 * @panel options - The savings and the budget.
 * @panel compare - The comparison of methods.
 * @panel editor - The position editor.
 * @events ThreatEvents
 */
export abstract class ThreatElement<V extends View> extends MinorantElement {
  static override styles = [shared, styles];

  /** The limit vector, such as `1,2,1` or `inf,inf,0`. Without it, iterative widening. */
  @property({ reflect: true }) limits: string | null = null;
  /** The savings to switch off, among `selection`, `bound`, `zones` and `table`. */
  @property({ reflect: true }) without: string | null = null;
  /** The positions that a search may generate, or `Infinity`. */
  @property({ attribute: "max-nodes", type: Number, reflect: true, useDefault: true }) maxNodes = 5e6;
  /** The seconds that a search may take, or `Infinity`. */
  @property({ attribute: "max-seconds", type: Number, reflect: true, useDefault: true }) maxSeconds = 10;
  /** Whether the checker replays each proof. */
  @property({ type: Boolean, reflect: true }) check = false;
  /** The step that the `search` panel shows, from 0. A new position or option clears it. */
  @property({ type: Number, reflect: true, useDefault: true }) step: number | null = null;
  /** A whole number that picks the position of the `exercise` panel. Without it, the game's. */
  @property({ type: Number, reflect: true, useDefault: true }) seed: number | null = null;

  abstract overlays: string;

  /** Absent until the attributes first give a good position. */
  #parts: Parts<V> | undefined;
  /** The position last written to the attributes, to tell the page's changes from the player's. */
  #mirrored: V | undefined;
  #example = -1;

  protected abstract readonly game: ThreatGame<V>;
  protected abstract readonly examples: Example<V>[];
  /** The name of each overlay. */
  protected abstract readonly overlayLabels: Record<string, string>;
  /** The position that the attributes give, unless it is still the one last `written`. Throws if it is bad. */
  protected abstract read(written: V | undefined): V | undefined;
  protected abstract write(view: V): void;
  /** `id` tells apart the boards of one element. */
  protected abstract makeTable(session: Session<V>, id: string): Table<V>;
  protected abstract makeEditor(session: Session<V>, start: (view: V) => void): Editor<V>;

  /** Throws if an attribute has a value that it does not take. */
  protected validate(): void {
    validate(this);
    for (const word of wordsOf(this.overlays)) among("overlays", Object.keys(this.overlayLabels), word);
  }

  /** The game's own panels that are a click away. */
  protected ownPanels(_session: Session<V>): Record<string, Panel> {
    return {};
  }

  /** What the legend must say of the overlays on a position. */
  protected caveat(_view: V): string | undefined {
    return undefined;
  }

  protected override get panelNames() {
    return ["examples", "board", "legend", "history", "bound", ...PANELS, "editor"];
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.ready) return;
    if (changed.size > 0) this.problem = undefined;
    try {
      const view = this.read(this.#mirrored);
      if (view) this.#load(view);
      this.validate();
    } catch (error) {
      this.fail(error);
    }
    this.#mirrored = this.#parts?.play.session.current;
    if (this.#mirrored) this.write(this.#mirrored);
  }

  protected override renderFigure() {
    if (!this.#parts) return undefined;
    const { play, board, panels, editor } = this.#parts;
    const shows = (...names: string[]) => this.layout.shows(...names);
    const searched = shows("controls", "proof");
    // These two bring a board of their own, which stands in for the game's unless that is searched too.
    const played = shows("board") && (searched || !shows("search", "exercise"));
    const picture = () => html`<div class="stack">
      ${board.render()}
      ${shows("legend") ? legend(this, this.overlayLabels, this.caveat(play.session.shown)) : nothing}
      ${caption(this, play, shows)}
    </div>`;
    const side = () => html`<div class="stack">
      ${shows("controls") ? panels.renderSearch() : panels.renderUnasked(this.problem !== undefined)}
      ${shows("proof") ? panels.tree.render() : nothing}
    </div>`;
    const figure = () =>
      html`<div class="spread figure">${played ? picture() : nothing} ${searched ? side() : nothing}</div>`;
    return html`${shows("examples") ? this.#renderExamples() : nothing} ${played || searched ? figure() : nothing}
      ${this.layout.render({
        ...panels.others,
        ...this.ownPanels(play.session),
        editor: { title: this.t.threats.editor.title, render: () => editor.render() },
      })}`;
  }

  /** Starts a game that the user asked for. */
  protected begin(view: V): void {
    this.#load(view);
    this.announce(this.game.summary(this.t, view));
  }

  #renderExamples() {
    const t = this.t.threats;
    const titles = this.examples.map(({ words }, i) => [i, `${i + 1}. ${words[0]}`] as const);
    const note = this.examples[this.#example]?.words[1];
    return html`<div class="examples">
      ${select(t.example, [[-1, t.chooseExample], ...titles], this.#example, (i) => this.#show(i))}
      ${note && html`<p class="note">${note}</p>`}
    </div>`;
  }

  #show(index: number): void {
    const example = this.examples[index];
    if (example) {
      this.#load(example.read());
      Object.assign(this, { without: null }, example.properties);
      this.announce(example.words[1] ?? "");
    }
    this.#example = index;
    this.requestUpdate();
  }

  #load(view: V): void {
    this.#example = -1;
    if (this.#parts) {
      this.#parts.play.session.load(view);
      return;
    }
    const session = new Session(this, this.game, view, emitter(this));
    this.#parts = {
      ...this.makeTable(session, "position"),
      panels: new Panels(this, session, (study, id) => {
        const { play, board } = this.makeTable(study, id);
        // A study keeps no history: only the move in hand, and a refusal.
        return () => html`${board.render()} ${play.renderInHand()} ${problemView(this.t, study.problem)}`;
      }),
      editor: this.makeEditor(session, (next) => this.begin(next)),
    };
  }
}

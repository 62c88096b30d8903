import { html } from "lit";
import { button, draftField } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { type Problem, problemView, toProblem } from "../ui/problem.ts";
import type { Board } from "./board/board.ts";
import type { View } from "./game.ts";
import type { Session } from "./session.ts";

/** The user's text, and the last reading of it that made sense. */
interface Draft<V extends View> {
  text: string;
  sketch: V;
}

/** Types, pastes or arranges a position. The game is untouched until the core accepts the draft. */
export abstract class Editor<V extends View> {
  readonly #session: Session<V>;
  readonly #start: (view: V) => void;
  /** With none, the editor follows the game. */
  #draft: Draft<V> | undefined;
  #problem: Problem | undefined;

  constructor(
    protected readonly host: Host,
    session: Session<V>,
    start: (view: V) => void,
  ) {
    this.#session = session;
    this.#start = start;
  }

  protected abstract readonly board: Board;
  /** The label of the text, and that of the button which empties the board. */
  protected abstract readonly labels: { text: string; clear: string };
  /** Reads a text to draw it. Throws if it is malformed. */
  protected abstract preview(text: string): V;
  /** Reads a text to play from. Throws if it is malformed or cannot be played. */
  protected abstract read(text: string): V;
  protected abstract clear(): void;
  protected abstract renderFields(): unknown;

  protected get sketch(): V {
    return this.#draft?.sketch ?? this.#session.current;
  }

  render() {
    const { t } = this.host;
    const text = this.#draft?.text ?? this.sketch.position;
    const load = () =>
      this.#revise(() => {
        this.#start(this.read(text));
        return undefined;
      });
    return html`<div class="spread editor">
      <div class="stack">
        ${draftField(this.labels.text, text, (typed) => this.#type(typed), {
          rows: 5,
          invalid: Boolean(this.#problem),
        })}
        <div class="fields">${this.renderFields()}</div>
        ${problemView(t, this.#problem)}
        <div class="row">
          ${button(t.threats.editor.load, load)} ${button(this.labels.clear, () => this.clear(), { kind: "quiet" })}
        </div>
      </div>
      <div>${this.board.render()}</div>
    </div>`;
  }

  /** Replaces the draft by a position that was built on the board. */
  protected arrange(build: () => V): void {
    this.#revise(() => {
      const sketch = build();
      this.host.announce(this.#session.game.summary(this.host.t, sketch));
      return { text: sketch.position, sketch };
    });
  }

  #type(text: string): void {
    this.#revise(() => {
      try {
        return { text, sketch: this.preview(text) };
      } catch {
        // Half-typed text is no error. Loading it will say what is wrong.
        return { text, sketch: this.sketch };
      }
    });
  }

  /** Replaces the draft, or keeps it and says why. */
  #revise(draft: () => Draft<V> | undefined): void {
    this.#problem = undefined;
    try {
      this.#draft = draft();
    } catch (error) {
      this.#problem = toProblem(error);
    }
    this.host.requestUpdate();
  }
}

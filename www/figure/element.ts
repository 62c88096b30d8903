// The one place where a figure's state is held and replaced, and where its results and events meet the page.

import { html, nothing, type PropertyValues } from "lit";
import { loadCore } from "../engine/core.ts";
import { loadError, type Problem } from "../engine/errors.ts";
import { runAtOnce, runJob } from "../engine/run.ts";
import { Answers } from "../model/answers.ts";
import { assign, isChanged, open, propertiesOf, restore } from "../model/attributes.ts";
import { attributeOf } from "../model/fields.ts";
import { isWorkbench } from "../model/modes.ts";
import { type Attributes, type Change, type Notice, type State, same, shows } from "../model/state.ts";
import { type Action, applyFollowUps, attempt, blankState, update } from "../model/update.ts";
import { type PageFigure, registerOnPage } from "../share/page.ts";
import { chartStyles } from "../ui/chart.ts";
import { button } from "../ui/controls.ts";
import { fileDrop } from "../ui/files.ts";
import { historyKeys } from "../ui/keys.ts";
import { problemView } from "../ui/problem.ts";
import type { Picture } from "../ui/sheet.ts";
import { styles } from "../ui/styles.ts";
import { probeStyles } from "../ui/surroundings.ts";
import { positionFile } from "./editor.ts";
import { Guest } from "./guest.ts";
import { forwardKey, windowKeys } from "./keyboard.ts";
import { layout } from "./layout.ts";
import { layoutStyles } from "./layout-styles.ts";
import { picturesOf } from "./pictures.ts";
import { adoptProperties, defineProperties, reflect } from "./properties.ts";
import { fitSlide, fullScreenButton } from "./slide.ts";
import type { View } from "./view.ts";

class FigureElement extends Guest implements PageFigure {
  static view: View<State>;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each game's subclass has its own view.
    return [...super.observedAttributes, ...Object.keys(propertiesOf(this.view.model)).map(attributeOf)];
  }

  readonly #view = (this.constructor as typeof FigureElement).view;
  readonly model = this.#view.model;
  state = blankState(this.model);
  previous = this.state;
  readonly answers = new Answers(runJob, ({ purpose }, answer) => {
    if (purpose === "search" && !this.presence.printing && !answer.running && !answer.problem)
      this.#emit("search-finished", this.#view.found(answer));
    this.requestUpdate();
  });

  #ready = false;
  /** While the figure is being printed, the requests to come back to. */
  #askedOnScreen: State["asked"] | undefined;
  #failure: Problem | undefined;
  /** The attributes that the page has set since the last update. */
  #given: Attributes = {};
  #reflecting = false;
  /** The changes that wait for the core. */
  readonly #waiting: ((state: State) => State)[] = [];
  /** Nothing is read out before the reader has acted. */
  #engaged = false;
  readonly #told = new Map<string, string>();

  constructor() {
    super();
    this.addController(fitSlide(this));
    this.addController(windowKeys(this));
    this.addController(registerOnPage(this));
    this.addController({ hostDisconnected: () => this.answers.end(false) });
    const drop = fileDrop(this, positionFile(this));
    for (const type of ["dragover", "drop"] as const)
      this.addEventListener(type, (event) => shows(this.state, "editor") && drop(event));
  }

  act(action: Action<State>, place: Notice["place"] = "figure"): void {
    this.#engaged = true;
    this.#catchUp();
    this.#apply(attempt(this.state, action, place));
    this.requestUpdate();
  }

  replace(change: (state: State) => State): void {
    this.#catchUp();
    this.#waiting.push(change);
    this.requestUpdate();
  }

  pictures(): Picture[] {
    return picturesOf(this.#view, this.state, this.answers, this.t);
  }

  tell(topic: string, text: string): void {
    if (this.#engaged && text && text !== this.#told.get(topic)) this.announce(text);
    this.#told.set(topic, text);
  }

  /** Firefox copies the page for printing before any promise is kept, and one answer may lead to the next question. */
  override updateNow(): void {
    const { printing } = this.presence;
    if (printing) this.#askedOnScreen ??= this.state.asked;
    const asked = printing ? this.model.askedOnPaper(this.state) : (this.#askedOnScreen ?? this.state.asked);
    this.state = { ...this.state, asked };
    if (!printing) this.#askedOnScreen = undefined;
    do super.updateNow();
    while (this.answers.answerNow(runAtOnce));
  }

  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    if (this.#reflecting) return;
    this.#given[name] = text;
    this.requestUpdate();
  }

  override async connectedCallback(): Promise<void> {
    adoptProperties(this, this.model);
    super.connectedCallback();
    try {
      await loadCore();
      this.#ready = true;
    } catch (error) {
      this.#failure = loadError(error);
    }
    await this.updateComplete;
    this.restyle();
  }

  /** The lab's code can forge a report that a view cannot draw. The figure then drops the report, and goes back a step. */
  protected override performUpdate(): void {
    try {
      super.performUpdate();
    } catch (error) {
      if (!this.answers.rejectProgramAnswers()) throw error;
      this.state = this.previous;
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#catchUp();
    if (!this.#ready) return;
    applyFollowUps(this.model, this.state, this.answers, (_, change) => this.#apply(change));
    // While moves play by themselves, a sentence is left for long enough to be read out.
    if (!this.previous.playing && !same(this.#facts(this.previous), this.#facts(this.state)))
      this.forgetAnnouncement();
    this.#reflecting = true;
    reflect(this, this.model, this.state);
    this.#reflecting = false;
  }

  protected override render() {
    if (!this.#ready)
      return this.frame(
        this.getAttribute("theme") ?? "auto",
        html`${problemView(this, this.#failure)}<slot></slot>`,
        () => {},
      );
    const undoKeys = historyKeys({
      undo: () => this.act({ as: "undo" }),
      redo: () => this.act({ as: "redo" }),
    });
    const keys = (event: KeyboardEvent) => {
      undoKeys(event);
      forwardKey(this, event);
    };
    return this.frame(
      this.state.theme,
      [
        layout(this, this.#view),
        html`<div class="row corner">${this.#restoreButton()} ${fullScreenButton(this)}</div>`,
      ],
      keys,
      isWorkbench(this.state),
    );
  }

  protected override updated(): void {
    this.previous = this.state;
    this.answers.end(this.isConnected && this.presence.seen);
  }

  /** A figure that names its panels may have no Undo or Reset, and its caption speaks of how it was set. */
  #restoreButton() {
    const { model, state } = this;
    const isUsed = this.#engaged || state.past.length > 0;
    if (state.panels.length === 0 || !isUsed || !isChanged(model, state)) return nothing;
    const putBack = () => {
      this.#engaged = false;
      this.replace((now) => ({ ...restore(model, now), past: [], future: [] }));
    };
    return button(this.t.common.restore, putBack, { kind: "quiet" });
  }

  /** All that a result depends on. */
  #facts(state: State): unknown {
    return state.start && this.model.dependencies(state);
  }

  /** Applies what the page has set, in order. */
  #catchUp(): void {
    const [given, { model }] = [this.#given, this];
    this.#given = {};
    const first = !this.state.start && this.#waiting.length === 0;
    if (first) this.#waiting.push(() => open(model, given));
    else if (Object.keys(given).length > 0) this.#waiting.push((state) => assign(model, state, given));
    if (this.#ready) for (const change of this.#waiting.splice(0)) this.state = change(this.state);
  }

  #apply(change: Change): State {
    const { ply: from } = this.state;
    this.state = update(this.model, this.state, change);
    const { by } = change;
    for (let ply = from + 1; by && this.#view.moved && ply <= this.state.ply; ply++) {
      const { move, solved } = this.#view.moved(this.state, ply);
      this.#emit("move", { ...move, by });
      if (solved && ply === this.state.ply) this.#emit("solved", { ...solved, by });
    }
    return this.state;
  }

  /** Events wait for the update, so that a listener finds the attributes current, and may set them. */
  async #emit(type: string, detail: object): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

export function elementFor<S extends State>(view: View<S>): CustomElementConstructor {
  class GameElement extends FigureElement {
    static override view = view as View<State>;
    static override styles = [styles, probeStyles, chartStyles, layoutStyles, view.styles];
  }
  defineProperties(GameElement.prototype, view.model);
  return GameElement;
}

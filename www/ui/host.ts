import type { ReactiveControllerHost } from "lit";
import type { Answers } from "../model/answers.ts";
import type { Model, Notice, State } from "../model/state.ts";
import type { Action } from "../model/update.ts";
import type { Texts } from "../texts/index.ts";
import type { Format } from "./format.ts";
import type { Screen } from "./screen.ts";
import type { Picture, Sheet } from "./sheet.ts";
import type { Palette } from "./surroundings.ts";

/** What an element lends to the widgets in it. */
export interface Host extends HTMLElement, ReactiveControllerHost {
  readonly renderRoot: ParentNode;
  /** The texts in the page's language. */
  readonly t: Texts;
  readonly format: Format;
  readonly palette: Palette;
  readonly presence: { seen: boolean; printing: boolean };
  /** Whether it is laid out as a slide, as it also is in full screen. */
  readonly isSlide: boolean;
  /** Present while the views are run to put their pictures on paper. */
  readonly sheet?: Sheet;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Reads the page's colours again. */
  restyle(): void;
  /** Renders and paints without waiting, as a printout needs. */
  updateNow(): void;
  /** An object that outlives renders, for what is not the figure's state: a bitmap, an animation, a cursor. */
  keep<T>(key: string, make: () => T): T;
}

/** What a view is given: the state to show, the results, and the means to act. */
export interface Figure<S extends State = State> extends Host {
  readonly model: Model<S>;
  readonly state: S;
  /** The state at the last render. */
  readonly previous: S;
  readonly answers: Answers;
  pictures(): Picture[];
  /** If the action refuses, its cause is shown at `place`. */
  act(action: Action<S>, place?: Notice["place"]): void;
  /** Tells a screen reader whenever the text on a topic changes. */
  tell(topic: string, text: string): void;
}

/** A part of a figure that is one click away, unless `panels` names it. */
export interface Panel {
  title: string;
  /** Called only while the panel is open. */
  render(): Screen;
  /** Whether a figure in course notes gives it no row until it is open, because another panel offers the same. */
  unlisted?: boolean;
}

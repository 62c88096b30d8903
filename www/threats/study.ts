import type { ReactiveController } from "lit";
import type { Host } from "../ui/element.ts";
import type { Panel } from "../ui/panels.ts";
import type { View } from "./game.ts";
import { type Question, Search } from "./search.ts";
import { Session } from "./session.ts";
import type { SearchProperties, Settings } from "./settings.ts";

export type StudyHost = Host & SearchProperties;

/** Makes another of the game's boards, to show a session. It returns the function that renders it. */
export type BoardMaker<V extends View> = (session: Session<V>, id: string) => () => unknown;

/** What a game's element lends to a study. */
export interface Source<V extends View> {
  session: Session<V>;
  settings: Settings;
  makeBoard: BoardMaker<V>;
}

/** A panel with a board of its own, which starts again when the game's position or the settings change. */
export abstract class Study<V extends View> implements Panel, ReactiveController {
  abstract readonly title: string;

  /** What its own board shows. */
  protected readonly session: Session<V>;
  protected readonly search: Search<V>;
  protected readonly board: () => unknown;

  readonly #source: Source<V>;
  #key = "";

  constructor(
    protected readonly host: StudyHost,
    source: Source<V>,
    id: string,
  ) {
    const { game, current } = source.session;
    this.#source = source;
    this.session = new Session(host, game, current);
    this.session.referee = null;
    this.search = new Search(host, game);
    this.board = source.makeBoard(this.session, id);
    host.addController(this);
  }

  protected abstract start(view: V, question: Question): void;
  protected abstract renderStudy(): unknown;

  /** Anything else whose change starts it again. */
  protected get variant(): unknown {
    return undefined;
  }

  render() {
    const { session, settings } = this.#source;
    const { question } = settings;
    if (!question) return settings.renderLimits();
    const key = JSON.stringify([session.current.position, question, this.variant]);
    if (key !== this.#key && this.host.isConnected) {
      this.#key = key;
      this.search.clear();
      this.session.line = [session.current];
      this.session.ply = 0;
      this.start(session.current, question);
    }
    return this.renderStudy();
  }

  /** Work that is cut short starts again when the panel is next shown. */
  close(): void {
    if (this.search.running || !this.search.report) this.#key = "";
    this.search.stop();
  }

  hostDisconnected(): void {
    this.close();
  }
}

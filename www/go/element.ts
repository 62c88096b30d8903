import { css } from "lit";
import { property } from "lit/decorators.js";
import { ThreatElement } from "../threats/element.ts";
import type { Session } from "../threats/session.ts";
import { goban } from "./board.ts";
import { GoEditor } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import { type Goban, go, readSgf } from "./game.ts";
import { GoPlay } from "./play.ts";

/**
 * The capture of a chain at Go. It also has [all that the threat elements share](#phutball-and-go).
 *
 * @main pass - The Pass button, under `board`.
 */
export class GoElement extends ThreatElement<Goban> {
  static override styles = [
    ...ThreatElement.styles,
    css`.legend [data-key="threat"] { height: 0.8em; border-radius: 50%; background: var(--accent); }`,
  ];

  /** SGF, whose main line is played to its end; without it, a ladder. Reads back as the game's current position, with the target marked `MA`. */
  @property({ reflect: true }) position: string | null = null;
  /** A stone of the chain to capture, such as `E5`. Without it, the stone marked `MA`, or else the first that the reader chooses. */
  @property({ reflect: true }) target: string | null = null;
  /** What to draw on the board, among `threat`, `zone` and `liberties`. */
  @property({ reflect: true, useDefault: true }) overlays: string = "threat zone liberties";

  protected readonly game = go;

  protected get examples() {
    return EXAMPLES.map(({ name, sgf, limits }) => ({
      words: this.t.go.examples[name],
      read: () => readSgf(sgf),
      properties: { limits },
    }));
  }

  protected get overlayLabels() {
    return { ...this.t.threats.marks, liberties: this.t.go.liberties };
  }

  protected override get panelNames() {
    return [...super.panelNames, "pass"];
  }

  protected read(written: Goban | undefined) {
    const sameTarget = written?.target === this.target;
    if (sameTarget && written.position === this.position) return undefined;
    const sgf = this.position || EXAMPLES[0].sgf;
    // A target left over from the last position gives way to the new one's mark.
    const marked = sameTarget ? readSgf(sgf) : undefined;
    return marked?.target ? marked : readSgf(sgf, this.target || undefined);
  }

  protected write({ position, target }: Goban): void {
    this.position = position;
    this.target = target;
  }

  protected makeTable(session: Session<Goban>, id: string) {
    const play = new GoPlay(this, session);
    return { play, board: goban(this, play, id) };
  }

  protected makeEditor(session: Session<Goban>, start: (view: Goban) => void) {
    return new GoEditor(this, session, start);
  }
}

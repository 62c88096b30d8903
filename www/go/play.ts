import { PASS } from "../threats/game.ts";
import { Play } from "../threats/play.ts";
import { button } from "../ui/controls.ts";
import { type Goban, readSgf } from "./game.ts";

/** Places stones or passes. On a board with no target, the first stone chosen becomes it. */
export class GoPlay extends Play<Goban> {
  get help(): string {
    const t = this.host.t.go;
    return this.session.current.target ? t.help : t.noTarget;
  }

  get bound(): [number, string] | undefined {
    const { bound, liberties, target } = this.session.current;
    return target ? [bound, this.host.t.go.bound(liberties.length)] : undefined;
  }

  renderActions(shows: (panel: string) => boolean) {
    if (!shows("pass")) return undefined;
    const enabled = !this.session.current.captured;
    return button(this.host.t.go.pass, () => this.choose(PASS), { kind: "quiet", enabled });
  }

  protected override take(point: string): void {
    const { position, target, black, white } = this.session.current;
    if (target || ![...black, ...white].includes(point)) {
      super.take(point);
      return;
    }
    this.session.load(readSgf(position, point));
    this.host.announce(this.host.t.go.summary(this.session.current));
  }
}

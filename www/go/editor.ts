import { Board } from "../threats/board/board.ts";
import { Editor } from "../threats/editor.ts";
import { field } from "../ui/controls.ts";
import { showing } from "./board.ts";
import { build, type Goban, readSgf } from "./game.ts";

type Tool = "black" | "white" | "target";

/** Arranges the stones, and chooses the target. */
export class GoEditor extends Editor<Goban> {
  #tool: Tool = "black";

  protected readonly preview = readSgf;
  protected readonly read = readSgf;
  protected readonly board = new Board(this.host, "sketch", {
    ...showing(
      this.host,
      () => this.sketch,
      () => this.sketch,
    ),
    choose: (point) => this.arrange(() => this.#apply(point)),
  });

  protected get labels() {
    return this.host.t.go.editor;
  }

  protected clear(size?: object): void {
    this.arrange(() => build({ ...this.sketch, ...size, black: [], white: [] }));
  }

  protected renderFields() {
    const { threats, go } = this.host.t;
    const { columns, rows } = this.sketch;
    const current = `${columns}x${rows}`;
    const squares = Array.from({ length: 15 }, (_, i) => `${i + 5}x${i + 5}`);
    const sizes = [...new Set([...squares, current])].map((size) => [size, size] as const);
    return [
      field(threats.editor.size, sizes, current, (size) => {
        const side = Number.parseInt(size, 10);
        this.clear({ columns: side, rows: side });
      }),
      field(threats.editor.tool, Object.entries(go.editor.tools) as [Tool, string][], this.#tool, (tool) => {
        this.#tool = tool;
        this.host.requestUpdate();
      }),
    ];
  }

  /** A stone's tool adds one, or removes one of its own colour. */
  #apply(point: string): Goban {
    const [tool, { sketch }] = [this.#tool, this];
    if (tool === "target") return readSgf(sketch.position, point);
    const without = (stones: string[]) => stones.filter((stone) => stone !== point);
    const stones = { black: without(sketch.black), white: without(sketch.white) };
    if (!sketch[tool].includes(point)) stones[tool].push(point);
    return build({ ...sketch, ...stones });
  }
}

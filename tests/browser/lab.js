import { Figure } from "./figure.js";

export const MANHATTAN = `function h(tiles, goal, columns) {
  const row = (cell) => Math.floor(cell / columns);
  let sum = 0;
  tiles.forEach((tile, cell) => {
    const home = goal.indexOf(tile);
    if (tile) sum += Math.abs(cell % columns - home % columns) + Math.abs(row(cell) - row(home));
  });
  return sum;
}`;

/** The lab of any element. */
export class Lab extends Figure {
  constructor(element) {
    super(element);
    this.editor = element.locator(".program :is(textarea, [contenteditable])");
    this.verdict = element.locator(".lab .status");
  }

  /** Replaces the code by the keyboard. `fill` selects through the DOM, which CodeMirror may undo as it takes the focus. */
  async type(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.page().keyboard.insertText(code);
  }

  async run(code) {
    await this.type(code);
    await this.press("Run");
  }

  upload(content, name = "h.csv") {
    return this.element
      .locator("[data-file=lab]")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
  }
}

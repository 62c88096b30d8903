import { test as base, expect, Figure } from "./figure.js";

export { expect };

const LETTERS = "ABCDEFGHJKLMNOPQRST";

/** A lattice of men with a hop between every two gaps: far more jump chains than can be listed. */
export const CROWDED = `19x19 up ball K10 men ${[...LETTERS]
  .flatMap((letter, column) =>
    Array.from({ length: 13 }, (_, i) => i + 4)
      .filter((row) => column % 2 === 0 || row % 2 === 1)
      .map((row) => letter + row),
  )
  .join(" ")}`;

/** A `<minorant-phutball>` as a user meets it. */
export class Pitch extends Figure {
  constructor(element) {
    super(element);
    this.canvas = element.locator(".board canvas").first();
    this.status = element.locator(".status[data-state]");
    this.caption = element.locator(".caption").first();
    this.spoken = element.locator("[aria-live]");
    this.defences = element.locator(".defences li button");
  }

  position() {
    return this.element.evaluate((element) => element.position);
  }

  shows(position) {
    return expect(this.element).toHaveJSProperty("position", position);
  }

  /** Clicks, with the real mouse, where each point is drawn. */
  async click(points, canvas = this.canvas) {
    const [columns, rows] = (await this.position()).match(/\d+/g).map(Number);
    for (const point of points.split(/[ -]/)) {
      await canvas.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await canvas.boundingBox();
      // Cells are square, and the coordinates take the same room at the left as at the bottom.
      const pitch = (height - width) / (rows + 2 - columns);
      const fromRight = columns - LETTERS.indexOf(point[0]) - 0.5;
      const fromTop = rows + 1.5 - Number(point.slice(1));
      await canvas.page().mouse.click(x + width - fromRight * pitch, y + fromTop * pitch);
    }
  }

  /** Places a man, or builds a jump and ends it. */
  async play(move) {
    await this.click(move);
    if (move.includes("-")) await this.press("End jump");
  }

  /** Waits for the demonstration's first move, and goes back to the game. */
  leave() {
    return this.press("Back to the game");
  }

  /** Checks the order of the win that was found. */
  async winsAtOrder(order) {
    await this.tab("The search");
    await expect(this.element.locator(".orders tr:has([data-state=win]) th")).toHaveText(String(order));
  }

  async search(properties = {}) {
    await this.set(properties);
    await this.press("Search");
    await expect(this.status).toHaveAttribute("data-state", /win|qualified|stopped/, { timeout: 60_000 });
  }
}

export const test = base.extend({
  pitch: async ({ page, figure: _ }, use) => {
    const pitch = new Pitch(page.locator("minorant-phutball").first());
    await pitch.canvas.scrollIntoViewIfNeeded();
    await use(pitch);
  },
});

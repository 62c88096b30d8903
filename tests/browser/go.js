import { test as base, expect } from "@playwright/test";
import { Pitch } from "./phutball.js";

export { expect };

/** A `<minorant-go>` with a square board, as a user meets it. */
export class Goban extends Pitch {
  /** What a screen reader is told of the position on the board. */
  get summary() {
    return this.element.locator("p.unseen").first();
  }

  /** Clicks, with the real mouse, where each point is drawn. */
  async click(points, canvas = this.canvas) {
    const size = Number((await canvas.locator("..").getAttribute("aria-label")).match(/\d+/));
    for (const point of points.split(" ")) {
      const { width } = await canvas.boundingBox();
      // The coordinates take 5.5% more, at the left and the bottom.
      const pitch = width / (size * 1.055);
      const x = width - (size - "ABCDEFGHJKLMNOPQRST".indexOf(point[0]) - 0.5) * pitch;
      await canvas.click({ position: { x, y: (size + 0.5 - Number(point.slice(1))) * pitch } });
    }
  }
}

/** Opens the element alone, in the embed page, and fails any test during which the page throws. */
export const test = base.extend({
  goban: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto("/embed.html?element=go");
    const goban = new Goban(page.locator("minorant-go"));
    await expect(goban.canvas).toBeVisible();
    await use(goban);
    expect(errors).toEqual([]);
  },
});

import { test as base, expect } from "@playwright/test";

export { expect };

export const FIGURES = "/tests/browser/figures.html";
export const GOAL_3 = "1 2 3/4 5 6/7 8 0";
export const GOAL_4 = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";
/** One of the two 3x3 boards that are 31 moves from the goal. */
export const HARDEST_3 = "8 6 7/2 5 4/3 0 1";
/** Far beyond any optimal search. */
export const REVERSED_5 = "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0";

/** A `<minorant-taquin>` as a user meets it. */
export class Figure {
  constructor(element) {
    this.element = element;
    this.canvas = element.locator(".board:not(.cells) canvas");
    this.status = element.locator(".status");
    this.alert = element.getByRole("alert");
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  tab(name) {
    return this.element.getByRole("tab", { name, exact: true }).click();
  }

  choose(label, option) {
    return this.element.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  }

  open(title) {
    return this.element.getByText(title, { exact: true }).click();
  }

  set(properties) {
    return this.element.evaluate((element, values) => {
      Object.assign(element, values);
      return element.updateComplete;
    }, properties);
  }

  board() {
    return this.element.evaluate((element) => element.board);
  }

  shows(board) {
    return expect(this.element).toHaveJSProperty("board", board);
  }

  costs(g, h) {
    return expect(this.element.locator(".costs dd")).toHaveText([g, h, g + h].map(String));
  }

  /** Clicks, with the real mouse, where a tile (0 for the blank) is drawn. */
  async click(tile, canvas = this.canvas) {
    const rows = (await this.board()).split("/").map((row) => row.split(" ").map(Number));
    const row = rows.findIndex((tiles) => tiles.includes(tile));
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas.boundingBox();
    const across = (rows[row].indexOf(tile) + 0.5) / rows[row].length;
    await canvas.page().mouse.click(x + width * across, y + (height * (row + 0.5)) / rows.length);
  }

  pixels() {
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** Waits until the board is drawn for a "light" or a "dark" page, judging by its mean brightness. */
  looks(scheme) {
    const read = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      if (!data.some(Boolean)) return "blank";
      const greens = data.filter((_, i) => i % 4 === 1);
      return greens.reduce((sum, green) => sum + green, 0) / greens.length > 128 ? "light" : "dark";
    };
    return expect.poll(() => this.canvas.evaluate(read)).toBe(scheme);
  }
}

/** Reloads under a strict CSP, and returns a function that lists the violations so far. */
export async function enforcePolicy(page) {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  await page.route(page.url(), async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  await page.reload();
  return () => page.evaluate(() => window.violations);
}

/** Opens figures.html, and fails any test during which the page throws. */
export const test = base.extend({
  address: [FIGURES, { option: true }],
  figure: async ({ page, address }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(address);
    const figure = new Figure(page.locator("minorant-taquin").first());
    await expect(figure.canvas).toBeVisible();
    await use(figure);
    expect(errors).toEqual([]);
  },
});

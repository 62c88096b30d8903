import { enforcePolicy, expect, FIGURES, Figure, GOAL_3, test } from "./figure.js";

async function add(page, markup) {
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), markup);
  return new Figure(page.locator("minorant-taquin").last());
}

test("attributes mirror properties and follow the game", async ({ figure }) => {
  await figure.element.evaluate((element) => element.setAttribute("board", "123456780"));
  await figure.shows(GOAL_3);
  await figure.click(8);
  await expect(figure.element).toHaveAttribute("board", "1 2 3/4 5 6/7 0 8");
  await expect(figure.element).toHaveAttribute("size", "3x3");
  await figure.set({ size: "2x3" });
  await figure.shows("1 2/3 4/5 0");
});

for (const [name, value, cause] of [
  ["board", "1 2/3 7", /7/],
  ["size", "11x11", /11/],
  ["goal", "spiral", /spiral/],
  ["heuristic", "euclid", /euclid/],
]) {
  test(`a bad ${name} shows its cause, and loses no game`, async ({ page, figure }) => {
    const broken = await add(page, `<minorant-taquin ${name}="${value}"></minorant-taquin>`);
    await expect(broken.alert).toHaveText(cause);
    await expect(figure.alert).toHaveCount(0);
    const board = await figure.board();
    await figure.set({ [name]: value });
    await expect(figure.alert).toHaveText(cause);
    await figure.shows(board);
  });
}

test("an unsolvable attribute is offered with another goal", async ({ page, figure: _ }) => {
  const figure = await add(page, '<minorant-taquin board="2 8 3/1 6 4/7 0 5"></minorant-taquin>');
  await figure.press("Load it with the snail goal");
  await figure.costs(0, 5);
});

test("a size set while the core is loading is not lost", async ({ page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
  });
  await page.goto(FIGURES);
  const figure = new Figure(page.locator("minorant-taquin"));
  await figure.set({ size: "3x3" });
  await page.evaluate(() => window.release());
  await figure.shows(GOAL_3);
});

test("loading the script twice is harmless", async ({ page, figure }) => {
  await page.addScriptTag({ url: "/pkg/minorant.js" });
  await figure.set({ board: GOAL_3 });
  await figure.click(6);
  await figure.costs(1, 1);
});

test("the canvas follows the page into the dark", async ({ page, figure }) => {
  await figure.looks("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await figure.looks("dark");
  await expect(figure.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
});

test("tiles glide, unless the reader prefers reduced motion", async ({ page, figure }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const glides = async (board) => {
    await figure.set({ board });
    const first = await figure.pixels();
    await page.clock.runFor(1000);
    return first !== (await figure.pixels());
  };
  await glides(GOAL_3);
  expect(await glides("1 2 3/4 5 6/7 0 8")).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await glides(GOAL_3)).toBe(false);
});

test("an element that is moved keeps its game", async ({ figure }) => {
  await figure.set({ board: GOAL_3 });
  await figure.click(8);
  await figure.element.evaluate((element) => document.body.prepend(element));
  await figure.click(7);
  await figure.costs(2, 2);
});

test("it works under a policy that forbids inline styles and eval", async ({ page, figure }) => {
  const violations = await enforcePolicy(page);
  await figure.set({ board: "1 2 3/4 5 6/0 7 8" });
  await figure.press("Solve");
  await figure.shows(GOAL_3);
  expect(await violations()).toEqual([]);
});

test.describe("on a dense phone screen", () => {
  test.use({ viewport: { width: 375, height: 700 }, deviceScaleFactor: 3 });

  test("the canvas is sharp and nothing overflows", async ({ page, figure }) => {
    await figure.open("Options");
    await figure.open("Edit the board");
    await expect(figure.canvas).toHaveJSProperty(
      "width",
      Math.round((await figure.canvas.boundingBox()).width * 3),
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test("clicks land right under CSS scaling", async ({ figure }) => {
    await figure.set({ board: GOAL_3 });
    await figure.element.evaluate((element) => element.style.setProperty("transform", "scale(0.5)"));
    await figure.click(6);
    await figure.shows("1 2 3/4 5 0/7 8 6");
  });
});

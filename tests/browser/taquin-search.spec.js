import { init, taquin } from "minorant";
import { enforcePolicy, expect, GOAL_3, HARDEST_3, REVERSED_5, test } from "./figure.js";

await init();

// The pictures that are compared must stand still.
test.use({ reducedMotion: "reduce" });

const EASY = "4 1 3/7 2 5/8 0 6";
/** A* finds a shorter path here to a board that is already on its open list. */
const TWISTY = taquin.shuffle({ size: "3x3", seed: 5 });

const sentence = (figure) => figure.element.locator(".sentence");
const fact = (figure, name) => figure.element.locator(".facts div", { hasText: name }).locator("dd");
const tree = (figure) => figure.element.locator(".tree canvas");
const pixels = (figure) => tree(figure).evaluate((canvas) => canvas.toDataURL());
const state = async (figure) => [
  await figure.element.locator("[data-panel=search] .screen").innerText(),
  await pixels(figure),
];

async function watch(figure, properties) {
  await figure.set({ panels: "search", ...properties });
  await expect(figure.element.locator(".code")).toBeVisible();
}

async function expectCounts(figure, { generated, expanded }) {
  await expect(fact(figure, "Generated")).toHaveText(generated.toLocaleString("en"));
  await expect(fact(figure, "Expanded")).toHaveText(expanded.toLocaleString("en"));
}

test("panels and open choose what is shown", async ({ figure }) => {
  const view = figure.element.locator("[data-panel=search] .screen");
  await expect(view).toHaveCount(0);
  await figure.open("Watch the search");
  await expect(view).toBeVisible();
  await expect(figure.element).toHaveAttribute("open", "search");
  await figure.set({ open: "editor" });
  await expect(view).toHaveCount(0);
  await expect(figure.element.getByRole("textbox")).toBeVisible();
  await figure.set({ panels: "costs search" });
  await expect(view).toBeVisible();
  await expect(figure.element.locator(".costs")).toBeVisible();
  await expect(figure.element.locator(".board, details[data-panel], .main")).toHaveCount(0);
  await figure.set({ panels: "board serch" });
  await expect(figure.alert).toContainText(/serch.*board, controls, costs/);
});

test("the first steps of IDA* are those of a hand trace", async ({ figure }) => {
  await watch(figure, { board: "1 2 3/4 5 6/0 7 8" });
  const line = figure.element.locator(".code [aria-current]");
  for (const [said, code] of [
    ["The first bound is the f of the start: 2.", "bound ← f(start)"],
    ["Node 1 is not the goal", "for each child"],
    ["Sliding 4 makes node 2, with f = 4: over the bound of 2", "if f > bound"],
    ["Sliding 7 makes node 3, with f = 2: within", "search(child)"],
    ["Node 3 is not the goal", "for each child"],
    ["Sliding 5 makes node 4, with f = 4: over", "if f > bound"],
    ["Sliding 8 makes node 5, with f = 2: within", "search(child)"],
    ["Node 5 is the goal. 2 moves, proved shortest.", "is the goal"],
  ]) {
    await expect(sentence(figure)).toContainText(said);
    await expect(line).toContainText(code);
    await figure.button("Step forward").click({ force: true });
  }
  await expect(figure.element).toHaveAttribute("step", "7");
});

test("the stepped trace and the full-speed run give the same counts", async ({ figure }) => {
  const boards = [GOAL_3, EASY, "4 5 0/1 2 3", taquin.shuffle({ size: "3x3", moves: 12, seed: 3 })];
  for (const board of boards) {
    for (const [algorithm, weight] of [
      ["ida-star", 1],
      ["ida-star", 1.2],
      ["a-star", 3],
      ["breadth-first", 1],
      ["greedy", 1],
    ]) {
      await watch(figure, { board, algorithm, weight });
      await figure.press("Run to the end");
      const report = taquin.solve(board, { algorithm, weight });
      await expect(sentence(figure)).toContainText(`${report.length} moves`);
      await expectCounts(figure, report);
    }
  }
});

test("stepping back restores the same state", async ({ figure }) => {
  for (const algorithm of ["ida-star", "a-star"]) {
    await watch(figure, { board: HARDEST_3, algorithm });
    const states = [];
    for (let step = 0; step < 14; step++) {
      states.push(await state(figure));
      await figure.press("Step forward");
    }
    expect(new Set(states.map(([text]) => text)).size).toBe(states.length);
    for (const before of states.reverse()) {
      await figure.press("Step back");
      expect(await state(figure)).toEqual(before);
    }
  }
});

test("the head of the open list is the node that A* takes next", async ({ figure }) => {
  await watch(figure, { board: TWISTY, algorithm: "a-star", weight: 2 });
  const { heads, taken, replaced } = await figure.element.evaluate(async (element) => {
    const text = (selector) => element.shadowRoot.querySelector(selector)?.textContent ?? "";
    const seen = { heads: [], taken: [], replaced: 0 };
    for (let step = 1; element.step === step - 1 && seen.replaced < 2; step++) {
      const head = text(".nodes td");
      element.step = step;
      await element.updateComplete;
      const [, node] = text(".sentence").match(/^Node (\d+), with/) ?? [];
      if (node) seen.heads.push(head);
      if (node) seen.taken.push(`#${node}`);
      if (text(".sentence").includes("replaces")) seen.replaced++;
    }
    return seen;
  });
  expect(replaced).toBeGreaterThan(0);
  expect(heads).toEqual(taken);
});

test("next iteration goes through the engine's bounds", async ({ figure }) => {
  await watch(figure, { board: HARDEST_3 });
  for (const { bound } of taquin.solve(HARDEST_3, { algorithm: "ida-star" }).iterations.slice(1, 4)) {
    await figure.press("Next iteration");
    await expect(sentence(figure)).toContainText(`The bound rises to ${bound},`);
  }
});

test("a long search waits to be asked, and ends as a summary", async ({ figure }) => {
  await watch(figure, { board: HARDEST_3, step: 1e9 });
  await expect(sentence(figure)).toContainText("Steps end at 10,000 nodes.");
  await figure.press("Run to the end");
  await expect(sentence(figure)).toHaveText("31 moves, proved shortest.");
  await expectCounts(figure, taquin.solve(HARDEST_3, { algorithm: "ida-star" }));
  await expect(figure.element.locator(".chart")).toHaveCount(2);
  await figure.press("Step back");
  await expect(tree(figure)).toBeVisible();
});

test("a search that stops says why", async ({ figure }) => {
  await watch(figure, { board: REVERSED_5 });
  await figure.press("Run to the end");
  await figure.press("Stop");
  await expect(sentence(figure)).toContainText(/^\s*Stopped after [\d,]+ nodes\./);
  await watch(figure, { algorithm: "breadth-first" });
  await figure.press("Run to the end");
  await expect(sentence(figure)).toContainText("fill the memory allowed", { timeout: 50_000 });
});

test("a step set with its search is kept, and a new search starts at 0", async ({ figure }) => {
  await watch(figure, { board: EASY, algorithm: "a-star", step: 5 });
  await expect(figure.element.getByRole("slider")).toHaveValue("5");
  await figure.open("Conventions");
  await figure.choose("Weight on h", "1.5");
  await expect(figure.element).toHaveAttribute("weight", "1.5");
  await expect(figure.element).toHaveJSProperty("step", 0);
});

test("a bad algorithm or weight shows its cause until it is mended", async ({ figure }) => {
  await figure.set({ algorithm: "dijkstra" });
  await expect(figure.alert).toContainText(/dijkstra.*ida-star/);
  await figure.set({ algorithm: "a-star", weight: 11 });
  await expect(figure.alert).toContainText(/weight/i);
  await watch(figure, { weight: 2 });
  await expect(figure.alert).toHaveCount(0);
});

test("the tree pans and zooms under a strict policy, and the wheel scrolls the page", async ({
  page,
  figure,
}) => {
  const violations = await enforcePolicy(page);
  await page.setViewportSize({ width: 800, height: 500 });
  await watch(figure, { board: HARDEST_3, step: 60 });
  const pictures = new Set([await pixels(figure)]);
  const drag = () => tree(figure).dragTo(tree(figure), { targetPosition: { x: 200, y: 100 } });
  const keys = ["Shift+ArrowLeft", "+"].map((key) => () => tree(figure).press(key));
  for (const act of [drag, ...keys, () => figure.press("Whole tree")]) {
    await act();
    await expect.poll(async () => pictures.has(await pixels(figure))).toBe(false);
    pictures.add(await pixels(figure));
  }
  await tree(figure).hover();
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(await violations()).toEqual([]);
});

test("it speaks French", async ({ figure }) => {
  await watch(figure, { board: EASY, lang: "fr", weight: 1.5 });
  await expect(sentence(figure)).toContainText(/Le premier seuil .* 10,5\./);
});

// Nothing that the reader made is lost, a result belongs to its question, and what is on screen can be linked.

import { init, taquin } from "minorant";
import { expect, Figure, GOAL_3, HARDEST_3, test } from "./figure.js";
import { reopen } from "./share.js";

const NEAR_SNAIL = "1 2 3 4/12 13 14 5/0 11 15 6/10 9 8 7";
const FIFTEEN = "0 4 6/7 5 1/2 3 8";
const part = (figure, selector) => figure.element.locator(selector);
const draft = (figure) => figure.element.getByRole("textbox", { name: /Type or paste/ });

test.use({ reducedMotion: "reduce" });
test.beforeAll(() => init());

async function load(figure, text) {
  await figure.set({ open: "editor options" });
  await draft(figure).fill(text);
  await figure.press("Load board");
}

/** Solves, and stops the playback after so many moves. */
async function watch(figure, moves) {
  await figure.press("Solve");
  await figure.element.getByRole("slider").fill(String(moves));
}

test("the goal is named and in sight, and a far nearer one is offered", async ({ figure }) => {
  await load(figure, NEAR_SNAIL);
  await expect(part(figure, ".loaded")).toContainText("Loaded.");
  await expect(part(figure, ".goal")).toContainText("Blank last");
  await expect(figure.element).toContainText("only 1 move from another goal: snail");
  await watch(figure, 7);
  await expect(figure.status).toContainText("Optimal solution: 36 moves. Goal: blank last.");

  await figure.choose("Goal", "Snail");
  await figure.shows(NEAR_SNAIL);
  await expect(draft(figure)).toHaveValue(NEAR_SNAIL);
  await figure.press("Solve");
  await expect(figure.status).toContainText("Optimal solution: 1 move. Goal: snail.");
});

test("a goal that the board cannot reach replaces nothing", async ({ figure }) => {
  await load(figure, HARDEST_3);
  await draft(figure).fill("1 2 3/8 0 4/7 6 5");
  await figure.press("Use as goal");
  await expect(figure.alert).toContainText("Your board cannot reach that goal");
  await figure.shows(HARDEST_3);
  await figure.press("Start a new game at that goal");
  await figure.shows("1 2 3/8 0 4/7 6 5");
  await figure.press("Undo");
  await figure.shows(HARDEST_3);
  await expect(figure.element).toHaveAttribute("goal", "blank-last");
});

test("Undo takes back a shuffle, a size and a loaded board", async ({ figure }) => {
  const boards = [await figure.board()];
  for (const step of [
    () => figure.press("Shuffle"),
    () => load(figure, HARDEST_3),
    () => figure.choose("Rows", "4"),
  ]) {
    await step();
    boards.push(await figure.board());
  }
  expect(new Set(boards).size).toBe(4);
  for (const board of boards.slice(0, -1).reverse()) {
    await figure.press("Undo");
    await figure.shows(board);
  }
});

test("a text with a typo survives a click on the preview", async ({ figure }) => {
  await figure.open("Edit the board");
  await draft(figure).fill("1 2 3/4 5 q/7 8 0");
  for (const tile of [5, 1]) await figure.click(tile, part(figure, ".draft canvas"));
  await expect(figure.alert).toContainText('"q"');
  await expect(draft(figure)).toHaveValue("1 2 3/4 5 q/7 8 0");
});

test("a second Solve says that it counts from here", async ({ figure }) => {
  await figure.set({ board: HARDEST_3 });
  await watch(figure, 5);
  await figure.press("Solve");
  await expect(figure.status).toContainText(
    "Optimal solution from here: 26 moves. It counts from move 5, which makes 31 in all.",
  );
});

test("the profile is of the board on screen after Undo", async ({ figure }) => {
  await figure.set({ board: FIFTEEN, open: "profile" });
  const chart = part(figure, ".chart");
  const optimum = new RegExp(`^Optimal solution: ${taquin.solve(FIFTEEN).length} moves`);
  for (const tile of [4, 7]) {
    await expect(chart).toHaveAccessibleName(optimum);
    await figure.click(tile);
    await expect(chart).toHaveAccessibleName(/^Optimal/);
    await figure.press("Undo");
  }
  await expect(chart).toHaveAccessibleName(optimum);
});

test("an empty corner of the admissibility plot does nothing, and Undo takes back a point", async ({
  figure,
}) => {
  const mine = { board: "1 2 3 4/5 6 0 7", goal: "1 2 3 4/5 0 6 7" };
  await figure.set({ ...mine, open: "admissibility" });
  const chart = part(figure, ".chart");
  await expect(chart).toHaveAccessibleName(/^Admissible/);
  await chart.click({ position: { x: 60, y: 40 } });
  await figure.shows(mine.board);
  await chart.locator("circle").nth(40).click({ force: true });
  await expect(figure.element).toHaveAttribute("size", "3x3");
  await figure.press("Undo");
  await figure.shows(mine.board);
  await expect(figure.element).toHaveAttribute("goal", mine.goal);
});

test("the A* exercise states its rules, and gives those that decided", async ({ figure }) => {
  await figure.set({ panels: "exercise", exercise: "a-star" });
  await expect(part(figure, ".prompt")).toContainText("Ties in f go to the least h, then to the oldest.");
  const deciders = new Set();
  for (let seed = 0; seed < 16; seed++) {
    await figure.set({ seed });
    await part(figure, ".candidate").first().click();
    const texts = await part(figure, ".candidate").allTextContents();
    const nodes = texts.map((text, i) => [
      i + 1,
      ...text
        .match(/g (\d+), h (\d+)/)
        .slice(1)
        .map(Number),
    ]);
    const least = (list, value) => list.filter((node) => value(node) === Math.min(...list.map(value)));
    const onF = least(nodes, ([, g, h]) => g + h);
    const onH = least(onF, ([, , h]) => h);
    const said = await part(figure, ".feedback p").innerText();
    const named = (rule) =>
      said
        .match(new RegExp(`[Nn]odes? ([\\d, and]+) ha\\w+ the least ${rule}`))?.[1]
        .match(/\d+/g)
        .map(Number);
    expect(named("f")).toEqual(onF.map(([n]) => n));
    expect(named("h")).toEqual(onF.length > 1 ? onH.map(([n]) => n) : undefined);
    expect(said.includes(`node ${onH[0][0]} is the oldest`)).toBe(onH.length > 1);
    deciders.add(`${onF.length > 1} ${onH.length > 1}`);
  }
  expect(deciders.size).toBe(3);
});

test("a verdict goes when the answer changes, and a seed can be typed", async ({ figure }) => {
  await figure.set({ panels: "exercise" });
  await figure.element.getByLabel("Seed").fill("7");
  await figure.element.getByLabel("Seed").press("Enter");
  const answer = figure.element.getByLabel("Your answer");
  await answer.fill(String(taquin.manhattan(FIFTEEN)));
  await answer.press("Enter");
  await expect(part(figure, ".feedback")).toContainText("Right.");
  await answer.fill("99");
  await expect(part(figure, ".feedback")).toHaveCount(0);
});

test("a link holds the place in a solution, a finished game and a comparison", async ({ figure }) => {
  await figure.set({ board: HARDEST_3, open: "compare" });
  await watch(figure, 9);
  await figure.element.getByLabel("Breadth-first").uncheck();
  await figure.open("Conventions");
  await figure.choose("Nodes for each run", "10,000");
  await figure.press("Compare");
  const opened = await reopen(figure, Figure);
  await opened.shows(await figure.board());
  await expect(opened.status).toContainText("Optimal solution: 31 moves.");
  await expect(opened.element.getByRole("slider")).toHaveValue("9");
  await expect(part(opened, ".runs tbody tr")).toHaveCount(8);
  await expect(opened.element).toContainText("within 10,000 nodes");

  await figure.set({ board: "1 2 3/4 5 6/7 0 8" });
  await figure.click(8);
  const finished = await reopen(figure, Figure);
  await finished.shows(GOAL_3);
  await expect(finished.status).toContainText("Solved in 1 move. That is optimal.");
});

test("a link that claims a solution is not taken at its word", async ({ page }) => {
  await page.goto(
    "/embed.html#minorant=1&element=taquin&board=1+2+3/4+5+6/7+0+8&played=6+7+8&ply=0&solution=0",
  );
  await expect(new Figure(page.locator("minorant-taquin")).status).toContainText(
    "A solution in 3 moves, not proved shortest.",
  );
});

for (const search of [
  { algorithm: "ida-star", weight: 1.1, board: HARDEST_3 },
  { algorithm: "greedy", heuristic: "misplaced", board: "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1" },
]) {
  test(`the charts of ${search.algorithm} add up to the nodes generated`, async ({ figure }) => {
    await figure.set({ ...search, panels: "search" });
    await figure.press("Run to the end");
    await expect(part(figure, ".sentence")).toContainText("not proved shortest");
    const { board, ...options } = search;
    const { generated, length } = taquin.solve(board, options);
    expect(length > 255).toBe(search.algorithm === "greedy");
    // A search that was recorded to its end keeps its tree on show.
    if (generated <= 10_000) await figure.press("Counts");
    const charts = await part(figure, ".chart").all();
    expect(charts).toHaveLength(search.algorithm === "greedy" ? 1 : 2);
    for (const chart of charts) {
      const counts = await chart.locator(".count").allTextContents();
      expect(counts.length).toBeLessThanOrEqual(12);
      expect(counts.reduce((sum, count) => sum + Number(count.replaceAll(",", "")), 0)).toBe(generated);
    }
  });
}

test("Compare shows that IDA* holds fewer nodes than A*, whatever the heuristic", async ({ figure }) => {
  await figure.set({
    board: HARDEST_3,
    panels: "compare",
    compare: "a-star ida-star manhattan pattern-database",
  });
  await figure.press("Compare");
  await expect(part(figure, "[aria-live]")).toHaveText("The comparison is complete.");
  const held = await part(figure, ".runs tbody td:nth-child(5)").allTextContents();
  const [aStar, aStarPatterns, ida, idaPatterns] = held.map((text) => Number(text.replace(",", "")));
  expect([ida, idaPatterns]).toEqual([32, 32]);
  expect(Math.min(aStar, aStarPatterns)).toBeGreaterThan(32);
});

test("a drag slides the tile that was grabbed, and only towards the blank", async ({ page, figure }) => {
  await figure.set({ board: GOAL_3 });
  const { x, y, width } = await figure.canvas.boundingBox();
  const drag = async (...cells) => {
    const [from, to] = cells.map((cell) => [
      x + (width * ((cell % 3) + 0.5)) / 3,
      y + (width * (Math.floor(cell / 3) + 0.5)) / 3,
    ]);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };
  await drag(7, 6);
  await drag(4, 5);
  await figure.shows(GOAL_3);
  await drag(6, 7);
  await figure.shows("1 2 3/4 5 6/0 7 8");
});

test("the arrows and Ctrl+Z work from a button, and the focus stays in the figure", async ({
  page,
  figure,
}) => {
  await figure.set({ board: GOAL_3 });
  await figure.button("Shuffle").press("ArrowRight");
  await figure.shows("1 2 3/4 5 6/7 0 8");
  await figure.button("Hint").press("Control+z");
  await figure.shows(GOAL_3);

  await figure.set({ board: NEAR_SNAIL });
  await figure.button("Use that goal").press("Enter");
  await expect(figure.button("Use that goal")).toHaveCount(0);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("minorant-taquin");
});

test.describe("at 390x720", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  for (const lang of ["en", "fr"]) {
    test(`the board, the result and the playback fit together, in ${lang}`, async ({ figure }) => {
      await figure.set({ lang, board: "5 1 3 4/9 2 7 8/0 6 10 12/13 14 11 15" });
      await part(figure, ".main .primary").click();
      await figure.element.getByRole("slider").fill("2");
      await part(figure, ".main .primary").click();
      await expect(figure.status).toContainText(/from here|d’ici/);
      const [top, bottom] = [
        await figure.canvas.boundingBox(),
        await part(figure, ".playback").boundingBox(),
      ];
      expect(bottom.y + bottom.height - top.y).toBeLessThanOrEqual(720);
    });
  }

  test("a swipe slides a tile, and does not scroll", async ({ page, context, figure }) => {
    await figure.set({ board: "1 2 0/4 5 3/7 8 6" });
    await figure.canvas.scrollIntoViewIfNeeded();
    const { x, y, width } = await figure.canvas.boundingBox();
    const before = await page.evaluate(() => scrollY);
    const session = await context.newCDPSession(page);
    const touch = (type, rise) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + 0.83 * width, y: y + width / 2 - rise }],
      });
    await touch("touchStart", 0);
    for (const rise of [20, 40, 70]) await touch("touchMove", rise);
    await touch("touchEnd");
    await figure.shows("1 2 3/4 5 0/7 8 6");
    expect(await page.evaluate(() => scrollY)).toBe(before);
  });
});
